package camp

import (
	"fmt"
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// RemedyKind says what a remedy does.
type RemedyKind string

// The kinds of remedy.
const (
	KeepResult      RemedyKind = "keep-result"   // removes the entrant's other results
	RemoveResult    RemedyKind = "remove-result" // of several tries or checkpoints
	MakeRace        RemedyKind = "make-race"     // so that a team's latest time counts, and not the sum
	MakeSingle      RemedyKind = "make-single"   // the same for any other sum
	MakeParts       RemedyKind = "make-parts"    // so that a team with too few results has not finished
	GiveUnfinished  RemedyKind = "unfinished"
	KeepStart       RemedyKind = "keep-start"
	KeepPlacing     RemedyKind = "keep-placing"
	KeepResults     RemedyKind = "keep-results" // removes the leaders' placings
	PlaceLast       RemedyKind = "place-last"
	PayUsual        RemedyKind = "pay-usual"
	MoveToDayBefore RemedyKind = "day-before" // for the finishes of a daily race that ran into the next day
)

// remediesOfAKind is the most that are offered one by one.
const remediesOfAKind = 4

// Remedy is one way to settle a notice about a round.
type Remedy struct {
	Kind RemedyKind
	// Result is the record that the remedy chooses, if any, with its value if it has one.
	Result
	// Teams are those that did not finish.
	Teams  []rules.TeamID
	Drafts []rules.Draft
}

// Key tells a remedy from the others of its notice.
func (r Remedy) Key() string {
	var chosen rules.RecordID
	if r.Entry != nil {
		chosen = r.Entry.ID
	}
	return gamelog.Digest(fmt.Sprint(r.Kind, chosen, r.Teams))
}

// Remedies lists what would settle a notice without any typing.
func (s *State) Remedies(notice rules.Notice, calendar rules.Calendar) []Remedy {
	round := s.RoundOf(notice)
	if round == nil {
		return nil
	}
	named := slices.DeleteFunc(slices.Clone(round.Records), func(entry *Entry) bool { return !slices.Contains(notice.Records, entry.ID) })
	card := round.Activity.Scorecard(calendar, round.Day)
	switch notice.Code {
	case RepeatedScore:
		return round.repeatRemedies(round.Entrant(named[0].Team.Value, named[0].Child.Value))
	case MissingScore:
		return s.gapRemedies(card, notice)
	case OddScore:
		if score := named[0]; score.Type == TypeScore && round.Activity.Unit.SuggestsUnfinished(score.Value.Value) {
			return []Remedy{{Kind: GiveUnfinished, Teams: notice.Teams, Drafts: []rules.Draft{Fix(score, Fields{Unfinished: rules.Some(true)})}}}
		}
	case RepeatedStart:
		return []Remedy{
			{Kind: KeepStart, Result: Result{Entry: named[0]}, Drafts: gamelog.Void(named[1])},
			{Kind: KeepStart, Result: Result{Entry: named[1]}, Drafts: gamelog.Void(named[0])},
		}
	case ConflictingPlacing:
		return card.placingRemedies(named)
	case MissingStart:
		return round.moveToDayBefore(named[0])
	case MissingPlace:
		others := slices.DeleteFunc(named, func(placing *Entry) bool { return placing == round.Placing })
		return append(card.placingRemedies(others), card.placeLast(notice.Teams))
	case OverriddenResults:
		return append(card.placingRemedies([]*Entry{round.Placing}), Remedy{Kind: KeepResults, Drafts: gamelog.Void(round.placings()...)})
	case PaysDefault:
		return []Remedy{{Kind: PayUsual, Drafts: []rules.Draft{Fix(round.Activity.Entry, Fields{Prizes: s.UsualPrizes()})}}}
	}
	return nil
}

// longestRun is how long after a start a finish can still belong to it. static/js/camp/camp.js has the same.
const longestRun = 6 * 60 * rules.Minute

// moveToDayBefore serves a finish whose start is in the day before. The penalties from that night move too.
func (r *Round) moveToDayBefore(finish *Entry) []Remedy {
	if r.Day == "" {
		return nil
	}
	before := r.Activity.Round(r.Day.Add(-1))
	start := before.watch.startOf(r.Activity, finish.Team.Value, finish.Child.Value)
	if start == nil || finish.At < start.At || finish.At.Since(start.At) > longestRun {
		return nil
	}
	remedy := Remedy{Kind: MoveToDayBefore}
	for _, entry := range r.Records {
		if entry.At.Since(start.At) > longestRun || entry.Type == TypeDepart && !entry.Team.Set {
			break
		}
		remedy.Drafts = append(remedy.Drafts, Fix(entry, Fields{Day: rules.Some(before.Day)}))
	}
	return []Remedy{remedy}
}

// placeLast has teams share the place after all that have one.
func (c Scorecard) placeLast(teams []rules.TeamID) Remedy {
	ranks, placed, lowest := slices.Clone(c.Ranks), 0, 0
	for _, rank := range ranks {
		if rank.Set {
			placed, lowest = placed+1, max(lowest, rank.Value)
		}
	}
	for _, team := range teams {
		ranks[team.Index()] = rules.Some(max(placed, lowest) + 1)
	}
	return Remedy{Kind: PlaceLast, Drafts: []rules.Draft{c.place(ranks)}}
}

func (r *Round) repeatRemedies(entrant *Entrant) (remedies []Remedy) {
	expectsOne := r.Activity.Results == Single || r.Usual == 1
	if expectsOne && r.Activity.Results == Sum {
		kind := MakeSingle
		if r.Activity.Scoring == LowestWins && r.Activity.Unit == Seconds {
			kind = MakeRace
		}
		remedies = append(remedies, Remedy{Kind: kind, Drafts: []rules.Draft{Fix(r.Activity.Entry, Fields{Results: rules.Some(Single)})}})
	}
	var choices []Remedy
	for i, result := range entrant.Results {
		others := slices.Delete(slices.Clone(entrant.Results), i, i+1)
		sameLeader := func(other Result) bool { return other.Entry.Owner == result.Entry.Owner }
		sameValue := func(choice Remedy) bool { return choice.Value == result.Value }
		switch {
		case expectsOne && !slices.ContainsFunc(choices, sameValue):
			choices = append(choices, Remedy{Kind: KeepResult, Result: result, Drafts: gamelog.Void(entriesOf(others)...)})
		case !expectsOne && (len(entrant.Results) <= remediesOfAKind || slices.ContainsFunc(others, sameLeader)):
			choices = append(choices, Remedy{Kind: RemoveResult, Result: result, Drafts: gamelog.Void(result.Entry)})
		}
	}
	if len(choices) > remediesOfAKind {
		return remedies
	}
	return append(choices, remedies...)
}

func (s *State) gapRemedies(card Scorecard, notice rules.Notice) (remedies []Remedy) {
	groups := [][]rules.TeamID{notice.Teams}
	if len(notice.Teams) <= remediesOfAKind {
		groups = slices.Collect(slices.Chunk(notice.Teams, 1))
	}
	for _, teams := range groups {
		remedy := Remedy{Kind: GiveUnfinished, Teams: teams}
		for _, team := range teams {
			// The id is new each time, since the organiser may remove the score and give it again.
			id := rules.RecordID(fmt.Sprintf("unfinished-%s-%d", gamelog.Digest(fmt.Sprint(notice.Key, len(s.Stored))), team))
			remedy.Drafts = append(remedy.Drafts, s.Score(id, Fields{
				Activity: rules.Some(card.Activity.ID), Day: unlessZero(card.On), Team: rules.Some(team), Unfinished: rules.Some(true),
			})...)
		}
		remedies = append(remedies, remedy)
	}
	if card.Activity.Results == Sum && card.Activity.Scoring == LowestWins && card.Usual > 1 {
		remedies = append(remedies, Remedy{Kind: MakeParts, Drafts: []rules.Draft{Fix(card.Activity.Entry, Fields{Results: rules.Some(Parts)})}})
	}
	return remedies
}

func (c Scorecard) placingRemedies(placings []*Entry) (remedies []Remedy) {
	for _, placing := range placings {
		ranks := make([]rules.Optional[int], len(c.Ranks))
		copy(ranks, placing.Ranks)
		remedies = append(remedies, Remedy{Kind: KeepPlacing, Result: Result{Entry: placing}, Drafts: []rules.Draft{c.place(ranks)}})
	}
	return remedies
}
