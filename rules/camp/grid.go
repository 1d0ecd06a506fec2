package camp

import (
	"cmp"
	"slices"

	"campref/rules"
)

const (
	// plannedShown is how many activities that have not begun get a column, so that a planned week leaves room for today.
	plannedShown = 2
	// longPause is the number of days without play that the way back to earlier days skips.
	longPause = 7
)

// Grid is one day at the organiser's desk.
type Grid struct {
	Day Day
	// Columns are in the order of their activities, with points that are given at any time last.
	Columns []Scorecard
	// Planned has the activities that have not begun, and have no column.
	Planned []*Activity
	Rows    []GridRow // in rank order
	// Previous and Next are the days to turn to, or "".
	Previous, Next Day
}

// GridRow is a team's standing at the end of a day, with the points of that day and of the days before.
type GridRow struct {
	Standing
	Earned, Before rules.Points
}

// DeskDay is the day on which the desk opens: today, or in a camp that has ended its last day of play.
func (s *State) DeskDay(viewContext rules.ViewContext) Day {
	if s.Stage(viewContext.Now) == rules.Ended {
		if days := s.Table.Days(viewContext.Calendar); len(days) > 0 {
			return days[len(days)-1].Day
		}
	}
	return DayAt(viewContext.Calendar, viewContext.Now)
}

// Grid lays a day out. The wanted activity gets a column even if it is closed or only planned, but not if it was held
// on another day: a page that stays open overnight still asks for it.
func (s *State) Grid(day Day, wanted rules.RecordID, viewContext rules.ViewContext) Grid {
	days, deskDay := s.Table.Days(viewContext.Calendar), s.DeskDay(viewContext)
	grid := Grid{Day: day, Rows: s.Table.rowsOn(day, days, day >= deskDay)}
	grid.chooseColumns(s.Table, wanted, viewContext.Calendar)
	grid.findNeighbours(days, deskDay)
	return grid
}

func (t *Table) rowsOn(day Day, days []DayOfPlay, current bool) (rows []GridRow) {
	earned := make([]rules.Points, len(t.Teams))
	standings := standingsOf(t.inSetupOrder, earned, nil)
	for _, played := range days {
		if played.Day <= day {
			standings = played.Standings
		}
		if played.Day == day {
			earned = played.Points
		}
	}
	if current {
		standings = t.Teams
	}
	for _, team := range standings {
		rows = append(rows, GridRow{Standing: team, Earned: earned[team.ID.Index()], Before: team.Points - earned[team.ID.Index()]})
	}
	return rows
}

func (g *Grid) chooseColumns(table *Table, wanted rules.RecordID, calendar rules.Calendar) {
	var atAnyTime []Scorecard
	planned := 0
	for _, activity := range table.Activities {
		if undated := activity.Scorecard(calendar, ""); activity.Daily && undated.HeldOn(calendar) == g.Day {
			g.Columns = append(g.Columns, undated)
		}
		card := activity.Scorecard(calendar, g.Day)
		recurs := activity.Daily || card.spansDays()
		switch {
		case card.On == g.Day && (activity.ID == wanted || len(card.Part.Records) > 0), recurs && !activity.Closed:
		case recurs || activity.Closed || card.Started():
			continue
		case planned < plannedShown:
			planned++
		default:
			g.Planned = append(g.Planned, activity)
			continue
		}
		if card.spansDays() {
			atAnyTime = append(atAnyTime, card)
		} else {
			g.Columns = append(g.Columns, card)
		}
	}
	g.Columns = append(g.Columns, atAnyTime...)
}

// findNeighbours also leads to a day without play, because that day's results may still be on paper.
func (g *Grid) findNeighbours(days []DayOfPlay, deskDay Day) {
	stops := []Day{deskDay}
	for _, played := range days {
		stops = append(stops, played.Day)
	}
	slices.Sort(stops)
	position, isStop := slices.BinarySearch(stops, g.Day)
	switch {
	case position > 0 && g.Day.Since(stops[position-1]) > longPause && g.Day != deskDay:
		g.Previous = stops[position-1]
	case position > 0 || isStop:
		g.Previous = g.Day.Add(-1)
	}
	if later := slices.IndexFunc(stops, func(stop Day) bool { return stop > g.Day }); later >= 0 {
		if g.Next = stops[later]; g.Next.Since(g.Day) <= longPause {
			g.Next = g.Day.Add(1)
		}
	}
}

// DayNumber counts from the first day of play, or before any play from today. An earlier day has no number.
func (s *State) DayNumber(viewContext rules.ViewContext) func(Day) (int, bool) {
	first := cmp.Or(s.Table.firstDay(viewContext.Calendar), DayAt(viewContext.Calendar, viewContext.Now))
	return func(day Day) (int, bool) { return day.Since(first) + 1, day >= first }
}

// Progress says how many of the camp's teams are done, in a round that is still being scored and has gaps.
func (s *State) Progress(round *Round, now rules.Stamp) (done, teams int, underWay bool) {
	teams = len(s.setup.Teams) - len(s.setup.Dropped)
	for _, notice := range s.DeskNotices() {
		if (notice.Code == MissingScore || notice.Code == MissingPlace) && s.RoundOf(notice) == round && s.IsProgress(notice, now) {
			return teams - len(notice.Teams), teams, true
		}
	}
	return teams, teams, false
}
