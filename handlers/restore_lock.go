package handlers

import (
	"io"

	"github.com/labstack/echo/v4"

	"campref/referee"
)

const sharedLockKey = "sharedLock"

// withSharedLock puts a request wholly before or after any restore, from the check of its key until its answer begins.
// A request whose body is still arriving when a backup is restored gets 503.
func (s *server) withSharedLock(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		lock := s.Referee.LockShared()
		defer lock.Unlock()
		c.Set(sharedLockKey, lock)
		c.Response().Before(lock.Unlock)

		// net/http looks at the type of the body in its own request, so that request is left alone.
		request := *c.Request()
		request.Body = unlockingBody{request.Body, lock}
		c.SetRequest(&request)
		return next(c)
	}
}

func sharedLockOf(c echo.Context) *referee.SharedLock {
	return c.Get(sharedLockKey).(*referee.SharedLock)
}

// releaseSharedLock lets a restore go ahead beside the rest of a request.
func releaseSharedLock(c echo.Context) { sharedLockOf(c).Unlock() }

// unlockingBody releases the shared lock during each read of a request's body. A read fails if a backup was
// restored meanwhile.
type unlockingBody struct {
	io.ReadCloser
	lock *referee.SharedLock
}

func (b unlockingBody) Read(buffer []byte) (n int, err error) {
	if overtaken := b.lock.UnlockDuring(func() { n, err = b.ReadCloser.Read(buffer) }); overtaken != nil {
		return 0, overtaken
	}
	return n, err
}
