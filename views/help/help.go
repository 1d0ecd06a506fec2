package help

import (
	"context"
	"strconv"
	"strings"

	"campref/rules"
	"campref/views/i18n"
)

// Path is the address of a page of the manual, or of a kind of game's rules.
func Path(name string) string { return "/help/" + name }

// GamePath is the address of the rules and help for one game.
func GamePath(game rules.GameInfo) string { return Path(game.Kind) + "?game=" + string(game.ID) }

// inLanguage keeps a link from a station's page in that page's language, which no cookie holds.
func inLanguage(ctx context.Context, section string) string {
	return strings.Replace(section, "#", "?lang="+i18n.Of(ctx).Code+"#", 1)
}

// Lines returns the messages PREFIX1, PREFIX2 and so on, as far as they go.
func Lines(ctx context.Context, prefix string, values ...any) []string {
	var lines []string
	for number := 1; i18n.Of(ctx).Has(prefix + strconv.Itoa(number)); number++ {
		lines = append(lines, t(ctx, prefix+strconv.Itoa(number), values...))
	}
	return lines
}

// Job is a role's work in five lines: the messages job.KIND.ROLE.1 to job.KIND.ROLE.5.
func Job(ctx context.Context, kind string, role rules.Role) []string {
	return Lines(ctx, "job."+kind+"."+string(role)+".")
}

// PhoneSetUp is what holds for every phone, and then for this role's: phone.KIND.ROLE.1 and on.
func PhoneSetUp(ctx context.Context, kind string, role rules.Role) []string {
	return append(Lines(ctx, "phone.any."), Lines(ctx, "phone."+kind+"."+string(role)+".")...)
}
