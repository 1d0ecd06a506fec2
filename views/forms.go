package views

import (
	"context"
	"maps"
)

// Forms are a game's forms, by the name in their address.
type Forms map[string]FormOpener

// FormOpener returns the form about a subject, such as a team or a record, if the game has that subject.
type FormOpener func(ctx context.Context, subject string) (form Form, exists bool)

// AboutGame opens a form that has no subject.
func AboutGame(open func(context.Context) Form) FormOpener {
	return func(ctx context.Context, _ string) (Form, bool) { return open(ctx), true }
}

// AboutAny opens a form whatever its subject is.
func AboutAny(open func(ctx context.Context, subject string) Form) FormOpener {
	return func(ctx context.Context, subject string) (Form, bool) { return open(ctx, subject), true }
}

// About opens a form about the subject that find finds.
func About[Subject any](find func(subject string) (Subject, bool), open func(context.Context, Subject) Form) FormOpener {
	return func(ctx context.Context, subject string) (Form, bool) {
		found, exists := find(subject)
		if !exists {
			return Form{}, false
		}
		return open(ctx, found), true
	}
}

// With adds more forms.
func (f Forms) With(more Forms) Forms {
	maps.Copy(f, more)
	return f
}

// Each has every form adjusted when it is opened.
func (f Forms) Each(adjust func(form *Form)) Forms {
	for name, open := range f {
		f[name] = func(ctx context.Context, subject string) (Form, bool) {
			form, exists := open(ctx, subject)
			if exists {
				adjust(&form)
			}
			return form, exists
		}
	}
	return f
}

// ReviewedBy gives a review to each form that has none of its own.
func (f Forms) ReviewedBy(review func(before, after Game) Review) Forms {
	return f.Each(func(form *Form) {
		if form.Review == nil {
			form.Review = review
		}
	})
}

// NoReview is the Review of a form whose records are written unseen, in a game whose other forms are reviewed.
func NoReview(_, _ Game) Review { return Review{} }
