package firewall

import (
	"context"
	"maps"
	"net/url"
	"slices"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
)

// forms only read their fields: which records they stand for is decided by the actions in the rules.
func (d *Desk) forms() views.Forms {
	forms := d.ownForms().With(d.Log().DeviceForms()).ReviewedBy(views.ReviewWith(newDesk, reviewEffect))
	return forms.Each(func(form *views.Form) { form.Records = d.withConsequences(form.Records) })
}

// withConsequences adds to a form's records all that follows from them.
func (d *Desk) withConsequences(records func(url.Values) ([]rules.Draft, error)) func(url.Values) ([]rules.Draft, error) {
	return func(values url.Values) ([]rules.Draft, error) {
		drafts, err := records(values)
		if err != nil {
			return nil, err
		}
		return d.state.Complete(drafts, d.vocabulary(), d.now)
	}
}

// FormNames lists the forms that Firewall adds to those that every game has.
func FormNames() []string { return slices.Sorted(maps.Keys(new(Desk).ownForms())) }

func (d *Desk) ownForms() views.Forms {
	return views.Forms{
		"end":            views.AboutAny(d.endForm),
		"plan":           views.AboutGame(d.planForm),
		"length":         views.AboutGame(d.lengthForm),
		"add-time":       views.AboutGame(d.addTimeForm),
		"undo-end":       views.AboutGame(d.undoEndForm),
		"final":          views.AboutAny(d.finalForm),
		"time-decides":   views.AboutAny(d.timeDecidesForm),
		"paper":          views.About(d.findStation, d.paperForm),
		"ruling":         views.About(d.page.FindTeam, d.rulingForm),
		"penalty":        views.About(d.page.FindTeam, d.penaltyForm),
		"forgotten-hit":  d.aboutRow(d.forgottenHitForm),
		"forgotten-card": d.aboutRow(d.forgottenCardForm),
		"record":         d.aboutRecord(d.recordForm),
		"count-in":       d.aboutRecord(d.countInForm),
		"move-station":   views.AboutAny(d.moveStationForm),
		"remove-former":  views.AboutAny(d.removeFormerForm),
		"restore-card":   views.About(d.findPlay, d.restoreCardForm),
		"run-clock":      views.About(d.findPlay, d.runClockForm),
	}
}

func (d *Desk) findStation(subject string) (rules.Station, bool) {
	station, err := game.Kind.FindStation(d.page.Setup, subject)
	return station, err == nil
}

func (d *Desk) findPlay(subject string) (*game.Entry, bool) {
	play := d.state.Entry(rules.RecordID(subject))
	return play, play != nil && play.IsPlay()
}

// aboutRecord opens a form that corrects a record. A record of a paper log is corrected in that log, at its line.
func (d *Desk) aboutRecord(open func(context.Context, *game.Entry) (views.Form, bool)) views.FormOpener {
	return func(ctx context.Context, subject string) (views.Form, bool) {
		entry := d.state.Entry(rules.RecordID(subject))
		if entry == nil {
			return views.Form{}, false
		}
		if source, onPaper := d.state.PaperSourceOf(entry, d.vocabulary(), d.now); onPaper {
			return d.paperFormOf(ctx, source), true
		}
		return open(ctx, entry)
	}
}

func (d *Desk) recordForm(ctx context.Context, entry *game.Entry) (views.Form, bool) {
	if entry.Type == game.TypeRuling && !entry.Void {
		return d.rulingForm(ctx, entry.Team.Value), true
	}
	return d.Log().RecordForm(ctx, entry, d.fixForm(entry)), true
}

// records gives a form a reader of its fields. A field that cannot be read is reported before any fault in the fields'
// meaning.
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
