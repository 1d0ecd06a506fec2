package firewall

import (
	"fmt"

	"campref/rules"
)

// A station's own record stands where a line matches it. If that record was made from memory, the line has the better
// time, and the log writes a fix which gives the record that time.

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
