package firewall

import (
	"slices"

	"campref/rules"
)

// fromTheStart lies before every stamp, so a freeze at that moment hides all play.
const fromTheStart rules.Stamp = -1

// foldFreeze returns the moment after which play is hidden from the public, or Forever. It takes
// the entries in force in the order of their stamps.
func foldFreeze(settings Settings, clock Clock, entries []*Entry) rules.Stamp {
	since, planned := rules.Forever, plannedFreeze(settings, clock, rules.Millis(settings.Minutes)*rules.Minute)
	if settings.HideStandings {
		since = fromTheStart
	}
	lifted := fromTheStart
	for _, entry := range entries {
		// A planned freeze that has begun is like any other: added time must not lift it.
		if entry.At >= planned {
			since, planned = min(since, planned), rules.Forever
		}
		switch entry.Type {
		case TypeLength, TypeReopen:
			length, applied := clock.applied[entry.ID]
			if !applied {
				continue
			}
			if planned = plannedFreeze(settings, clock, length); planned <= lifted {
				planned = rules.Forever
			}
		case TypeFreeze:
			since = min(since, entry.At)
		case TypeUnfreeze:
			since, lifted = rules.Forever, entry.At
		}
	}
	return min(since, planned)
}

// plannedFreeze returns when the last minutes begin in a game of this length, or Forever.
func plannedFreeze(settings Settings, clock Clock, length rules.Millis) rules.Stamp {
	if settings.FreezeMinutes == 0 || length == 0 {
		return rules.Forever
	}
	moment := clock.MomentOf(max(0, length-rules.Millis(settings.FreezeMinutes)*rules.Minute))
	if moment > clock.end {
		return rules.Forever
	}
	return moment
}

// inForceAtFreeze is the log without the corrections that were made during the freeze, which would
// otherwise show through it.
func (s *State) inForceAtFreeze() []*Entry {
	hidden := func(entry *Entry) bool { return entry.IsCorrection() && entry.At > s.frozenSince }
	if !slices.ContainsFunc(s.log, hidden) {
		return s.inForce
	}
	var known corrector
	for _, entry := range s.log {
		if hidden(entry) {
			// It keeps its place, since positions name entries, but corrects nothing.
			entry = &Entry{Void: true, position: entry.position, root: entry.position}
		}
		known.add(entry)
	}
	return inForce(known.all())
}

func (s *State) frozen(now rules.Stamp) bool { return now >= s.frozenSince }

// tallyFor is the one place that decides whether a viewer sees past a freeze.
func (s *State) tallyFor(viewer rules.Station) *Tally {
	if viewer == rules.Organiser {
		return s.Tally
	}
	return s.public
}
