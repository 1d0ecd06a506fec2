package firewall

import (
	"cmp"
	"slices"

	"campref/rules"
)

// Standings is the ranking at one moment, as the API sends it.
type Standings struct {
	State       rules.Stage  `json:"state"`
	Clock       rules.Millis `json:"clock"`
	Frozen      bool         `json:"frozen"`
	Provisional bool         `json:"provisional"`
	Teams       []Standing   `json:"teams"`
}

// Standing is one team's place.
type Standing struct {
	rules.Team
	Rank       int                          `json:"rank"`
	Unrevealed int                          `json:"unrevealed"`
	Revealed   int                          `json:"revealed"`
	OutAt      rules.Optional[rules.Stamp]  `json:"outAt"`
	OutClock   rules.Optional[rules.Millis] `json:"outClock"`
	Playoff    int                          `json:"playoff,omitempty"`

	hadCard bool
}

// HadCard reports whether the team was ever in the game, by its records or by a ruling.
func (s Standing) HadCard() bool { return s.hadCard }

// Standings implements rules.State.
func (s *State) Standings(viewer rules.Station, now rules.Stamp) rules.Report {
	return Standings{
		State:       s.Clock.Stage(now),
		Clock:       s.Clock.At(now),
		Frozen:      s.frozen(now),
		Provisional: s.provisional(viewer, now),
		Teams:       s.Ranking(s.tallyFor(viewer)),
	}
}

// Ranking puts the teams in rank order.
func (s *State) Ranking(tally *Tally) []Standing {
	ranking := make([]Standing, len(tally.Teams))
	for i := range tally.Teams {
		ranking[i] = s.standing(&tally.Teams[i])
	}
	rules.Rank(ranking, ahead, func(team *Standing) *int { return &team.Rank })
	return ranking
}

func (s *State) standing(team *Holding) Standing {
	standing := Standing{
		Team:       team.Team,
		Unrevealed: team.ruling.Unrevealed.Or(team.Row.Unrevealed()),
		Revealed:   len(team.Row) - team.Row.Unrevealed(),
		Playoff:    team.ruling.Playoff.Value,
	}
	if standing.Unrevealed == 0 {
		standing.OutAt = team.Row.LastReveal()
		standing.OutAt.Update(team.ruling.OutAt)
	}
	if standing.OutAt.Set {
		standing.OutClock = rules.Some(s.Clock.At(standing.OutAt.Value))
	}
	standing.hadCard = len(team.Row) > 0 || standing.Unrevealed > 0 || standing.OutAt.Set
	return standing
}

// ahead is negative if a ranks above b: by more unrevealed cards, then by the firewall that held
// longer, then by a play-off.
func ahead(a, b Standing) int {
	return cmp.Or(
		cmp.Compare(b.Unrevealed, a.Unrevealed),
		cmp.Compare(b.heldUntil(), a.heldUntil()),
		cmp.Compare(b.Playoff, a.Playoff),
	)
}

// heldUntil puts a team that never had a card below one that was ruled out without a time, and that
// one below every time.
func (s Standing) heldUntil() rules.Stamp {
	if !s.hadCard {
		return -2
	}
	return s.OutAt.Or(-1)
}

// provisional reports whether the game has ended and its result may still change.
func (s *State) provisional(viewer rules.Station, now rules.Stamp) bool {
	if s.Clock.Stage(now) != rules.Ended || s.final {
		return false
	}
	// Whether a count agrees with its row says something about the play that a freeze hides.
	if s.frozen(now) && viewer != rules.Organiser {
		return true
	}
	return slices.ContainsFunc(s.Tally.Teams, func(team Holding) bool { return !s.closed(&team) })
}

// closed reports whether a base's result is confirmed, by its leader's count or by a ruling.
func (s *State) closed(team *Holding) bool {
	count := s.counts[team.ID]
	return team.ruling.Unrevealed.Set || count != nil && count.Unrevealed.Value == team.Row.Unrevealed()
}

// Table implements rules.Report.
func (s Standings) Table() (headings []string, rows [][]any) {
	for _, team := range s.Teams {
		out := ""
		if team.OutClock.Set {
			out = team.OutClock.Value.String()
		}
		rows = append(rows, []any{team.Rank, team.Name, team.Unrevealed, team.Revealed, out})
	}
	return []string{"Rank", "Team", "Unrevealed", "Revealed", "Out at"}, rows
}
