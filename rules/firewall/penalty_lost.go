package firewall

import (
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// LostPenalty is the code of the notice that a penalty no longer costs its team a card.
const LostPenalty = "lost_penalty"

// LostPenalties has a notice for each penalty of a team that takes no card any longer: its card has been removed or
// was hit too, or the penalty was part of a ruled count that has since been withdrawn or changed.
func (s *State) LostPenalties(team rules.TeamID) (notices []rules.Notice) {
	base := s.Tally.Team(team)
	lost := slices.DeleteFunc(base.Penalties(), func(penalty *Entry) bool {
		// A ruled count has the penalty in it, whatever becomes of the row.
		return base.ruling.onCount != nil || base.losesCardTo(penalty)
	})
	for _, penalty := range s.unrecordedPenalties(team) {
		if !s.ruledCountStands(s.Subject(penalty)) {
			lost = append(lost, penalty)
		}
	}
	for _, penalty := range lost {
		if notice := gamelog.NewNotice(LostPenalty, []*Entry{penalty}, []rules.TeamID{team}); s.Stands(notice) {
			notices = append(notices, notice)
		}
	}
	return notices
}

// losesCardTo reports whether a card of the row would lie face down but for a penalty. A later hit shows that the
// leader never turned the card.
func (t *TeamPlay) losesCardTo(penalty *Entry) bool {
	hitsToo := func(other *Entry) bool { return other.Hit.Value && other.Card == penalty.Card && !other.IsPenalty() }
	return t.Place(penalty.Card.Value) >= 0 && !t.Futile[penalty.ID] && !slices.ContainsFunc(t.Attempts, hitsToo)
}

// ruledCountStands reports whether a ruling's count is in force, also through later rulings that only repeat it.
func (s *State) ruledCountStands(ruling *Entry) bool {
	inForce := s.Tally.Team(ruling.Team.Value).ruling.onCount
	for _, later := range s.Stored[ruling.Position+1:] {
		if !ruling.Void || later.Type != TypeRuling || later.Team != ruling.Team {
			continue
		}
		if later.Unrevealed != ruling.Unrevealed {
			return false
		}
		ruling = s.Entry(later.ID)
	}
	return inForce != nil && inForce.is(ruling)
}

// replaceLostPenalty takes back a team's first lost penalty, if it has any, so that a new penalty stands in its place.
func (s *State) replaceLostPenalty(team rules.TeamID) []rules.Draft {
	lost := s.LostPenalties(team)
	if len(lost) == 0 {
		return nil
	}
	return gamelog.Void(s.Entry(lost[0].Records[0]))
}

func (r *review) checkPenalties() {
	for _, team := range r.Teams {
		r.notices = append(r.notices, r.LostPenalties(team.ID)...)
	}
}
