package camp

import (
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// Typing is what the organiser has typed into a cell.
type Typing struct {
	Cell
	Content Content
	// ID is for the score that the typing may add.
	ID rules.RecordID
	// Confirmed is set if the organiser was asked about the value, which then raises no notice for being odd.
	Confirmed bool
	// Note and Leader go into an added score.
	Note   rules.Optional[string]
	Leader rules.Optional[int]
}

// IsOdd reports whether the value would stand out from its round, once all that is being typed has been saved.
func (t Typing) IsOdd(all []Typing) bool {
	switch {
	case !t.Content.Value.Set || t.Kind == AdjustmentCell:
		return false
	case t.Kind == PlaceCell:
		return t.Content.Value.Value > rules.Points(len(t.Ranks))*rules.OnePoint
	}
	var others []rules.Points
	replaced := map[*Entrant]bool{}
	for _, other := range all {
		if other.sameRound(t) && other.Kind == t.Kind {
			replaced[t.Entrant(other.Team, other.Child)] = t.Replaces()
			if other.Content.Value.Set && other.ID != t.ID {
				others = append(others, other.Content.Value.Value)
			}
		}
	}
	for _, entrant := range t.Entrants {
		if !replaced[entrant] {
			others = append(others, t.Scorecard.Cell(entrant.Team, entrant.Child).Values()...)
		}
	}
	return t.Activity.IsOdd(t.Content.Value.Value, others)
}

func (t Typing) sameRound(other Typing) bool {
	return t.Activity == other.Activity && t.Day == other.Day
}

// TypeIn returns the records that make the cells hold what was typed. They leave every other cell as it is.
func (s *State) TypeIn(typings []Typing) (drafts []rules.Draft) {
	for i, typing := range typings {
		if typing.Kind != PlaceCell {
			score, changes := s.typeScore(typing)
			if drafts = append(drafts, changes...); typing.Confirmed && typing.IsOdd(typings) {
				drafts = append(drafts, dismissOdd(typing, score)...)
			}
			continue
		}
		placesInRound := func(other Typing) bool { return other.Kind == PlaceCell && other.sameRound(typing) }
		if slices.IndexFunc(typings, placesInRound) == i {
			places := slices.DeleteFunc(slices.Clone(typings), func(other Typing) bool { return !placesInRound(other) })
			drafts = append(drafts, s.typePlaces(typing.Scorecard, places)...)
		}
	}
	return drafts
}

// typeScore corrects the score that a cell shows, so that the score keeps its note and its leader, and removes the
// results that the score had overridden. It returns the id of the score that then has the content.
func (s *State) typeScore(typing Typing) (rules.RecordID, []rules.Draft) {
	fields := Fields{Value: typing.Content.Value, Unfinished: unlessZero(typing.Content.Unfinished)}
	var replaced []*Entry
	if typing.Replaces() {
		replaced = slices.DeleteFunc(typing.Entries(), func(entry *Entry) bool { return entry.Type == TypeDepart || entry.Adjustment.Value })
	}
	switch _, shown := typing.Holds(); {
	case typing.Content == Content{}:
		return "", gamelog.Void(replaced...)
	case shown != nil && shown.Type == TypeScore:
		others := slices.DeleteFunc(replaced, func(entry *Entry) bool { return entry == shown })
		return shown.ID, append(gamelog.Void(others...), Fix(shown, fields))
	}
	fields.Activity, fields.Day = rules.Some(typing.Activity.ID), unlessZero(typing.On)
	fields.Team, fields.Child = rules.Some(typing.Team), unlessZero(typing.Child)
	fields.Adjustment, fields.Note, fields.Leader = unlessZero(typing.Kind == AdjustmentCell), typing.Note, typing.Leader
	return typing.ID, append(gamelog.Void(replaced...), s.Score(typing.ID, fields)...)
}

func dismissOdd(typing Typing, score rules.RecordID) []rules.Draft {
	about := []*Entry{typing.Activity.Entry, {Header: gamelog.Header{ID: score}}}
	return gamelog.Dismiss(gamelog.NewNotice(OddScore, about, []rules.TeamID{typing.Team}))
}

func (s *State) typePlaces(card Scorecard, typings []Typing) []rules.Draft {
	ranks := make([]rules.Optional[int], len(card.Ranks))
	if card.Placing != nil {
		copy(ranks, card.Ranks)
	}
	for _, typing := range typings {
		rank := rules.Optional[int]{Value: int(typing.Content.Value.Value / rules.OnePoint), Set: typing.Content.Value.Set}
		if typing.Content.Unfinished {
			rank = rules.Some(max(card.Activity.field, len(s.DefaultPrizes()), 1))
		}
		ranks[typing.Team.Index()] = rank
	}
	if !slices.ContainsFunc(ranks, func(rank rules.Optional[int]) bool { return rank.Set }) {
		return gamelog.Void(card.placings()...)
	}
	return []rules.Draft{card.place(ranks)}
}

// place gives the round other places. Places that came from a game still name that game.
func (c Scorecard) place(ranks []rules.Optional[int]) rules.Draft {
	return rules.Draft{Type: TypePlacing, Fields: Fields{
		Activity: rules.Some(c.Activity.ID), Day: unlessZero(c.On), Ranks: ranks, Game: unlessZero(c.Activity.Game),
	}}
}
