package main

import (
	"cmp"
	"context"

	"campref/referee"
	"campref/rules"
	"campref/rules/camp"
	"campref/rules/firewall"
	"campref/rules/gamelog"
)

// prizes are those of each day's contest: for six teams 50, 45 and so on down to 25.
func (d *demo) prizes() []rules.Points {
	prizes := camp.DefaultPrizes(len(d.camp.Setup.Teams))
	for place, prize := range prizes {
		prizes[place] = 5*prize + 20*rules.OnePoint
	}
	return prizes
}

func (d *demo) announceHighest(ctx context.Context, name string, results camp.Results, perChild bool) rules.RecordID {
	return d.announce(ctx, rules.Organiser, name, camp.Fields{
		Scoring: rules.Some(camp.HighestWins), Results: rules.Some(results), PerChild: rules.Some(perChild), Prizes: d.prizes(),
	})
}

// judge has a leader start a contest, and give the order of finishing.
func (d *demo) judge(ctx context.Context, name string) {
	leader := d.anyLeader()
	contest := d.announce(ctx, leader, name, camp.Fields{Typed: rules.Some(true), Prizes: d.prizes()})
	var placing camp.Fields
	for _, place := range d.dice.Perm(len(d.camp.Setup.Teams)) {
		placing.Ranks = append(placing.Ranks, rules.Some(place+1))
	}
	d.play(ctx, leader, contest, camp.TypePlacing, placing)
}

// race has one leader start the stopwatch and another stop it. The first team home has a penalty, and the last gives up.
func (d *demo) race(ctx context.Context, name string) {
	const fastest, longestGap, penalty = 3 * rules.Minute, 20 * rules.Second, 10
	race := d.announce(ctx, rules.Organiser, name, camp.Fields{
		Scoring: rules.Some(camp.LowestWins), Unit: rules.Some(camp.Seconds), Results: rules.Some(camp.Single), Prizes: d.prizes(),
	})
	starter, timekeeper := camp.Leader(1), camp.Leader(2)
	d.play(ctx, starter, race, camp.TypeDepart, camp.Fields{})
	order, at := d.dice.Perm(len(d.camp.Setup.Teams)), d.at.Add(fastest)
	team := func(place int) rules.TeamID { return rules.TeamID(order[place] + 1) }
	var finishes []rules.Draft
	for place := range len(order) - 1 {
		at = at.Add(rules.Millis(d.dice.Int64N(int64(longestGap))))
		finish := d.draft(race, camp.TypeArrive, camp.Fields{Team: rules.Some(team(place))})
		finish.At = rules.Some(at)
		finishes = append(finishes, finish)
	}
	d.write(ctx, d.camp.ID, timekeeper, finishes...)
	fined := d.score(team(0), penalty, penalty)
	fined.Adjustment = rules.Some(true)
	d.play(ctx, timekeeper, race, camp.TypeScore, fined, camp.Fields{Team: rules.Some(team(len(order) - 1)), Unfinished: rules.Some(true)})
}

func (d *demo) walkTrail(ctx context.Context, name string) {
	const checkpoints = 3
	trail := d.announceHighest(ctx, name, camp.Parts, false)
	for checkpoint := range checkpoints {
		d.scoreAll(ctx, camp.Leader(checkpoint+1), trail, 3, 10)
	}
}

func (d *demo) quiz(ctx context.Context, name string) {
	d.scoreAll(ctx, d.anyLeader(), d.announceHighest(ctx, name, camp.Single, false), 8, 20)
}

// shoot gives each child several tries, of which the best counts.
func (d *demo) shoot(ctx context.Context, name string) {
	const tries = 3
	var shots []camp.Fields
	for shot := range tries * demoChildrenInTeam * len(d.camp.Setup.Teams) {
		child := shot / tries
		fields := d.score(rules.TeamID(child/demoChildrenInTeam+1), 10, 50)
		fields.Child = rules.Some(gamelog.ChildID(child + 1))
		shots = append(shots, fields)
	}
	d.play(ctx, d.anyLeader(), d.announceHighest(ctx, name, camp.Best, true), camp.TypeScore, shots...)
}

func (d *demo) playFirewall(ctx context.Context, name string) {
	if d.err == nil {
		err := d.playAndEnter(ctx, name)
		d.err = cmp.Or(d.err, err)
	}
}

// playAndEnter lets bots play Firewall for as many teams as it takes, declares the result final and enters it in the table.
func (d *demo) playAndEnter(ctx context.Context, name string) error {
	teams := d.camp.Setup.Teams[:min(len(d.camp.Setup.Teams), firewall.Kind.MaxTeams)]
	game, err := d.parts.Create(ctx, rules.Setup{Kind: firewall.Kind.Name, Name: name, Teams: teams, Camp: d.camp.ID})
	if err != nil {
		return err
	}
	for bots, playing := firewall.Kind.Bots.New(d.seed), true; playing && d.err == nil; {
		snapshot, err := d.parts.Referee.Snapshot(ctx, referee.Caller{}, game.ID)
		if err != nil {
			return err
		}
		var move rules.Move
		if move, playing = bots.Next(snapshot.State, d.at, nil); !playing {
			move = rules.Move{Station: rules.Organiser, Draft: snapshot.State.(*firewall.State).DeclareFinal()}
		}
		move.Draft.At = rules.Optional[rules.Stamp]{}
		d.write(ctx, game.ID, move.Station, move.Draft)
		d.at = d.at.Add(move.Takes)
	}
	snapshot, err := d.parts.Referee.Snapshot(ctx, referee.Caller{}, d.camp.ID)
	if err != nil {
		return err
	}
	played, _ := d.parts.Camps.Overview(game).Game(game.ID)
	drafts, err := snapshot.State.(*camp.State).EnterGame(played, d.parts.Referee.LocalTime, d.newID(), d.prizes())
	d.write(ctx, d.camp.ID, rules.Organiser, drafts...)
	return err
}
