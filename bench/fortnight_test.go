package bench

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"campref/e2e/rig"
)

// fortnight is a seeded camp on its fourteenth day. At scale 1 it has 6 teams, 60 children, 60 activities, 1,500 scores
// and 10 games of Firewall with 400 records, and each of these grows with the scale.
type fortnight struct {
	b      *testing.B
	server *rig.Server
	rig.Game
	scale   int
	dice    *rand.Rand
	teams   []string
	members [][]string
	scores  int
}

const (
	campDays, campLeaders = 14, 7
	childrenPerTeam       = 10
)

// activityKinds come round in turn. Only the camp's first activity is daily, and only its second is for any time.
var activityKinds = []rig.Fields{
	{"scoring": "highest", "results": "single"},
	{"scoring": "lowest", "results": "single", "unit": "seconds"},
	{"scoring": "highest", "results": "best", "perChild": true},
	{"scoring": "highest", "results": "parts"},
	{"scoring": "highest", "results": "best"},
}

func newFortnight(b *testing.B, scale int) *fortnight {
	b.Helper()
	f := &fortnight{b: b, server: startServer(b), scale: scale, dice: rand.New(rand.NewPCG(*seed, 0))}
	for team := range 6 * scale {
		f.teams, f.members = append(f.teams, fmt.Sprint("Patrol ", team+1)), append(f.members, nil)
		for child := range childrenPerTeam {
			f.members[team] = append(f.members[team], fmt.Sprint("Child ", team*childrenPerTeam+child+1))
		}
	}
	leaders := []string{"Ada", "Ben", "Cyril", "Dana", "Emil", "Fiona", "Gita"}
	f.Game = f.server.Organiser().CreateGame(rig.Fields{"kind": "camp", "name": "Summer", "teams": f.teams, "members": f.members, "leaders": leaders})
	for activity := range f.activities() {
		f.hold(activity)
	}
	for range 10 * scale {
		game := f.firewall(398)
		game.end()
		game.store(game.record(rig.Fields{"type": "final"}))
	}
	return f
}

func (f *fortnight) activities() int { return 60 * f.scale }

// hold makes an activity at its time in the fortnight, with 23 scores, and gives one score in each of the first two.
func (f *fortnight) hold(activity int) {
	at := time.Now().Add(-time.Duration(f.activities()-activity) * (campDays - 1) * 24 * time.Hour / time.Duration(f.activities()))
	made := rig.Fields{"id": fmt.Sprint("activity", activity), "type": "activity", "name": fmt.Sprint("Contest ", activity), "at": at.UnixMilli()}
	maps.Copy(made, activityKinds[activity%len(activityKinds)])
	switch activity {
	case 0:
		made["daily"] = true
	case 1:
		made["scoring"], made["results"], made["unit"] = "points", "sum", "number"
	}
	f.server.Organiser().Store(f.Game, made)
	var scores []rig.Fields
	for i, in := range append(slices.Repeat([]int{activity}, 23), 0, min(activity, 1)) {
		scores = append(scores, f.score(in, at.Add(time.Duration(i)*time.Second)))
	}
	f.server.Client(f.Stations[f.dice.IntN(campLeaders)].Key).Store(f.Game, scores...)
}

func (f *fortnight) score(activity int, at time.Time) rig.Fields {
	f.scores++
	team := f.dice.IntN(len(f.teams))
	score := rig.Fields{
		"id": fmt.Sprintf("%014x-0", f.dice.Int64N(1<<56)), "type": "score", "at": at.UnixMilli(),
		"activity": fmt.Sprint("activity", activity), "team": team + 1, "value": 40 + f.dice.IntN(60),
	}
	if activity == 0 {
		score["day"] = at.Format(time.DateOnly)
	}
	if activityKinds[activity%len(activityKinds)]["perChild"] != nil {
		score["child"] = team*childrenPerTeam + 1 + f.dice.IntN(childrenPerTeam)
	}
	return score
}

// giveScore is a leader's score in the latest activity.
func (f *fortnight) giveScore(leader int) {
	f.server.Client(f.Stations[leader].Key).Store(f.Game, f.score(f.activities()-1, time.Now()))
}

// firewall plays a game of the camp's first six teams.
func (f *fortnight) firewall(records int) *runningGame {
	return newGameOf(f.b, f.server, rig.Fields{"camp": f.ID, "teams": f.teams[:teams]}, records)
}
