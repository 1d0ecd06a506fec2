package views

import (
	"crypto/sha256"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"campref/rules"
)

// Form is a page on which the organiser changes something. It has either Records or Change.
type Form struct {
	Title string
	// Button is the label of the button that saves. A form that is a choice between Others has none.
	Button string
	// Values are what the fields hold at first.
	Values url.Values
	Fields func(values url.Values) templ.Component // nil for a form that is one action
	Others templ.Component                         // more buttons, if there are any

	// Records returns the records that the filled form stands for. A record needs an id only if another record names
	// it, and that id must follow from the values.
	Records func(values url.Values) ([]rules.Draft, error)
	// Review shows what the records would do. Without a Review the records are written unseen.
	Review func(before, after Game) Review
	// Change reads a filled form that changes something other than a game's log.
	Change func(values url.Values) (Change, error)
	// ReviewsAtOnce shows the review of the first values beside the fields, which saves a step.
	ReviewsAtOnce bool

	// SettingsOf is the kind of game whose SettingsForm is among the fields, if any. Such a form may carry a file.
	SettingsOf *Pages
	// KeepAs, if set, is the name under which the browser's tab keeps what has been typed, until it is saved or
	// cancelled.
	KeepAs string
	// Next is the page that follows the saving of Records, if it is not the desk.
	Next string
	// NextAfter replaces Next where that page depends on what was typed.
	NextAfter func(values url.Values) string
	// Back is the page that Cancel leads to, if it is not the tab.
	Back string
	// Leave labels that button, if "Cancel" would mislead.
	Leave string
	// Tab is the tab that the form is opened from, if it is not Play.
	Tab Tab
}

// Change is what a filled form would do.
type Change struct {
	Review Review
	// Save makes the change, and returns the address of the page that follows. Without Save the form is shown again.
	Save func() (next string, err error)
}

// SavedBy is the Change of a form that needs no review.
func SavedBy(save func(values url.Values) (next string, err error)) func(url.Values) (Change, error) {
	return func(values url.Values) (Change, error) {
		return Change{Save: func() (string, error) { return save(values) }}, nil
	}
}

// Review is the effect of a filled form, as the organiser is shown it.
type Review struct {
	// Needed makes the organiser agree before the form is saved.
	Needed bool
	// Content shows the effect on a page of its own. It is nil if the form's fields show the effect themselves.
	Content templ.Component
	// Confirm labels the button that agrees, if that should name the consequence.
	Confirm templ.Component
	// Outcome sums up what the organiser agrees to. If the outcome has changed by the time of the consent, the
	// organiser is asked again.
	Outcome string
}

// Consent is what a page that shows the review sends back, to say that the review was seen.
func (r Review) Consent() string {
	if !r.Needed {
		return ""
	}
	return fmt.Sprintf("%x", sha256.Sum256([]byte(r.Outcome)))
}

// FormState is a form on its way to being saved.
type FormState struct {
	// Values has what was typed, and the token.
	Values url.Values
	Err    error
	// Posted is set on a page that answers the sending of its form.
	Posted bool
	Review Review
	// HeldStep is a step of camp time that the organiser must accept or refuse before the form is saved.
	HeldStep rules.Millis
}

// TokenField holds a random token, which is new each time that a form is opened. A form that is sent again with the
// same token and values acts once.
const TokenField = "once"

// ReadNumber reads a form's field as a whole number. A blank field is absent.
func ReadNumber(values url.Values, name string) (rules.Optional[int], error) {
	return ParseNumber(values.Get(name))
}

// ParseNumber is ReadNumber for a text.
func ParseNumber(typed string) (rules.Optional[int], error) {
	typed = strings.TrimSpace(typed)
	if typed == "" {
		return rules.Optional[int]{}, nil
	}
	number, err := strconv.Atoi(typed)
	if err != nil {
		return rules.Optional[int]{}, rules.Errorf(rules.Invalid, "%s is not a whole number", rules.Quote(typed)).
			Because("number", "Text", typed)
	}
	return rules.Some(number), nil
}

// Lines reads a field that has one name on each line.
func Lines(text string) (names []string) {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" {
			names = append(names, line)
		}
	}
	return names
}

// Action is a form without fields.
func Action(title string, drafts ...rules.Draft) Form {
	return Form{Title: title, Button: title, Records: func(url.Values) ([]rules.Draft, error) { return drafts, nil }}
}

// ErrOvertaken is for a form that was opened before something else settled its question.
var ErrOvertaken = rules.Errorf(rules.Invalid, "the game has changed since this page was opened").Because("overtaken")

// ReviewWith lets a review compare the game's own pages, as open makes them before and after the records.
func ReviewWith[State rules.State, Pages any](open func(Game, State) Pages, review func(was, will Pages) Review) func(before, after Game) Review {
	return func(before, after Game) Review { return review(OpenWith(open)(before), OpenWith(open)(after)) }
}
