package evening

import (
	"slices"

	"campref/rules"
)

// playerSteps are the first steps of the ceremony: its opening, and the best players. The teams follow.
const playerSteps = 2

// honoured is the number of places among the players that the ceremony names.
const honoured = 3

// ceremonySteps has no part for the teams if there is only one team.
func ceremonySteps(setup rules.Setup) int {
	if len(setup.Teams) == 1 {
		return playerSteps
	}
	return playerSteps + 1 + len(setup.Teams)
}

// Ceremony is how far the organiser has stepped through the result.
type Ceremony struct {
	Step  int `json:"step"`
	Steps int `json:"steps"`
	// Players has the best players, once they are called. OfTeams is set from the opening of the teams' part, and Called
	// has the teams called so far, from last place up.
	Players []PublicFinisher `json:"players"`
	OfTeams bool             `json:"ofTeams"`
	Called  []Standing       `json:"called"`
}

// PublicFinisher is one of the best players.
type PublicFinisher struct {
	PublicPlayer
	Rank   int                 `json:"rank"`
	Points rules.Points        `json:"points"`
	Money  rules.Optional[int] `json:"money"`
}

// lastResultAt is the stamp of the latest result that counts, once every table has one. A ceremony from before that
// result is over.
func (s *State) lastResultAt() (last rules.Stamp) {
	for _, table := range s.Tables {
		last = max(last, table.Result.At)
	}
	return last
}

// CeremonyHeld reports whether the ceremony has been held since the last result.
func (s *State) CeremonyHeld() bool { return s.Settled(0) && s.CeremonyIsOver(s.lastResultAt()) }

func (s *State) ceremony() *Ceremony {
	if !s.Settled(0) || s.CeremonyStep(s.lastResultAt()) == 0 {
		return nil
	}
	ceremony := &Ceremony{Step: s.CeremonyStep(s.lastResultAt()), Steps: ceremonySteps(s.Setup()), Players: []PublicFinisher{}}
	if ceremony.Step >= playerSteps {
		ceremony.Players = s.BestPlayers(rules.Public)
	}
	ceremony.OfTeams = ceremony.Step > playerSteps
	ceremony.Called = slices.Clone(s.Teams[len(s.Teams)-max(0, ceremony.Step-playerSteps-1):])
	slices.Reverse(ceremony.Called)
	return ceremony
}

// Honoured reports whether the player is one of the best, whom the ceremony names.
func (f Finisher) Honoured() bool { return f.Rank <= honoured }

// BestPlayers lists the players whom the ceremony names, as a viewer may know them.
func (s *State) BestPlayers(viewer rules.Station) []PublicFinisher {
	best := []PublicFinisher{}
	for _, player := range s.Players {
		if player.Honoured() {
			best = append(best, PublicFinisher{s.publicPlayer(player.Player, viewer), player.Rank, player.Points, player.Money})
		}
	}
	return best
}
