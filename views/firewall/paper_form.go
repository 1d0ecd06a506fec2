package firewall

import (
	"context"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"campref/rules"
	"campref/views/desk"
	"campref/views/firewall/cards"

	game "campref/rules/firewall"
	"campref/views"
	"campref/views/i18n"
)

// paperForm types in, mends or withdraws a station's paper log.
type paperForm struct {
	*Desk
	station   rules.Station
	saved     game.PaperLog
	exists    bool           // the station has a log already
	withdrawn bool           // the form holds the text of a log that was withdrawn
	line      game.TypedLine // that the form was opened at, if any
	plan      game.PaperPlan // of the values that were last read
}

func (d *Desk) paperForm(ctx context.Context, station rules.Station) views.Form {
	return d.paperFormOf(ctx, game.PaperSource{Station: station, Text: d.state.PaperText(station, d.vocabulary())})
}

func (d *Desk) paperFormOf(ctx context.Context, source game.PaperSource) views.Form {
	station := source.Station
	log, exists := d.state.PaperLogOf(station)
	f := &paperForm{Desk: d, station: station, saved: log, exists: exists, withdrawn: !exists && source.Text != "", line: source.Line}
	form := views.Form{
		Title:   t(ctx, "typeIn.title", "Station", d.page.StationName(ctx, station)),
		Button:  t(ctx, "typeIn.preview"),
		Values:  d.lengthValues(),
		Fields:  func(values url.Values) templ.Component { return paperFields(f, values) },
		Records: d.records(f.drafts),
		Review:  views.ReviewWith(newDesk, f.review),
		// Typing that began from another text, or from none, must not replace this text.
		KeepAs: fmt.Sprint(d.Game.ID, " ", station, " ", d.state.PaperSavings(station)),
	}
	// The records that are confirmed must be those that were previewed, so their end cannot be "now".
	maps.Copy(form.Values, d.timeValues("end", d.now))
	form.Values.Set("lines", source.Text)
	if log.Unrevealed.Set {
		form.Values.Set("unrevealed", strconv.Itoa(log.Unrevealed.Value))
	}
	if exists {
		form.Others = desk.VoidButton(t(ctx, "typeIn.withdraw"))
	}
	return form
}

func (f *paperForm) drafts(read *reader) (_ []rules.Draft, err error) {
	if read.values.Get("do") == "void" {
		if !f.exists {
			return nil, views.ErrOvertaken
		}
		f.plan = f.state.WithdrawPaperLog(f.station)
		return f.plan.Drafts, nil
	}
	f.plan, err = f.state.SavePaperLog(game.PaperLog{
		Station:    f.station,
		Text:       read.values.Get("lines"),
		Unrevealed: read.number("unrevealed"),
		Minutes:    read.number("minutes").Value,
		End:        read.moment("end").Or(f.now),
		Key:        read.values.Encode(),
	}, f.vocabulary(), f.now)
	return f.plan.Drafts, err
}

func (f *paperForm) review(was, will *Desk) views.Review {
	review := reviewEffect(was, will)
	review.Needed, review.Content = true, templ.Join(paperPreview(will, f.station, f.plan), review.Content)
	return review
}

// vocabulary lets a log be typed in the language that it was written in, whatever the page's is.
func (d *Desk) vocabulary() game.Vocabulary {
	words := game.Vocabulary{Colours: map[game.Colour][]string{}, Hit: translations("say.base.hit"), Miss: translations("say.base.miss")}
	for _, colour := range d.Settings.Colours {
		words.Colours[colour] = translations("colour." + string(colour))
	}
	return words
}

func translations(id string) []string {
	var texts []string
	for _, language := range i18n.Languages {
		if language.Has(id) {
			texts = append(texts, language.T(id))
		}
	}
	return texts
}

// latestOwn lists the last play that the station itself has recorded, if there is any.
func (f *paperForm) latestOwn() []*game.Entry {
	for _, entry := range slices.Backward(f.Records) {
		if entry.Sender == f.station && entry.IsPlay() && !entry.Void {
			return []*game.Entry{entry}
		}
	}
	return nil
}

// subjectsOf lists the records that some corrections are about, each once.
func (f *paperForm) subjectsOf(corrections []*game.Entry) (subjects []*game.Entry) {
	for _, correction := range corrections {
		if subject := f.state.Subject(correction); !slices.Contains(subjects, subject) {
			subjects = append(subjects, subject)
		}
	}
	return subjects
}

// example shows each kind of line with this game's own names.
func (f *paperForm) example(ctx context.Context) string {
	colour := i18n.Isolate(ctx, cards.ColourName(ctx, f.Settings.Colours[0]))
	other := i18n.Isolate(ctx, f.page.Setup.Teams[int(f.station.Team())%len(f.page.Setup.Teams)])
	if f.station == game.Vendor {
		return fmt.Sprintf("0:10 %s %s\n0:15 2 %[2]s", other, colour)
	}
	return fmt.Sprintf("0:20 %s 3\n1:00 %s 1 2\n1:10 %[2]s 1 3 + 2\n1:30 %[1]s 1\n1:45 ? 1", colour, other)
}

// lineTone is the class of the tag that gives a line's status.
var lineTone = map[game.LineStatus]string{game.LineNew: "good", game.LineMended: "warn", game.LineDiffers: "bad"}
