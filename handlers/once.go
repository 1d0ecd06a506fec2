package handlers

import (
	"bytes"
	"context"
	"crypto/sha256"
	"io"
	"mime"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"campref/rules"
	"campref/views"
)

const (
	formsRemembered = 256
	// comparedBytes is how much of a form tells it from another. Only an uploaded file is longer.
	comparedBytes = 4 * megabyte
)

// sentForms remembers the latest forms that the organiser has sent, oldest first.
type sentForms struct {
	mu    sync.Mutex
	forms []*sentForm
}

// sentForm is one form on one loaded page, and the answer that it got when it last took effect.
type sentForm struct {
	address [sha256.Size]byte // with its token
	keys    []string          // the cookies that it first came with

	mu       sync.Mutex
	content  [sha256.Size]byte
	location string
	cookies  []string
}

// find returns the form that a request sends, or nil if the request is not the organiser's.
func (s *sentForms) find(c echo.Context) *sentForm {
	address, keys := sha256.Sum256([]byte(c.Request().URL.RequestURI())), organiserKeys(c)
	isOrganiser := callerOf(c).Station == rules.Organiser
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, form := range s.forms {
		if form.address == address && (isOrganiser || slices.Equal(form.keys, keys)) {
			return form
		}
	}
	if !isOrganiser {
		return nil
	}
	form := &sentForm{address: address, keys: keys}
	s.forms = append(s.forms[max(0, len(s.forms)+1-formsRemembered):], form)
	return form
}

// once makes a form that is sent twice act once: the repeat gets the first one's answer. It runs
// before the key is demanded, because the first may have replaced the key that the repeat carries.
func (s *server) once(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		request, header := c.Request(), c.Response().Header()
		if request.Method != http.MethodPost || c.QueryParam(views.OnceParam) == "" {
			return next(c)
		}
		form := s.sent.find(c)
		if form == nil {
			return next(c)
		}
		var content [sha256.Size]byte
		var err error
		// The first may be a restore, which waits until no request holds the shared lock.
		overtaken := sharedLockOf(c).UnlockDuring(func() {
			content, err = contentOf(c)
			form.mu.Lock()
		})
		defer form.mu.Unlock()
		if err != nil {
			return err
		}
		if form.location != "" && form.content == content {
			header[echo.HeaderSetCookie] = slices.Clone(form.cookies)
			return seeOther(c, form.location)
		}
		if overtaken != nil {
			return overtaken
		}
		// A second click cancels the first request, which must still finish its work.
		c.SetRequest(request.WithContext(context.WithoutCancel(request.Context())))
		err = next(c)
		if c.Response().Status == http.StatusSeeOther {
			form.content, form.location = content, header.Get(echo.HeaderLocation)
			form.cookies = slices.Clone(header.Values(echo.HeaderSetCookie))
		}
		return err
	}
}

// contentOf returns a digest of what a form holds, and leaves the body to be read again.
func contentOf(c echo.Context) ([sha256.Size]byte, error) {
	request := c.Request()
	// A recorder in a test has no deadlines.
	_ = http.NewResponseController(c.Response()).SetReadDeadline(time.Now().Add(organiserWithin))
	start, err := io.ReadAll(io.LimitReader(request.Body, comparedBytes+megabyte))
	if err != nil {
		return [sha256.Size]byte{}, unreadable(err)
	}
	request.Body = io.NopCloser(io.MultiReader(bytes.NewReader(start), request.Body))

	// A browser picks a new multipart boundary for each request, not always of the same length.
	_, parameters, _ := mime.ParseMediaType(request.Header.Get(echo.HeaderContentType))
	content := bytes.ReplaceAll(start, []byte(parameters["boundary"]), nil)
	return sha256.Sum256(content[:min(len(content), comparedBytes)]), nil
}
