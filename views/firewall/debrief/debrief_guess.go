package debrief

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/rules/firewall/debrief"
)

const guessesToAPage = 10

// guessList is one page of the guesses, everyone's or one team's.
type guessList struct {
	attempts       []debrief.Attempt
	page, pages    int    // from 1
	previous, next string // addresses, if there are such pages
}

func (r review) guessList(query url.Values) (guessList, bool) {
	team, teamErr := strconv.Atoi(cmp.Or(query.Get("team"), "0"))
	page, pageErr := strconv.Atoi(cmp.Or(query.Get("page"), "1"))
	attempts := slices.DeleteFunc(slices.Clone(r.attempts), func(attempt debrief.Attempt) bool {
		return team != 0 && int(attempt.Entry.By.Value) != team
	})
	list := guessList{page: page, pages: max(1, (len(attempts)+guessesToAPage-1)/guessesToAPage)}
	if teamErr != nil || pageErr != nil || team < 0 || team > len(r.ranking) || page < 1 || page > list.pages {
		return guessList{}, false
	}
	list.attempts = attempts[(page-1)*guessesToAPage : min(page*guessesToAPage, len(attempts))]
	if page > 1 {
		list.previous = r.listPath(rules.TeamID(team), page-1)
	}
	if page < list.pages {
		list.next = r.listPath(rules.TeamID(team), page+1)
	}
	return list, true
}

func (r review) listPath(team rules.TeamID, page int) string {
	return r.path(fmt.Sprintf("guesses?team=%d&page=%d", team, page))
}

func (r review) lessonPath(attempt debrief.Attempt) string {
	return r.path("guess?record=" + url.QueryEscape(string(attempt.Record)))
}

// lesson is one guess, with what could be known about its card.
type lesson struct {
	debrief.Attempt
	reasons        []debrief.Why
	number         int // among the guesses, from 1
	previous, next string
}

func (r review) lesson(record rules.RecordID) (lesson, bool) {
	i := slices.IndexFunc(r.attempts, func(attempt debrief.Attempt) bool { return attempt.Record == record })
	if i < 0 {
		return lesson{}, false
	}
	l := lesson{Attempt: r.attempts[i], reasons: r.attempts[i].Explain(), number: i + 1}
	if i > 0 {
		l.previous = r.lessonPath(r.attempts[i-1])
	}
	if i+1 < len(r.attempts) {
		l.next = r.lessonPath(r.attempts[i+1])
	}
	return l, true
}

// stretch is one possible number, or some in a row that are out for the same reason.
type stretch struct {
	why     debrief.Why
	numbers []int
}

func (l lesson) stretches() []stretch {
	var stretches []stretch
	for number, why := range l.reasons {
		if number == 0 || why == debrief.Possible || why != l.reasons[number-1] {
			stretches = append(stretches, stretch{why: why})
		}
		last := &stretches[len(stretches)-1]
		last.numbers = append(last.numbers, number)
	}
	return stretches
}

// conclusion says in a line what the reasons leave.
func (l lesson) conclusion(ctx context.Context) string {
	possible := len(slices.DeleteFunc(slices.Clone(l.reasons), func(why debrief.Why) bool { return why != debrief.Possible }))
	switch {
	case !l.Chance.Set:
		return t(ctx, "debrief.noChance")
	case !l.Exact:
		return t(ctx, "debrief.estimated")
	case possible == 1:
		return t(ctx, "debrief.only", "Number", slices.Index(l.reasons, debrief.Possible))
	default:
		return t(ctx, "debrief.possible", "Count", possible)
	}
}

// tookTheBest reports whether no guess at that base was better, but for rounding.
func (l lesson) tookTheBest() bool { return l.Best.Value-l.Chance.Value < 1e-9 }

func (l lesson) marksBest(card game.SeenCard) bool {
	return l.Chance.Set && !l.tookTheBest() && card.ID == l.BestCard
}

// bar is the height of a number's bar, against the likeliest number's 100.
func (l lesson) bar(number int) float64 { return 100 * l.Odds[number] / slices.Max(l.Odds) }

// guessedCard is the card of a guess with the number that was said, if the card was in the row.
func guessedCard(attempt debrief.Attempt) (game.OpenSlot, bool) {
	place := attempt.Place(attempt.Entry.Card.Value)
	if place < 0 {
		return game.OpenSlot{}, false
	}
	return game.OpenSlot{Colour: attempt.Row()[place].Colour, Number: attempt.Entry.Number}, true
}

func coordinate(value float64) string { return strconv.FormatFloat(value, 'f', 1, 64) }

func distinct(numbers []int) []int { return slices.Compact(slices.Sorted(slices.Values(numbers))) }
