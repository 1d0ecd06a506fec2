package firewall

import (
	"sync"

	"campref/rules"
	"campref/rules/gamelog"
)

// State is a game of Firewall at one point of its log. It holds every secret, and never changes.
type State struct {
	*gamelog.Records[*Entry]
	Settings Settings
	Teams    []rules.Team
	Clock    Clock
	Tally    *Tally

	version1    bool   // counts, rulings and finals have the meaning that format version 1 gave them
	version3    bool   // a miss narrows a span, and a penalty disputes an earlier ruling
	public      *Tally // as far as a freeze lets everyone see
	frozenSince rules.Stamp
	counts      map[rules.TeamID]*Entry       // each base's latest closing count
	rechecks    map[rules.TeamID]*Entry       // the latest request to check a row
	lastRecord  map[rules.Station]rules.Stamp // the latest stamp among each station's records
	shown       Fields                        // whether the public sees the rows and the feed
	lastFinal   *Entry

	settled func() bool // worked out when it is first needed
}

// fold works out the state from the whole log.
func (l *gameLog) fold() *State {
	s := &State{
		Records:    l.Records(),
		Settings:   l.settings,
		Teams:      l.Setup().TeamList(),
		version1:   l.version1,
		version3:   l.Setup().Version >= 3,
		counts:     map[rules.TeamID]*Entry{},
		rechecks:   map[rules.TeamID]*Entry{},
		lastRecord: map[rules.Station]rules.Stamp{},
	}
	s.settled = sync.OnceValue(s.checkSettled)
	for _, entry := range s.Corrected {
		// Even an undone record shows how far its station has got. The organiser's corrections do not,
		// and nor does the phone of a former leader.
		if !entry.Former && (!entry.IsCorrection() || entry.Sender == entry.Owner) {
			s.lastRecord[entry.Owner] = max(s.lastRecord[entry.Owner], entry.At)
		}
	}
	for _, entry := range s.InForce {
		s.keepLatest(entry)
	}

	s.Clock = foldClock(s.Settings.Minutes, s.InForce)
	s.Tally = s.TallyAt(rules.Forever)
	s.public = s.Tally
	if s.frozenSince = foldFreeze(s.Settings, s.Clock, s.InForce); s.frozenSince != rules.Forever {
		s.public = s.tallyUp(s.InForceAtFreeze(s.frozenSince), s.frozenSince)
	}
	return s
}

// keepLatest remembers the records of which only the latest counts.
func (s *State) keepLatest(entry *Entry) {
	switch entry.Type {
	case TypeCount:
		s.counts[entry.Team.Value] = entry
	case TypeRecheck:
		s.rechecks[entry.Team.Value] = entry
	case TypeShow:
		rules.UpdateFields(&s.shown, &entry.Fields)
	case TypeFinal:
		s.lastFinal = entry
	}
}

// TallyAt returns where the teams stood at a moment, as the corrected log tells it.
func (s *State) TallyAt(moment rules.Stamp) *Tally { return s.tallyUp(s.InForce, moment) }

// Stage implements rules.State.
func (s *State) Stage(now rules.Stamp) rules.Stage { return s.Clock.Stage(now) }

// RunsUntil implements rules.State.
func (s *State) RunsUntil() rules.Stamp {
	if s.Clock.stage != rules.Running {
		return 0
	}
	return s.Clock.end
}
