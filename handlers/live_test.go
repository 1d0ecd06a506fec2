package handlers

import (
	"net/http"
	"strings"
	"testing"

	"campref/referee"
	"campref/rules"
)

func TestViewersWithoutAKeyCannotCrowdOutAStation(t *testing.T) {
	var live connections
	// fill connects until it is refused, and returns a way out for each connection.
	fill := func(station rules.Station) (exits []func()) {
		for range 3000 {
			leave, err := live.enter(referee.Caller{Station: station})
			if err != nil {
				if statusOf(err) != http.StatusServiceUnavailable || !strings.Contains(err.Error(), "2000") {
					t.Errorf("the refusal is %d %v", statusOf(err), err)
				}
				break
			}
			exits = append(exits, leave)
		}
		return exits
	}
	viewers, stations := fill(rules.Public), fill(rules.Base(1))
	const largestGame = 24 + 1 + 1 // bases, the vendor and the organiser
	if len(viewers)+len(stations) != 2000 || len(stations) < largestGame {
		t.Fatalf("%d viewers and %d stations got in", len(viewers), len(stations))
	}
	viewers[0]()
	if entered := len(fill(rules.Public)); entered != 1 {
		t.Errorf("%d viewers took the place of one", entered)
	}
}
