package wiring

import (
	"campref/rules"
	"campref/views"
	"campref/views/breach"
	"campref/views/breach/evening"
	"campref/views/camp"
	"campref/views/firewall"
)

// Games lists every kind of game, with its pages.
var Games = []views.Pages{
	firewall.Pages,
	breach.Pages,
	evening.Pages,
	camp.Pages,
}

// Kinds returns the rules of every kind of game.
func Kinds() []rules.Kind {
	var all []rules.Kind
	for _, game := range Games {
		all = append(all, game.Kind)
	}
	return all
}
