package handlers

import (
	"errors"
	"io"
	"mime"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"campref/rules"
)

// formOverhead is the room allowed for the multipart headers and other fields beside an uploaded file.
const formOverhead = 64 << 10

// uploadedFile streams the first file of a form. Reading it fails with a refusal past the limit.
func uploadedFile(c echo.Context, limit int64) (io.Reader, error) {
	if err := limitBody(c, limit+formOverhead, organiserWithin); err != nil {
		drainBody(c)
		return nil, unreadable(err)
	}
	form, err := c.Request().MultipartReader()
	for err == nil {
		part, partErr := form.NextPart()
		if err = partErr; err == nil && part.FileName() != "" {
			return bodyReader{http.MaxBytesReader(nil, part, limit)}, nil
		}
	}
	if refusal, ok := errors.AsType[*rules.Error](err); ok {
		return nil, refusal
	}
	return nil, rules.Errorf(rules.Invalid, "the form has no file; choose one").Because("file.missing")
}

// drainBody discards, for a moment, the rest of a file that is refused. Hanging up on a sender in
// mid-file would show them a broken connection in place of the reason.
func drainBody(c echo.Context) {
	// Neither failure changes the answer.
	_ = http.NewResponseController(c.Response()).SetReadDeadline(time.Now().Add(2 * time.Second))
	_, _ = io.Copy(io.Discard, c.Request().Body)
}

// bodyReader reads a request's body, and returns its errors as rules.Error.
type bodyReader struct{ io.Reader }

func (r bodyReader) Read(buffer []byte) (int, error) {
	n, err := r.Reader.Read(buffer)
	if err != nil && !errors.Is(err, io.EOF) {
		err = unreadable(err)
	}
	return n, err
}

// offerFile makes the answer a download. The name may be a user's text.
func offerFile(c echo.Context, name string) {
	name = strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) {
			return '_'
		}
		return r
	}, name)
	c.Response().Header().Set(echo.HeaderContentDisposition,
		mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}
