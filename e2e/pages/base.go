package pages

import (
	"fmt"

	"campref/e2e/expect"
)

// Base is a base leader's phone. Cards are named by their position, from 1 at the low end.
type Base struct{ Station }

func (b Base) NewCard(colour string, number int) {
	b.T.Helper()
	b.Tap("#new-card")
	b.Tap(fmt.Sprintf("#choices [data-colour=%q]", colour))
	b.Number(number)
}

// NextCard enters a further card of a handful.
func (b Base) NextCard(colour string, number int) {
	b.T.Helper()
	b.Tap(fmt.Sprintf("#next-colours [data-colour=%q]", colour))
	b.Number(number)
}

func (b Base) Number(number int) {
	b.T.Helper()
	b.Tap(fmt.Sprintf(`#choices [data-number="%d"]`, number))
}

func (b Base) TapCard(position int) {
	b.T.Helper()
	b.Tap(fmt.Sprintf(`#row [data-position="%d"]`, position))
}

// BeginGuess is a guess without its last tap, the number.
func (b Base) BeginGuess(position int, team string) {
	b.T.Helper()
	b.TapCard(position)
	b.TapText("#choices .team", team)
}

func (b Base) Guess(position int, team string, number int) {
	b.T.Helper()
	b.BeginGuess(position, team)
	b.Number(number)
}

func (b Base) Reveal(position int) {
	b.T.Helper()
	b.TapCard(position)
	b.Tap("#reveal")
}

// CloseBase enters the closing count.
func (b Base) CloseBase(faceDown int) {
	b.T.Helper()
	b.Menu("close")
	b.Type("#count", fmt.Sprint(faceDown))
	b.Tap("#count-done")
}

// TapAnswerAction taps the step that the answer offers, such as "Find the cause" or "It happened earlier".
func (b Base) TapAnswerAction() {
	b.T.Helper()
	b.Tap("#answer-action")
}

// PickCard answers a question about a card.
func (b Base) PickCard(position int) {
	b.T.Helper()
	b.Tap(fmt.Sprintf(`#choices [data-position="%d"]`, position))
}

// ForgottenHit names a hit as the cause of a count that differs. The phone then asks when it happened.
func (b Base) ForgottenHit(position int) {
	b.T.Helper()
	b.TapAnswerAction()
	b.Pick("hit")
	b.PickCard(position)
}

// ForgottenCard names a card as the cause. Of a turned one, the phone then asks when it was hit.
func (b Base) ForgottenCard(colour string, number int, turned bool) {
	b.T.Helper()
	b.TapAnswerAction()
	b.Pick("card")
	b.Tap(fmt.Sprintf("#choices [data-colour=%q]", colour))
	b.Number(number)
	if turned {
		b.Pick("faceUp")
	} else {
		b.Pick("faceDown")
	}
}

// Earlier says that the hit which the answer shows was tapped late. The phone then asks when it happened.
func (b Base) Earlier() {
	b.T.Helper()
	b.Tap("#earlier")
}

// WhenUnknown says that a hit came during the game, at a time that nobody knows.
func (b Base) WhenUnknown() {
	b.T.Helper()
	b.Pick("unknown")
}

// WhenAfterEntry puts a hit after so many of the entries that followed its card.
func (b Base) WhenAfterEntry(entries int) {
	b.T.Helper()
	b.Pick("between", fmt.Sprint("gap-", entries))
}

// WhenAbout puts a hit within a minute of a reading of the game clock.
func (b Base) WhenAbout(minutes int) {
	b.T.Helper()
	b.Pick("about")
	b.Type("#minute", fmt.Sprint(minutes))
	b.Tap("#minute-done")
}

// TurnPenaltyCard waits to be told to turn a card, and says that it is done.
func (b Base) TurnPenaltyCard(position int) {
	b.T.Helper()
	b.TapText("#banner-penalty", fmt.Sprintf("turn card %d ", position))
	b.WaitGone("#banner-penalty")
}

// Row is the row from its low end: "blue" for a card that shows no number, "blue 5" for one that does.
func (b Base) Row() (row []string) {
	b.T.Helper()
	b.Eval(readRow, &row)
	return row
}

const readRow = `[...document.querySelectorAll("#row .slot")].map((card) =>
	(card.dataset.colour + " " + card.querySelector("b").textContent).trim())`

func (b Base) WaitRow(want ...string) {
	b.T.Helper()
	expect.EventuallyEqual(b.T, "the row", func() (row []string) {
		if err := b.TryEval(readRow, &row); err != nil {
			return []string{err.Error()} // the tab is between two pages
		}
		return row
	}, want)
}

// WaitAnswer waits for the answer's title and all its lines.
func (b Base) WaitAnswer(want ...string) {
	b.T.Helper()
	b.WaitTexts("#answer-title, #answer-lines p", want...)
}

func (b Base) WaitFigures(unrevealed, bonusLeft int) {
	b.T.Helper()
	b.WaitTexts("#unrevealed, #bonus", fmt.Sprint(unrevealed), fmt.Sprint(bonusLeft))
}
