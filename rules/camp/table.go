package camp

import (
	"cmp"
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// Table is where the records up to some moment leave the teams.
type Table struct {
	Teams      []Standing  // in rank order
	Activities []*Activity // in the order of their stamps
	// Latest is the activity that had the last score or placing, or nil.
	Latest *Activity
	Late   []*Entry // what leaders wrote after the end, which does not count

	inSetupOrder []rules.Team
	withoutTeam  []*Entry // the scores for teams that the camp lacks
}

// Standing is one team's place.
type Standing struct {
	rules.Team
	Rank   int          `json:"rank"`
	Points rules.Points `json:"points"`
}

// newTable takes entries in force, in the order of their stamps. Entries stamped after until, which a freeze
// sets, are left out.
func (s *State) newTable(entries []*Entry, until rules.Stamp) *Table {
	table, byID := &Table{inSetupOrder: s.setup.TeamList()}, map[rules.RecordID]*Activity{}
	for i := range table.inSetupOrder {
		table.inSetupOrder[i].Dropped = false
	}
	// A score counts even if its phone's clock put it before its activity.
	for _, entry := range entries {
		if entry.Type != TypeActivity || entry.At > until {
			continue
		}
		if byID[entry.ID] = newActivity(entry, len(s.setup.Teams)); s.isLate(entry) {
			table.Late = append(table.Late, entry)
		} else {
			table.Activities = append(table.Activities, byID[entry.ID])
		}
	}
	for _, entry := range entries {
		switch activity := byID[entry.Activity.Value]; {
		case entry.At > until:
		case entry.Type == gamelog.TypeDropTeam:
			table.inSetupOrder[entry.Team.Value.Index()].Dropped = true
		case activity == nil:
		default:
			s.enter(table, activity, entry)
		}
	}
	for _, activity := range table.Activities {
		activity.award()
	}
	table.Teams = table.After(table.Activities)
	return table
}

// enter gives a score or a placing to its activity, or sets it aside for a notice.
func (s *State) enter(table *Table, activity *Activity, entry *Entry) {
	team, known := s.TeamOf(entry)
	if known && team != entry.Team.Value {
		entry = new(*entry)
		entry.Team.Value = team
	}
	switch {
	case !known:
		table.withoutTeam = append(table.withoutTeam, entry)
	case s.isLate(entry):
		table.Late = append(table.Late, entry)
	case !s.isLate(activity.entry):
		activity.add(entry)
		table.Latest = activity
	}
}

// isLate reports whether the end shuts an entry out: any score, and whatever else a leader wrote.
func (s *State) isLate(entry *Entry) bool {
	return entry.At > s.End && (entry.Type == TypeScore || entry.Sender != rules.Organiser)
}

// After returns the standings that some of the activities give by themselves.
func (t *Table) After(activities []*Activity) []Standing {
	return standingsOf(t.inSetupOrder, activities)
}

func standingsOf(teams []rules.Team, activities []*Activity) []Standing {
	standings := make([]Standing, len(teams))
	for i, team := range teams {
		standings[i].Team = team
		for _, activity := range activities {
			standings[i].Points += activity.Points[i]
		}
	}
	ahead := func(a, b Standing) int {
		return cmp.Or(rules.DroppedLast(a.Team, b.Team), cmp.Compare(b.Points, a.Points))
	}
	rules.Rank(standings, ahead, func(team *Standing) *int { return &team.Rank })
	return standings
}

// Held lists the activities that have a score or a placing.
func (t *Table) Held() []*Activity {
	return slices.DeleteFunc(slices.Clone(t.Activities), func(activity *Activity) bool { return !activity.Started() })
}

// RanksOverTime gives, for each team in setup order, its rank after each activity that was held. A dropped team
// goes last only after the last activity that it took part in. The final ranks are always the table's.
func (t *Table) RanksOverTime() [][]int {
	held, ranks := t.Held(), make([][]int, len(t.inSetupOrder))
	for step := range held {
		teams := slices.Clone(t.inSetupOrder)
		for i := range teams {
			tookPart := func(activity *Activity) bool { return activity.Ranks[i].Set }
			teams[i].Dropped = teams[i].Dropped && (step == len(held)-1 || !slices.ContainsFunc(held[step:], tookPart))
		}
		for _, team := range standingsOf(teams, held[:step+1]) {
			ranks[team.ID.Index()] = append(ranks[team.ID.Index()], team.Rank)
		}
	}
	return ranks
}

// Activity finds an activity, or returns nil.
func (t *Table) Activity(id rules.RecordID) *Activity {
	if i := slices.IndexFunc(t.Activities, func(activity *Activity) bool { return activity.ID == id }); i >= 0 {
		return t.Activities[i]
	}
	return nil
}

// Change is what the latest activity did to the table. Its lists are in setup order.
type Change struct {
	Activity   string         `json:"activity"`
	Points     []rules.Points `json:"points"`
	RankBefore []int          `json:"rankBefore"`
}

func (t *Table) change() *Change {
	if t.Latest == nil {
		return nil
	}
	change := &Change{Activity: t.Latest.Name, Points: t.Latest.Points, RankBefore: make([]int, len(t.Teams))}
	for _, team := range t.After(slices.DeleteFunc(slices.Clone(t.Activities), func(other *Activity) bool { return other == t.Latest })) {
		change.RankBefore[team.ID.Index()] = team.Rank
	}
	return change
}
