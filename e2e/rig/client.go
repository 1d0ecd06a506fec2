package rig

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"
)

// Fields is a JSON object: a record, a game's setup, a view.
type Fields = map[string]any

// Client makes HTTP requests with one key. It keeps no cookies and follows no redirects.
type Client struct {
	t      testing.TB
	addr   string
	key    string
	header http.Header
}

// Each request has its own connection, so that none is sent down one that died with a killed server.
var transport = &http.Client{
	Transport:     &http.Transport{DisableKeepAlives: true},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	Timeout:       Timeout,
}

// NewClient calls the server or the proxy at addr with key, or with none if it is empty.
func NewClient(t testing.TB, addr, key string) *Client {
	return &Client{t: t, addr: addr, key: key, header: http.Header{}}
}

// WithHeader returns a client that also sends this header.
func (c *Client) WithHeader(name, value string) *Client {
	copied := *c
	copied.header = c.header.Clone()
	copied.header.Set(name, value)
	return &copied
}

// Get is Do with GET.
func (c *Client) Get(path string) Answer {
	c.t.Helper()
	return c.Do(http.MethodGet, path, nil)
}

// Post is Do with POST.
func (c *Client) Post(path string, body any) Answer {
	c.t.Helper()
	return c.Do(http.MethodPost, path, body)
}

// Upload posts a form with one file.
func (c *Client) Upload(path string, content []byte) Answer {
	c.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	file, err := form.CreateFormFile("file", "chosen")
	must(c.t, err)
	_, err = file.Write(content)
	must(c.t, errors.Join(err, form.Close()))
	return c.WithHeader("Content-Type", form.FormDataContentType()).Post(path, body.Bytes())
}

// Do returns the answer whatever its status. A body of string or []byte goes as it is, and any other as JSON.
func (c *Client) Do(method, path string, body any) Answer {
	c.t.Helper()
	answer, err := c.Try(method, path, body)
	must(c.t, err)
	return answer
}

// Try is Do for when there may be no answer, or for another goroutine.
func (c *Client) Try(method, path string, body any) (Answer, error) {
	content, err := encode(body)
	if err != nil {
		return Answer{}, err
	}
	request, err := http.NewRequestWithContext(c.t.Context(), method, "http://"+c.addr+path, content)
	if err != nil {
		return Answer{}, err
	}
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	if c.key != "" {
		request.Header.Set("Authorization", "Bearer "+c.key)
	}
	maps.Copy(request.Header, c.header)
	request.Host = c.header.Get("Host")

	response, err := transport.Do(request)
	if err != nil {
		return Answer{}, err
	}
	defer response.Body.Close()
	answer := Answer{Status: response.StatusCode, Header: response.Header, t: c.t, request: method + " " + path}
	answer.Body, err = io.ReadAll(response.Body)
	return answer, err
}

func encode(body any) (io.Reader, error) {
	switch body := body.(type) {
	case nil:
		return http.NoBody, nil
	case string:
		return strings.NewReader(body), nil
	case []byte:
		return bytes.NewReader(body), nil
	default:
		text, err := json.Marshal(body)
		return bytes.NewReader(text), err
	}
}

// Answer is an HTTP response, read whole.
type Answer struct {
	Status int
	Header http.Header
	Body   []byte

	t       testing.TB
	request string
}

// Problem is why a request or a record was refused.
type Problem struct {
	Code, Message string
}

// Expect fails unless the answer has this status.
func (a Answer) Expect(status int) Answer {
	a.t.Helper()
	if a.Status != status {
		a.t.Fatalf("want status %d, got %v", status, a)
	}
	return a
}

// Decode reads the body as JSON.
func (a Answer) Decode(into any) {
	a.t.Helper()
	if err := json.Unmarshal(a.Body, into); err != nil {
		a.t.Fatalf("%v in %v", err, a)
	}
}

// Problem is the error in the body, or zero if it has none.
func (a Answer) Problem() Problem {
	a.t.Helper()
	var body struct{ Error Problem }
	a.Decode(&body)
	return body.Error
}

func (a Answer) String() string { return fmt.Sprintf("%d to %s: %.2000s", a.Status, a.request, a.Body) }
