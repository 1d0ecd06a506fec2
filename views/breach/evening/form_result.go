package evening

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/breach/evening"
	"campref/views"
	"campref/views/desk"
)

// resultForm takes a table's places from paper, or corrects the table's places.
func (p pages) resultForm(ctx context.Context, subject string) (views.Form, bool) {
	tables := p.view().Tables
	number, _ := strconv.Atoi(subject)
	if number < 1 || number > len(tables) {
		return views.Form{}, false
	}
	table := tables[number-1]
	form := views.Form{
		Title: tableName(ctx, number), Button: t(ctx, "save"), Others: unplayedButton(), Values: url.Values{},
		Fields:  func(values url.Values) templ.Component { return resultFields(table, values) },
		Records: func(values url.Values) ([]rules.Draft, error) { return readResult(table, values) },
		Review: views.ReviewWith(newPages, func(before, after pages) views.Review {
			if isUnderWay(table) && isUnplayed(after.view().Tables[number-1]) {
				return views.Review{Needed: true, Content: hint(t(ctx, "evening.result.playing")), Confirm: desk.Text(t(ctx, "evening.result.unplayed"))}
			}
			return after.withDoubts(ctx, number, review(before, after))
		}),
	}
	// The last result leads to the top of the page, where the next step is.
	if form.Back = p.Path() + "#" + tableAnchor(number); len(p.state.Awaited()) != 1 || table.Progress == game.Finished {
		form.Next = form.Back
	}
	for i, seat := range table.Seats {
		if table.Progress == game.Finished {
			form.Values.Set(rankField(i), numberIfKnown(seat.Rank))
			form.Values.Set(moneyField(i), numberIfKnown(seat.Money))
		}
	}
	return form, true
}

// isUnderWay reports whether a table is playing on devices.
func isUnderWay(table game.TableView) bool {
	return (table.Progress == game.Playing || table.Progress == game.Paused) && table.Round > 0
}

func isUnplayed(table game.TableView) bool {
	return table.Progress == game.Finished && !slices.ContainsFunc(table.Seats, func(seat game.SeatView) bool { return seat.Rank.Set })
}

func rankField(seat int) string { return fmt.Sprint("rank-", seat+1) }

func moneyField(seat int) string { return fmt.Sprint("money-", seat+1) }

func readResult(table game.TableView, values url.Values) ([]rules.Draft, error) {
	seats := len(table.Seats)
	result := game.Fields{Table: rules.Some(table.Number), Ranks: make([]rules.Optional[int], seats), Money: make([]rules.Optional[int], seats)}
	drafts := []rules.Draft{{Type: game.TypeResult, Fields: result}}
	if values.Get("do") == "unplayed" {
		// The button is beside Save, and a slip must not throw the places away.
		for i := range seats {
			if strings.TrimSpace(values.Get(rankField(i))) != "" {
				return nil, rules.Errorf(rules.Invalid, "a table that did not play has no places").Because("unplayed")
			}
		}
		return drafts, nil
	}
	var rankErr, moneyErr error
	for i, seat := range table.Seats {
		result.Ranks[i], rankErr = readPlace(values.Get(rankField(i)))
		result.Money[i], moneyErr = readSum(values.Get(moneyField(i)))
		if err := cmp.Or(rankErr, moneyErr); err != nil {
			return nil, err
		}
		// A place that is left out by mistake would quietly change the team's mean.
		if !result.Ranks[i].Set && !seat.Absent && !seat.Unlisted {
			return nil, rules.Errorf(rules.Invalid, "every player needs a place").Because("unranked", "Name", nameOf(seat.PublicPlayer))
		}
	}
	return drafts, nil
}

// readPlace takes a place with or without the full stop of a Czech ordinal.
func readPlace(typed string) (rules.Optional[int], error) {
	return views.ParseNumber(strings.TrimSuffix(strings.TrimSpace(typed), "."))
}

var thousands = regexp.MustCompile(`^\d{1,3}([.,]\d{3})+$`)

// readSum takes a sum as it is written on a sheet: "$7,200", "7.200" or "7 200 $".
func readSum(typed string) (rules.Optional[int], error) {
	sum := strings.Trim(strings.Join(strings.Fields(typed), ""), "$")
	if thousands.MatchString(sum) {
		sum = strings.NewReplacer(".", "", ",", "").Replace(sum)
	}
	return views.ParseNumber(sum)
}
