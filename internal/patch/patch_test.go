package patch_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"campref/internal/patch"
)

func TestAPatchGivesThePresentMessage(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		parts := rapid.SliceOfN(rapid.SliceOfN(rapid.ByteRange(0, 3), 0, 300), 1, 6).Draw(t, "parts")
		message := rapid.SliceOf(rapid.SampledFrom(parts))
		old, present := slices.Concat(message.Draw(t, "old")...), slices.Concat(message.Draw(t, "present")...)
		if got, err := patch.Apply(old, patch.Make(old, present)); err != nil || !bytes.Equal(got, present) {
			t.Fatalf("got %v and %v", got, err)
		}
	})
}

func TestARowThatMovesAndARowThatChangesCostAFewBytes(t *testing.T) {
	t.Parallel()
	var rows []string
	for team := range 1000 {
		rows = append(rows, fmt.Sprintf(`<li data-team="%d"><b>Patrol %d</b> <span class="points">%d</span></li>`, team, team, 7*team))
	}
	old := []byte(strings.Join(rows, ""))
	rows[900], rows[100], rows[500] = rows[100], rows[900], strings.Replace(rows[500], "3500", "12", 1)
	if size := len(patch.Make(old, []byte(strings.Join(rows, "")))); size > 150 {
		t.Errorf("the patch has %d bytes", size)
	}
}

func TestAPatchOfAnotherMessageIsRefused(t *testing.T) {
	t.Parallel()
	long := bytes.Repeat([]byte("long"), 20)
	if _, err := patch.Apply([]byte("short"), patch.Make(long, long)); err == nil {
		t.Error("it was applied")
	}
}
