package firewall

import (
	"context"
	"maps"
	"net/url"
	"slices"
	"strconv"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
)

// Form returns one of the organiser's forms. A form only reads its fields: which records they stand for is
// decided by the actions in the rules.
func (d *Desk) Form(ctx context.Context, name, subject string) (views.Form, bool) {
	form, exists := d.form(ctx, name, subject)
	form.Records = d.completed(form.Records)
	if form.Review == nil {
		form.Review = views.ReviewWith(reviewEffect)
	}
	return form, exists
}

// completed adds to a form's records all that follows from them.
func (d *Desk) completed(records func(url.Values) ([]rules.Draft, error)) func(url.Values) ([]rules.Draft, error) {
	return func(values url.Values) ([]rules.Draft, error) {
		drafts, err := records(values)
		if err != nil {
			return nil, err
		}
		return d.state.Complete(drafts, d.vocabulary(), d.now)
	}
}

func (d *Desk) form(ctx context.Context, name, subject string) (views.Form, bool) {
	if open, exists := forms[name]; exists {
		return open(d, ctx, subject)
	}
	return d.Log().DeviceForm(ctx, name, subject)
}

// FormNames lists the forms that Firewall adds to those that every game has.
func FormNames() []string { return slices.Sorted(maps.Keys(forms)) }

// formOpener returns the form about a subject, if the game has that subject.
type formOpener func(d *Desk, ctx context.Context, subject string) (views.Form, bool)

var forms = map[string]formOpener{
	"end":            about((*Desk).endForm),
	"plan":           aboutGame((*Desk).planForm),
	"length":         aboutGame((*Desk).lengthForm),
	"add-time":       aboutGame((*Desk).addTimeForm),
	"undo-end":       aboutGame((*Desk).undoEndForm),
	"final":          about((*Desk).finalForm),
	"time-decides":   about((*Desk).timeDecidesForm),
	"paper":          (*Desk).paperForm,
	"ruling":         aboutTeam((*Desk).rulingForm),
	"penalty":        aboutTeam((*Desk).penaltyForm),
	"forgotten-hit":  aboutRow((*Desk).forgottenHitForm),
	"forgotten-card": aboutRow((*Desk).forgottenCardForm),
	"record":         aboutRecord((*Desk).recordForm),
	"count-in":       aboutRecord((*Desk).countInForm),
	"move-station":   about((*Desk).moveStationForm),
	"remove-former":  about((*Desk).removeFormerForm),
	"run-clock":      aboutPlay((*Desk).runClockForm),
}

func about(open func(*Desk, context.Context, string) views.Form) formOpener {
	return func(d *Desk, ctx context.Context, subject string) (views.Form, bool) {
		return open(d, ctx, subject), true
	}
}

func aboutGame(open func(*Desk, context.Context) views.Form) formOpener {
	return func(d *Desk, ctx context.Context, _ string) (views.Form, bool) { return open(d, ctx), true }
}

func aboutTeam(open func(*Desk, context.Context, rules.TeamID) views.Form) formOpener {
	return func(d *Desk, ctx context.Context, subject string) (views.Form, bool) {
		team, _ := strconv.Atoi(subject)
		if team < 1 || team > len(d.Teams) {
			return views.Form{}, false
		}
		return open(d, ctx, rules.TeamID(team)), true
	}
}

// aboutRecord opens a form that corrects a record. A record of a paper log is corrected in that log.
func aboutRecord(open func(*Desk, context.Context, *game.Entry) (views.Form, bool)) formOpener {
	return func(d *Desk, ctx context.Context, subject string) (views.Form, bool) {
		entry := d.state.Entry(rules.RecordID(subject))
		if entry == nil {
			return views.Form{}, false
		}
		if form, onPaper := d.paperFormAt(ctx, entry); onPaper {
			return form, true
		}
		return open(d, ctx, entry)
	}
}

func aboutPlay(open func(*Desk, context.Context, *game.Entry) views.Form) formOpener {
	return func(d *Desk, ctx context.Context, subject string) (views.Form, bool) {
		play := d.state.Entry(rules.RecordID(subject))
		if play == nil || !play.IsPlay() {
			return views.Form{}, false
		}
		return open(d, ctx, play), true
	}
}

func (d *Desk) recordForm(ctx context.Context, entry *game.Entry) (views.Form, bool) {
	if entry.Type == game.TypeRuling && !entry.Void {
		return d.rulingForm(ctx, entry.Team.Value), true
	}
	return d.Log().RecordForm(ctx, entry, d.fixForm(entry)), true
}

// records gives a form a reader of its fields. A fault in reading its fields comes before any in their meaning.
func (d *Desk) records(draft func(read *reader) ([]rules.Draft, error)) func(url.Values) ([]rules.Draft, error) {
	return func(values url.Values) ([]rules.Draft, error) {
		read := d.reader(values)
		drafts, err := draft(read)
		if read.err != nil {
			return nil, read.err
		}
		return drafts, err
	}
}
