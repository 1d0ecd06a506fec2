package firewall

import (
	"slices"
	"sync"

	"campref/rules"
)

// State is a game of Firewall at one point of its log. It holds every secret, and never changes.
type State struct {
	Settings Settings
	Teams    []rules.Team
	Clock    Clock
	Tally    *Tally

	version1  bool     // counts, rulings and finals have the meaning that format version 1 gave them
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
	lastFinal   *Entry

	// These are worked out when they are first needed.
	settled func() bool
	byID    func() map[rules.RecordID]*Entry
}

func (b *gameLog) fold() *State {
	corrected := b.corrector.all()
	s := &State{
		Settings:   b.settings,
		Teams:      b.teams,
		version1:   b.version1,
		log:        b.log,
		corrected:  corrected,
		inForce:    inForce(corrected),
		counts:     map[rules.TeamID]*Entry{},
		rechecks:   map[rules.TeamID]*Entry{},
		dismissed:  map[string]bool{},
		lastRecord: map[rules.Station]rules.Stamp{},
	}
	s.settled, s.byID = sync.OnceValue(s.checkSettled), sync.OnceValue(s.index)
	for _, entry := range corrected {
		// Even an undone record shows how far its station has got. The organiser's corrections do not.
		if !entry.IsCorrection() || entry.Sender == entry.owner {
			s.lastRecord[entry.owner] = max(s.lastRecord[entry.owner], entry.At)
		}
	}
	for _, entry := range s.inForce {
		s.note(entry)
	}

	s.Clock = foldClock(s.Settings.Minutes, s.inForce)
	s.Tally = s.TallyAt(rules.Forever)
	s.public = s.Tally
	if s.frozenSince = foldFreeze(s.Settings, s.Clock, s.inForce); s.frozenSince != rules.Forever {
		s.public = s.tallyUp(s.inForceAtFreeze(), s.frozenSince)
	}
	return s
}

// inForce returns the entries that are neither void nor corrections, in the order of their stamps.
func inForce(corrected []*Entry) []*Entry {
	entries := make([]*Entry, 0, len(corrected))
	for _, entry := range corrected {
		if !entry.IsCorrection() && !entry.Void {
			entries = append(entries, entry)
		}
	}
	slices.SortFunc(entries, byStamp)
	return entries
}

func (s *State) index() map[rules.RecordID]*Entry {
	byID := make(map[rules.RecordID]*Entry, len(s.corrected))
	for _, entry := range s.corrected {
		byID[entry.ID] = entry
	}
	return byID
}

// Entry returns a record of the log with its corrections applied, or nil.
func (s *State) Entry(id rules.RecordID) *Entry { return s.byID()[id] }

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
		s.shown.update(&entry.Fields)
	case TypeCeremony:
		s.lastStep = entry
	case TypeFinal:
		s.lastFinal = entry
	}
}

// TallyAt returns where the teams stood at a moment, as the corrected log tells it.
func (s *State) TallyAt(moment rules.Stamp) *Tally { return s.tallyUp(s.inForce, moment) }

// Stage implements rules.State.
func (s *State) Stage(now rules.Stamp) rules.Stage { return s.Clock.Stage(now) }

// RunsUntil implements rules.State.
func (s *State) RunsUntil() rules.Stamp {
	if s.Clock.stage != rules.Running {
		return 0
	}
	return s.Clock.end
}
