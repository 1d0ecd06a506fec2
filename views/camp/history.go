package camp

import (
	"context"

	"github.com/a-h/templ"

	game "campref/rules/camp"
	"campref/views"
	"campref/views/desk"
)

func (p pages) History(filter views.Filter) []views.Region { return p.log().History(filter) }

func (p pages) log() desk.Log[*game.Entry] {
	return desk.Log[*game.Entry]{Game: p.Game, Records: p.state.Records, Words: p}
}

// When implements desk.EntryWords.
func (pages) When(ctx context.Context, entry *game.Entry) string { return views.Moment(ctx, entry.At) }

// What implements desk.EntryWords.
func (pages) What(ctx context.Context, entry *game.Entry) string {
	return t(ctx, "entry."+string(entry.Type))
}

// Badge implements desk.EntryWords.
func (pages) Badge(*game.Entry) templ.Component { return nil }
