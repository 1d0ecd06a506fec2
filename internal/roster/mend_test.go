package roster_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"campref/internal/roster"
)

const unmended = "Team,Name\nOtters,Mia\nOtters,Tom\nOtters,Tom\nHawks,Eve\nHaws,Al\n,Kit\n"

func read(t *testing.T, data string) roster.Reading {
	t.Helper()
	list, err := roster.Read([]byte(data), roster.Options{})
	must(t, err)
	return list
}

// everyone lists the people of a list, those in its teams first.
func everyone(list roster.Reading) []roster.Person {
	people := slices.Concat(list.People...)
	for _, group := range list.Aside {
		if group.Why != roster.RemovedTeam {
			people = append(people, group.People...)
		}
	}
	return people
}

func TestMendsApplyInTheirOrder(t *testing.T) {
	list := read(t, unmended)
	id := map[string]string{"Otters": roster.TeamID("Otters"), "Hawks": roster.TeamID("Hawks"), "Haws": roster.TeamID("Haws"), "Moles": roster.TeamID("Moles")}
	for _, person := range everyone(list) {
		id[person.Name] = person.ID // of the two Toms, the repeat
	}
	for want, steps := range map[string][][2]string{
		"Otters=Mia+Tom+Tom Hawks=Eve+Kit Haws=Al": {{"Tom", "Otters"}, {"Kit", "Otters"}, {"Kit", "Hawks"}},
		"Otters=Tom Hawks=Eve+Al+Kit":              {{"Mia", ""}, {"Kit", "Haws"}, {"Haws", "Hawks"}, {"Hawks", "Haws"}},
		"Otters=Mia+Tom+Al Hawks=Eve":              {{"Haws", ""}, {"Al", "Otters"}},
		"Otters=Mia+Tom Hawks=Eve Haws=Al":         {{"Haws", "Hawks"}, {"Haws", "Haws"}, {"Mia", "Moles"}, {"Moles", "Otters"}},
	} {
		var mends []roster.Mend
		for _, step := range steps {
			mends = append(mends, roster.Mend{Who: id[step[0]], To: id[step[1]]})
		}
		if got := spell(list.Mended(mends).Teams); got != want {
			t.Errorf("%v: got %q, want %q", steps, got, want)
		}
	}
}

func TestMendOutlastsAnEditOfTheListAndSettlesItsNote(t *testing.T) {
	kit := read(t, unmended).Aside[0].People[0]
	edited := read(t, "Name,Team\nJo,Moles\nKit,\nEve,Hawks\nAl,Hawks\n").Mended([]roster.Mend{{Who: kit.ID, To: roster.TeamID("Hawks")}})
	if got := spell(edited.Teams); got != "Moles=Jo Hawks=Kit+Eve+Al" || len(edited.AllNotes()) > 0 {
		t.Errorf("got %q with the notes %v", got, edited.AllNotes())
	}
}

func TestNoMendsLoseOrDoubleAnyone(t *testing.T) {
	list := read(t, unmended)
	idsOf := func(list roster.Reading) (ids []string) {
		for _, person := range everyone(list) {
			ids = append(ids, person.ID)
		}
		return slices.Sorted(slices.Values(ids))
	}
	teams := []string{"", roster.TeamID("Otters"), roster.TeamID("Hawks"), roster.TeamID("Haws"), roster.TeamID(""), "nobody"}
	anyone := slices.Concat(idsOf(list), teams)
	for seed := range uint64(500) {
		random := rand.New(rand.NewPCG(seed, 0))
		var mends []roster.Mend
		for range 12 {
			mends = append(mends, roster.Mend{Who: anyone[random.IntN(len(anyone))], To: teams[random.IntN(len(teams))]})
		}
		mended := list.Mended(mends)
		if !slices.Equal(idsOf(mended), idsOf(list)) || mended.MemberCount() != len(slices.Concat(mended.People...)) {
			t.Fatalf("seed %d: %s, and aside %s", seed, spell(mended.Teams), fmt.Sprint(mended.Aside))
		}
	}
}
