package firewall

import (
	"fmt"
	"hash/fnv"
	"slices"

	"campref/rules"
)

// The codes of notices.
const (
	DuplicateCard    = "duplicate_card"
	CountMismatch    = "count_mismatch"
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
)

// review is one pass over a game in search of what the organiser should check.
type review struct {
	*State
	scene   rules.Scene
	notices []rules.Notice
}

// Notices implements rules.State. Those that bear most on the result come first.
func (s *State) Notices(scene rules.Scene) []rules.Notice {
	r := &review{State: s, scene: scene, notices: []rules.Notice{}}
	r.checkCounts()
	r.checkDuplicates()
	r.checkAttempts()
	r.checkStamps()
	r.checkCloseCalls()
	r.checkMoves()
	r.checkDeliveries()
	r.checkBalances()
	return r.notices
}

// raise adds a notice about some records, unless it or its whole kind is dismissed.
func (r *review) raise(code string, entries []*Entry, teams ...rules.TeamID) {
	notice := rules.Notice{Code: code, Records: ids(entries), Teams: teams}
	digest := fnv.New64a()
	_, _ = fmt.Fprint(digest, slices.Sorted(slices.Values(notice.Records)), teams)
	notice.Key = fmt.Sprintf("%s:%x", code, digest.Sum64())
	if !r.dismissed[code] && !r.dismissed[notice.Key] {
		r.notices = append(r.notices, notice)
	}
}

// reported is the moment up to which a station's records are known to have arrived. A station sends
// them in order, so each one vouches for those before it.
func (r *review) reported(station rules.Station) rules.Stamp {
	return max(r.scene.Reported[station], r.lastRecord[station])
}

// basesReported is the moment up to which every base has reported, but for that of one team.
func (r *review) basesReported(except rules.TeamID) rules.Stamp {
	moment := rules.Forever
	for _, team := range r.Teams {
		if team.ID != except {
			moment = min(moment, r.reported(rules.Base(team.ID)))
		}
	}
	return moment
}
