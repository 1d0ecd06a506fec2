package views

import (
	"context"
	"errors"
	"slices"

	"campref/rules"
	"campref/views/i18n"
)

var t = i18n.T

// Winners says who has won a game. Until the result is final it only says who leads.
func Winners(ctx context.Context, setup rules.Setup, winners []rules.TeamID, final bool) string {
	if len(setup.Teams) == 1 {
		return t(ctx, "stage.ended") // a lone team beats nobody
	}
	names := make([]string, len(winners))
	for i, team := range winners {
		names[i] = setup.Teams[team.Index()]
	}
	id := "winners.one"
	switch {
	case len(winners) == len(setup.Teams):
		id = "winners.all"
	case len(winners) > 1:
		id = "winners.shared"
	}
	if !final {
		id += ".provisional"
	}
	return t(ctx, id, "Teams", i18n.Join(ctx, names, ", "))
}

// Explain words an error for a page, in the page's language where the error allows.
func Explain(ctx context.Context, err error) string {
	refusal, ok := errors.AsType[*rules.Error](err)
	if !ok {
		return t(ctx, "problem.internal")
	}
	if id := "problem." + refusal.Reason; i18n.Of(ctx).Has(id) {
		values := slices.Clone(refusal.Values)
		for i, value := range values {
			if cause, isError := value.(error); isError {
				values[i] = Explain(ctx, cause)
			}
		}
		return t(ctx, id, values...)
	}
	return t(ctx, "problem.other", "Reason", refusal.Message)
}

// ForKind returns the message ID.KIND if that kind of game has a wording of its own, and otherwise ID.
func ForKind(ctx context.Context, kind, id string, values ...any) string {
	if own := id + "." + kind; i18n.Of(ctx).Has(own) {
		id = own
	}
	return t(ctx, id, values...)
}

// KindTitle names a kind of game. Most have one title in every language.
func KindTitle(ctx context.Context, kind rules.Kind) string {
	return ForKind(ctx, kind.Name, "kind.title", "Game", kind.Title)
}
