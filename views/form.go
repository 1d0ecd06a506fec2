package views

import (
	"crypto/rand"
	"net/url"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"campref/rules"
)

// Form is a page on which the organiser writes records.
type Form struct {
	Title string
	// Button is the label of the button that saves. A form that is a choice between Others has none.
	Button string
	// Values are what the fields hold at first.
	Values url.Values
	Fields func(values url.Values) templ.Component // nil for a form that is one action
	Others templ.Component                         // more buttons, if there are any
	// Records returns the records that the filled form stands for. One needs an id only if another names
	// it, and that id must follow from the values.
	Records func(values url.Values) ([]rules.Draft, error)
	// Review shows what the records would do. Without it they are written unseen.
	Review func(before, after Game) Review
	// ReviewsAtOnce shows the review of the first values beside the fields, which saves a step.
	ReviewsAtOnce bool
	// KeepAs, if set, is the name under which the browser's tab keeps what has been typed, until it is saved or
	// cancelled.
	KeepAs string
	// Next is the page that follows, if it is not the desk.
	Next string
	// Back is the page that Cancel leads to, if it is not the tab.
	Back string
	// Leave labels that button, if "Cancel" would mislead.
	Leave string
	// Tab is the tab that the form is opened from, if it is not Play.
	Tab Tab
}

// Review is the effect of a form's records, as the organiser is shown it.
type Review struct {
	// Needed makes the organiser agree before the records are written.
	Needed  bool
	Content templ.Component
	// Confirm labels the button that agrees, if that should name the consequence.
	Confirm templ.Component
	// Outcome sums up what they agree to. If it has changed by the time they do, they are asked again.
	Outcome string
}

// FormState is a form on its way to being saved.
type FormState struct {
	// Values has what was typed, and the step, which names the records so that a form that is sent twice
	// writes them once.
	Values url.Values
	Err    error
	// Posted is set on a page that answers the sending of its form.
	Posted bool
	// Review is shown if it is set, and Consent is sent back to say that it was seen.
	Review  templ.Component
	Confirm templ.Component
	Consent string
	// HeldStep is a step of camp time that the organiser must accept or refuse before the form is saved.
	HeldStep rules.Millis
}

// Draft says what a form's page shows, so that the server can show the same in another language.
type Draft string

// The values of a form's data-draft attribute.
const (
	DraftBlank   Draft = "blank" // only defaults, which a fresh page has in its own language
	DraftFields  Draft = "fields"
	DraftProblem Draft = "problem"
	DraftReview  Draft = "review"
)

func DraftOf(values url.Values, err error) Draft {
	switch {
	case err != nil:
		return DraftProblem
	case values == nil:
		return DraftBlank
	default:
		return DraftFields
	}
}

// OnceParam names the token by which the server knows a form that it has had before.
const OnceParam = "once"

// Once returns the action of a form that must act once however often it is sent. An empty path is the
// page's own. It differs at each call, so it has no place in a live region.
func Once(path string) string {
	if strings.Contains(path, "?") {
		return path + "&" + OnceParam + "=" + rand.Text()
	}
	return path + "?" + OnceParam + "=" + rand.Text()
}

// ReadNumber reads a form's field as a whole number. A blank one is absent.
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

// ReviewWith lets a form's review take the game's own type of state.
func ReviewWith[State rules.State](review func(before, after State, game Game) Review) func(before, after Game) Review {
	return func(before, after Game) Review { return review(before.State.(State), after.State.(State), after) }
}
