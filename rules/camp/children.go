package camp

import (
	"cmp"
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// ChildStanding is one child's place in the children's own table.
type ChildStanding struct {
	gamelog.Child
	Rank   int          `json:"rank"`
	Points rules.Points `json:"points"`
}

// rankByChildren gives the children their points, and ranks the teams by them.
func (r *Round) rankByChildren() {
	if r.Activity.Scoring == AsGiven {
		r.addUpChildren()
	} else {
		r.averageChildren()
	}
	for team, total := range r.Totals {
		if !total.Set {
			continue
		}
		r.Ranks[team] = rules.Some(1)
		for _, other := range r.Totals {
			if other.Set && other.Value > total.Value {
				r.Ranks[team].Value++
			}
		}
	}
}

// addUpChildren gives each score to the team that it names, which need not be the child's present team.
func (r *Round) addUpChildren() {
	for _, child := range r.Entrants {
		child.Points = child.Total.Value
		for _, result := range child.counted(r.Activity.ActivityInfo) {
			total := &r.Totals[result.Entry.Team.Value.Index()]
			*total = rules.Some(total.Value + result.Value)
		}
	}
}

// averageChildren goes by the mean, so that a large team has no advantage.
func (r *Round) averageChildren() {
	ranked, sharing, sizes := r.ranked(), map[int]int{}, make([]int, len(r.Totals))
	for _, child := range ranked {
		sharing[child.Rank.Value]++
	}
	for _, child := range ranked {
		tied := sharing[child.Rank.Value] - 1
		child.Points = rules.ShareBeaten(len(ranked)-child.Rank.Value-tied, tied, len(ranked)-1)
		r.Totals[child.Team.Index()].Value += child.Points
		sizes[child.Team.Index()]++
	}
	for team, size := range sizes {
		if size > 0 {
			r.Totals[team] = rules.Some(r.Totals[team].Value.DividedBy(size))
		}
	}
}

// Children ranks every member of the teams by the points that they earned for themselves.
func (t *Table) Children() []ChildStanding {
	earned := map[gamelog.ChildID]rules.Points{}
	for round := range t.Rounds() {
		for _, entrant := range round.Entrants {
			earned[entrant.Child] += entrant.Points
		}
	}
	children := []ChildStanding{}
	for _, child := range t.members() {
		children = append(children, ChildStanding{Child: child, Points: earned[child.ID]})
	}
	ahead := func(a, b ChildStanding) int { return cmp.Compare(b.Points, a.Points) }
	rules.Rank(children, ahead, func(child *ChildStanding) *int { return &child.Rank })
	return children
}

// HasChildActivity reports whether any activity is for each child.
func (t *Table) HasChildActivity() bool {
	return slices.ContainsFunc(t.Activities, func(activity *Activity) bool { return activity.PerChild })
}

// ShowNames returns the record that lets the public see the children's table, or hides it again.
func ShowNames(shown bool) rules.Draft {
	return rules.Draft{Type: TypeShowNames, Fields: Fields{Shown: rules.Some(shown)}}
}

// HideNames implements rules.ShowsNames.
func (s *State) HideNames() (rules.Draft, bool) { return ShowNames(false), s.NamesShown }

// EarnedBy adds up what a child earned for themselves in the activity's rounds.
func (a *Activity) EarnedBy(child gamelog.ChildID) (points rules.Points) {
	for _, round := range a.Rounds {
		if entrant := round.Entrant(0, child); entrant != nil {
			points += entrant.Points
		}
	}
	return points
}
