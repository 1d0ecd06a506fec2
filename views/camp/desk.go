package camp

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"campref/rules"
	game "campref/rules/camp"
	"campref/views"
)

// wholeCamp stands for a day in the desk's address, and shows every day.
const wholeCamp game.Day = "all"

// dayRegion is the heading of the desk, beside which the games' button stands.
const dayRegion = "day"

// DeskQuery keeps, of an address's query, what chooses the desk's day and an activity to type into.
func DeskQuery(query url.Values) url.Values {
	kept := url.Values{}
	for _, name := range []string{"day", "activity"} {
		if query.Has(name) {
			kept.Set(name, query.Get(name))
		}
	}
	return kept
}

func (p pages) play(query url.Values) []views.Region {
	head, table, foot := p.wholeCampHead(), p.wholeCampTable(), p.activityList()
	if day := game.Day(query.Get("day")); day != wholeCamp {
		if !day.IsValid() {
			day = p.state.DeskDay(p.ViewContext)
		}
		wanted := rules.RecordID(query.Get("activity"))
		grid := p.state.Grid(day, wanted, p.ViewContext)
		head, table, foot = p.dayHead(day), p.dayGrid(grid, wanted), p.dayLinks(grid)
	}
	return []views.Region{
		{ID: "notices", Content: p.notices(), First: true},
		{ID: dayRegion, Content: head},
		{ID: "new-contests", Content: p.newContests(p.state.SplitNewContests(p.Calendar))},
		{ID: "grid", Content: table},
		{ID: "days", Content: foot},
		{ID: "ending", Content: p.ending()},
	}
}

func (p pages) today() game.Day { return game.DayAt(p.Calendar, p.Now) }

// dayPath is the desk on a day, with the cursor in an activity's column if an activity is given. The address names
// no day for today, so that a page which stays open goes on to the next.
func (p pages) dayPath(day game.Day, activity rules.RecordID) string {
	query := url.Values{}
	if day != "" && day != p.state.DeskDay(p.ViewContext) {
		query.Set("day", string(day))
	}
	if activity != "" {
		query.Set("activity", string(activity))
	}
	return strings.TrimSuffix(p.Path()+"?"+query.Encode(), "?")
}

// typingPath is where a round's results are typed.
func (p pages) typingPath(card game.Scorecard) string {
	if card.FitsOneColumn() && card.On != "" {
		return p.dayPath(card.On, card.Activity.ID)
	}
	return p.roundPath(card)
}

// dayName is "Day 5", or the date of a day before the first play.
func (p pages) dayName(ctx context.Context, day game.Day) string { return p.dayNames(ctx)(day) }

// dayNames is dayName for many days.
func (p pages) dayNames(ctx context.Context) func(game.Day) string {
	numberOf := p.state.DayNumber(p.ViewContext)
	return func(day game.Day) string {
		if number, counted := numberOf(day); counted {
			return t(ctx, "grid.day", "Number", number)
		}
		return views.CalendarDay(ctx, string(day))
	}
}

func (p pages) dayHeading(ctx context.Context, day game.Day) string {
	if ago := p.today().Since(day); ago == 0 || ago == 1 {
		return p.recentDay(ctx, day) + " · " + p.dayName(ctx, day)
	}
	return p.dayName(ctx, day)
}

func weekday(ctx context.Context, day game.Day) string {
	return strings.Split(t(ctx, "grid.weekdays"), ", ")[day.Date().Weekday()]
}

// earnedHeading heads the points of the grid's day.
func (p pages) earnedHeading(ctx context.Context, day game.Day) string {
	if day == p.today() {
		return p.recentDay(ctx, day)
	}
	return t(ctx, "grid.thatDay")
}

// columnHint says what a column takes, or how far its round has come.
func (p pages) columnHint(ctx context.Context, card game.Scorecard) string {
	switch done, teams, underWay := p.state.Progress(card.Round, p.Now); {
	case underWay:
		return t(ctx, "grid.progress", "Done", done, "All", teams)
	case card.CellKind() == game.PlaceCell:
		return t(ctx, "grid.place")
	default:
		return ""
	}
}

// firstOpenCell is the team whose cell gets the cursor: the first that holds nothing.
func firstOpenCell(grid game.Grid, card game.Scorecard) rules.TeamID {
	open := slices.IndexFunc(grid.Rows, func(row game.GridRow) bool {
		_, entry := card.Cell(row.ID, 0).Holds()
		return entry == nil && !row.Dropped
	})
	return grid.Rows[max(open, 0)].ID
}

// summary words a team's part in a round that does not fit one column.
func summary(ctx context.Context, card game.Scorecard, team rules.TeamID) string {
	total, rank := card.Part.Totals[team.Index()], card.Part.Ranks[team.Index()]
	switch entrant := card.Entrant(team, 0); {
	case entrant != nil && entrant.Unfinished:
		return unfinishedText(ctx, false)
	case !total.Set:
		return "+"
	case card.ForChildren() && card.PaysPrizes():
		return views.Place(ctx, rank.Value)
	default:
		return scoreText(ctx, total.Value, card.Activity.Unit)
	}
}

// besideCell is what a team has that its cell does not show: the day's points so far, or its penalties.
func besideCell(ctx context.Context, cell game.Cell) string {
	entrant := cell.Part.Entrant(cell.Team, 0)
	switch {
	case entrant == nil || cell.Kind == game.PlaceCell:
		return ""
	case cell.Kind == game.AddingCell:
		return scoreText(ctx, entrant.Total.Value, cell.Unit())
	}
	var sum rules.Points
	for _, adjustment := range entrant.Adjustments {
		sum += adjustment.Value
	}
	if sum == 0 {
		return ""
	}
	return signedText(ctx, sum, cell.Unit())
}

func wonRound(round *game.Round, team rules.TeamID) bool {
	return round.PaysPrizes() && round.Ranks[team.Index()] == rules.Some(1)
}

// scorecardOn returns the scorecard of a round that paid on a day.
func (p pages) scorecardOn(round *game.Round, day game.Day) game.Scorecard {
	if round.Activity.Daily {
		day = round.Day
	}
	return round.Activity.Scorecard(p.Calendar, day)
}

// turnLabel names a day on the button that turns to it.
func (p pages) turnLabel(ctx context.Context, day game.Day, name func(game.Day) string) string {
	if ago := p.today().Since(day); ago == 0 || ago == 1 {
		return p.recentDay(ctx, day)
	}
	return name(day)
}
