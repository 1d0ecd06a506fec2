package handlers

import (
	"encoding/base64"
	"errors"
	"io"
	"maps"
	"mime/multipart"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"campref/internal/roster"
	"campref/views/newgame"
)

// maxSetupForm is how much of the form is read, so that a file past its limit does not cost the typed settings.
const maxSetupForm = 32 * megabyte

// readSetupForm returns the form's values. A file that was just chosen takes the place of the file that the page has
// kept.
func readSetupForm(c echo.Context) (url.Values, error) {
	if err := limitBody(c, maxSetupForm, bodyWithin); err != nil {
		drainBody(c)
		return nil, unreadable(&http.MaxBytesError{Limit: maxBody})
	}
	form, err := c.Request().MultipartReader()
	if errors.Is(err, http.ErrNotMultipart) {
		return readForm(c)
	}
	var values url.Values
	if err == nil {
		values, err = readParts(form)
	}
	if err != nil {
		return nil, unreadable(err)
	}
	return values, nil
}

// readParts keeps one byte more of a file than a list may have, which is enough to refuse it.
func readParts(form *multipart.Reader) (url.Values, error) {
	values, chosen := url.Values{}, url.Values{}
	left := maxBody + base64.StdEncoding.EncodedLen(roster.MaxSize)
	for {
		part, err := form.NextPart()
		if err == io.EOF { //nolint:errorlint // A form that is cut short gives a wrapped EOF.
			maps.Copy(values, chosen)
			return values, nil
		} else if err != nil {
			return nil, err
		}
		if part.FileName() != "" {
			file, err := io.ReadAll(io.LimitReader(part, roster.MaxSize+1))
			if err != nil {
				return nil, err
			}
			chosen = url.Values{newgame.FileNameField: {part.FileName()}, newgame.FileField: {base64.StdEncoding.EncodeToString(file)}}
			continue
		}
		value, err := io.ReadAll(io.LimitReader(part, int64(left)+1))
		if err != nil {
			return nil, err
		}
		if left -= len(part.FormName()) + len(value); left < 0 {
			return nil, &http.MaxBytesError{Limit: maxBody}
		}
		values.Add(part.FormName(), string(value))
	}
}
