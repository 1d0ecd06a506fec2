package firewall

import (
	"slices"

	"campref/rules"
)

// State is a game of Firewall at one point of its log. It holds every secret, and never changes.
type State struct {
	Settings Settings
	Teams    []rules.Team
	Clock    Clock
	Tally    *Tally

	log       []*Entry // as stored, in order of arrival
	corrected []*Entry // the same with their corrections applied
	inForce   []*Entry // neither void nor corrections, in the order of their stamps

	public      *Tally // as far as a freeze lets everyone see
	frozenSince rules.Stamp
	counts      map[rules.TeamID]*Entry       // each base's latest closing count
	rechecks    map[rules.TeamID]*Entry       // the latest request to check a row
	dismissed   map[string]bool               // keys and codes of notices
	lastRecord  map[rules.Station]rules.Stamp // the latest stamp among each station's records
	shown       Fields                        // whether the public sees the rows and the feed
	lastStep    *Entry                        // of the ceremony
	final       bool
}

func fold(settings Settings, teams []rules.Team, log, corrected []*Entry) *State {
	s := &State{
		Settings:   settings,
		Teams:      teams,
		log:        log,
		corrected:  corrected,
		inForce:    make([]*Entry, 0, len(corrected)),
		counts:     map[rules.TeamID]*Entry{},
		rechecks:   map[rules.TeamID]*Entry{},
		dismissed:  map[string]bool{},
		lastRecord: map[rules.Station]rules.Stamp{},
	}
	for _, entry := range corrected {
		if !entry.IsCorrection() && !entry.Void {
			s.inForce = append(s.inForce, entry)
		}
		// Even an undone record shows how far its station has got. The organiser's corrections do not.
		if !entry.IsCorrection() || entry.Sender == entry.owner {
			s.lastRecord[entry.owner] = max(s.lastRecord[entry.owner], entry.At)
		}
	}
	slices.SortFunc(s.inForce, byStamp)
	for _, entry := range s.inForce {
		s.note(entry)
	}

	s.Clock = foldClock(settings.Minutes, s.inForce)
	s.Tally = s.TallyAt(rules.Forever)
	s.public = s.Tally
	if s.frozenSince = foldFreeze(settings, s.Clock, s.inForce); s.frozenSince != rules.Forever {
		s.public = s.TallyAt(s.frozenSince)
	}
	return s
}

// note keeps what an entry says beside the play itself.
func (s *State) note(entry *Entry) {
	switch entry.Type {
	case TypeCount:
		s.counts[entry.Team.Value] = entry
	case TypeRecheck:
		s.rechecks[entry.Team.Value] = entry
	case TypeDismiss:
		s.dismissed[entry.Notice.Value] = true
	case TypeShow:
		s.shown.update(entry.Fields)
	case TypeCeremony:
		s.lastStep = entry
	case TypeFinal:
		s.final = true
	}
}

// TallyAt returns where the teams stood at a moment, as the corrected log tells it.
func (s *State) TallyAt(moment rules.Stamp) *Tally {
	return tallyUp(s.Settings, s.Teams, s.inForce, s.Clock.end, moment)
}

// Stage implements rules.State.
func (s *State) Stage(now rules.Stamp) rules.Stage { return s.Clock.Stage(now) }

// RunsUntil implements rules.State.
func (s *State) RunsUntil() rules.Stamp {
	if s.Clock.stage != rules.Running {
		return 0
	}
	return s.Clock.end
}
