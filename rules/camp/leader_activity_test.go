package camp_test

import (
	"fmt"
	"slices"
	"testing"

	"campref/rules"
	"campref/rules/camp"
)

// repeats reports whether a record is a duplicate of the stored one with its id.
func (s *summer) repeats(sender rules.Station, data []byte) bool {
	s.t.Helper()
	sent, err := rules.ParseSubmission(data, sender)
	if err != nil {
		s.t.Fatalf("%s: %v", data, err)
	}
	earlier := slices.IndexFunc(s.records, func(record rules.Record) bool { return record.ID == sent.ID })
	_, repeats := s.log.Repeats(sent, s.records[earlier])
	return repeats
}

func TestActivityThatAPhoneSendsAgainPaysAsItDidBeforeTheRestore(t *testing.T) {
	before := newSummer(t)
	before.organise("trail", "activity", `"name":"Trail","scoring":"highest"`)
	before.organise("fix", "fix", `"record":"trail","scoring":"lowest","unit":"seconds","prizes":[10,4]`)
	kept := before.state().StationSnapshot(ada, rules.ViewContext{}).Shared[0]

	restored := newSummer(t)
	sent, err := rules.ParseSubmission(rules.Encode(kept), ada)
	expect(t, "the refusal", err, nil)
	restored.write(ada, sent.Draft)
	restored.score(ben, "trail", "90", "60", "120")
	expect(t, "table", restored.table(rules.Public)+restored.notices(), "1 Owls 10, 2 Foxes 4, 3 Wolves 0")
	expect(t, "from the next phone", restored.repeats(ben, rules.Encode(kept)), true)
}

func TestLeadersActivityWithTheIDOfAnActivityIsADuplicateWhateverItSays(t *testing.T) {
	s := newSummer(t)
	s.organise("a", "activity", `"name":"Tents"`)
	s.store(ben, "s", "score", `"activity":"a","team":1,"value":2`)
	another := func(id string) []byte { return fmt.Appendf(nil, `{"id":%q,"type":"activity","name":"Rafts"}`, id) }
	expect(t, "a leader's", s.repeats(ada, another("a")), true)
	expect(t, "the organiser's", s.repeats(rules.Organiser, another("a")), false)
	expect(t, "with the id of a score", s.repeats(ada, another("s")), false)
	s.organise("remove", "void", `"record":"a"`)
	expect(t, "once it is removed", s.repeats(ada, another("a")), true)
}

func TestLeaderCorrectsOnlyTheirOwnActivity(t *testing.T) {
	s := newSummer(t)
	s.store(ada, "a", "activity", `"name":"Tnets"`)
	s.store(ada, "fix", "fix", `"record":"a","name":"Tents"`)
	_, err := s.send(ben, "void", "void", `"record":"a"`)
	expect(t, "another leader's void", rules.CodeOf(err), rules.UnknownRecord)
	expect(t, "what that leader is offered", s.state().StationSnapshot(ben, rules.ViewContext{}).Activities[0].Name, "Tents")
}

func TestFreezeHidesALeadersActivity(t *testing.T) {
	s := newSummer(t)
	s.organise("freeze", "freeze", ``)
	s.store(ada, "a", "activity", `"name":"Tents"`)
	expect(t, "public", len(s.state().TableFor(rules.Public).Activities), 0)
	expect(t, "organiser", len(s.state().Table.Activities), 1)
}

func TestLeadersActivityAfterTheEndIsCountedInWithItsScore(t *testing.T) {
	s := newSummer(t)
	s.organise("end", "end", ``)
	s.store(ada, "a", "activity", `"name":"Tents"`)
	s.score(ada, "a", "", "4")
	expect(t, "activities", len(s.state().Table.Activities), 0)
	expect(t, "notices", s.notices(), "after_end[]after_end[2]")
	s.write(rules.Organiser, s.state().CountIn(s.state().Entry("a-leader-1-2"))...)
	expect(t, "counted", s.table(rules.Public)+s.notices(), "1 Owls 4, 2 Foxes 0, 2 Wolves 0")
}

func TestGameIsEnteredIntoItsActivityThatAPhoneSentAgain(t *testing.T) {
	s := newSummer(t)
	s.store(ada, "a", "activity", `"name":"Firewall","typed":true`)
	game := camp.ListedGame{
		ID: "game", Name: "Firewall", Final: true, Public: true, Ranks: []rules.Optional[int]{rules.Some(3), rules.Some(1), rules.Some(2)},
	}
	drafts, err := s.state().EnterGame(game, nil, "second", nil)
	expect(t, "error", err, nil)
	s.write(rules.Organiser, drafts...)
	expect(t, "activities", len(s.state().Table.Activities), 1)
	expect(t, "table", s.table(rules.Public), "1 Owls 3, 2 Wolves 2, 3 Foxes 1")
}

// named lists the records of the notices with a code.
func (s *summer) named(code string) (records []rules.RecordID) {
	for _, notice := range s.state().Notices(rules.ViewContext{}) {
		if notice.Code == code {
			records = append(records, notice.Records...)
		}
	}
	return records
}

func (s *summer) expectStranded(what, want string) {
	s.t.Helper()
	expect(s.t, what, fmt.Sprint(s.named(camp.RemovedActivity)), want)
}

func TestRemovedActivityStandsForWhatArrivesAfterTheRemoval(t *testing.T) {
	s := newSummer(t)
	s.organise("a", "activity", `"name":"Tents"`)
	s.store(ada, "seen", "score", `"activity":"a","team":1,"value":2`)
	s.organise("remove", "void", `"record":"a"`)
	s.expectStranded("a score that the organiser removed with it", "[]")

	s.store(ben, "unseen", "score", `"activity":"a","team":2,"value":5,"at":2`)
	s.organise("places", "placing", `"activity":"a","ranks":[1,2,3]`)
	s.expectStranded("stamped before, arrived after", "[a unseen places]")
	s.organise("undo", "void", `"record":"places"`)
	s.expectStranded("without what is undone", "[a unseen]")

	s.write(rules.Organiser, s.state().Restore(s.state().Entry("a"))...)
	expect(t, "brought back", s.table(rules.Public)+s.notices(), "1 Owls 5, 2 Foxes 2, 3 Wolves 0")
}

func TestRemovedActivityStandsForOthersScoresIfALeaderRemovedIt(t *testing.T) {
	s := newSummer(t)
	s.store(ada, "a", "activity", `"name":"Tents"`)
	s.store(ada, "own", "score", `"activity":"a","team":1,"value":2`)
	s.store(ben, "bens", "score", `"activity":"a","team":2,"value":5`)
	s.store(ada, "remove", "void", `"record":"a"`)
	s.expectStranded("notice", "[a bens]")
}

func TestRemovedActivityStandsForAScoreThatIsMovedIntoIt(t *testing.T) {
	s := newSummer(t)
	s.organise("a", "activity", `"name":"Tents"`)
	s.organise("b", "activity", `"name":"Rafts"`)
	s.store(ada, "s", "score", `"activity":"b","team":1,"value":2`)
	s.organise("remove", "void", `"record":"a"`)
	s.store(ada, "move", "fix", `"record":"s","activity":"a"`)
	s.expectStranded("notice", "[a s]")
}

func TestStrandedScoresMoveToTheActivityThatReplacedTheirs(t *testing.T) {
	s := newSummer(t)
	s.organise("first", "activity", `"name":"Tents"`)
	s.score(ada, "first", "7")
	s.organise("remove", "void", `"record":"first"`)
	s.organise("second", "activity", `"name":"tents"`)
	s.organise("rafts", "activity", `"name":"Rafts"`)
	s.organise("race", "activity", `"name":"Race","unit":"seconds"`)
	s.organise("tug", "activity", `"name":"Tug of war","typed":true`)
	s.score(ben, "first", "", "5", "1")

	removed := s.state().Entry("first")
	var offered []rules.RecordID
	for _, activity := range s.state().Replacements(removed) {
		offered = append(offered, activity.ID)
	}
	expect(t, "offered", fmt.Sprint(offered), "[second rafts]")
	s.write(rules.Organiser, s.state().MoveStranded(removed, "second")...)
	expect(t, "moved", s.table(rules.Public)+s.notices(), "1 Owls 5, 2 Wolves 1, 3 Foxes 0")
}

func TestScoreForATeamThatARestoreTookAwayWaitsForThatTeam(t *testing.T) {
	s := newSummer(t)
	s.organise("a", "activity", `"name":"Tents"`)
	s.store(ada, "s", "score", `"activity":"a","team":4,"addedAs":"Otters","value":6`)
	expect(t, "without it", fmt.Sprint(s.named(camp.UnknownTeam)), "[s]")
	s.organise("bears", "addTeam", `"name":"Bears"`)
	expect(t, "when another has its number", s.table(rules.Public)+s.notices(), "1 Foxes 0, 1 Owls 0, 1 Wolves 0, 1 Bears 0unknown_team[]")

	s.write(rules.Organiser, s.state().AddTeamsOf(s.state().Entry("s"))...)
	s.organise("rename", "rename", `"team":5,"name":"Beavers"`)
	expect(t, "added again", s.table(rules.Public)+s.notices(), "1 Beavers 6, 2 Foxes 0, 2 Owls 0, 2 Wolves 0, 2 Bears 0")
	s.store(ada, "fix", "fix", `"record":"s","team":2`)
	expect(t, "given to another team", s.table(rules.Public), "1 Owls 6, 2 Foxes 0, 2 Wolves 0, 2 Bears 0, 2 Beavers 0")
}

func TestRemovingAllOfAPhonesRecordsLeavesTheActivityThatItSentAgain(t *testing.T) {
	s := newSummer(t)
	s.device = "adas-phone"
	s.store(ada, "a", "activity", `"name":"Tents"`)
	s.score(ada, "a", "7")
	s.device = ""
	s.score(ben, "a", "", "2")
	s.write(rules.Organiser, s.state().VoidDevice("adas-phone")...)
	expect(t, "table", s.table(rules.Public), "1 Owls 2, 2 Foxes 0, 2 Wolves 0")
}
