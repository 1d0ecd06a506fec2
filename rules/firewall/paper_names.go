package firewall

import (
	"slices"
	"strconv"
	"strings"

	"campref/rules"
)

// teamNames has what a log may call each team.
type teamNames map[rules.TeamID][]string

func namesOf(setup rules.Setup) teamNames {
	names := teamNames{}
	for _, team := range setup.TeamList() {
		names[team.ID] = []string{team.Name}
	}
	return names
}

// formerNames has every name that the teams have had, since a sheet may be older than a renaming.
func (s *State) formerNames() teamNames {
	names := namesOf(s.FirstSetup())
	for _, entry := range slices.Concat(s.Stored, s.Corrected) {
		if entry.Type == rules.TypeRename && entry.Team.Set {
			names[entry.Team.Value] = append(names[entry.Team.Value], entry.Name.Value)
		}
	}
	return names
}

// teamNamed also knows a team by its number, unless that is another team's name, and by a former name.
func (r lineReader) teamNamed(words []string) (rules.TeamID, bool) {
	typed := strings.Join(words, " ")
	for team, names := range r.names {
		if slices.Contains(names, typed) {
			return team, true
		}
	}
	if number, err := strconv.Atoi(typed); err == nil && number >= 1 && number <= len(r.names) {
		return rules.TeamID(number), true
	}
	if team, found := findByName(words, r.names); found {
		return team, true
	}
	return findByName(words, r.former)
}

// PaperText returns the text of a station's log, or "". Where a team has been renamed since, its lines have
// the new name, so the lines mean what they meant when they were typed.
func (s *State) PaperText(station rules.Station, words Vocabulary) string {
	texts := s.paperTexts(station)
	if len(texts) == 0 {
		return ""
	}
	return s.withPresentNames(texts[len(texts)-1], words)
}

func (s *State) withPresentNames(text *Entry, words Vocabulary) string {
	station, _ := text.PaperStation()
	then, present := s.lineReader(station, words, 0), s.lineReader(station, words, 0)
	then.names = namesOf(s.logOf(s.Stored[:text.Position]).Setup())
	lines := strings.Split(text.Paper.Value, "\n")
	for i, typed := range lines {
		all := strings.Fields(typed)
		play := all
		if len(all) > 0 && looksLikeTime.MatchString(all[0]) {
			play = all[1:]
		}
		meant, err := then.readUntimed(play)
		if err != nil || meant.teamWords == 0 {
			continue
		}
		name := present.names[meant.team][0]
		if read, _ := present.readUntimed(play); read != meant || name != then.names[meant.team][0] {
			lines[i] = strings.Join(slices.Concat(all[:len(all)-len(play)], []string{name}, play[meant.teamWords:]), " ")
		}
	}
	return strings.Join(lines, "\n")
}
