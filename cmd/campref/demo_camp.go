package main

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"campref/app"
	"campref/referee"
	"campref/rules"
	"campref/rules/camp"
	"campref/rules/firewall"
)

const demoDay = 24 * 60 * 60 * rules.Second

// demoActivity is one activity of the demo's camp. Each of its leaders gives each team a value from low to high.
type demoActivity struct {
	name               string
	scoring            camp.Scoring
	unit               camp.Unit
	leaders, low, high int // without leaders, the organiser types the places
}

// demoDays has the activity of each day so far. The day without one is for Firewall.
var demoDays = []*demoActivity{
	{"Team flags", camp.AsGiven, camp.Number, 1, 2, 6},
	{"Tug of war", camp.AsGiven, camp.Number, 0, 0, 0},
	{"Obstacle course", camp.LowestWins, camp.Seconds, 1, 95, 220},
	{"Tidy tents", camp.AsGiven, camp.Number, 2, 0, 3},
	{"Forest trail", camp.HighestWins, camp.Number, 3, 3, 10},
	{"Campfire sketches", camp.AsGiven, camp.Number, 0, 0, 0},
	nil,
	{"Raft race", camp.LowestWins, camp.Seconds, 1, 240, 480},
	{"Archery", camp.HighestWins, camp.Number, 1, 20, 90},
}

var (
	demoLeaders  = strings.Fields("Ada Ben Clara David Eva Filip Grace Hugo")
	demoChildren = strings.Fields("Alice Bruno Cora Dan Ella Finn Gita Harry Iris Jonah Kate Leo Mia Noah Olga Piotr Rosa Sam Tess")
)

// demoWriter writes records that are dated in the past. After an error it writes no more.
type demoWriter struct {
	parts   *app.App
	at      rules.Stamp
	written int
	err     error
}

func (w *demoWriter) write(ctx context.Context, game rules.GameID, sender rules.Station, drafts ...rules.Draft) {
	for i := range drafts {
		if w.written++; drafts[i].ID == "" {
			drafts[i].ID = rules.RecordID(fmt.Sprint("demo-", w.written))
		}
		w.at = w.at.Add(rules.Second)
		drafts[i].At = rules.Some(w.at)
	}
	if w.err == nil {
		_, w.err = w.parts.Referee.Submit(ctx, referee.Caller{Station: sender}, referee.Batch{Game: game, Drafts: drafts})
	}
}

// demoCamp sets up a camp in its second week.
func demoCamp(ctx context.Context, parts *app.App, setup rules.Setup, seed uint64) error {
	const childrenInTeam = 4
	dice := rand.New(rand.NewPCG(seed, 0))
	setup.Name, setup.Settings = "Summer camp", rules.Encode(camp.Settings{Leaders: demoLeaders})
	setup.Members = make([][]string, len(setup.Teams))
	for child := range childrenInTeam * len(setup.Teams) {
		name := fmt.Sprintf("%s %c.", demoChildren[child%len(demoChildren)], 'A'+child*7%26)
		setup.Members[child/childrenInTeam] = append(setup.Members[child/childrenInTeam], name)
	}
	game, err := parts.Create(ctx, setup)
	w := &demoWriter{parts: parts, err: err}
	for day, activity := range demoDays {
		id := rules.RecordID(fmt.Sprint("day-", day+1))
		if w.at = parts.Referee.Now().Add(-demoDay * rules.Millis(len(demoDays)-day)); activity != nil {
			w.hold(ctx, game, id, *activity, dice)
		} else if w.err == nil {
			w.err = w.playFirewall(ctx, game.ID, id, seed)
		}
	}
	return w.err
}

func (w *demoWriter) hold(ctx context.Context, game referee.Game, id rules.RecordID, activity demoActivity, dice *rand.Rand) {
	w.write(ctx, game.ID, rules.Organiser, rules.Draft{ID: id, Type: camp.TypeActivity, Fields: camp.Fields{
		Name: rules.Some(activity.name), Scoring: rules.Some(activity.scoring), Unit: rules.Some(activity.unit),
		Typed: rules.Some(activity.leaders == 0),
	}})
	if activity.leaders == 0 {
		placing := camp.Fields{Activity: rules.Some(id)}
		for _, place := range dice.Perm(len(game.Setup.Teams)) {
			placing.Ranks = append(placing.Ranks, rules.Some(place+1))
		}
		w.write(ctx, game.ID, rules.Organiser, rules.Draft{Type: camp.TypePlacing, Fields: placing})
	}
	for _, leader := range dice.Perm(len(demoLeaders))[:activity.leaders] {
		var scores []rules.Draft
		for _, team := range game.Setup.TeamList() {
			value := rules.Points(activity.low+dice.IntN(activity.high-activity.low+1)) * rules.OnePoint
			score := camp.Fields{Activity: rules.Some(id), Team: rules.Some(team.ID), Value: rules.Some(value)}
			scores = append(scores, rules.Draft{Type: camp.TypeScore, Fields: score})
		}
		w.write(ctx, game.ID, camp.Leader(leader+1), scores...)
	}
}

// playFirewall lets bots play a game in the camp, declares its result final and enters it in the table.
func (w *demoWriter) playFirewall(ctx context.Context, campID rules.GameID, activity rules.RecordID, seed uint64) error {
	game, err := w.parts.Create(ctx, rules.Setup{Kind: firewall.Kind.Name, Name: firewall.Kind.Title, Camp: campID})
	if err != nil {
		return err
	}
	for bots, playing := firewall.Kind.Bots.New(seed), true; playing && w.err == nil; {
		snapshot, err := w.parts.Referee.Snapshot(ctx, referee.Caller{}, game.ID)
		if err != nil {
			return err
		}
		var move rules.Move
		if move, playing = bots.Next(snapshot.State, w.at, nil); !playing {
			move = rules.Move{Station: rules.Organiser, Draft: snapshot.State.(*firewall.State).DeclareFinal()}
		}
		w.write(ctx, game.ID, move.Station, move.Draft)
		w.at = w.at.Add(move.Takes)
	}
	snapshot, err := w.parts.Referee.Snapshot(ctx, referee.Caller{}, campID)
	if err != nil || w.err != nil {
		return cmp.Or(w.err, err)
	}
	played, _ := w.parts.Camps.Overview(game).Game(game.ID)
	drafts, err := snapshot.State.(*camp.State).EnterGame(played, activity)
	if err != nil {
		return err
	}
	w.write(ctx, campID, rules.Organiser, drafts...)
	return w.err
}
