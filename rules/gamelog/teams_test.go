package gamelog_test

import (
	"testing"

	"campref/rules"
	"campref/rules/gamelog"
)

func TestAnAddedTeamTakesTheNextNumberForGoodUpToTheLimit(t *testing.T) {
	r := newRace(t)
	r.play(step{ada, 1, `"type":"addTeam","name":"Hares"`, rules.Forbidden},
		step{rules.Organiser, 2, `"type":"addTeam","name":"Owls"`, rules.Invalid},
		step{rules.Organiser, 3, `"type":"addTeam","name":" Hares ","members":["Eve"]`, ""},
		step{rules.Organiser, 4, `"type":"addTeam","name":"Moles"`, rules.Invalid},
		step{rules.Organiser, 5, `"type":"void","record":"r3"`, rules.Invalid},
		step{rules.Organiser, 6, `"type":"fix","record":"r3","name":"Moles"`, rules.Invalid})
	equal(t, "the teams", r.Setup().Teams, "[Foxes Owls Hares]")
	equal(t, "the members", r.Setup().Members, "[[] [] [Eve]]")
	equal(t, "the outcome", r.Outcome(r.Records().Entry("r3")), "{3}")
	equal(t, "the first teams", r.Records().FirstSetup().Teams, "[Foxes Owls]")
}

func TestTheLatestRenameWinsAndUndoingItNeverLeavesTwoTeamsWithOneName(t *testing.T) {
	r := newRace(t)
	r.play(step{rules.Organiser, 20, `"type":"rename","team":1,"name":"Hares"`, ""},
		step{rules.Organiser, 10, `"type":"rename","team":1,"name":"Moles"`, ""},
		step{rules.Organiser, 11, `"type":"rename","team":3,"name":"Voles"`, rules.Invalid},
		step{rules.Organiser, 30, `"type":"rename","team":2,"name":"Moles"`, ""})
	equal(t, "the teams", r.Setup().Teams, "[Hares Moles]")
	r.play(step{rules.Organiser, 40, `"type":"void","record":"r20"`, ""})
	equal(t, "the teams after the undo", r.Setup().Teams, "[Moles Moles 2]")
}

func TestOneOfTwoMembersWithTheSameNameMoves(t *testing.T) {
	r := newRace(t)
	r.do(1, gamelog.SetMembers(1, []string{"Anna", "Ben", "Anna"}))
	r.do(2, r.Records().MoveMember(1, 0, 2)...)
	equal(t, "the members", r.Setup().Members, "[[Ben Anna] [Anna]]")
}

func TestATeamThatWasDroppedTwiceKeepsItsReasonAndComesBackAtOnce(t *testing.T) {
	r := newRace(t)
	r.play(step{rules.Organiser, 10, `"type":"dropTeam","team":2,"reason":"Went home"`, ""},
		step{rules.Organiser, 20, `"type":"dropTeam","team":2`, ""})
	equal(t, "the dropped", r.Setup().Dropped, "[2]")
	equal(t, "the reason", r.Records().DropReason(2), "Went home")
	equal(t, "dropped before an earlier freeze", r.Records().DroppedAtFreeze(9), "[]")
	equal(t, "dropped before a later freeze", r.Records().DroppedAtFreeze(10), "[2]")
	r.do(30, r.Records().BringBack(2)...)
	equal(t, "the dropped afterwards", r.Setup().Dropped, "[]")
}
