package simulation_test

import (
	"cmp"
	"flag"
	"maps"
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
	needed := usage{}
	for _, name := range firewall.FormNames() {
		needed["desk: "+name] = slices.Contains(campForms, name)
	}
	playUntilUsed(t, firewallGames, needed)
}

func TestAllSavedIsTrueThroughoutACamp(t *testing.T) {
	t.Parallel()
	needed := usage{}
	for _, name := range campForms {
		needed.offer("desk: " + name)
	}
	playUntilUsed(t, camps, needed)
}

func TestNoContestPaysWrongPrizesWithoutANotice(t *testing.T) {
	t.Parallel()
	needed := usage{}
	for _, slip := range slipsOfContests {
		needed[string(slip)] = slip == noSlip
	}
	playUntilUsed(t, scoredCamps, needed)
}

// playUntilUsed plays the seeds that the flags ask for. Without flags it plays the varied seeds, and then as many
// others as it takes to use all that is needed.
func playUntilUsed[Move any](t *testing.T, s simulation[Move], needed usage) {
	t.Helper()
	var seeds []uint64
	if *games == 0 {
		seeds = slices.Clone(s.varied)
	}
	for i := range uint64(cmp.Or(*games, mostGames)) {
		seeds = append(seeds, *firstSeed+i)
	}
	in, bySeed := startNode(t), map[uint64]usage{}
	for i, seed := range seeds {
		if *games == 0 && i >= len(s.varied) && len(needed.unused()) == 0 {
			break
		}
		bySeed[seed] = usage{}
		playSeed(t, in, s, seed, bySeed[seed])
		for name, used := range bySeed[seed] {
			if before, known := needed[name]; known || s.usesAllOffered {
				needed[name] = before || used
			}
		}
	}
	t.Logf("%d seeds were played, and the most varied are %v", len(bySeed), mostVaried(bySeed, needed))
	if len(needed.unused()) > 0 && len(bySeed) >= mostGames {
		t.Errorf("no move uses %q", needed.unused())
	}
}

// mostVaried picks a few seeds that between them use all the needed forms that any seed used.
func mostVaried(bySeed map[uint64]usage, needed usage) (picked []uint64) {
	seeds, left := slices.Sorted(maps.Keys(bySeed)), slices.Collect(maps.Keys(needed))
	leftAfter := func(seed uint64) []string {
		return slices.DeleteFunc(slices.Clone(left), func(name string) bool { return bySeed[seed][name] })
	}
	for {
		best := slices.MinFunc(seeds, func(a, b uint64) int { return cmp.Compare(len(leftAfter(a)), len(leftAfter(b))) })
		if len(leftAfter(best)) == len(left) {
			return picked
		}
		picked, left = append(picked, best), leftAfter(best)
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
	// varied are the seeds that a long run has named as the most varied. A change of the moves outdates them, which
	// only makes the test slower.
	varied []uint64
	// usesAllOffered is set if every form and correction that a page offers must be used.
	usesAllOffered bool
}

var (
	firewallGames = simulation[move]{movesOf: movesOf, play: playGame, varied: []uint64{2, 22, 32, 35, 40, 47, 49, 62, 78, 112}, usesAllOffered: true}
	camps         = simulation[campMove]{movesOf: campMovesOf, play: playCamp, varied: []uint64{13, 29, 91, 442, 619, 892}}
	scoredCamps   = simulation[contestMove]{movesOf: contestMovesOf, play: playScoredCamp, varied: []uint64{2, 14, 74, 28, 8, 97}}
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
