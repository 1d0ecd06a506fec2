package handlers

import (
	"context"
	"slices"
	"sync"

	"campref/rules"
)

const maxConnections = 2000

// connections shares out the live connections. At the limit a key takes a slot from whoever holds
// the most, so neither a crowd of viewers nor a child with a photographed key can shut a station out.
type connections struct {
	mu    sync.Mutex
	count int
	slots map[string][]*slot // by key, oldest first; viewers without one count as one holder
}

type slot struct{ end context.CancelFunc }

// acquire returns a context that ends when the slot is released or evicted. Releasing twice does no harm.
func (n *connections) acquire(key string) (_ context.Context, leave func(), _ error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.count >= maxConnections && !n.evictOne(key) {
		return nil, nil, rules.Errorf(rules.Unavailable, "the server is at its limit of %d live connections", maxConnections)
	}
	if n.slots == nil {
		n.slots = map[string][]*slot{}
	}
	ctx, end := context.WithCancel(context.Background())
	taken := &slot{end}
	n.slots[key] = append(n.slots[key], taken)
	n.count++
	return ctx, func() {
		n.mu.Lock()
		defer n.mu.Unlock()
		n.release(key, taken)
	}, nil
}

// evictOne closes the newest connection of the key that has the most. The oldest is kept, because it is
// probably the projector's.
func (n *connections) evictOne(key string) bool {
	largest := key
	for holder, slots := range n.slots {
		if len(slots) > len(n.slots[largest]) {
			largest = holder
		}
	}
	if key == "" || largest == key {
		return false
	}
	slots := n.slots[largest]
	n.release(largest, slots[len(slots)-1])
	return true
}

func (n *connections) release(key string, taken *slot) {
	i := slices.Index(n.slots[key], taken)
	if i < 0 {
		return
	}
	taken.end()
	n.count--
	if n.slots[key] = slices.Delete(n.slots[key], i, i+1); len(n.slots[key]) == 0 {
		delete(n.slots, key)
	}
}
