package handlers

import (
	"campref/referee"
	"campref/rules"
)

// Some notices come by time alone. A game on a clock looks for them after each record, while the other stations'
// heartbeats arrive, and then now and again. A camp needs them only to the minute.
const (
	timedPagesEvery = 15 * rules.Second
	datedPagesEvery = rules.Minute
)

// circumstances is all that a game's live pages show besides its log, so that pages which stand open for hours are not
// drawn again every second. It is nil for a game whose pages must be.
func (s *server) circumstances(game referee.Snapshot) any {
	period := datedPagesEvery
	if !game.Kind.Dated {
		if period = timedPagesEvery; !game.Kind.Timed || game.Now.Since(game.WrittenAt) < period {
			return nil
		}
	}
	game, overview := s.Describe(game), s.Camps.Overview(game.Game)
	shown := []any{
		game.Now / rules.Stamp(period), game.State.Stage(game.Now), rules.FrozenSince(game.State) <= game.Now, game.Cues,
		s.Referee.Calendar(), s.alerts(), s.Projector.Current(), overview,
	}
	if overview != nil {
		for _, listed := range overview.Games {
			shown = append(shown, listed.Stage(game.Now))
		}
	}
	for _, station := range game.Stations {
		shown = append(shown, station.Bots)
		for _, device := range station.Devices {
			if device.InContact && device.Waiting == 0 {
				device.SeenAt, device.Reported = 0, 0 // each heartbeat moves them, and they matter once it falls behind
			}
			shown = append(shown, device)
		}
	}
	return shown
}
