package breach

import (
	"context"
	"io"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"campref/rules"
	"campref/views/help"

	game "campref/rules/breach"
)

var helpedRoles = []rules.Role{rules.RoleOrganiser, game.RoleSeat}

func builtInHelp(ctx context.Context, w io.Writer) error {
	pack := game.DefaultPack()
	return helpPage(pack, pack.House.RoundLimit, "breach.book.house.builtIn").Render(ctx, w)
}

// help has this game's own figures.
func (p pages) help() templ.Component {
	return helpPage(p.state.Pack(), p.state.PublicView(p.ViewContext).Rounds, "breach.book.house.thisGame")
}

// ruleLines are the game's own rules, which no pack changes.
func ruleLines(ctx context.Context) []string {
	prices := make([]string, game.TopLevel)
	for level := range prices {
		prices[level] = Money(ctx, game.UpgradePrice(level))
	}
	return help.Lines(ctx, "breach.book.rule.",
		"Start", Money(ctx, game.StartingMoney),
		"Levels", strings.Join(prices, " / "),
		"Market", Money(ctx, game.MarketPrice),
		"Tax", Money(ctx, game.Tax))
}

// houseLines are the house rules of a pack, in a game of at most so many rounds.
func houseLines(ctx context.Context, pack *game.Pack, rounds int) []string {
	house := pack.House
	damage := func(players int) string { return Money(ctx, house.DamagePerPoint[strconv.Itoa(players)]) }
	lines := []string{t(ctx, "breach.book.attacks", "Count", house.AttacksPerTurn)}
	if house.Respite {
		lines = append(lines, t(ctx, "breach.book.respite"))
	}
	lines = append(lines, t(ctx, "breach.book.damage", "Two", damage(2), "Three", damage(3), "Four", damage(4)))
	if house.APTDamage > 0 {
		lines = append(lines, t(ctx, "breach.book.apt", "Money", Money(ctx, house.APTDamage)))
	}
	return append(lines,
		t(ctx, "breach.book.price", "Price", Money(ctx, house.PricePerPoint)),
		t(ctx, "breach.book.ruin"),
		t(ctx, "breach.book.end", "Rounds", rounds),
		t(ctx, "breach.book.decks",
			"Attack", len(pack.Cards(game.AttackDeck)), "Defence", len(pack.Cards(game.DefenceDeck)),
			"APT", pack.Market.APT, "Awareness", pack.Market.Awareness),
	)
}
