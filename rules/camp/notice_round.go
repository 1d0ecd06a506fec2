package camp

import (
	"cmp"
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// A result is odd if it is oddFactor times beyond all others, in a round with at least oddAmong results.
const (
	oddFactor = 5
	oddAmong  = 4
)

// roundCheck looks for the slips that would give one round a wrong winner.
type roundCheck struct {
	*Round
	notices []rules.Notice
}

// checkRound passes over the scores and times of a round that has a placing, since they change nothing.
func (s *State) checkRound(round *Round) []rules.Notice {
	check := roundCheck{Round: round}
	if round.Placing != nil {
		if placings := round.conflictingPlacings(); placings != nil {
			check.add(ConflictingPlacing, placings)
		}
		return check.notices
	}
	if !round.Activity.PerChild && !check.addsUpFreely() {
		check.missingScores(s.teamsAt(round.Records[0]))
	}
	check.repeatedScores()
	check.oddScores()
	check.starts()
	return check.notices
}

// teamsAt lists the teams that had joined before a record was made, and have not left.
func (s *State) teamsAt(entry *Entry) []rules.Team {
	first := len(s.FirstSetup().Teams)
	return slices.DeleteFunc(slices.Clone(s.Table.inSetupOrder), func(team rules.Team) bool {
		return team.Dropped || team.ID.Index() >= first && gamelog.ByStamp(entry, s.addedBy[team.ID.Index()-first]) < 0
	})
}

func (c *roundCheck) add(code string, entries []*Entry, teams ...rules.TeamID) {
	notice := gamelog.NewNotice(code, append([]*Entry{c.Activity.Entry}, entries...), teams)
	notice.Day = string(c.Day)
	c.notices = append(c.notices, notice)
}

func (c *roundCheck) addsUp() bool { return c.Activity.Results == Sum || c.Activity.Results == Parts }

func (c *roundCheck) addsUpFreely() bool {
	return c.Activity.Scoring == AsGiven && c.Activity.Results == Sum
}

// results lists all results of the round, in the order of their stamps.
func (c *roundCheck) results() (results []Result) {
	for _, entrant := range c.Entrants {
		results = append(results, entrant.Results...)
	}
	slices.SortFunc(results, func(a, b Result) int { return gamelog.ByStamp(a.Entry, b.Entry) })
	return results
}

func entriesOf(results []Result) []*Entry {
	entries := make([]*Entry, len(results))
	for i, result := range results {
		entries[i] = result.Entry
	}
	return entries
}

// missingScores finds the teams with too few results. A total that lacks a checkpoint would win a race, or lose a contest.
func (c *roundCheck) missingScores(teams []rules.Team) {
	expected := min(c.Usual, 1)
	if c.addsUp() {
		expected = c.Usual
	}
	var missing []rules.TeamID
	for _, team := range teams {
		if entrant := cmp.Or(c.Entrant(team.ID, 0), &Entrant{}); entrant.GaveUp == nil && len(entrant.Results) < expected {
			missing = append(missing, team.ID)
		}
	}
	if len(missing) > 0 {
		c.add(MissingScore, entriesOf(c.results()), missing...)
	}
}

func (c *roundCheck) repeatedScores() {
	for _, entrant := range c.Entrants {
		differs := func(result Result) bool { return result.Value != entrant.Results[0].Value }
		if c.Activity.Results == Single && slices.ContainsFunc(entrant.Results, differs) ||
			c.addsUp() && !c.addsUpFreely() && len(entrant.Results) > c.Usual {
			c.add(RepeatedScore, entriesOf(entrant.Results), entrant.Team)
		}
	}
}

func (c *roundCheck) oddScores() {
	results := c.results()
	values := make([]rules.Points, len(results))
	for i, result := range results {
		values[i] = result.Value
	}
	slices.Sort(values)
	for _, result := range results {
		// Only the smallest and the largest of the others matter, and how many they are.
		others := values[1:]
		if result.Value != values[0] {
			others = values[:len(values)-1]
			if result.Value != values[len(values)-1] {
				others = values
			}
		}
		if c.Activity.isOdd(result.Value, len(values), others) {
			c.add(OddScore, []*Entry{result.Entry}, result.Entry.Team.Value)
		}
	}
}

// IsOdd reports whether a result would raise odd_score beside a round's other results.
func (a ActivityInfo) IsOdd(value rules.Points, others []rules.Points) bool {
	return a.isOdd(value, len(others)+1, slices.Sorted(slices.Values(others)))
}

func (a ActivityInfo) isOdd(value rules.Points, results int, sortedOthers []rules.Points) bool {
	isRace := a.Scoring == LowestWins && a.Unit == Seconds
	if isRace && value <= 0 {
		return true
	}
	if results < oddAmong {
		return false
	}
	smallest, largest := sortedOthers[0], sortedOthers[len(sortedOthers)-1]
	return largest > 0 && value > oddFactor*largest || isRace && oddFactor*value < smallest
}

func (c *roundCheck) starts() {
	var unstarted []*Entry
	var teams []rules.TeamID
	for _, entrant := range c.Entrants {
		if len(entrant.Unstarted) > 0 {
			unstarted, teams = append(unstarted, entrant.Unstarted...), append(teams, entrant.Team)
		}
	}
	if slices.Sort(teams); len(unstarted) > 0 {
		c.add(MissingStart, unstarted, slices.Compact(teams)...)
	}
	var unused *Entry // the latest start for all, until somebody finishes
	for _, entry := range c.Records {
		switch {
		case entry.Type == TypeArrive:
			unused = nil
		case entry.Type == TypeDepart && !entry.Team.Set:
			if unused != nil {
				c.add(RepeatedStart, []*Entry{unused, entry})
			}
			unused = entry
		}
	}
}

// conflictingPlacings returns each leader's latest placing, if they differ and the organiser has none.
func (r *Round) conflictingPlacings() (latest []*Entry) {
	if !r.Placing.byLeader() {
		return nil
	}
	for _, placing := range r.placings() {
		latest = append(slices.DeleteFunc(latest, func(earlier *Entry) bool { return earlier.Owner == placing.Owner }), placing)
	}
	differs := func(placing *Entry) bool {
		ranks := make([]rules.Optional[int], len(r.Ranks))
		copy(ranks, placing.Ranks)
		return !slices.Equal(ranks, r.Ranks)
	}
	if !slices.ContainsFunc(latest, differs) {
		return nil
	}
	return latest
}
