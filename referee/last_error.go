package referee

import "sync/atomic"

// LastError is why something last failed, until it succeeds. It is safe for concurrent use.
type LastError struct{ reason atomic.Pointer[error] }

// Get returns nil after a success.
func (e *LastError) Get() error {
	if reason := e.reason.Load(); reason != nil {
		return *reason
	}
	return nil
}

// Set reports whether this is the first failure since a success, and so worth logging.
func (e *LastError) Set(err error) bool {
	before := e.reason.Swap(&err)
	return err != nil && (before == nil || *before == nil)
}
