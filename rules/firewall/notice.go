package firewall

import (
	"campref/rules"
	"campref/rules/gamelog"
)

// The codes of notices.
const (
	DuplicateCard    = "duplicate_card"
	CountMismatch    = "count_mismatch"
	CountOmitsLate   = "count_omits_late"
	VerdictMismatch  = "verdict_mismatch"
	AlreadyRevealed  = "already_revealed"
	UnsoldCard       = "unsold_card"
	UndeliveredCard  = "undelivered_card"
	Overspent        = "overspent"
	NoShortCircuiter = "no_short_circuiter"
	ClockStopped     = "clock_stopped"
	AfterEnd         = "after_end"
	CloseCall        = "close_call"
	NoMoves          = "no_moves"
	RuledTimeDiffers = "ruled_time_differs"

	TimeDecides       = "time_decides"
	RulingOverrides   = "ruling_overrides"
	ChangedAfterFinal = "changed_after_final"
)

// review is one pass over a game in search of what the organiser should check.
type review struct {
	*State
	viewContext rules.ViewContext
	notices     []rules.Notice
}

// Notices implements rules.State. The notices that bear most on the result come first.
func (s *State) Notices(viewContext rules.ViewContext) []rules.Notice {
	r := &review{State: s, viewContext: viewContext, notices: []rules.Notice{}}
	r.checkDisputes(s.Stage(viewContext.Now) == rules.Ended)
	r.checkFormerStations()
	r.checkRemovedCards()
	r.checkPaperLogs()
	r.checkPenalties()
	r.checkRuledTimes()
	r.checkCounts()
	r.checkDuplicates()
	r.checkAttempts()
	r.checkStamps()
	r.checkCloseCalls()
	r.checkMoves()
	r.checkDeliveries()
	r.checkBalances()
	for _, notice := range s.NearLimit(rules.MaxRecords) {
		r.add(notice)
	}
	return r.notices
}

// raise adds a notice about some records.
func (r *review) raise(code string, entries []*Entry, teams ...rules.TeamID) {
	r.add(gamelog.NewNotice(code, entries, teams))
}

func (r *review) add(notice rules.Notice) {
	if r.Stands(notice) {
		r.notices = append(r.notices, notice)
	}
}

// reported is the moment up to which a station's records are known to have arrived. A station sends its records in
// order, so each record vouches for the earlier records.
func (r *review) reported(station rules.Station) rules.Stamp {
	return max(r.viewContext.Reported[station], r.lastRecord[station])
}

// basesReported is the moment up to which every base has reported, except one team's base.
func (r *review) basesReported(except rules.TeamID) rules.Stamp {
	moment := rules.Forever
	for _, team := range r.Teams {
		if team.ID != except && !team.Dropped {
			moment = min(moment, r.reported(Base(team.ID)))
		}
	}
	return moment
}
