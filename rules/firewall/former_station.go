package firewall

import (
	"fmt"
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// FormerStation is the code of the notice about play that a leader entered at a station which they no longer had.
const FormerStation = "former_station"

// FormerView is what the API shows a key that has been left without a station.
type FormerView struct {
	PublicView
	Records []*Entry `json:"records"` // the records that the key wrote
}

// checkFormerStations raises a notice for each station and former leader. A notice's key names the last record
// to arrive, so a dismissal answers for the records until then, and later records raise a notice of their own.
func (r *review) checkFormerStations() {
	var groups [][]*Entry
	for _, entry := range r.Corrected {
		if !entry.Former || entry.IsCorrection() {
			continue
		}
		i := slices.IndexFunc(groups, func(group []*Entry) bool {
			return group[0].Owner == entry.Owner && group[0].Writer == entry.Writer
		})
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		if groups[i] = append(groups[i], entry); !r.Stands(formerNotice(entry)) {
			groups = slices.Delete(groups, i, i+1)
		}
	}
	for _, group := range groups {
		notice := formerNotice(group[len(group)-1])
		for _, entry := range group {
			if !entry.Void {
				notice.Records = append(notice.Records, entry.ID)
			}
		}
		if notice.Records != nil {
			r.add(notice)
		}
	}
}

func formerNotice(last *Entry) rules.Notice {
	notice := rules.Notice{Code: FormerStation, Key: FormerStation + ":" + gamelog.Digest(string(last.ID))}
	if last.Owner.Role == RoleBase {
		notice.Teams = []rules.TeamID{last.Owner.Team()}
	}
	return notice
}

// PresentBase returns the other base that the leader in a FormerStation notice has now, if there is one.
func (s *State) PresentBase(notice rules.Notice, stationOfLeader map[int]rules.Station) (rules.TeamID, bool) {
	first := s.Entry(notice.Records[0])
	present := stationOfLeader[first.Writer.Number]
	byLeader := first.Writer.Role != RoleBase && first.Writer.Role != RoleVendor
	return present.Team(), byLeader && first.Owner.Role == RoleBase && present.Role == RoleBase && present != first.Owner
}

// MoveToBase says that the records of a FormerStation notice were played at another base. Each is voided and written
// again there, but for a card that the leader has entered there since. An attempt at a card that stays is left alone.
func (s *State) MoveToBase(notice rules.Notice, base rules.TeamID) (drafts []rules.Draft) {
	cards := map[rules.RecordID]rules.RecordID{}
	for _, id := range notice.Records {
		entry := s.Entry(id)
		moved := rules.Draft{ID: s.movedID(id), Type: entry.Type, At: rules.Some(entry.At)}
		fields := entry.Fields
		fields.Team = rules.Some(base)
		if entry.IsAttempt() {
			if fields.Card.Value = cards[entry.Card.Value]; fields.Card.Value == "" {
				continue
			}
		}
		// The phone offered every team as the guesser but the team that the phone took for the base's own.
		if fields.By == rules.Some(base) {
			fields.By = entry.Team
		}
		drafts = append(drafts, voidAtItsStamp(entry))
		if entry.Type == TypeCard {
			there := s.Tally.Team(base).Cards
			if i := slices.IndexFunc(there, func(card *Entry) bool { return card.Face() == entry.Face() }); i >= 0 {
				cards[id] = there[i].ID
				continue
			}
			cards[id] = moved.ID
		}
		moved.Fields = fields
		drafts = append(drafts, moved)
	}
	return drafts
}

// RemoveFormer says that the records of a FormerStation notice were not played at that station.
func (s *State) RemoveFormer(notice rules.Notice) (drafts []rules.Draft) {
	for _, id := range notice.Records {
		drafts = append(drafts, voidAtItsStamp(s.Entry(id)))
	}
	return drafts
}

// voidAtItsStamp removes a record from a frozen board too, which would otherwise show a moved card at both bases.
func voidAtItsStamp(entry *Entry) rules.Draft {
	return rules.Draft{Type: gamelog.TypeVoid, At: rules.Some(entry.At), Fields: gamelog.CommonFields{Record: rules.Some(entry.ID)}}
}

// movedID returns an unused id for the copy of a record. An earlier move may have been undone.
func (s *State) movedID(original rules.RecordID) rules.RecordID {
	for attempt := 1; ; attempt++ {
		if id := rules.RecordID(fmt.Sprintf("moved-%s-%d", gamelog.Digest(string(original)), attempt)); s.Entry(id) == nil {
			return id
		}
	}
}
