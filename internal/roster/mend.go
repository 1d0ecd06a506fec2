package roster

import (
	"slices"
	"strings"

	"campref/rules"
	"campref/rules/gamelog"
)

// Person is someone whom a list names.
type Person struct {
	// ID stays the same while the list has this name in this team, whatever else in it changes.
	ID, Name string
	// Team is the team that the list gives, or blank.
	Team string
	// Moved is set once a Mend has put the person in a team.
	Moved bool

	why Why
}

// Why is a cause for being in no team.
type Why string

// The causes, in the order in which they are told.
const (
	Teamless    Why = "teamless"
	Repeated    Why = "repeated"
	Leading     Why = "leading"
	Removed     Why = "removed"
	RemovedTeam Why = "removedTeam" // its People are teams
)

// Group has those who are set aside for one cause.
type Group struct {
	Why    Why
	People []Person
}

func (g Group) note() *rules.Error {
	var names []string
	for _, person := range g.People {
		if person.Team != "" {
			person.Name += " (" + person.Team + ")"
		}
		names = append(names, person.Name)
	}
	return invalid("%s: %s", map[Why]string{
		Teamless:    "these are in no team",
		Repeated:    "these are listed again in their team, and counted once",
		Leading:     "these are taken for leaders, and are not members",
		Removed:     "these are left out",
		RemovedTeam: "these teams are left out",
	}[g.Why], strings.Join(names, ", "))
}

// TeamID names a team in a Mend.
func TeamID(name string) string { return gamelog.Digest(teamKey(name)) }

// Mend puts a person, or all of a team, in a team. Without To it leaves them out. A team that is put in itself comes back.
type Mend struct{ Who, To string }

// Mended returns the list as it was read, changed by the mends in their order. A mend counts for nothing if the list
// no longer has whom it names.
func (r Reading) Mended(mends []Mend) Reading {
	moves := r.listed.movesOf(mends)
	r.Teams, r.People, r.Aside = nil, nil, nil
	places, aside := map[string]int{}, map[Why][]Person{}
	for _, name := range r.listed.teams {
		id := TeamID(name)
		if _, gone := moves[id]; gone {
			aside[RemovedTeam] = append(aside[RemovedTeam], Person{ID: id, Name: name})
			continue
		}
		places[id] = len(r.Teams)
		r.Teams, r.People = append(r.Teams, Team{Name: name, Members: []string{}}), append(r.People, nil)
	}
	for _, person := range r.listed.people {
		_, mended := moves[person.ID]
		team := moves.end(TeamID(person.Team))
		if mended {
			team = moves.end(person.ID)
		}
		switch {
		case !mended && person.why != "":
			aside[person.why] = append(aside[person.why], person)
		case team == "":
			aside[Removed] = append(aside[Removed], person)
		default:
			place := places[team]
			person.Moved = person.why != "" || team != TeamID(person.Team)
			r.Teams[place].Members = append(r.Teams[place].Members, person.Name)
			r.People[place] = append(r.People[place], person)
		}
	}
	for _, why := range []Why{Teamless, Repeated, Leading, Removed, RemovedTeam} {
		if aside[why] != nil {
			r.Aside = append(r.Aside, Group{why, aside[why]})
		}
	}
	r.Notes = slices.Concat(r.listed.notes, doubts(r.Teams))
	return r
}

// moves says where each mended person or team went. It has no cycle, because nobody is put in a team that has gone.
type moves map[string]string

func (l listed) movesOf(mends []Mend) moves {
	teams, moved := map[string]bool{}, moves{}
	for _, name := range l.teams {
		teams[TeamID(name)] = true
	}
	for _, mend := range mends {
		_, gone := moved[mend.To]
		switch {
		case mend.Who == "":
		case mend.Who == mend.To:
			delete(moved, mend.Who)
		case mend.To == "" || teams[mend.To] && !gone:
			moved[mend.Who] = mend.To
		}
	}
	return moved
}

// end follows the moves to a team that is still there, or to "".
func (m moves) end(id string) string {
	for {
		next, moved := m[id]
		if !moved {
			return id
		}
		id = next
	}
}
