package simulation_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"campref/views/firewall"
)

var (
	games         = flag.Int("games", 0, "play this many games, and not only as many as use every form")
	firstSeed     = flag.Uint64("seed", 1, "the seed of the first game")
	shrinks       = flag.Bool("shrink", true, "take moves out of a game that fails, for as long as it still does")
	tells         = flag.Bool("story", false, "print the story of every game")
	tellsRequests = flag.Bool("requests", false, "put the phones' requests in the story")
)

// mostGames is how many games may pass before a form or a correction must have been used.
const mostGames = 80

// campForms mend what a phone could not have known. The camps use them, and the single games all the other forms.
var campForms = []string{"move-station", "remove-former", "restore-card"}

func TestEveryGameEndsInItsTrueResultAndEveryFormIsUsed(t *testing.T) {
	t.Parallel()
	used := usage{}
	for _, name := range firewall.FormNames() {
		used["desk: "+name] = slices.Contains(campForms, name)
	}
	playUntilUsed(t, firewallGames, used, used.unused)
}

func TestAllSavedIsTrueThroughoutACamp(t *testing.T) {
	t.Parallel()
	used := usage{}
	playUntilUsed(t, camps, used, func() []string {
		return slices.DeleteFunc(slices.Clone(campForms), func(name string) bool { return used["desk: "+name] })
	})
}

func playUntilUsed[Move any](t *testing.T, s simulation[Move], used usage, unused func() []string) {
	t.Helper()
	in, played := startNode(t), 0
	for ; played < *games || *games == 0 && played < mostGames && len(unused()) > 0; played++ {
		playSeed(t, in, s, *firstSeed+uint64(played), used)
	}
	t.Logf("%d seeds were played", played)
	if len(unused()) > 0 && played >= mostGames {
		t.Errorf("no move uses %q", unused())
	}
}

func TestEveryGameEndsInItsTrueResultInChromium(t *testing.T) {
	t.Parallel()
	for played := range uint64(max(1, *games)) {
		t.Run("game", func(t *testing.T) { playSeed(t, startChromium(t), firewallGames, *firstSeed+played, usage{}) })
	}
}

// simulation makes a seed's moves, and plays any selection of them to the end.
type simulation[Move any] struct {
	movesOf func(seed uint64) []Move
	play    func(w *world, seed uint64, moves []Move)
}

var (
	firewallGames = simulation[move]{movesOf, playGame}
	camps         = simulation[campMove]{campMovesOf, playCamp}
)

func playSeed[Move any](t *testing.T, in browsers, s simulation[Move], seed uint64, used usage) {
	t.Helper()
	play := func(moves []Move, used usage) (*failure, string) {
		return inNewWorld(t, in, seed, used, func(w *world) { s.play(w, seed, moves) })
	}
	moves := s.movesOf(seed)
	failed, story := play(moves, used)
	if failed == nil {
		if *tells {
			t.Logf("seed %d:\n%s", seed, story)
		}
		return
	}
	// Long runs of moves go first, then ever shorter ones.
	for size := len(moves) / 2; size > 0 && *shrinks; size /= 2 {
		for from := 0; from < len(moves); {
			fewer := slices.Delete(slices.Clone(moves), from, min(from+size, len(moves)))
			if still, shorter := play(fewer, usage{}); still != nil && still.promise == failed.promise {
				moves, failed, story = fewer, still, shorter
			} else {
				from += size
			}
		}
	}
	t.Errorf("seed %d breaks the promise that %s: %s\nIn %d moves:\n%s", seed, failed.promise, failed.detail, len(moves), story)
}

// inNewWorld returns the first promise that is broken.
func inNewWorld(t *testing.T, in browsers, seed uint64, used usage, play func(*world)) (failed *failure, story string) {
	t.Helper()
	w := newWorld(in, used)
	defer func() {
		fault := recover()
		must(t, w.close())
		story = strings.Join(w.story, "\n")
		if failed, _ = fault.(*failure); failed == nil && fault != nil {
			t.Logf("seed %d:\n%s", seed, story)
			panic(fault)
		}
	}()
	w.dice = rand.New(rand.NewPCG(seed, 1))
	play(w)
	return nil, ""
}
