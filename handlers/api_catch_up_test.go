package handlers_test

import (
	"fmt"
	"strings"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/rig"
	"campref/internal/patch"
)

func TestAJoinIsAPatchOnlyToAnAnswerThatTheSamePhoneCanHave(t *testing.T) {
	t.Parallel()
	c := newCamp(t)
	records := []rig.Fields{record("berries", "activity", 0, "name", "Berries")}
	for i := range 200 {
		records = append(records, score(fmt.Sprint("score", i), 1, "berries", i%3+1, i))
	}
	c.ada.Store(c.Game, records...)
	tagOf := func(answer rig.Answer) string { return answer.Header.Get("Campref-Tag") }
	rejoin := func(phone *rig.Client, has rig.Answer) rig.Answer {
		return phone.Post("/api/join?have="+tagOf(has), "{}").Expect(200)
	}
	isWhole := func(answer rig.Answer) bool {
		return strings.HasPrefix(answer.Header.Get("Content-Type"), "application/json")
	}
	phone := c.ada.WithHeader("Campref-Device", "phone")
	expect.Equal(t, "a program's tag", tagOf(phone.Post("/api/join", "{}").Expect(200)), "")

	first := rejoin(phone, rig.Answer{})
	c.ada.Store(c.Game, score("missed", 2, "berries", 1, 7))
	lost := rejoin(phone, first)
	rejoin(c.ada.WithHeader("Campref-Device", "tablet"), rig.Answer{})
	second := rejoin(phone, first)
	whole, err := patch.Apply(first.Body, second.Body)
	expect.Equal(t, "the patch's error", err, nil)
	expect.Contains(t, string(whole), `"id":"missed"`, `"id":"score199"`)
	if len(second.Body) > 1000 || len(whole) < 20_000 {
		t.Errorf("the patch has %d bytes, for an answer of %d", len(second.Body), len(whole))
	}

	expect.Equal(t, "another key gets it whole", isWhole(rejoin(c.ben.WithHeader("Campref-Device", "phone"), second)), true)
	expect.Equal(t, "whole after an answer that the phone never had", isWhole(rejoin(phone, lost)), true)
	held := rejoin(phone, rig.Answer{})
	c.server.Restart()
	expect.Equal(t, "whole after a restart", isWhole(rejoin(phone, held)), true)
}
