package printouts

import (
	"github.com/a-h/templ"

	game "campref/rules/firewall"
)

// Row draws a team's row with its numbers, for a diploma or the result sheet. An empty row has no drawing.
func Row(settings game.Settings, row game.Row) templ.Component {
	if len(row) == 0 {
		return nil
	}
	return openRow(settings, row)
}
