package firewall

import (
	"fmt"
	"slices"

	"campref/rules"
)

// A station's own record stands where a line matches it. If that record was made from memory, the line has the better
// time, and the log writes a fix which gives the record that time.

// timeFixes lists those fixes of a station's log.
func (s *State) timeFixes(station rules.Station) []*Entry {
	return s.Where(func(entry *Entry) bool { return entry.onPaper() && s.isOwnPlayCorrection(entry, station) })
}

// timeRemembered gives a line's time to the record that it has matched, if nobody timed that record.
func (t *transcript) timeRemembered(i int) {
	own, line := t.records[i], t.lines[i]
	span := own.Span()
	moment, changes := min(line.at, span.To), Fields{}
	switch {
	case own.Type == TypeCard && own.isRecalled() && moment < own.At:
	case own.Hit.Value && span.From < span.To:
		moment = max(moment, span.From)
		changes.Earliest = rules.Some(moment)
	default:
		return
	}
	draft := stamped(moveTo(own, moment, changes), moment)
	draft.ID = t.log.id(fmt.Sprint("time-", line.Number))
	// Of the organiser's fixes the latest wins.
	for _, earlier := range t.fixesOf(own) {
		if earlier.Sender == rules.Organiser && (earlier.NewAt.Set || earlier.Earliest.Set) {
			draft.At.Value = max(draft.At.Value, earlier.At)
		}
	}
	t.Drafts = append(t.Drafts, draft)
}

// transcribe matches lines with a station's records as they would be without the times that its log gave them.
func (s *State) transcribe(log PaperLog, lines []paperLine) (PaperPlan, error) {
	undo := s.erase(s.timeFixes(log.Station)...)
	if len(undo) == 0 {
		return s.matchLines(log, lines)
	}
	untimed, err := s.With(undo, 0) // each draft has its stamp
	if err != nil {
		return PaperPlan{}, err
	}
	plan, err := untimed.matchLines(log, lines)
	plan.Drafts = slices.Concat(undo, plan.Drafts)
	return plan, err
}
