package rules

import (
	"encoding/json"
	"sync"
)

// ListEncoder encodes a long list again and again, and pays only for the items from the first that has changed. An item
// that is a pointer must never change. It is safe for concurrent use.
type ListEncoder[T comparable] struct {
	mu    sync.Mutex
	items []T
	ends  []int  // where each item ends in text
	text  []byte // the items, each after a comma
}

// Append adds a list's JSON to some text.
func (e *ListEncoder[T]) Append(to json.RawMessage, items []T) json.RawMessage {
	e.mu.Lock()
	defer e.mu.Unlock()
	same, end := 0, 0
	for ; same < min(len(items), len(e.items)) && items[same] == e.items[same]; same++ {
		end = e.ends[same]
	}
	e.items, e.ends, e.text = append(e.items[:same], items[same:]...), e.ends[:same], e.text[:end]
	for _, item := range items[same:] {
		e.text = append(append(e.text, ','), Encode(item)...)
		e.ends = append(e.ends, len(e.text))
	}
	return append(append(append(to, '['), e.text[min(1, len(e.text)):]...), ']')
}
