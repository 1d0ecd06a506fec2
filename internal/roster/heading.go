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
	nameList // several members in one cell
)

var (
	englishHeadings = map[role]string{
		teamName:   "team, teams, team name, team names, name of team, group name",
		teamNumber: "team no, team number",
		unitName:   "den, den name, den number, pack, six, lodge, colony, unit, unit name, section, tribe, clan, cabin, cabin name, cabin number, bunk, house, house name, class, class name, form, homeroom, patrol name, squad name, crew name, troop name, troop number, group no, group number, team id",
		origin:     "school, school name, club, organisation, organization, institution, affiliation",
		groupName:  "group, groups, squad, patrol, crew, troop",
		fullName:   "member, member name, team member, full name, player, player name, participant, child, camper, student, pupil",
		givenName:  "name, first name, given name, forename",
		surname:    "last name, surname, family name",
		nameList:   "members, team members, names, players, participants, children, campers",
	}
	czechHeadings = map[role]string{
		teamName:  "tým, týmy, družstvo, družstva, název týmu, název družstva, jméno týmu, jméno družstva, název oddílu",
		unitName:  "šestka, smečka, roj, hlídka, posádka, kmen, parta, chatka, třída, kroužek, skupinka, název družiny, název skupiny, název hlídky, číslo týmu, číslo družstva, číslo oddílu, číslo skupiny",
		origin:    "škola, název školy, klub, středisko, organizace",
		groupName: "oddíl, oddíly, skupina, skupiny, družina, družiny, družinka",
		fullName:  "člen, člen týmu, jméno člena, celé jméno, jméno a příjmení, příjmení a jméno, hráč, účastník, dítě, jméno dítěte, žák",
		givenName: "jméno, křestní jméno",
		surname:   "příjmení",
		nameList:  "členové, členové týmu, jména, hráči, účastníci, děti",
	}
	russianHeadings = map[role]string{
		teamName:   "команда, команды, отряд, отряды, название команды, название отряда",
		teamNumber: "номер отряда",
		unitName:   "патруль, дружина, отделение, стая, шестёрка, звёздочка, экипаж, бригада, племя, домик, класс, кружок, название группы, название звена, номер команды, номер группы",
		origin:     "школа, название школы, клуб, организация, учебное заведение",
		groupName:  "группа, группы, звено",
		fullName:   "участник, имя участника, игрок, ребёнок, ученик, член команды, фио, фи, фио ребёнка, фио участника, фамилия и имя, имя и фамилия, фамилия имя, имя фамилия, полное имя",
		givenName:  "имя",
		surname:    "фамилия",
		nameList:   "участники, игроки, дети, имена, состав, состав команды, члены команды",
	}
	roles = index(englishHeadings, czechHeadings, russianHeadings)
)

func index(languages ...map[role]string) map[string]role {
	all := map[string]role{}
	for _, language := range languages {
		for meaning, headings := range language {
			for heading := range strings.SplitSeq(headings, ",") {
				all[headingKey(heading)] = meaning
			}
		}
	}
	return all
}

// headingKey drops case, accents, spaces and punctuation.
func headingKey(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, norm.NFD.String(rules.NameKey(heading)))
}

func roleOf(heading string) role {
	heading, _, _ = strings.Cut(heading, "(")
	key := headingKey(heading)
	// "Member 2" is a heading, but "Team 2" is a team.
	if stem := strings.TrimRightFunc(key, unicode.IsDigit); stem != key && roles[stem] == fullName {
		return nameList
	}
	return roles[key]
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
	if r.has(teamName, teamNumber, groupName) {
		score += 2
	}
	if r.has(fullName, givenName, surname, nameList) {
		score += 2
	}
	if score > 0 && len(r.filled()) > 1 {
		score++
	}
	if r.has(unitName) && !r.has(teamName, teamNumber, groupName) {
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
		belowTitle := i == 0 || len(rows[i-1].filled()) < len(candidate.filled()) || rows[i-1].number+1 < candidate.number && len(candidate.filled()) > 1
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
