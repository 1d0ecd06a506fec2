package camp

import (
	"cmp"
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// Entrant is a team, or in an activity for each child a child, with all that it did in one round.
type Entrant struct {
	// Team is that of the entrant's latest record.
	Team  rules.TeamID
	Child gamelog.ChildID
	// Results has the plain scores and the stopwatch times, and Adjustments the penalties and bonuses.
	Results, Adjustments []Result
	// GaveUp is the score that marks the entrant as unfinished, unless a result has overridden that score.
	GaveUp *Entry
	// Unstarted has the entrant's finishes for which there is no start.
	Unstarted []*Entry

	// Total is absent for an entrant that is unfinished, or that has nothing to be ranked by.
	Total      rules.Optional[rules.Points]
	Unfinished bool
	Rank       rules.Optional[int]
	// Points is what a child earns for themselves. What a team earns is in the Round.
	Points rules.Points
}

// Result is a value with the record that gave it: a score, or the finish that stopped a stopwatch.
type Result struct {
	Value rules.Points
	Entry *Entry
}

// entrantKey identifies a team, or a child whatever their team.
type entrantKey struct {
	team  rules.TeamID
	child gamelog.ChildID
}

func (a *Activity) entrantKey(team rules.TeamID, child gamelog.ChildID) entrantKey {
	if a.PerChild && child != 0 {
		return entrantKey{child: child}
	}
	return entrantKey{team: team}
}

func (e *Entrant) addResult(value rules.Points, entry *Entry) {
	e.Results, e.GaveUp = append(e.Results, Result{value, entry}), nil
}

func (e *Entrant) addScore(score *Entry, results Results) {
	switch {
	case score.Unfinished.Value:
		if results != Best || len(e.Results) == 0 {
			e.GaveUp = score
		}
	case score.Adjustment.Value:
		e.Adjustments = append(e.Adjustments, Result{score.Value.Value, score})
	default:
		e.addResult(score.Value.Value, score)
	}
}

// counted returns the results and adjustments that make up the entrant's total.
func (e *Entrant) counted(activity ActivityInfo) []Result {
	results := e.Results
	switch {
	case len(results) == 0:
	case activity.Results == Single:
		results = results[len(results)-1:]
	case activity.Results == Best:
		results = []Result{slices.MinFunc(results, func(a, b Result) int { return activity.Scoring.ahead(a.Value, b.Value) })}
	}
	if len(e.Adjustments) == 0 {
		return results
	}
	return slices.Concat(results, e.Adjustments)
}

// addUp decides whether the entrant has finished, and with what total.
func (e *Entrant) addUp(activity ActivityInfo, usual int) {
	counted := e.counted(activity)
	if activity.Scoring != AsGiven {
		short := activity.Results == Parts && activity.Scoring == LowestWins && len(e.Results) > 0 && len(e.Results) < usual
		if e.Unfinished = e.GaveUp != nil || short; e.Unfinished || len(e.Results) == 0 {
			return
		}
	}
	for _, result := range counted {
		e.Total = rules.Some(e.Total.Value + result.Value)
	}
}

// ahead is negative if the first value is the better.
func (s Scoring) ahead(a, b rules.Points) int {
	if s == LowestWins {
		return cmp.Compare(a, b)
	}
	return cmp.Compare(b, a)
}

// usualResults is the commonest number of results among the entrants that have any. Of equally common numbers it is the larger.
func usualResults(entrants []*Entrant) (usual int) {
	having := map[int]int{}
	for _, entrant := range entrants {
		if count := len(entrant.Results); count > 0 {
			if having[count]++; cmp.Or(having[count]-having[usual], count-usual) > 0 {
				usual = count
			}
		}
	}
	return usual
}
