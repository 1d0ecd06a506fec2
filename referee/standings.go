package referee

import (
	"context"

	"campref/rules"
)

// encodedStandings is the answer to one viewer in one millisecond.
type encodedStandings struct {
	of     *Snapshot
	viewer rules.Station
	at     rules.Stamp
	json   []byte
}

// Standings returns a game's standings as JSON, which the caller must not change. Programs poll for them, so
// requests that would get the very same answer share it.
func (r *Referee) Standings(ctx context.Context, caller Caller, id rules.GameID) ([]byte, error) {
	g, err := r.authorise(ctx, caller, id)
	if err != nil {
		return nil, err
	}
	latest, now := g.latest.Load(), r.Now()
	viewer, _ := latest.stationOf(caller)
	if last := g.standings.Load(); last != nil && last.of == latest && last.viewer == viewer && last.at == now {
		return last.json, nil
	}
	json := append(rules.Encode(latest.State.Standings(viewer, now)), '\n')
	g.standings.Store(&encodedStandings{of: latest, viewer: viewer, at: now, json: json})
	return json, nil
}
