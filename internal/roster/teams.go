package roster

import (
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"campref/rules"
	"campref/rules/gamelog"
)

var errEmpty = invalid("the list has no teams; check that it is the right file").Because("roster.empty")

// entry is what a list of any shape comes down to: a team, a person, or a person in a team.
type entry struct {
	row        int
	team, name string
	rank       word // leader for a member who may be an adult, and adult for someone who is no member
	mostWords  int  // above which the name may be several, or 0 if it cannot be
}

// listed is what the list itself says, before any Mend.
type listed struct {
	teams  []string
	people []Person
	notes  []*rules.Error
}

// gather makes teams and people of the entries, and says why anyone is to be set aside.
func (r *reader) gather(entries []entry) error {
	spellings, times := map[string]string{"": ""}, map[string]int{}
	var leaders, namesakes []string
	for _, e := range entries {
		if err := e.check(); err != nil {
			return err
		}
		team := teamKey(e.team)
		if _, seen := spellings[team]; !seen {
			spellings[team] = e.team
			r.listed.teams = append(r.listed.teams, e.team)
		}
		if e.name == "" {
			continue
		}
		if len(r.listed.people) == rules.MaxMembers {
			return rules.Errorf(rules.Limit, "the list is over the limit of %d members; shorten it", rules.MaxMembers).
				Because("members.many", "High", rules.MaxMembers)
		}
		key := team + "\n" + teamKey(e.name) + "\n" + strconv.FormatBool(e.rank == adult)
		times[key]++
		person := Person{ID: gamelog.Digest(key + strconv.Itoa(times[key])), Name: e.name, Team: spellings[team]}
		switch {
		case e.rank == adult:
			person.why = Leading
		case team == "":
			person.why = Teamless
		case times[key] > 1 && e.team == r.options.OneTeam:
			namesakes = append(namesakes, e.name) // a class list has each child once
		case times[key] > 1:
			person.why = Repeated
		case e.rank == leader:
			leaders = append(leaders, e.name)
		}
		r.listed.people = append(r.listed.people, person)
	}
	if len(r.listed.teams) == 0 {
		return errEmpty
	}
	if leaders != nil {
		names := excerpt(leaders...)
		r.note(invalid("these leaders count as members: %s", names).Because("roster.note.leaders", "Names", names))
	}
	if namesakes != nil {
		names := excerpt(namesakes...)
		r.note(invalid("these names are listed again, and count each time: %s", names).Because("roster.note.namesakes", "Names", names))
	}
	return nil
}

// teamKey is equal for the ways in which one name gets typed down a column.
func teamKey(name string) string {
	key := rules.NameKey(norm.NFKC.String(name))
	if key != "." {
		key = strings.TrimSpace(strings.TrimSuffix(key, "."))
	}
	return strings.ReplaceAll(key, "ё", "е")
}
