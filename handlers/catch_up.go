package handlers

import (
	"crypto/rand"
	"net/http"
	"slices"
	"sync"

	"github.com/labstack/echo/v4"

	"campref/internal/patch"
)

// A station's page keeps the answer to its last join, and names it by its tag in the query of its next join and of its
// live connection. It is then sent a patch to that answer. If the server no longer has the answer, it sends everything.
const (
	haveParam = "have"
	tagHeader = "Campref-Tag"
	patchType = "application/vnd.campref.patch"

	maxKeptAnswers = 500
	maxKeptBytes   = 16 * megabyte
)

// keptAnswers has the answers that the phones have, oldest first.
type keptAnswers struct {
	mu      sync.Mutex
	answers []keptAnswer
}

type keptAnswer struct {
	key, device, tag string
	body             []byte
}

// find returns nil for an answer to another key, of which a patch would give away parts.
func (k *keptAnswers) find(key, tag string) []byte {
	k.mu.Lock()
	defer k.mu.Unlock()
	if i := slices.IndexFunc(k.answers, func(kept keptAnswer) bool { return kept.tag == tag && kept.key == key }); i >= 0 {
		return k.answers[i].body
	}
	return nil
}

// add replaces a device's answers, except the one that it has: the new one may be lost on its way.
func (k *keptAnswers) add(answer keptAnswer, has string) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.answers = append(slices.DeleteFunc(k.answers, func(kept keptAnswer) bool {
		return kept.key == answer.key && kept.device == answer.device && kept.tag != has
	}), answer)
	size := 0
	for i, kept := range slices.Backward(k.answers) {
		if size += len(kept.body); size > maxKeptBytes || len(k.answers)-i > maxKeptAnswers {
			k.answers = slices.Delete(k.answers, 0, i+1)
			break
		}
	}
}

// answerThatPageHas returns the kept answer that a request names, or nil.
func (s *server) answerThatPageHas(c echo.Context) []byte {
	return s.keptAnswers.find(callerOf(c).Secret, c.QueryParam(haveParam))
}

// keepAnswer tags an answer for a page that will keep it too.
func (s *server) keepAnswer(c echo.Context, body []byte) {
	if !c.QueryParams().Has(haveParam) {
		return
	}
	answer := keptAnswer{key: callerOf(c).Secret, device: digest([]byte(c.Request().Header.Get(deviceHeader))), tag: rand.Text(), body: body}
	s.keptAnswers.add(answer, c.QueryParam(haveParam))
	c.Response().Header().Set(tagHeader, answer.tag)
}

// sendWhatPageLacks sends JSON, as a patch if the page has an earlier answer.
func (s *server) sendWhatPageLacks(c echo.Context, body []byte) error {
	if has := s.answerThatPageHas(c); has != nil {
		return c.Blob(http.StatusOK, patchType, patch.Make(has, body))
	}
	return c.JSONBlob(http.StatusOK, body)
}
