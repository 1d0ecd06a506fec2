package roster

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"campref/rules"
)

// role is the meaning of a column, as given by its heading.
type role int

const (
	unknown    role = iota
	teamName        // surely the team
	teamNumber      // the team, unless another column has its name
	groupName       // the team, though the word could also be a team's own name
	unitName        // a den or a class: the team only if no other column is
	origin          // a school or a club, which may each have a team of the same name
	fullName
	givenName // the whole name, unless there is a surname too
	surname
	nickname   // a member only if nothing else is
	nameList   // several members in one cell
	leaderName // or a captain's
)

var (
	teamRoles   = []role{teamName, teamNumber, groupName}
	personRoles = []role{fullName, givenName, surname, nameList}
)

func index[Meaning comparable](languages ...map[Meaning]string) map[string]Meaning {
	all := map[string]Meaning{}
	for _, language := range languages {
		for meaning, headings := range language {
			for heading := range strings.SplitSeq(headings, ",") {
				all[headingKey(heading)] = meaning
			}
		}
	}
	return all
}

var wordOrNumber = lazyRegexp(`\pL+|\pN+`)

// wordsOf drops case, accents and punctuation.
func wordsOf(text string) []string {
	return wordOrNumber().FindAllString(strings.Map(func(r rune) rune {
		if unicode.IsMark(r) {
			return -1
		}
		return r
	}, norm.NFD.String(rules.NameKey(text))), -1)
}

func headingKey(heading string) string { return strings.Join(wordsOf(heading), "") }

func isTeamWord(key string) bool {
	return words[key] == ofTeam || slices.Contains([]role{teamName, groupName, unitName}, roles[key])
}

func isNumber(key string) bool { return !strings.ContainsFunc(key, unicode.IsLetter) }

// heading is what a column holds, and whose it is.
type heading struct {
	role role
	whose
}

// whose tells apart the people of one row. It is zero for a row's only person.
type whose struct {
	number string
	rank   word // captain, leader, adult or zero
}

func readHeading(text string) heading {
	text, _, _ = strings.Cut(text, "(")
	all := wordsOf(text)
	if known := roles[strings.Join(all, "")]; known != unknown {
		return heading{role: known}
	}
	all = slices.DeleteFunc(all, func(key string) bool { return words[key] == filler })
	if known := roles[strings.Join(all, "")]; known != unknown {
		return heading{role: known}
	}
	var h heading
	var rest []string
	var person, team bool
	for _, key := range all {
		switch {
		case isNumber(key):
			h.number = key
		case words[key] == leader && all[0] == "patrol":
			h.rank = captain
		case words[key] >= captain:
			h.rank = words[key]
		case words[key] == ofPerson:
			person = true
		case isTeamWord(key):
			team = true
		default:
			rest = append(rest, key)
		}
	}
	if h.role = roles[strings.Join(rest, "")]; rest == nil && (person || h.rank != 0) {
		h.role = fullName
	}
	// "Team member 2" and "Team captain" are people, but "Team 2" is a team.
	if !slices.Contains(personRoles, h.role) || team && h.rank == 0 && (!person || h.number == "") {
		return heading{}
	}
	return h
}

func roleOf(text string) role {
	h := readHeading(text)
	if h.rank != 0 {
		return leaderName
	}
	return h.role
}

// columns lists the cells that are headings with one of these roles.
func (r row) columns(wanted ...role) (columns []int) {
	for column, cell := range r.cells {
		if cell != "" && slices.Contains(wanted, roleOf(cell)) {
			columns = append(columns, column)
		}
	}
	return columns
}

func (r row) has(wanted ...role) bool { return len(r.columns(wanted...)) > 0 }

// headingScore rates how much a row looks like the row of headings.
func (r row) headingScore() (score int) {
	if r.has(teamRoles...) {
		score += 2
	}
	if r.has(personRoles...) {
		score += 2
	}
	if score > 0 && len(r.filled()) > 1 {
		score++
	}
	if r.has(unitName) && !r.has(teamRoles...) {
		score++
	}
	return score
}

// findHeader returns the index of the row of headings, which may lie below a title, or -1.
func findHeader(rows []row) int {
	const deepest = 20
	header, best := -1, 0
	for i, candidate := range rows[:min(len(rows), deepest)] {
		// Among plain names, "Crew" or "Players" is one more team. So is "Crew" beside its member.
		belowTitle := i == 0 || len(rows[i-1].filled()) < len(candidate.filled()) || candidate.apart && len(candidate.filled()) > 1
		score := candidate.headingScore()
		if score > best && (belowTitle || score > 3 || candidate.has(teamName, teamNumber)) {
			header, best = i, score
		}
	}
	return header
}

// key is equal for rows that say the same, as the headings do at the top of each printed page.
func (r row) key() string {
	cells := r.filled()
	for i, cell := range cells {
		cells[i] = rules.NameKey(cell)
	}
	return strings.Join(cells, "\n")
}
