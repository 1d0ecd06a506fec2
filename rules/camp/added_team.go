package camp

import (
	"slices"
	"strings"

	"campref/rules"
	"campref/rules/gamelog"
)

// addedTeams lists the teams that joined the camp later, under the names that they came with.
func addedTeams(records *gamelog.Records[*Entry]) []rules.Team {
	added := []rules.Team{}
	for _, entry := range records.Stored {
		if entry.Type == gamelog.TypeAddTeam {
			id := rules.TeamID(len(records.FirstSetup().Teams) + len(added) + 1)
			added = append(added, rules.Team{ID: id, Name: strings.TrimSpace(entry.Name.Value)})
		}
	}
	return added
}

// TeamOf returns the team that a score counts for. There is none if a restore has taken the team away, until a
// team of that name is added again.
func (s *State) TeamOf(score *Entry) (rules.TeamID, bool) {
	if score.AddedAs.Value == "" {
		return score.Team.Value, true
	}
	name := rules.NameKey(score.AddedAs.Value)
	namesakes := slices.DeleteFunc(slices.Concat(s.added, s.setup.TeamList()), func(team rules.Team) bool {
		return rules.NameKey(team.Name) != name
	})
	if len(namesakes) == 0 {
		return 0, false
	}
	sameNumber := slices.IndexFunc(namesakes, func(team rules.Team) bool { return team.ID == score.Team.Value })
	return namesakes[max(sameNumber, 0)].ID, true
}

// AddTeamOf adds the team that a score is for, unless the camp has the team.
func (s *State) AddTeamOf(score *Entry) []rules.Draft {
	if _, known := s.TeamOf(score); known {
		return nil
	}
	return []rules.Draft{{Type: gamelog.TypeAddTeam, Fields: gamelog.TeamChange{Name: score.AddedAs}}}
}

// unknownTeams raises a notice for each name of a team that has scores and is not in the camp.
func (s *State) unknownTeams() (notices []rules.Notice) {
	var names []string
	scores := map[string][]*Entry{}
	for _, score := range s.Table.withoutTeam {
		name := rules.NameKey(score.AddedAs.Value)
		if scores[name] = append(scores[name], score); len(scores[name]) == 1 {
			names = append(names, name)
		}
	}
	for _, name := range names {
		notices = append(notices, gamelog.NewNotice(UnknownTeam, scores[name], nil))
	}
	return notices
}
