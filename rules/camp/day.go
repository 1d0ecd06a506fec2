package camp

import (
	"maps"
	"slices"
	"time"

	"campref/rules"
)

// Day is a day at camp, written as 2027-07-14.
type Day string

// dayBegins is late enough for a night game to belong to the evening before.
const dayBegins = 4 * time.Hour

// DayAt returns the day at camp of a moment.
func DayAt(calendar rules.Calendar, at rules.Stamp) Day {
	return Day(calendar.Local(at).Add(-dayBegins).Format(time.DateOnly))
}

// IsValid reports whether the day is in the calendar.
func (d Day) IsValid() bool {
	_, err := time.Parse(time.DateOnly, string(d))
	return err == nil
}

// Date returns the day's midnight in UTC.
func (d Day) Date() time.Time {
	date, _ := time.Parse(time.DateOnly, string(d)) // a stored day is valid
	return date
}

// Add returns the day that is so many days later.
func (d Day) Add(days int) Day { return Day(d.Date().AddDate(0, 0, days).Format(time.DateOnly)) }

// Since returns how many days later than another the day is.
func (d Day) Since(earlier Day) int { return int(d.Date().Sub(earlier.Date()) / (24 * time.Hour)) }

// DayOf returns the day that a record gives, or else the day on which it was made.
func DayOf(calendar rules.Calendar, entry *Entry) Day {
	if entry.Day.Value != "" {
		return entry.Day.Value
	}
	return DayAt(calendar, entry.At)
}

// HeldOn returns the day on which a round took place: that of its first placing, or else that of its middle record.
// So a correction or a forgotten score on a later day does not move the round. A round without records has no day,
// unless it is daily.
func (r *Round) HeldOn(calendar rules.Calendar) Day {
	if r.Day != "" || len(r.Records) == 0 {
		return r.Day
	}
	if r.Records[0].Type == TypePlacing {
		return DayOf(calendar, r.Records[0])
	}
	if r.inDayOrder {
		return DayOf(calendar, r.Records[(len(r.Records)-1)/2])
	}
	days := make([]Day, len(r.Records))
	for i, entry := range r.Records {
		days[i] = DayOf(calendar, entry)
	}
	slices.Sort(days)
	return days[(len(days)-1)/2]
}

// pointsByDay spreads points that are given at any time over their days. Any other round pays on the day it was held.
func (r *Round) pointsByDay(calendar rules.Calendar) map[Day][]rules.Points {
	if r.PaysPrizes() || !r.Activity.AtAnyTime() || r.Day != "" {
		return map[Day][]rules.Points{r.HeldOn(calendar): r.Points}
	}
	byDay := map[Day][]rules.Points{}
	for _, entrant := range r.Entrants {
		for _, result := range entrant.counted(r.Activity.ActivityInfo) {
			day := DayOf(calendar, result.Entry)
			if byDay[day] == nil {
				byDay[day] = make([]rules.Points, len(r.Points))
			}
			byDay[day][result.Entry.Team.Value.Index()] += result.Value
		}
	}
	return byDay
}

// DayOfPlay is one day on which points were at stake. Points are in setup order.
type DayOfPlay struct {
	Day    Day
	Rounds []RoundOnDay // in the order of their activities
	Points []rules.Points
	// Standings is the table at the end of the day. A team that has left goes last only after its last day of play.
	Standings []Standing
}

// RoundOnDay is what a round paid on one day.
type RoundOnDay struct {
	Round  *Round
	Points []rules.Points
}

// Days splits the table into its days of play, the earliest first. The last day's standings are the table's.
func (t *Table) Days(calendar rules.Calendar) []DayOfPlay {
	rounds := map[Day][]RoundOnDay{}
	for round := range t.Rounds() {
		if round.Started() {
			for day, points := range round.pointsByDay(calendar) {
				rounds[day] = append(rounds[day], RoundOnDay{round, points})
			}
		}
	}
	days, lastPlayed := make([]DayOfPlay, len(rounds)), make([]int, len(t.Teams))
	for i, day := range slices.Sorted(maps.Keys(rounds)) {
		days[i] = DayOfPlay{Day: day, Rounds: rounds[day], Points: make([]rules.Points, len(t.Teams))}
		for _, paid := range rounds[day] {
			for team, points := range paid.Points {
				if days[i].Points[team] += points; points != 0 {
					lastPlayed[team] = i
				}
			}
		}
	}
	totals := make([]rules.Points, len(t.Teams))
	for i := range days {
		teams := slices.Clone(t.inSetupOrder)
		for team := range teams {
			totals[team] += days[i].Points[team]
			teams[team].Dropped = teams[team].Dropped && i > lastPlayed[team]
		}
		if days[i].Standings = standingsOf(teams, totals, nil); i == len(days)-1 {
			days[i].Standings = t.Teams
		}
	}
	return days
}

// RanksByDay has a team's rank at the end of each day.
func RanksByDay(days []DayOfPlay, team rules.TeamID) (ranks []int) {
	for _, day := range days {
		i := slices.IndexFunc(day.Standings, func(standing Standing) bool { return standing.ID == team })
		ranks = append(ranks, day.Standings[i].Rank)
	}
	return ranks
}

// News is what the last day of play did to the table. Its lists are in setup order.
type News struct {
	Day        Day            `json:"day"`
	Points     []rules.Points `json:"points"`
	RankBefore []int          `json:"rankBefore"`
}

// News returns nil before the first points.
func (t *Table) News(calendar rules.Calendar) *News {
	days := t.Days(calendar)
	if len(days) == 0 {
		return nil
	}
	last := days[len(days)-1]
	return &News{Day: last.Day, Points: last.Points, RankBefore: t.ranksWithout(last.Points)}
}
