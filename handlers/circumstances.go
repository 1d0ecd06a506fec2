package handlers

import (
	"campref/referee"
	"campref/rules"
)

// circumstances is all that a camp's live pages show besides its log. Of the time they need only the minute, so a camp
// that is open for a fortnight is not drawn again every second. Any other game is.
func (s *server) circumstances(game referee.Snapshot) any {
	if !game.Kind.Dated {
		return nil
	}
	overview := s.Camps.Overview(game.Game)
	shown := []any{game.Now / rules.Stamp(rules.Minute), s.Referee.Calendar(), s.alerts(), s.Projector.Current(), overview}
	if overview != nil {
		for _, listed := range overview.Games {
			shown = append(shown, listed.Stage(game.Now))
		}
	}
	for _, station := range game.Stations {
		for _, device := range station.Devices {
			if device.InContact {
				device.SeenAt, device.Reported = 0, 0 // each heartbeat moves them, and they are shown once it falls silent
			}
			shown = append(shown, device)
		}
	}
	return shown
}
