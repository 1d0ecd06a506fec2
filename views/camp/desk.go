package camp

import "campref/views"

func (p pages) Desk() []views.Region {
	return []views.Region{{ID: "standings", Content: p.Board()}}
}
