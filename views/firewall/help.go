package firewall

import (
	"context"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
	"campref/views/help"
)

var guideLinks = []help.GuideLink{
	{Role: rules.RoleOrganiser, Section: views.GuidePrepare},
	{Role: game.RoleBase, Section: views.GuideBase},
	{Role: game.RoleVendor, Section: views.GuideVendor},
}

// helpPage gives the rules with the default settings.
func helpPage() templ.Component {
	settings := game.DefaultSettings()
	for _, swatch := range game.Palette[:len(settings.Colours)] {
		settings.Shades = append(settings.Shades, swatch.Shade)
	}
	return helpText(settings)
}

// ruleLines words the rules for a game's settings.
func ruleLines(ctx context.Context, settings game.Settings) []string {
	lines := []string{
		t(ctx, "rule.bases"),
		t(ctx, "rule.deck", "Count", settings.DeckSize(), "High", settings.MaxNumber),
		t(ctx, "rule.start",
			"Credits", t(ctx, "desk.credits", "Count", settings.Credits),
			"ShortCircuiters", t(ctx, "desk.shortCircuiters", "Count", settings.ShortCircuiters)),
		t(ctx, "rule.buy"),
		t(ctx, "rule.row"),
		t(ctx, "rule.guess"),
		t(ctx, "rule.hit"),
	}
	if settings.BonusAttempts > 0 {
		lines = append(lines, t(ctx, "rule.bonus", "Count", settings.BonusAttempts))
	}
	return append(lines, t(ctx, "rule.win"))
}
