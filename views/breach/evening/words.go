package evening

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"campref/rules"
	game "campref/rules/breach/evening"
	"campref/views/breach"
	"campref/views/i18n"
)

func tableName(ctx context.Context, number int) string {
	return t(ctx, "evening.table", "Number", number)
}

// nameOf is the child's name where the viewer may know it, and otherwise their label.
func nameOf(player game.PublicPlayer) string { return cmp.Or(player.Name, player.Label) }

// fullName is both: "Ada (Foxes 3)".
func fullName(ctx context.Context, player game.PublicPlayer) string {
	if player.Name == "" {
		return i18n.Isolate(ctx, player.Label)
	}
	return i18n.Isolate(ctx, player.Name) + " (" + i18n.Isolate(ctx, player.Label) + ")"
}

func moneyIfKnown(ctx context.Context, sum rules.Optional[int]) string {
	if !sum.Set {
		return ""
	}
	return breach.Money(ctx, sum.Value)
}

func numberIfKnown(number rules.Optional[int]) string {
	if !number.Set {
		return ""
	}
	return strconv.Itoa(number.Value)
}

// progressOf says in a few words how far a table has come.
func progressOf(ctx context.Context, table game.TableView, rounds int) string {
	if table.Progress == game.Playing && table.Round > 0 {
		return t(ctx, "breach.round", "Round", table.Round, "Rounds", rounds)
	}
	if isUnplayed(table) {
		return t(ctx, "evening.progress.unplayed")
	}
	return t(ctx, "evening.progress."+string(table.Progress))
}

// joinedAt says how many of a table's players have a device in contact.
func joinedAt(ctx context.Context, table game.TableView) string {
	present := slices.DeleteFunc(slices.Clone(table.Seats), func(seat game.SeatView) bool { return seat.Absent })
	return t(ctx, "evening.joined", "Number", table.Joined, "Total", max(table.Joined, len(present)))
}

// leadersOf lists the players who lead a table, or have won it. An absent child's seat is named as the bot's.
func leadersOf(ctx context.Context, table game.TableView) (leaders []game.SeatView) {
	for _, seat := range table.Seats {
		if seat.Absent {
			seat.Name, seat.Absent = t(ctx, "breach.botName"), false
		}
		if seat.Leads {
			leaders = append(leaders, seat)
		}
	}
	return leaders
}

func finishedTables(ctx context.Context, view game.View) string {
	finished := 0
	for _, table := range view.Tables {
		if table.Progress == game.Finished {
			finished++
		}
	}
	return t(ctx, "evening.finished", "Number", finished, "Total", len(view.Tables))
}
