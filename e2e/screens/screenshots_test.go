package screens

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/rig"
)

var (
	outFlag     = flag.String("out", "", "save screenshots of the tour in this folder, given as an absolute path")
	screensFlag = flag.String("screens", "", "SECTION or SECTION/SCREEN, each a regular expression; all if empty")
	sizeFlag    = flag.String("size", "own", "a list of own, phone, laptop, projector or WIDTHxHEIGHT")
	langFlag    = flag.String("lang", "en", "a list of languages")
	schemeFlag  = flag.String("scheme", "light", "a list of light and dark")
	wholeFlag   = flag.Bool("whole-page", false, "include what is scrolled out of sight")
)

var notInFileName = regexp.MustCompile(`[^\w-]+`)

func TestScreenshots(t *testing.T) {
	if *outFlag == "" {
		t.Skip("give -out to save screenshots")
	}
	if !filepath.IsAbs(*outFlag) {
		t.Fatalf("-out %s is not an absolute path", *outFlag)
	}
	expect.NoError(t, os.MkdirAll(*outFlag, 0o755))
	sectionPattern, screenPattern := parseScreens(t)
	sizes, schemes := parseSizes(t), parseSchemes(t)

	var matched atomic.Bool
	t.Cleanup(func() {
		if !matched.Load() {
			t.Errorf("-screens %s matches no screen; the sections are %v", *screensFlag, slices.Sorted(maps.Keys(sections)))
		}
	})
	for language := range strings.SplitSeq(*langFlag, ",") {
		for sectionName, section := range sections {
			if !sectionPattern.MatchString(sectionName) {
				continue
			}
			save := func(t *testing.T, tab *rig.Tab, name string) {
				t.Helper()
				if screenPattern.MatchString(name) {
					matched.Store(true)
					prefix := sectionName + "_" + notInFileName.ReplaceAllString(name, "-") + "_" + language
					saveScreenshots(t, tab, prefix, sizes, schemes)
				}
			}
			t.Run(language+"/"+sectionName, func(t *testing.T) {
				t.Parallel()
				section(tour{t, rig.Language(language), rig.Projector, save})
			})
		}
	}
}

// saveScreenshots saves the tab at each size in each scheme, and leaves it at the size that it had.
func saveScreenshots(t *testing.T, tab *rig.Tab, prefix string, sizes []rig.Screen, schemes []string) {
	t.Helper()
	own := tab.Screen()
	defer tab.Resize(own)
	for _, size := range sizes {
		if size == (rig.Screen{}) {
			size = own
		}
		tab.Resize(size)
		for _, scheme := range schemes {
			tab.SetScheme(scheme)
			tab.FinishAnimations()
			path := filepath.Join(*outFlag, fmt.Sprintf("%s_%dx%d_%s.png", prefix, size.Width, size.Height, scheme))
			if *wholeFlag {
				tab.Screenshot(path)
			} else {
				expect.NoError(t, os.WriteFile(path, tab.ViewportPicture(), 0o644))
			}
		}
	}
}

func parseScreens(t *testing.T) (section, screen *regexp.Regexp) {
	t.Helper()
	before, after, _ := strings.Cut(*screensFlag, "/")
	section, err := regexp.Compile(before)
	expect.NoError(t, err)
	screen, err = regexp.Compile(after)
	expect.NoError(t, err)
	return section, screen
}

// parseSizes gives "own" as the zero Screen: a phone for a station, and a projector for any other page.
func parseSizes(t *testing.T) (sizes []rig.Screen) {
	t.Helper()
	const widestTouchScreen = 900
	named := map[string]rig.Screen{"own": {}, "phone": rig.Phone, "laptop": rig.Laptop, "projector": rig.Projector}
	for text := range strings.SplitSeq(*sizeFlag, ",") {
		size, known := named[text]
		if !known {
			if _, err := fmt.Sscanf(text, "%dx%d", &size.Width, &size.Height); err != nil || min(size.Width, size.Height) < 1 {
				t.Fatalf("-size %s is not own, phone, laptop, projector or WIDTHxHEIGHT", text)
			}
			size.Touch = size.Width <= widestTouchScreen
		}
		sizes = append(sizes, size)
	}
	return sizes
}

func parseSchemes(t *testing.T) []string {
	t.Helper()
	schemes := strings.Split(*schemeFlag, ",")
	for _, scheme := range schemes {
		if scheme != "light" && scheme != "dark" {
			t.Fatalf("-scheme %s is not light or dark", scheme)
		}
	}
	return schemes
}
