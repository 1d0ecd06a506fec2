package camp

import (
	"cmp"
	"maps"
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// Scorecard is a round as the organiser fills it in on one day.
type Scorecard struct {
	*Round
	// On is the day that new records carry.
	On Day
	// Part is the round, or of points that are given at any time that day's alone.
	Part *Round
}

// Scorecard returns the activity's round for a day. A round that is not daily stays on the day on which it was held.
func (a *Activity) Scorecard(calendar rules.Calendar, day Day) Scorecard {
	round := a.Round(day)
	if round.spansDays() {
		return Scorecard{Round: round, On: day, Part: round.partOn(day, calendar)}
	}
	if !a.Daily {
		day = cmp.Or(round.HeldOn(calendar), day)
	}
	return Scorecard{Round: round, On: day, Part: round}
}

// DaysScored lists the days on which the activity has a scorecard with records, the earliest first.
func (a *Activity) DaysScored(calendar rules.Calendar) (days []Day) {
	for _, round := range a.Rounds {
		switch {
		case round.spansDays():
			return slices.Sorted(maps.Keys(round.pointsByDay(calendar)))
		case a.Daily:
			days = append(days, round.Day)
		default:
			days = append(days, round.HeldOn(calendar))
		}
	}
	return days
}

// Takes reports whether a record of play would count if it were moved to the activity.
func (a *Activity) Takes(entry *Entry) bool {
	switch entry.Type {
	case TypePlacing:
		return !a.AtAnyTime() && a.Game == ""
	case TypeScore:
		return !a.Placed
	default:
		return !a.Placed && a.Unit == Seconds
	}
}

// CellKind says what typing into a cell does.
type CellKind string

// The kinds of cell. The first two hold a value, which typing replaces. The others are blank, and typing adds a score.
const (
	PlaceCell      CellKind = "place"
	ResultCell     CellKind = "result"
	AddingCell     CellKind = "add"
	AdjustmentCell CellKind = "adjust"
)

// CellKind is the kind of cell that takes the round's results.
func (c Scorecard) CellKind() CellKind {
	switch {
	case c.Activity.Typed || c.Placing != nil:
		return PlaceCell
	case c.Activity.Results == Single:
		return ResultCell
	default:
		return AddingCell
	}
}

// TakesAdjustments reports whether a penalty would be anything other than a score.
func (c Scorecard) TakesAdjustments() bool {
	return c.CellKind() != PlaceCell && !c.Activity.AtAnyTime()
}

// ForChildren reports whether the scorecard has a line for each child, and not for each team.
func (c Scorecard) ForChildren() bool { return c.Activity.PerChild && c.CellKind() != PlaceCell }

// FitsOneColumn reports whether one cell for each team is enough to score the round.
func (c Scorecard) FitsOneColumn() bool {
	return !c.ForChildren() && (c.CellKind() != AddingCell || c.Activity.AtAnyTime())
}

// Cell returns the cell for an entrant's results.
func (c Scorecard) Cell(team rules.TeamID, child gamelog.ChildID) Cell {
	return Cell{Scorecard: c, Kind: c.CellKind(), Team: team, Child: child}
}

// Cell is where the organiser types a value for one team or one child.
type Cell struct {
	Scorecard
	Kind  CellKind
	Team  rules.TeamID
	Child gamelog.ChildID
}

// Content is what a cell holds: nothing, a value, or that the entrant did not finish. A place is a whole value.
type Content struct {
	Value      rules.Optional[rules.Points]
	Unfinished bool
}

// ContentOf returns the content that is a value.
func ContentOf(value rules.Points) Content { return Content{Value: rules.Some(value)} }

// Adjusting returns the cell for the same entrant's penalties and bonuses.
func (c Cell) Adjusting() Cell {
	c.Kind = AdjustmentCell
	return c
}

// Replaces reports whether typing replaces what the cell holds.
func (c Cell) Replaces() bool { return c.Kind == PlaceCell || c.Kind == ResultCell }

// TakesUnfinished reports whether "did not finish" can be typed. Among places it stands for the last.
func (c Cell) TakesUnfinished() bool {
	return c.Kind == PlaceCell || c.Kind != AdjustmentCell && !c.Activity.AtAnyTime()
}

// NeedsSign reports whether a bare number leaves open if it is a penalty or a bonus. Where the lowest wins it is a penalty.
func (c Cell) NeedsSign() bool { return c.Kind == AdjustmentCell && c.Activity.Scoring != LowestWins }

// IsPenalty reports whether an adjustment makes a total worse.
func (s Scoring) IsPenalty(adjustment rules.Points) bool { return s.ahead(0, adjustment) < 0 }

// Unit is that of the values in the cell.
func (c Cell) Unit() Unit {
	if c.Kind == PlaceCell {
		return Number
	}
	return c.Activity.Unit
}

// Holds returns what is in the cell, and the record that put it there.
func (c Cell) Holds() (Content, *Entry) {
	entrant := c.Entrant(c.Team, c.Child)
	switch {
	case c.Kind == PlaceCell && c.Placing != nil && c.Ranks[c.Team.Index()].Set:
		return ContentOf(rules.Points(c.Ranks[c.Team.Index()].Value) * rules.OnePoint), c.Placing
	case c.Kind != ResultCell || entrant == nil:
	case entrant.GaveUp != nil:
		return Content{Unfinished: true}, entrant.GaveUp
	case len(entrant.Results) > 0:
		latest := entrant.Results[len(entrant.Results)-1]
		return ContentOf(latest.Value), latest.Entry
	}
	return Content{}, nil
}

// Values lists the entrant's results in the round.
func (c Cell) Values() []rules.Points {
	values := []rules.Points{}
	if entrant := c.Entrant(c.Team, c.Child); entrant != nil {
		for _, result := range entrant.Results {
			values = append(values, result.Value)
		}
	}
	return values
}

// Entries lists the entrant's scores, finishes and own starts, in the order of their stamps.
func (c Cell) Entries() []*Entry {
	key := c.Activity.entrantKey(c.Team, c.Child)
	return slices.DeleteFunc(slices.Clone(c.Part.Records), func(entry *Entry) bool {
		return c.Activity.entrantKey(entry.Team.Value, entry.Child.Value) != key
	})
}

// Lines has a cell for each team, or for each child, team by team. Whoever has left has one only if they have a record.
func (s *State) Lines(card Scorecard) (cells []Cell) {
	for _, team := range s.Table.inSetupOrder {
		if !card.ForChildren() {
			if !team.Dropped || card.Entrant(team.ID, 0) != nil || card.Ranks[team.ID.Index()].Set {
				cells = append(cells, card.Cell(team.ID, 0))
			}
			continue
		}
		for _, child := range s.Children() {
			if card.teamOf(child) == team.ID && (!team.Dropped || card.Entrant(team.ID, child.ID) != nil) {
				cells = append(cells, card.Cell(team.ID, child.ID))
			}
		}
		for _, entrant := range card.Entrants {
			if entrant.Team == team.ID && s.Child(entrant.Child).Team == 0 {
				cells = append(cells, card.Cell(team.ID, entrant.Child))
			}
		}
	}
	return cells
}

// teamOf keeps a child who has moved with the team for which they took part, to which their result belongs.
func (c Scorecard) teamOf(child gamelog.Child) rules.TeamID {
	if entrant := c.Entrant(child.Team, child.ID); entrant != nil && !c.Activity.AtAnyTime() {
		return entrant.Team
	}
	return child.Team
}

// HistoryOf lists every record of a scorecard, removed ones and corrections too, in the order of their stamps.
func (s *State) HistoryOf(card Scorecard, calendar rules.Calendar) []*Entry {
	return slices.DeleteFunc(s.History(), func(entry *Entry) bool {
		subject := s.Subject(entry)
		return subject.Activity.Value != card.Activity.ID || card.Activity.roundDay(subject.Day.Value) != card.Day ||
			card.spansDays() && DayOf(calendar, subject) != card.On
	})
}
