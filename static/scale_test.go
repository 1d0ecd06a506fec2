package static

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
)

var (
	fontSize = regexp.MustCompile(`(?m)^\s*(?:font|font-size|--[\w-]+-size):([^;]*);( /\* off the scale: \w)?`)
	// sizeAllowed is a line's height, a floor in pixels under type that scales, and the size of the type around.
	sizeAllowed = regexp.MustCompile(`/ [\d.]+(?:mm)?|max\(\d+px,|(?:^|\s)1em\b`)
	length      = regexp.MustCompile(`\d(?:r?em|px|pt|mm|%)|\b(?:small|smaller|medium|large|larger)\b`)
	step        = regexp.MustCompile(`--(?:text|ratio|space)-\d+`)
)

// offScale lists the font sizes in a style sheet that are not steps of the scale, and the steps that the scale lacks.
func offScale(css, scale string) (found []string) {
	for _, match := range fontSize.FindAllStringSubmatch(css, -1) {
		value, excused := match[1], match[2] != ""
		if !excused && length.MatchString(sizeAllowed.ReplaceAllString(value, "")) {
			found = append(found, strings.TrimSpace(value))
		}
	}
	for _, name := range step.FindAllString(css, -1) {
		if !strings.Contains(scale, name+":") {
			found = append(found, name)
		}
	}
	return found
}

func TestEveryFontSizeIsOnTheScale(t *testing.T) {
	sheets := os.DirFS("css")
	scale, err := fs.ReadFile(sheets, "scale.css")
	if err != nil {
		t.Fatal(err)
	}
	err = fs.WalkDir(sheets, ".", func(name string, entry fs.DirEntry, err error) error {
		// Phones keep the joining page for good, so its style sheet stands alone.
		if err != nil || entry.IsDir() || name == "join.css" {
			return err
		}
		css, err := fs.ReadFile(sheets, name)
		for _, size := range offScale(string(css), string(scale)) {
			t.Errorf("css/%s: %s is not a step in css/scale.css", name, size)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestASizeIsOffTheScaleUnlessItIsAStepOrGivesAReason(t *testing.T) {
	for declaration, want := range map[string]int{
		"font-size: var(--text-16);":                      0,
		"font-size: max(12px, var(--text-16));":           0,
		"font: 700 var(--text-16) / 16mm serif;":          0,
		"font-size: 26px; /* off the scale: a drawing */": 0,
		"font-size: 0.95rem;":                             1,
		"font-size: 1.1em;":                               1,
		"font-size: smaller;":                             1,
		"font-size: clamp(var(--text-16), 4vw, 22px);":    1,
		"font:\n    700 13pt / 1.2 serif;":                1,
		"--figure-size: 2rem;":                            1,
		"gap: var(--space-7);":                            1,
	} {
		if got := offScale(declaration, "--text-16: 1rem;"); len(got) != want {
			t.Errorf("%s has %q off the scale, want %d", declaration, got, want)
		}
	}
}
