package camp_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"campref/rules"
	"campref/rules/camp"
)

func TestStandingsAddAPlacingToExactSums(t *testing.T) {
	s := newSummer(t)
	s.organise("a1", "activity", `"name":"Tug of war"`)
	s.organise("a2", "activity", `"name":"Tidy tents"`)
	s.organise("p", "placing", `"activity":"a1","ranks":[1,2,3]`)
	s.score(ada, "a2", "", "3.4")
	s.score(ben, "a2", "", "0.1")
	expect(t, "JSON", string(rules.Encode(s.state().Standings(rules.Public, s.now))), `{"state":"running","frozen":false,`+
		`"teams":[{"id":2,"name":"Owls","rank":1,"points":5.5},{"id":1,"name":"Foxes","rank":2,"points":3},{"id":3,"name":"Wolves","rank":3,"points":1}],`+
		`"activities":[{"id":"a1","name":"Tug of war","points":[3,2,1]},{"id":"a2","name":"Tidy tents","points":[0,3.5,0]}]}`)
}

func TestEachWayOfScoringPaysItsPrizes(t *testing.T) {
	for _, c := range []struct {
		activity string
		values   []string
		placing  string
		want     string
	}{
		{``, []string{"-2", "0.5", ""}, "", "[-2 0.5 0]"},
		{`,"scoring":"highest"`, []string{"7", "7", "1"}, "", "[3 3 1]"},
		{`,"scoring":"lowest"`, []string{"90", "", "61.5"}, "", "[2 0 3]"},
		{`,"scoring":"highest","prizes":[10]`, []string{"1", "2", "0"}, "", "[0 10 0]"},
		{``, []string{"50", "50", "50"}, "[3,3,1]", "[1 1 3]"},
		{`,"scoring":"lowest"`, []string{"1", "2", "3"}, "[null,9,2]", "[0 0 2]"},
	} {
		s := newSummer(t)
		s.organise("a", "activity", `"name":"Race"`+c.activity)
		if c.placing != "" {
			s.organise("first", "placing", `"activity":"a","ranks":[1,1,1]`)
			s.organise("latest", "placing", `"activity":"a","ranks":`+c.placing)
		}
		s.score(ada, "a", c.values...)
		expect(t, c.activity+c.placing, fmt.Sprint(s.state().Table.Activities[0].Points), c.want)
	}
}

func TestDefaultPrizesGoByTheTeamsThatThereWere(t *testing.T) {
	s := newSummer(t)
	s.organise("early", "activity", `"name":"Early"`)
	s.organise("p1", "placing", `"activity":"early","ranks":[1,2,3]`)
	s.organise("bears", "addTeam", `"name":"Bears"`)
	s.organise("late", "activity", `"name":"Late"`)
	s.organise("p2", "placing", `"activity":"late","ranks":[1,3,4,2]`)
	s.organise("drop", "dropTeam", `"team":1,"reason":"went home"`)
	s.organise("last", "activity", `"name":"Last"`)
	expect(t, "prizes", fmt.Sprint(s.state().Table.Activities[2].Prizes), "[3 2 1]")
	expect(t, "dropped", s.table(rules.Public), "1 Owls 4, 2 Bears 3, 3 Wolves 2, 4 Foxes 7")
	s.organise("back", "void", `"record":"drop"`)
	expect(t, "back", s.table(rules.Public), "1 Foxes 7, 2 Owls 4, 3 Bears 3, 4 Wolves 2")
}

func TestFreezeHidesNewPointsAndNotesAreNeverShown(t *testing.T) {
	s := newSummer(t)
	s.organise("a", "activity", `"name":"Tents"`)
	s.store(ada, "s", "score", `"activity":"a","team":1,"value":2,"note":"secret"`)
	s.organise("freeze", "freeze", ``)
	seen := func(viewer rules.Station) string {
		return string(rules.Encode(s.state().View(viewer, rules.ViewContext{Now: 100})))
	}
	public, bens := seen(rules.Public), seen(ben)
	s.score(ada, "a", "", "9")
	s.store(ada, "undo", "void", `"record":"s"`)
	s.organise("b", "activity", `"name":"Rafts"`)
	s.organise("p", "placing", `"activity":"b","ranks":[3,2,1]`)
	expect(t, "public", seen(rules.Public), public)
	expect(t, "another leader", seen(ben), bens)
	expect(t, "the note", strings.Contains(public+bens, "secret"), false)
	expect(t, "its writer", strings.Contains(seen(ada), "secret"), true)
	expect(t, "activities to score", len(s.state().StationSnapshot(ben, rules.ViewContext{}).Activities), 2)
	expect(t, "organiser", s.table(rules.Organiser), "1 Owls 11, 2 Wolves 3, 3 Foxes 1")

	s.organise("end", "end", ``)
	s.organise("last", "ceremony", `"step":3`)
	expect(t, "public before the winner", s.state().Ranking(s.now).Public, false)
	s.organise("winner", "ceremony", `"step":4`)
	expect(t, "public with the winner", s.state().Ranking(s.now).Public, true)
}

func TestFreezeAfterTheEndHidesTheOrganisersScore(t *testing.T) {
	s := newSummer(t)
	s.organise("a", "activity", `"name":"Tents"`)
	s.organise("end", "end", ``)
	score := func(id rules.RecordID, team rules.TeamID, value rules.Points) {
		fields := camp.Fields{Activity: rules.Some[rules.RecordID]("a"), Team: rules.Some(team), Value: rules.Some(value * rules.OnePoint)}
		s.write(rules.Organiser, s.state().Score(id, fields)...)
	}
	score("before", 1, 2)
	s.organise("freeze", "freeze", ``)
	score("during", 2, 9)
	expect(t, "public", s.table(rules.Public), "1 Foxes 2, 2 Owls 0, 2 Wolves 0")
	expect(t, "organiser", s.table(rules.Organiser)+s.notices(), "1 Owls 9, 2 Foxes 2, 3 Wolves 0")
}

func TestScoreAfterTheEndWaitsForTheOrganiser(t *testing.T) {
	s := newSummer(t)
	s.organise("a", "activity", `"name":"Tents"`)
	s.organise("end", "end", ``)
	s.score(ada, "a", "", "4")
	expect(t, "late", s.table(rules.Public)+s.notices(), "1 Foxes 0, 1 Owls 0, 1 Wolves 0after_end[2]")
	s.write(rules.Organiser, s.state().CountIn(s.state().Table.Late[0])...)
	expect(t, "counted", s.table(rules.Public)+s.notices(), "1 Owls 4, 2 Foxes 0, 2 Wolves 0")
}

func TestFaultyRecordsAreRefused(t *testing.T) {
	s := newSummer(t)
	s.organise("a", "activity", `"name":"Tents"`)
	s.score(ada, "a", "1000000", "-1e6", "0.07")
	expect[rules.Outcome](t, "new leader", s.organise("cyril", "addLeader", `"name":"Cyril"`), camp.LeaderAdded{Leader: 3})
	for _, c := range []struct {
		sender       rules.Station
		kind, fields string
		want         rules.Code
	}{
		{ada, "score", `"activity":"a","team":1,"value":1.005`, rules.Invalid},
		{ada, "score", `"activity":"a","team":1,"value":1000000.01`, rules.Invalid},
		{ada, "score", `"activity":"a","team":1,"value":"2"`, rules.Invalid},
		{ada, "score", `"activity":"a","team":4,"value":1`, rules.Invalid},
		{ada, "score", `"activity":"a","team":1,"value":1,"note":"` + strings.Repeat("ж", 501) + `"`, rules.Invalid},
		{ada, "score", `"activity":"cyril","team":1,"value":1`, rules.UnknownRecord},
		{ada, "score", `"activity":"a","team":1,"value":1,"leader":2`, rules.Forbidden},
		{ada, "score", `"activity":"a","team":101,"addedAs":"Otters","value":1`, rules.Invalid},
		{ada, "score", `"activity":"a","team":1`, rules.Invalid},
		{ada, "score", `"activity":"a","team":1,"value":1,"unfinished":true`, rules.Invalid},
		{ada, "score", `"activity":"a","team":1,"adjustment":true,"unfinished":true`, rules.Invalid},
		{ada, "score", `"activity":"a","team":1,"value":1,"day":"2027-02-30"`, rules.Invalid},
		{ada, "score", `"activity":"a","team":1,"value":1,"day":""`, rules.Invalid},
		{ada, "arrive", `"activity":"a"`, rules.Invalid},
		{ada, "placing", `"activity":"a","ranks":[1,2,3,4]`, rules.Invalid},
		{ada, "placing", `"activity":"a","ranks":[1,2,3],"game":"g"`, rules.Forbidden},
		{ada, "ruling", `"team":1,"playoff":1,"reason":"we won"`, rules.Forbidden},
		{ada, "showNames", `"shown":true`, rules.Forbidden},
		{rules.Organiser, "activity", `"name":"A","results":"most"`, rules.Invalid},
		{rules.Organiser, "final", `"ranks":[1,null,2]`, rules.Invalid},
		{rules.Organiser, "ruling", `"team":1,"playoff":1,"reason":" "`, rules.Invalid},
		{ada, "addLeader", `"name":"Dora"`, rules.Forbidden},
		{ada, "void", `"record":"a"`, rules.UnknownRecord},
		{ben, "fix", `"record":"a-leader-1-1","value":0`, rules.UnknownRecord},
		{rules.Organiser, "activity", `"name":" "`, rules.Invalid},
		{rules.Organiser, "activity", `"name":"A","scoring":"best"`, rules.Invalid},
		{rules.Organiser, "activity", `"name":"A","prizes":[1,null]`, rules.Invalid},
		{rules.Organiser, "placing", `"activity":"a","ranks":[1,2]`, rules.Invalid},
		{rules.Organiser, "placing", `"activity":"a","ranks":[0,1,2]`, rules.Invalid},
		{rules.Organiser, "placing", `"activity":"cyril","ranks":[1,2,3]`, rules.Invalid},
		{rules.Organiser, "addLeader", `"name":"ada"`, rules.Invalid},
		{rules.Organiser, "void", `"record":"cyril"`, rules.Invalid},
	} {
		_, err := s.send(c.sender, "faulty", c.kind, c.fields)
		expect(t, c.kind+" "+c.fields, rules.CodeOf(err), c.want)
	}
}

func TestTeamsAndLeadersChangeAndSurviveAnExport(t *testing.T) {
	s := newSummer(t)
	s.organise("n1", "rename", `"name":" Summer 2027 "`)
	s.organise("n2", "rename", `"team":1,"name":"Lynxes"`)
	s.organise("add", "addTeam", `"name":"Foxes","members":["Eva"]`)
	s.organise("m", "members", `"team":2,"names":["Jan","Jan"]`)
	s.organise("l1", "addLeader", `"name":"Cyrl"`)
	s.organise("l2", "renameLeader", `"leader":3,"name":"Cyril"`)
	s.organise("a", "activity", `"name":"Tents"`)
	s.score(camp.Leader(3), "a", "", "", "", "2")
	for _, faulty := range [][2]string{
		{"rename", `"team":2,"name":"lynxes"`},
		{"addTeam", `"name":"Owls\u200b"`},
		{"fix", `"record":"n2","name":"Owls"`},
		{"void", `"record":"add"`},
		{"fix", `"record":"add","name":"Bears"`},
		{"members", `"team":5,"names":[]`},
	} {
		_, err := s.send(rules.Organiser, "faulty", faulty[0], faulty[1])
		expect(t, faulty[1], rules.CodeOf(err), rules.Invalid)
	}

	file, _ := rules.Exported{Played: rules.Played{Setup: s.setup, Records: s.records, End: s.now}}.File()
	imported, err := rules.ReadExport(file, []rules.Kind{camp.Kind})
	if err != nil {
		t.Fatal(err)
	}
	setup := imported.State.Setup()
	expect(t, "setup", fmt.Sprint(setup.Name, setup.Teams, setup.Members, camp.Leaders(setup)),
		"Summer 2027[Lynxes Owls Wolves Foxes] [[] [Jan Jan] [] [Eva]] [Ada Ben Cyril]")

	s.organise("undo", "void", `"record":"n2"`)
	expect(t, "a name that was taken since", fmt.Sprint(s.state().Setup().Teams), "[Foxes Owls Wolves Foxes 4]")
}

func TestAnyOrderOfTheLeadersRecordsGivesTheSameTable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		type line struct{ id, kind, fields string }
		queues, sums := map[rules.Station][]line{}, make([]rules.Points, 3)
		for i := range rapid.IntRange(1, 40).Draw(t, "scores") {
			leader, id := camp.Leader(rapid.IntRange(1, 2).Draw(t, "leader")), fmt.Sprint("s", i)
			activity := rapid.SampledFrom([]string{"points", "highest", "lowest"}).Draw(t, "activity")
			team, at := rapid.IntRange(1, 3).Draw(t, "team"), rapid.IntRange(10, 30).Draw(t, "at")
			value := rules.Points(rapid.IntRange(-300, 300).Draw(t, "value"))
			queues[leader] = append(queues[leader], line{id, "score", fmt.Sprintf(`"at":%d,"activity":%q,"team":%d,"value":%s`, at, activity, team, value)})
			switch rapid.IntRange(0, 4).Draw(t, "correction") {
			case 0:
				value, queues[leader] = 0, append(queues[leader], line{id + "v", "void", fmt.Sprintf(`"at":%d,"record":%q`, at+5, id)})
			case 1:
				value, queues[leader] = 10, append(queues[leader], line{id + "f", "fix", fmt.Sprintf(`"at":%d,"record":%q,"value":0.1`, at+5, id)})
			}
			if activity == "points" {
				sums[team-1] += value
			}
		}
		play := func() *summer {
			s, sent := newSummer(t), map[rules.Station]int{}
			for _, scoring := range []string{"points", "highest", "lowest"} {
				s.organise(scoring, "activity", fmt.Sprintf(`"name":%q,"scoring":%[1]q`, scoring))
			}
			s.organise("freeze", "freeze", `"at":20`)
			for sent[ada] < len(queues[ada]) || sent[ben] < len(queues[ben]) {
				leader := ada
				if sent[ada] == len(queues[ada]) || sent[ben] < len(queues[ben]) && rapid.Bool().Draw(t, "Ben is next") {
					leader = ben
				}
				next := queues[leader][sent[leader]]
				s.store(leader, next.id, next.kind, next.fields)
				sent[leader]++
			}
			return s
		}
		one, other := play(), play()
		for _, viewer := range []rules.Station{rules.Public, rules.Organiser} {
			expect(t, "standings", string(rules.Encode(one.state().Standings(viewer, 99))), string(rules.Encode(other.state().Standings(viewer, 99))))
		}
		expect(t, "notices", one.notices(), other.notices())
		expect(t, "sums", fmt.Sprint(one.state().Table.Activity("points").Points), fmt.Sprint(sums))
	})
}

func TestTheSmallestPenaltyWinsNothing(t *testing.T) {
	s := newSummer(t)
	s.organise("a", "activity", `"name":"Noise at night"`)
	s.score(ada, "a", "-1", "-3")
	expect(t, "winners", len(s.state().Table.Activities[0].LastRound().Winners()), 0)
}
