package camp

import (
	"cmp"
	"reflect"
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// announcedFor is how long an announcement stays, so that one which was forgotten does not hide the table next morning.
const announcedFor = 60 * rules.Minute

// Topic is something to read out at an assembly: the teams or the children in one round, or without an activity the
// children's own table. The zero Topic is the teams' table, which needs no announcement.
type Topic struct {
	Activity rules.RecordID `json:"round,omitempty"`
	// Day chooses a round of a daily activity, or one day's part of the points that are given at any time.
	Day      Day  `json:"day,omitempty"`
	Children bool `json:"children,omitempty"`
}

// Announcement is the result of a topic.
type Announcement struct {
	Topic
	Name   string `json:"name,omitempty"`
	HeldOn Day    `json:"heldOn,omitempty"`
	Unit   Unit   `json:"unit,omitempty"`
	// Mean is set if a team's result is the mean of its children's points.
	Mean bool `json:"mean,omitempty"`
	// Lines are in rank order. Whoever took no part has none.
	Lines []Line `json:"lines"`
}

// Line is how one team or one child did.
type Line struct {
	Team  rules.TeamID        `json:"team"`
	Child string              `json:"child,omitempty"`
	Rank  rules.Optional[int] `json:"rank"`
	// Result is the time or the mark, with the Adjustment in it. It is absent where places or points are all there is.
	Result     rules.Optional[rules.Points] `json:"result"`
	Adjustment rules.Points                 `json:"adjustment,omitzero"`
	Unfinished bool                         `json:"unfinished,omitempty"`
	Points     rules.Points                 `json:"points"`
}

// Programme is what there is to read out for one day.
type Programme struct {
	Day    Day
	Topics []Topic
}

// Programmes has a programme for each day of play, the latest first. With children, a round for each child has a topic
// for the children before that for their teams.
func (t *Table) Programmes(calendar rules.Calendar, children bool) (programmes []Programme) {
	for _, day := range slices.Backward(t.Days(calendar)) {
		programme := Programme{Day: day.Day}
		for _, paid := range day.Rounds {
			topic := Topic{Activity: paid.Round.Activity.ID, Day: paid.Round.Day}
			if paid.Round.spansDays() {
				topic.Day = day.Day
			}
			if children && paid.Round.Activity.PerChild {
				programme.Topics = append(programme.Topics, Topic{Activity: topic.Activity, Day: topic.Day, Children: true})
			}
			programme.Topics = append(programme.Topics, topic)
		}
		programmes = append(programmes, programme)
	}
	return programmes
}

// spansDays reports whether the round is a whole camp's points that are given at any time.
func (r *Round) spansDays() bool {
	return r.Activity.AtAnyTime() && !r.Activity.Daily && !r.PaysPrizes()
}

// Announce returns the record that puts a topic on the scoreboard, with whatever a freeze hides of it.
// The caller asks the organiser first if FreezeHides the topic.
func (s *State) Announce(topic Topic, viewContext rules.ViewContext) rules.Draft {
	return rules.Draft{Type: TypeAnnounce, Fields: Fields{
		Round: unlessZero(topic.Activity), Day: unlessZero(topic.Day), Children: unlessZero(topic.Children),
		PastFreeze: unlessZero(s.FreezeHides(topic, viewContext)),
	}}
}

func unlessZero[T comparable](value T) rules.Optional[T] {
	var zero T
	return rules.Optional[T]{Value: value, Set: value != zero}
}

// FreezeHides reports whether announcing a topic would tell the public something that they cannot see yet.
func (s *State) FreezeHides(topic Topic, viewContext rules.ViewContext) bool {
	return s.public != s.Table &&
		!reflect.DeepEqual(s.ResultOf(topic, s.public, viewContext.Calendar), s.ResultOf(topic, s.Table, viewContext.Calendar))
}

// announced returns what is on the scoreboard in place of the table, or nil. A freeze, the end and the ceremony take it down.
func (s *State) announced(viewContext rules.ViewContext) *Announcement {
	for _, entry := range slices.Backward(s.InForce) {
		switch {
		case viewContext.Now.Since(entry.At) >= announcedFor,
			entry.Type == gamelog.TypeFreeze, entry.Type == gamelog.TypeEnd, entry.Type == gamelog.TypeCeremony,
			entry.Type == TypeAnnounce && entry.Children.Value && !s.NamesShown:
			return nil
		case entry.Type == TypeAnnounce:
			table := s.public
			if entry.PastFreeze.Value {
				table = s.Table
			}
			return s.ResultOf(Topic{entry.Round.Value, entry.Day.Value, entry.Children.Value}, table, viewContext.Calendar)
		}
	}
	return nil
}

// ResultOf works a topic out from one of the camp's tables. It is nil if the table has nothing of the topic.
func (s *State) ResultOf(topic Topic, table *Table, calendar rules.Calendar) *Announcement {
	result := &Announcement{Topic: topic}
	if activity := table.Activity(topic.Activity); activity != nil {
		round := activity.Round(topic.Day)
		if round.spansDays() && topic.Day != "" {
			round = round.partOn(topic.Day, calendar)
		}
		result.Name, result.HeldOn, result.Unit = activity.Name, round.HeldOn(calendar), activity.Unit
		switch {
		case topic.Children && activity.PerChild:
			result.Lines = s.childLines(round)
		case activity.PerChild:
			result.Lines, result.Unit, result.Mean = round.teamLines(), Number, round.ranksResults()
		default:
			result.Lines = round.teamLines()
		}
	} else if topic == (Topic{Children: true}) {
		for _, child := range table.Children() {
			result.Lines = append(result.Lines, Line{Team: child.Team, Child: child.Name, Rank: rules.Some(child.Rank), Points: child.Points})
		}
	}
	if len(result.Lines) == 0 {
		return nil
	}
	return result
}

// partOn returns a round that has only one day's records.
func (r *Round) partOn(day Day, calendar rules.Calendar) *Round {
	part := r.Activity.newRound("")
	part.Records = slices.DeleteFunc(slices.Clone(r.Records), func(entry *Entry) bool { return DayOf(calendar, entry) != day })
	part.award()
	return part
}

// ranksResults reports whether times or marks decide the teams' prizes.
func (r *Round) ranksResults() bool { return r.Placing == nil && r.Activity.Scoring != AsGiven }

func (r *Round) teamLines() (lines []Line) {
	for i, rank := range r.Ranks {
		line := Line{Team: rules.TeamID(i + 1), Rank: rank, Points: r.Points[i]}
		if r.ranksResults() {
			line.Result = r.Totals[i]
			if entrant := r.Entrant(line.Team, 0); entrant != nil {
				line.Adjustment, line.Unfinished = entrant.adjustment(), entrant.Unfinished
			}
		}
		if rank.Set || line.Unfinished {
			lines = append(lines, line)
		}
	}
	slices.SortStableFunc(lines, func(a, b Line) int { return cmp.Compare(a.Rank.Value, b.Rank.Value) })
	return lines
}

func (s *State) childLines(round *Round) (lines []Line) {
	for _, child := range round.Entrants {
		line := Line{Team: child.Team, Child: s.Child(child.Child).Name, Rank: child.Rank, Unfinished: child.Unfinished, Points: child.Points}
		if line.Child == "" { // a restore has taken the child away
			i := slices.IndexFunc(round.Records, func(entry *Entry) bool { return entry.Child.Value == child.Child })
			line.Child = round.Records[i].ChildAddedAs.Value
		}
		if round.Activity.Scoring != AsGiven {
			line.Result, line.Adjustment = child.Total, child.adjustment()
		}
		if line.Rank.Set || line.Unfinished {
			lines = append(lines, line)
		}
	}
	return lines
}

// adjustment is the part of the entrant's total that penalties and bonuses make up.
func (e *Entrant) adjustment() (sum rules.Points) {
	if e.Total.Set {
		for _, adjustment := range e.Adjustments {
			sum += adjustment.Value
		}
	}
	return sum
}
