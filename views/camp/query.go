package camp

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"campref/rules"
	game "campref/rules/camp"
	"campref/views"
	"campref/views/i18n"
)

// errQueried sends a form back with its queries beside their fields.
var errQueried = rules.Errorf(rules.Invalid, "a value needs an answer").Because("queried")

// query is a question about what was typed into a field. Without choices it says why the text will not do.
type query struct {
	Text    string
	Choices []choice
}

// choice is an answer to a query, or an option of a list.
type choice struct{ Value, Label string }

// answerField names the field that holds the answer to another field's query.
func answerField(field string) string { return "answer." + field }

// unfinishedWords lists what can be typed for "did not finish", in any language.
func unfinishedWords() (words []string) {
	for _, language := range i18n.Languages {
		words = append(words, strings.Split(language.T("grid.unfinished.words"), ", ")...)
		words = append(words, language.T("say.grid.unfinished"), language.T("say.grid.unfinished.child"))
	}
	return words
}

// valueField is a field that takes a score or a place. The grid's script asks the same questions as it is typed.
type valueField struct{ game.Cell }

// text writes a content so that it is read back without a question.
func (f valueField) text(ctx context.Context, content game.Content) string {
	switch {
	case content.Unfinished:
		return unfinishedText(ctx, f.Child != 0)
	case !content.Value.Set:
		return ""
	case f.Kind == game.AdjustmentCell:
		return signedText(ctx, content.Value.Value, f.Unit())
	default:
		return scoreText(ctx, content.Value.Value, f.Unit())
	}
}

func unfinishedText(ctx context.Context, ofChild bool) string {
	if ofChild {
		return t(ctx, "say.grid.unfinished.child")
	}
	return t(ctx, "say.grid.unfinished")
}

// read returns the plain meanings of a text.
func (f valueField) read(typed string) (meanings []game.Content, err error) {
	switch {
	case typed == "" && f.Replaces():
		return []game.Content{{}}, nil
	case f.TakesUnfinished() && slices.Contains(unfinishedWords(), strings.ToLower(typed)):
		return []game.Content{{Unfinished: true}}, nil
	case f.Kind == game.PlaceCell:
		place, err := game.ReadPlace(typed)
		return []game.Content{game.ContentOf(rules.Points(place) * rules.OnePoint)}, err
	}
	values, err := game.ReadValue(typed, f.Unit())
	for _, value := range values {
		meanings = append(meanings, game.ContentOf(value))
	}
	return meanings, err
}

// meanings adds what the organiser may have meant instead, with the message that asks if there is a choice.
func (f valueField) meanings(typed string) (meanings []game.Content, question string, err error) {
	if meanings, err = f.read(typed); err != nil {
		return nil, "", err
	}
	first := meanings[0].Value
	switch {
	case f.NeedsSign() && first.Value > 0 && !strings.HasPrefix(typed, "+"):
		var signed []game.Content
		for _, meaning := range meanings {
			signed = append(signed, game.ContentOf(-meaning.Value.Value), meaning)
		}
		return signed, "say.grid.ask.sign", nil
	case len(meanings) > 1:
		return meanings, "say.grid.ask.time", nil
	case first.Set && f.TakesUnfinished() && f.Unit().SuggestsUnfinished(first.Value):
		return []game.Content{{Unfinished: true}, meanings[0]}, "say.grid.ask.zero", nil
	default:
		return meanings, "", nil
	}
}

// answer returns the meaning that the organiser has chosen for a field, if it is still among those on offer.
func (f valueField) answer(values url.Values, field string, meanings []game.Content) (game.Content, bool) {
	chosen, err := f.read(strings.TrimSpace(values.Get(answerField(field))))
	if !values.Has(answerField(field)) || err != nil || !slices.Contains(meanings, chosen[0]) {
		return game.Content{}, false
	}
	return chosen[0], true
}

func (f valueField) ask(ctx context.Context, question string, meanings []game.Content) *query {
	asked := &query{Text: question}
	for _, meaning := range meanings {
		offered := choice{Value: f.text(ctx, meaning), Label: f.text(ctx, meaning)}
		if offered.Label == "" {
			offered.Label = t(ctx, "say.grid.blank")
		}
		asked.Choices = append(asked.Choices, offered)
	}
	return asked
}

// settle returns the one thing that a field means, or else its query.
func (f valueField) settle(ctx context.Context, values url.Values, field string) (game.Content, *query) {
	meanings, question, err := f.meanings(strings.TrimSpace(values.Get(field)))
	if err != nil {
		return game.Content{}, &query{Text: views.Explain(ctx, err)}
	}
	if question == "" {
		return meanings[0], nil
	}
	if chosen, answered := f.answer(values, field, meanings); answered {
		return chosen, nil
	}
	return game.Content{}, f.ask(ctx, t(ctx, question), meanings)
}

// readPrizes returns the prizes in a form, or else their query.
func readPrizes(ctx context.Context, values url.Values) ([]rules.Points, *query) {
	meanings, err := game.ReadPrizes(values.Get("prizes"))
	switch {
	case err != nil:
		return nil, &query{Text: views.Explain(ctx, err)}
	case len(meanings) == 1:
		return meanings[0], nil
	}
	two, one := meanings[0], meanings[1]
	for _, meaning := range meanings {
		if values.Get(answerField("prizes")) == prizesText(ctx, meaning) {
			return meaning, nil
		}
	}
	return nil, &query{Text: t(ctx, "camp.prizes.ask"), Choices: []choice{
		{prizesText(ctx, two), t(ctx, "camp.prizes.two", "First", views.Number(ctx, two[0]), "Second", views.Number(ctx, two[1]))},
		{prizesText(ctx, one), t(ctx, "camp.prizes.one", "First", views.Number(ctx, one[0]))},
	}}
}
