package gamelog

import (
	"sync"

	"campref/rules"
)

// positions finds a log's entries by their ids. The log shares it with all its Records, which are read while it grows.
type positions struct {
	mu   sync.RWMutex
	byID map[rules.RecordID]int
}

func (p *positions) add(head *Header) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.byID[head.ID] = head.Position
}

// lookUp finds an entry among the first of the log, in order of arrival.
func lookUp[E Entry](p *positions, id rules.RecordID, entries []E) (entry E, exists bool) {
	p.mu.RLock()
	defer p.mu.RUnlock()
	if position, known := p.byID[id]; known && position < len(entries) {
		return entries[position], true
	}
	return entry, false
}
