package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"campref/app"
	"campref/referee"
	"campref/rules"
	"campref/rules/camp"
	"campref/rules/firewall"
)

const (
	demoDay            = 24 * 60 * rules.Minute
	demoChildrenInTeam = 4
	// demoMorning is how long ago today's records begin, which leaves time for those of the most teams.
	demoMorning = 10 * rules.Minute
	// demoBatch is how many records are saved at once.
	demoBatch = 200
)

var (
	demoLeaders  = strings.Fields("Ada Ben Clara David Eva Filip Grace Hugo")
	demoChildren = strings.Fields("Alice Bruno Cora Dan Ella Finn Gita Harry Iris Jonah Kate Leo Mia Noah Olga Piotr Rosa Sam Tess")
)

// demoStages has the contest of each day before today.
var demoStages = []struct {
	name string
	hold func(d *demo, ctx context.Context, name string)
}{
	{"Tug of war", (*demo).judge},
	{"Obstacle course", (*demo).race},
	{"Forest trail", (*demo).walkTrail},
	{"Campfire sketches", (*demo).judge},
	{"Archery", (*demo).shoot},
	{"Nature quiz", (*demo).quiz},
	{firewall.Kind.Title, (*demo).playFirewall},
	{"Raft race", (*demo).race},
}

// demo writes a camp's records, dated in the past. After an error it writes no more.
type demo struct {
	parts *app.App
	camp  referee.Game
	seed  uint64
	dice  *rand.Rand

	day     camp.Day
	at      rules.Stamp
	written int
	err     error
}

// demoCamp sets up a camp in its second week, with every kind of activity.
func demoCamp(ctx context.Context, parts *app.App, setup rules.Setup, seed uint64) error {
	setup.Name, setup.Settings = "Summer camp", rules.Encode(camp.Settings{Leaders: demoLeaders})
	setup.Members = make([][]string, len(setup.Teams))
	for child := range demoChildrenInTeam * len(setup.Teams) {
		name := fmt.Sprintf("%s %c.", demoChildren[child%len(demoChildren)], 'A'+child*7%26)
		setup.Members[child/demoChildrenInTeam] = append(setup.Members[child/demoChildrenInTeam], name)
	}
	game, err := parts.Create(ctx, setup)
	if err != nil {
		return err
	}
	d, now := &demo{parts: parts, camp: game, seed: seed, dice: rand.New(rand.NewPCG(seed, 0))}, parts.Referee.Now()
	var inspection, deeds rules.RecordID
	for day := range len(demoStages) + 1 {
		ago := len(demoStages) - day
		d.at, d.day = now.Add(-demoMorning-demoDay*rules.Millis(ago)), camp.DayAt(parts.Referee.LocalTime, now).Add(-ago)
		if day == 0 {
			inspection = d.announce(ctx, rules.Organiser, "Tent inspection", camp.Fields{
				Scoring: rules.Some(camp.HighestWins), Results: rules.Some(camp.Single), Daily: rules.Some(true),
			})
			deeds = d.announce(ctx, rules.Organiser, "Good deeds", camp.Fields{})
		}
		d.scoreAll(ctx, d.anyLeader(), inspection, 4, 10)
		for range 2 {
			d.play(ctx, d.anyLeader(), deeds, camp.TypeScore, d.score(d.anyTeam(), 1, 5))
		}
		if day < len(demoStages) {
			demoStages[day].hold(d, ctx, demoStages[day].name)
		}
	}
	return d.err
}

func (d *demo) newID() rules.RecordID {
	d.written++
	return rules.RecordID(fmt.Sprint("demo-", d.written))
}

// write stamps each record that has no stamp a second after the record before.
func (d *demo) write(ctx context.Context, game rules.GameID, sender rules.Station, drafts ...rules.Draft) {
	for i := range drafts {
		if drafts[i].ID == "" {
			drafts[i].ID = d.newID()
		}
		d.at = drafts[i].At.Or(d.at.Add(rules.Second))
		drafts[i].At = rules.Some(d.at)
	}
	for batch := range slices.Chunk(drafts, demoBatch) {
		if d.err == nil {
			_, d.err = d.parts.Referee.Submit(ctx, referee.Caller{Station: sender}, referee.Batch{Game: game, Drafts: batch})
		}
	}
}

func (d *demo) announce(ctx context.Context, sender rules.Station, name string, fields camp.Fields) rules.RecordID {
	id := d.newID()
	fields.Name = rules.Some(name)
	d.write(ctx, d.camp.ID, sender, rules.Draft{ID: id, Type: camp.TypeActivity, Fields: fields})
	return id
}

// draft returns a record of today's play in an activity.
func (d *demo) draft(activity rules.RecordID, kind rules.Type, fields camp.Fields) rules.Draft {
	fields.Activity, fields.Day = rules.Some(activity), rules.Some(d.day)
	return rules.Draft{Type: kind, Fields: fields}
}

func (d *demo) play(ctx context.Context, leader rules.Station, activity rules.RecordID, kind rules.Type, all ...camp.Fields) {
	drafts := make([]rules.Draft, len(all))
	for i, fields := range all {
		drafts[i] = d.draft(activity, kind, fields)
	}
	d.write(ctx, d.camp.ID, leader, drafts...)
}

func (d *demo) anyLeader() rules.Station { return camp.Leader(1 + d.dice.IntN(len(demoLeaders))) }

func (d *demo) anyTeam() rules.TeamID { return rules.TeamID(1 + d.dice.IntN(len(d.camp.Setup.Teams))) }

// score gives a team a value from low to high.
func (d *demo) score(team rules.TeamID, low, high int) camp.Fields {
	return camp.Fields{Team: rules.Some(team), Value: rules.Some(rules.Points(low+d.dice.IntN(high-low+1)) * rules.OnePoint)}
}

func (d *demo) scoreAll(ctx context.Context, leader rules.Station, activity rules.RecordID, low, high int) {
	var scores []camp.Fields
	for _, team := range d.camp.Setup.TeamList() {
		scores = append(scores, d.score(team.ID, low, high))
	}
	d.play(ctx, leader, activity, camp.TypeScore, scores...)
}
