package handlers

import (
	"context"
	"net/http"
	"strings"
	"testing"
)

type visitor struct {
	ctx   context.Context
	leave func()
}

// crowdIn connects with a key until it is refused.
func crowdIn(t *testing.T, live *connections, key string) (admitted []visitor) {
	t.Helper()
	for range 2 * maxConnections {
		ctx, leave, err := live.acquire(key)
		if err != nil {
			if statusOf(err) != http.StatusServiceUnavailable || !strings.Contains(err.Error(), "2000") {
				t.Errorf("the refusal is %d %v", statusOf(err), err)
			}
			break
		}
		admitted = append(admitted, visitor{ctx, leave})
	}
	return admitted
}

func TestNobodyCanCrowdOutAStation(t *testing.T) {
	for name, key := range map[string]string{"viewers": "", "a photographed key": "STOLEN"} {
		t.Run(name, func(t *testing.T) {
			var live connections
			crowd := crowdIn(t, &live, key)
			if len(crowd) != 2000 {
				t.Fatalf("%d got in", len(crowd))
			}
			station, _, err := live.acquire("BASE")
			if err != nil {
				t.Fatal(err)
			}
			if crowd[1999].ctx.Err() == nil || crowd[1998].ctx.Err() != nil {
				t.Error("the station should take the newest place, and no other")
			}
			crowd[1999].leave()
			if more := crowdIn(t, &live, key); len(more) != 0 || station.Err() != nil {
				t.Errorf("%d more got in, and the station's connection says %v", len(more), station.Err())
			}
		})
	}
}

func TestAPlaceThatIsLeftTwiceIsFreedOnce(t *testing.T) {
	var live connections
	first := crowdIn(t, &live, "")[0]
	first.leave()
	first.leave()
	if more := crowdIn(t, &live, ""); len(more) != 1 {
		t.Errorf("%d viewers took the place of one", len(more))
	}
}
