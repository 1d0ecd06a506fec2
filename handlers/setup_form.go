package handlers

import (
	"encoding/base64"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"campref/internal/roster"
	"campref/views/newgame"
)

// maxSetupForm is how much of the form is read, so that a file past its limit does not cost the typed settings.
const maxSetupForm = 32 * megabyte

// readSetupForm returns the form's values, and the file that was just chosen or that the page has kept.
func readSetupForm(c echo.Context) (url.Values, newgame.ListFile, error) {
	var file newgame.ListFile
	if err := limitBody(c, maxSetupForm, bodyWithin); err != nil {
		drainBody(c)
		return nil, file, unreadable(&http.MaxBytesError{Limit: maxBody})
	}
	form, err := c.Request().MultipartReader()
	if errors.Is(err, http.ErrNotMultipart) {
		values, err := readForm(c)
		return values, file, err
	}
	var values url.Values
	if err == nil {
		values, file, err = readParts(form)
	}
	if err == nil && file.Name == "" && values.Get("preview") != "withoutFile" {
		file.Name = values.Get("keptName")
		file.Data, err = base64.StdEncoding.DecodeString(values.Get("kept"))
	}
	if err != nil {
		return nil, file, unreadable(err)
	}
	return values, file, nil
}

// readParts keeps one byte more of a file than a list may have, which is enough to refuse it.
func readParts(form *multipart.Reader) (values url.Values, file newgame.ListFile, err error) {
	values = url.Values{}
	left := maxBody + base64.StdEncoding.EncodedLen(roster.MaxSize)
	for {
		part, err := form.NextPart()
		if err == io.EOF { //nolint:errorlint // A form that is cut short gives a wrapped EOF.
			return values, file, nil
		} else if err != nil {
			return nil, file, err
		}
		if part.FileName() != "" {
			file.Name = part.FileName()
			if file.Data, err = io.ReadAll(io.LimitReader(part, roster.MaxSize+1)); err != nil {
				return nil, file, err
			}
			continue
		}
		value, err := io.ReadAll(io.LimitReader(part, int64(left)+1))
		if err != nil {
			return nil, file, err
		}
		if left -= len(part.FormName()) + len(value); left < 0 {
			return nil, file, &http.MaxBytesError{Limit: maxBody}
		}
		values.Add(part.FormName(), string(value))
	}
}
