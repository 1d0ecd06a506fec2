package bench

import (
	"fmt"
	"slices"
	"testing"

	"campref/e2e/rig"
)

// largeCamp has 24 teams and 25 leaders, and 50 scores in each activity.
type largeCamp struct {
	rig.Game
	activities, scores int
}

func (c *largeCamp) score() rig.Fields {
	c.scores++
	return rig.Fields{
		"id": fmt.Sprint("score", c.scores), "type": "score",
		"activity": fmt.Sprint("activity", c.scores%c.activities), "team": c.scores/c.activities%24 + 1, "value": c.scores%97 + 1,
	}
}

func newLargeCamp(b *testing.B, server *rig.Server, activities int) *largeCamp {
	b.Helper()
	names := make([]string, 24)
	for i := range names {
		names[i] = fmt.Sprint("Team ", i+1)
	}
	c := &largeCamp{Game: server.Organiser().CreateGame(rig.Fields{"kind": "camp", "teams": names}), activities: activities}
	var records []rig.Fields
	for i := range activities {
		scoring := []string{"points", "highest", "lowest"}[i%3]
		records = append(records, rig.Fields{"id": fmt.Sprint("activity", i), "type": "activity", "name": fmt.Sprint("Race ", i), "scoring": scoring})
	}
	server.Organiser().Store(c.Game, records...)
	for _, leader := range slices.Repeat(c.Stations[:10], activities/10) {
		records = records[:0]
		for range 50 {
			records = append(records, c.score())
		}
		server.Client(leader.Key).Store(c.Game, records...)
	}
	return c
}

func BenchmarkLargeCamp(b *testing.B) {
	server := startServer(b)
	camps := []*largeCamp{newLargeCamp(b, server, 20), newLargeCamp(b, server, 200)}
	for _, c := range camps {
		for page, key := range map[string]string{"board": "", "desk": rig.OrganiserKey, "station": c.Stations[0].Key} {
			_, _, err := server.Client(key).TryLive(c.Path("live") + "?page=" + page)
			must(b, err)
		}
	}
	var times [2]samples
	for range 40 {
		for i, c := range camps {
			times[i].time(func() { server.Client(c.Stations[0].Key).Store(c.Game, c.score()) })
		}
	}
	small, large := times[0].median(), times[1].median()
	report("Saving a score in a camp of 200 activities and 10,000 scores, against a tenth of that", "at most 1.5×", large/small <= 1.5,
		"%.1f×: %.1f ms, against %.1f ms", large/small, large, small)
}
