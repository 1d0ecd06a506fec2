package firewall

import "campref/rules"

// fromTheStart lies before every stamp, so a freeze at that moment hides all play.
const fromTheStart rules.Stamp = -1

// foldFreeze returns the moment after which play is hidden from the public, or Forever. It takes
// the entries in force in the order of their stamps.
func foldFreeze(settings Settings, clock Clock, entries []*Entry) rules.Stamp {
	since, planned := rules.Forever, rules.Forever
	if settings.HideStandings {
		since = fromTheStart
	}
	if settings.FreezeMinutes > 0 && clock.length > 0 {
		moment := clock.MomentOf(max(0, clock.length-rules.Millis(settings.FreezeMinutes)*rules.Minute))
		if moment <= clock.end {
			planned = moment
		}
	}
	for _, entry := range entries {
		switch entry.Type {
		case TypeFreeze:
			since = min(since, entry.At)
		case TypeUnfreeze:
			since = rules.Forever
			if entry.At >= planned {
				planned = rules.Forever
			}
		}
	}
	return min(since, planned)
}

func (s *State) frozen(now rules.Stamp) bool { return now >= s.frozenSince }

// tallyFor is the one place that decides whether a viewer sees past a freeze.
func (s *State) tallyFor(viewer rules.Station) *Tally {
	if viewer == rules.Organiser {
		return s.Tally
	}
	return s.public
}
