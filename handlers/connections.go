package handlers

import (
	"context"
	"slices"
	"sync"

	"campref/rules"
)

const maxConnections = 2000

// connections shares out the live connections. At the limit a key takes a place from whoever holds
// the most, so neither a crowd of viewers nor a child with a photographed key can shut a station out.
type connections struct {
	mu     sync.Mutex
	count  int
	places map[string][]*place // by key, oldest first; viewers without one count as one holder
}

type place struct{ end context.CancelFunc }

// enter returns a context that ends when the place is left or taken. Leaving twice does no harm.
func (n *connections) enter(key string) (_ context.Context, leave func(), _ error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.count >= maxConnections && !n.makeRoom(key) {
		return nil, nil, rules.Errorf(rules.Unavailable, "the server is at its limit of %d live connections", maxConnections)
	}
	if n.places == nil {
		n.places = map[string][]*place{}
	}
	ctx, end := context.WithCancel(context.Background())
	taken := &place{end}
	n.places[key] = append(n.places[key], taken)
	n.count++
	return ctx, func() {
		n.mu.Lock()
		defer n.mu.Unlock()
		n.vacate(key, taken)
	}, nil
}

// makeRoom ends the newest connection of the greediest holder. The projector came early, so it stays.
func (n *connections) makeRoom(key string) bool {
	greediest := key
	for holder, places := range n.places {
		if len(places) > len(n.places[greediest]) {
			greediest = holder
		}
	}
	if key == "" || greediest == key {
		return false
	}
	places := n.places[greediest]
	n.vacate(greediest, places[len(places)-1])
	return true
}

func (n *connections) vacate(key string, taken *place) {
	i := slices.Index(n.places[key], taken)
	if i < 0 {
		return
	}
	taken.end()
	n.count--
	if n.places[key] = slices.Delete(n.places[key], i, i+1); len(n.places[key]) == 0 {
		delete(n.places, key)
	}
}
