package handlers

import (
	"bytes"
	"cmp"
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

// sentForm is one form with one token and content, and the answer that it got when it took effect.
type sentForm struct {
	digest [sha256.Size]byte // of its address and content
	keys   []string          // the cookies that it first came with

	mu       sync.Mutex
	location string
	cookies  []string
}

// cameWith reports whether a form was sent with these cookies.
func (s *sentForms) cameWith(keys []string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.ContainsFunc(s.forms, func(form *sentForm) bool { return slices.Equal(form.keys, keys) })
}

// find returns the form that a request sends, or nil if the request is not the organiser's.
func (s *sentForms) find(c echo.Context, content []byte) *sentForm {
	digest, keys := sha256.Sum256(append([]byte(c.Request().URL.RequestURI()+"\n"), content...)), organiserKeys(c)
	isOrganiser := callerOf(c).Station == rules.Organiser
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, form := range s.forms {
		if form.digest == digest && (isOrganiser || slices.Equal(form.keys, keys)) {
			return form
		}
	}
	if !isOrganiser {
		return nil
	}
	form := &sentForm{digest: digest, keys: keys}
	s.forms = append(s.forms[max(0, len(s.forms)+1-formsRemembered):], form)
	return form
}

// once makes a form with a token act once: a repeat gets the first request's answer. It runs before the key is
// demanded, because the first request may have replaced the key that the repeat carries.
func (s *server) once(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		request, header := c.Request(), c.Response().Header()
		if request.Method != http.MethodPost || callerOf(c).Station != rules.Organiser && !s.sent.cameWith(organiserKeys(c)) {
			return next(c)
		}
		var form *sentForm
		var err error
		// The first request may be a restore, which waits until no request holds the shared lock.
		overtaken := sharedLockOf(c).UnlockDuring(func() {
			var content []byte
			if content, err = contentOf(c); hasToken(content) {
				form = s.sent.find(c, content)
			}
			if form != nil {
				form.mu.Lock()
			}
		})
		if form == nil {
			if err = cmp.Or(err, overtaken); err != nil {
				return err
			}
			return next(c)
		}
		defer form.mu.Unlock()
		if form.location != "" {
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
			form.location, form.cookies = header.Get(echo.HeaderLocation), slices.Clone(header.Values(echo.HeaderSetCookie))
		}
		return err
	}
}

// hasToken looks for the token's field in either encoding of a form.
func hasToken(content []byte) bool {
	return bytes.Contains(content, []byte(views.TokenField+"=")) || bytes.Contains(content, []byte(`name="`+views.TokenField+`"`))
}

// contentOf returns what a form holds, and leaves the body to be read again.
func contentOf(c echo.Context) ([]byte, error) {
	request := c.Request()
	// A recorder in a test has no deadlines.
	_ = http.NewResponseController(c.Response()).SetReadDeadline(time.Now().Add(organiserWithin))
	start, err := io.ReadAll(io.LimitReader(request.Body, comparedBytes+megabyte))
	if err != nil {
		return nil, unreadable(err)
	}
	request.Body = io.NopCloser(io.MultiReader(bytes.NewReader(start), request.Body))

	// A browser picks a new multipart boundary for each request, not always of the same length.
	_, parameters, _ := mime.ParseMediaType(request.Header.Get(echo.HeaderContentType))
	content := bytes.ReplaceAll(start, []byte(parameters["boundary"]), nil)
	return content[:min(len(content), comparedBytes)], nil
}
