package gamelog_test

import (
	"testing"

	"campref/rules"
	"campref/rules/gamelog"
)

func TestAFreezeLastsFromItsEarliestRecordUntilTheNextUnfreeze(t *testing.T) {
	r := newRace(t)
	since := func() rules.Stamp {
		freeze := gamelog.NotFrozen
		for _, entry := range r.Records().InForce {
			freeze.Apply(entry.Head())
		}
		return freeze.Since
	}
	r.play(step{rules.Organiser, 20, `"type":"freeze"`, ""}, step{rules.Organiser, 10, `"type":"freeze"`, ""})
	equal(t, "frozen since", since(), "10")
	r.play(step{rules.Organiser, 30, `"type":"unfreeze"`, ""})
	equal(t, "lifted", since() == rules.Forever, "true")
	r.play(step{rules.Organiser, 40, `"type":"freeze"`, ""})
	equal(t, "frozen again since", since(), "40")
	r.play(step{rules.Organiser, 50, `"type":"void","record":"r30"`, ""})
	equal(t, "with the unfreeze undone", since(), "10")
}

func TestACeremonyHoldsOnlyTheTeamsThatItHasCalledAndNoneAfterALaterEnd(t *testing.T) {
	const end = 10
	r := newRace(t)
	ceremony := func(end rules.Stamp) *gamelog.Ceremony[string] {
		return gamelog.CeremonyOf(r.Records(), end, func() []string { return []string{"Owls", "Foxes"} })
	}
	equal(t, "before it begins", ceremony(end), "<nil>")
	for i, want := range []string{"&{1 []}", "&{2 [Owls]}", "&{3 [Owls Foxes]}"} {
		r.do(rules.Stamp(20+i), gamelog.StepTo(i+1))
		equal(t, "the ceremony", ceremony(end), want)
	}
	equal(t, "after a later end", ceremony(30), "<nil>")
}

func TestACeremonyIsOverOnlyIfItHadCalledATeamWhenItWasClosed(t *testing.T) {
	const end = 10
	r := newRace(t)
	r.do(20, gamelog.StepTo(1), gamelog.StepTo(0))
	equal(t, "closed at its opening", r.Records().CeremonyIsOver(end), "false")
	r.do(30, gamelog.StepTo(2))
	r.do(40, gamelog.FinishCeremony(true)...)
	equal(t, "finished", r.Records().CeremonyIsOver(end), "true")
	equal(t, "after a later end", r.Records().CeremonyIsOver(50), "false")
}
