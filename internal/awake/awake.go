// Package awake keeps this machine from going to sleep by itself. A closed lid may still send the machine to sleep.
package awake

import (
	"context"
	"time"
)

// checkEvery is far below the shortest time after which a system goes to sleep.
const checkEvery = 2 * time.Second

// While keeps the machine awake whenever needed reports true, until ctx ends. A system that refuses is left alone.
func While(ctx context.Context, needed func() bool) {
	ticker := time.NewTicker(checkEvery)
	defer ticker.Stop()
	waitUntil := func(wanted bool) {
		for ctx.Err() == nil && needed() != wanted {
			select {
			case <-ticker.C:
			case <-ctx.Done():
			}
		}
	}
	for waitUntil(true); ctx.Err() == nil; waitUntil(true) {
		release := preventSleep()
		waitUntil(false)
		release()
	}
}
