package handlers

import (
	"fmt"
	"testing"

	"campref/e2e/expect"
)

func TestKeptAnswersStayWithinTheirLimitsAndTheOldestGoFirst(t *testing.T) {
	t.Parallel()
	for size, want := range map[int]int{1: maxKeptAnswers, megabyte: 16, maxKeptBytes + 1: 0} {
		var kept keptAnswers
		body := make([]byte, size)
		for i := range 600 {
			kept.add(keptAnswer{key: "key", device: fmt.Sprint(i), tag: fmt.Sprint(i), body: body}, "")
		}
		expect.Equal(t, fmt.Sprint("answers of ", size, " bytes"), len(kept.answers), want)
		expect.Equal(t, "the newest is kept", kept.find("key", "599") != nil, want > 0)
	}
}
