package projector

import (
	"context"

	"github.com/a-h/templ"

	"campref/views"
)

// Slide is one step of a lesson.
type Slide struct {
	Title   string
	Lines   []string
	Picture templ.Component
}

// Slides are the regions of a presenter's page that has every slide. Its script shows one at a time, and
// writes no records. Back is the address that the page was opened from.
func Slides(lesson func(context.Context) []Slide, back string) []views.Region {
	return []views.Region{{ID: "board", Content: slideList(lesson)}, {ID: "controls", Content: slideControls(back)}}
}
