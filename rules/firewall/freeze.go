package firewall

import "campref/rules"

// fromTheStart lies before every stamp, so a freeze at that moment hides all play.
const fromTheStart rules.Stamp = -1

// foldFreeze returns the moment after which play is hidden from the public, or Forever. It takes
// the entries in force in the order of their stamps.
func foldFreeze(settings Settings, clock Clock, entries []*Entry) rules.Stamp {
	since, planned := rules.Forever, plannedFreeze(settings, clock, settings.Minutes)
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
		case TypeLength:
			if planned = plannedFreeze(settings, clock, entry.Minutes.Value); planned <= lifted {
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
func plannedFreeze(settings Settings, clock Clock, minutes int) rules.Stamp {
	if settings.FreezeMinutes == 0 || minutes == 0 {
		return rules.Forever
	}
	moment := clock.MomentOf(rules.Millis(max(0, minutes-settings.FreezeMinutes)) * rules.Minute)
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
