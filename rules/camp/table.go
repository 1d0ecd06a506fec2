package camp

import (
	"cmp"
	"iter"
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// Table is where the records up to some moment leave the teams.
type Table struct {
	Teams      []Standing  // in rank order
	Activities []*Activity // in the order of their stamps
	Late       []*Entry    // what leaders wrote after the end, which does not count

	positions    map[rules.RecordID]int // in Activities
	playoffs     map[rules.TeamID]int
	latest       *Entry // the last score, finish or placing
	inSetupOrder []rules.Team
	members      func() []gamelog.Child
	unknownTeams []unknownTeam
}

// Standing is one team's place.
type Standing struct {
	rules.Team
	Rank   int          `json:"rank"`
	Points rules.Points `json:"points"`
	// Playoff orders teams that are level on points, the highest first.
	Playoff int `json:"playoff,omitzero"`
}

// newTable takes entries in force, in the order of their stamps. Entries stamped after until, which a freeze
// sets, are left out.
func (s *State) newTable(entries []*Entry, until rules.Stamp) *Table {
	if hidden := slices.IndexFunc(entries, func(entry *Entry) bool { return entry.At > until }); hidden >= 0 {
		entries = entries[:hidden]
	}
	table := &Table{inSetupOrder: s.setup.TeamList(), members: s.Children, positions: map[rules.RecordID]int{}, playoffs: map[rules.TeamID]int{}}
	for i := range table.inSetupOrder {
		table.inSetupOrder[i].Dropped = false
	}
	// The activities come first, because a score counts even if its phone's clock put it before its activity.
	byID, field := map[rules.RecordID]*Activity{}, len(s.FirstSetup().Teams)
	for _, entry := range entries {
		switch entry.Type {
		case gamelog.TypeAddTeam:
			field++
		case gamelog.TypeDropTeam:
			if team := &table.inSetupOrder[entry.Team.Value.Index()]; !team.Dropped {
				team.Dropped, field = true, field-1
			}
		case TypeRuling:
			table.playoffs[entry.Team.Value] = entry.Playoff.Value
		case TypeActivity:
			if byID[entry.ID] = newActivity(entry, len(s.setup.Teams), max(0, field)); s.isLate(entry) {
				table.Late = append(table.Late, entry)
			} else {
				table.positions[entry.ID], table.Activities = len(table.Activities), append(table.Activities, byID[entry.ID])
			}
		}
	}
	for _, entry := range entries {
		if activity := byID[entry.Activity.Value]; activity != nil {
			s.enter(table, activity, entry)
		}
	}
	for _, activity := range table.Activities {
		activity.award()
	}
	table.addUp()
	return table
}

func (t *Table) addUp() {
	totals := make([]rules.Points, len(t.inSetupOrder))
	for _, activity := range t.Activities {
		for team, points := range activity.Points {
			totals[team] += points
		}
	}
	t.Teams = standingsOf(t.inSetupOrder, totals, t.playoffs)
}

func (t *Table) noteLatest(entry *Entry) {
	if entry.Type != TypeDepart && (t.latest == nil || gamelog.ByStamp(t.latest, entry) < 0) {
		t.latest = entry
	}
}

// latestActivity had the last score, finish or placing. It is nil before the first.
func (t *Table) latestActivity() *Activity {
	if t.latest == nil {
		return nil
	}
	return t.Activity(t.latest.Activity.Value)
}

// enter gives a record of play to its activity, or sets it aside for a notice.
func (s *State) enter(table *Table, activity *Activity, entry *Entry) {
	entry, unknown := s.withPresentNumbers(entry)
	table.unknownTeams = append(table.unknownTeams, unknown...)
	switch {
	case len(unknown) > 0 && entry.Type != TypePlacing:
	case s.isLate(entry):
		table.Late = append(table.Late, entry)
	case !s.isLate(activity.Entry):
		activity.add(entry)
		table.noteLatest(entry)
	}
}

// isLate reports whether the end shuts an entry out: whatever a leader wrote, and anyone's score or time.
func (s *State) isLate(entry *Entry) bool {
	return entry.At > s.End && !entry.Counted.Value && (entry.byLeader() || entry.Type != TypeActivity && entry.Type != TypePlacing)
}

func standingsOf(teams []rules.Team, totals []rules.Points, playoffs map[rules.TeamID]int) []Standing {
	standings := make([]Standing, len(teams))
	for i, team := range teams {
		standings[i] = Standing{Team: team, Points: totals[i], Playoff: playoffs[team.ID]}
	}
	ahead := func(a, b Standing) int {
		return cmp.Or(rules.DroppedLast(a.Team, b.Team), cmp.Compare(b.Points, a.Points), cmp.Compare(b.Playoff, a.Playoff))
	}
	rules.Rank(standings, ahead, func(team *Standing) *int { return &team.Rank })
	return standings
}

// ranks has each team's rank, in setup order.
func (t *Table) ranks() []rules.Optional[int] {
	ranks := make([]rules.Optional[int], len(t.Teams))
	for _, team := range t.Teams {
		ranks[team.ID.Index()] = rules.Some(team.Rank)
	}
	return ranks
}

// ranksWithout has, in setup order, the rank that each team would have without some of its points.
func (t *Table) ranksWithout(points []rules.Points) []int {
	totals, ranks := make([]rules.Points, len(t.Teams)), make([]int, len(t.Teams))
	for _, team := range t.Teams {
		totals[team.ID.Index()] = team.Points - points[team.ID.Index()]
	}
	for _, team := range standingsOf(t.inSetupOrder, totals, nil) {
		ranks[team.ID.Index()] = team.Rank
	}
	return ranks
}

// InSetupOrder lists the teams by their numbers. Which of them have left is as far as this table knows.
func (t *Table) InSetupOrder() []rules.Team { return t.inSetupOrder }

// Held lists the activities that have a score, a finish or a placing.
func (t *Table) Held() []*Activity {
	return slices.DeleteFunc(slices.Clone(t.Activities), func(activity *Activity) bool { return !activity.Started() })
}

// Rounds yields every round that has a record, activity by activity.
func (t *Table) Rounds() iter.Seq[*Round] {
	return func(yield func(*Round) bool) {
		for _, activity := range t.Activities {
			for _, round := range activity.Rounds {
				if !yield(round) {
					return
				}
			}
		}
	}
}

// Wins counts the rounds in which a team came first.
func (t *Table) Wins(team rules.TeamID) (wins int) {
	for round := range t.Rounds() {
		if round.wonBy(team) {
			wins++
		}
	}
	return wins
}

// Activity finds an activity, or returns nil.
func (t *Table) Activity(id rules.RecordID) *Activity {
	if i, listed := t.positions[id]; listed {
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
	latest := t.latestActivity()
	if latest == nil {
		return nil
	}
	return &Change{Activity: latest.Name, Points: latest.Points, RankBefore: t.ranksWithout(latest.Points)}
}
