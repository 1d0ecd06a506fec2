package expect

import (
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"campref/e2e/rig"
)

func Equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

func SameJSON(t *testing.T, body []byte, want string) {
	t.Helper()
	var values [2]any
	for i, text := range [][]byte{body, []byte(want)} {
		if err := json.Unmarshal(text, &values[i]); err != nil {
			t.Fatalf("%v in %s", err, text)
		}
	}
	Equal(t, "the JSON", values[0], values[1])
}

func Contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from %s", part, text)
		}
	}
}

func Lacks(t *testing.T, text string, secrets ...string) {
	t.Helper()
	for _, secret := range secrets {
		if strings.Contains(text, secret) {
			t.Errorf("%q is given away by %s", secret, text)
		}
	}
}

func NoError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Submatch returns the group of a pattern in a page.
func Submatch(t *testing.T, page, pattern string) string {
	t.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(page)
	if match == nil {
		t.Fatalf("%s is missing from %s", pattern, page)
	}
	return match[1]
}

// EventuallyEqual waits until read returns want.
func EventuallyEqual(t *testing.T, what string, read func() []string, want []string) {
	t.Helper()
	rig.Eventually(t, func() error {
		if got := read(); fmt.Sprintf("%q", got) != fmt.Sprintf("%q", want) {
			return fmt.Errorf("%s: got %q, want %q", what, got, want)
		}
		return nil
	})
}
