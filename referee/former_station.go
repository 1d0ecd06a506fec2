package referee

import (
	"slices"

	"campref/rules"
)

// ErrFormerStation refuses a key the page or the view of a station that it has lost.
var ErrFormerStation = rules.Errorf(rules.Forbidden, "this key no longer has that station")

// admits reports whether a caller has a station in the game, or had one earlier.
func (g *loadedGame) admits(caller Caller) bool {
	_, has := g.latest.Load().stationOf(caller)
	return has || g.latest.Load().FormerStations(caller.Name()) != nil
}

// sign gives a submission its sender and its author. The sender is the caller's station, unless the record
// belongs to a station that the caller held earlier. The caller holds g.mu.
func (g *loadedGame) sign(sent rules.Submission, caller Caller) rules.Submission {
	game := g.latest.Load().Game
	present, has := g.latest.Load().stationOf(caller)
	sent.Sender = present
	gameLog, reassignable := g.gameLog.(rules.Reassignable)
	// Only a game that borrows keys from another series can give a station to another key.
	if !reassignable || len(game.KeySeries()) == 1 || caller.SeriesID == "" {
		return sent
	}
	sent.Writer = caller.Station
	if former := game.FormerStations(caller.Name()); former != nil {
		if owner := gameLog.OwnerOf(sent); slices.Contains(former, owner) {
			sent.Sender, sent.Former = owner, true
		} else if !has {
			sent.Sender, sent.Former = former[0], true // the rules then refuse the record
		}
	}
	return sent
}
