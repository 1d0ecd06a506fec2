package firewall

import (
	"campref/rules"
	"campref/rules/gamelog"
)

// foldFreeze returns the moment after which play is hidden from the public, or Forever. It takes
// the entries in force in the order of their stamps.
func foldFreeze(settings Settings, clock Clock, entries []*Entry) rules.Stamp {
	freeze, planned := gamelog.NotFrozen, plannedFreeze(settings, clock, rules.Millis(settings.Minutes)*rules.Minute)
	if settings.HideStandings {
		freeze.Since = gamelog.FromTheStart
	}
	for _, entry := range entries {
		// A planned freeze that has begun is like any other freeze: added time must not lift it.
		if entry.At >= planned {
			freeze.Since, planned = min(freeze.Since, planned), rules.Forever
		}
		freeze.Apply(&entry.Header)
		if entry.Type != TypeLength && entry.Type != TypeReopen {
			continue
		}
		if length, applied := clock.applied[entry.ID]; applied {
			if planned = plannedFreeze(settings, clock, length); planned <= freeze.Lifted {
				planned = rules.Forever
			}
		}
	}
	return min(freeze.Since, planned)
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

func (s *State) frozen(now rules.Stamp) bool { return now >= s.frozenSince }

// tallyFor is the one place that decides whether a viewer sees past a freeze.
func (s *State) tallyFor(viewer rules.Station) *Tally {
	if viewer == rules.Organiser {
		return s.Tally
	}
	return s.public
}
