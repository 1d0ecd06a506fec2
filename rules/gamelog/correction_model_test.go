package gamelog_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"campref/rules"
	"campref/rules/gamelog"
)

// outcome is what corrections can change about an entry.
type outcome struct {
	at          rules.Stamp
	seconds     rules.Optional[int]
	void, fixed bool
}

func outcomeOf(entry *lap) outcome { return outcome{entry.At, entry.Seconds, entry.Void, entry.Fixed} }

// modelOutcomes works every entry out from the whole log, and remembers nothing.
func modelOutcomes(stored []*lap) []outcome {
	outcomes := make([]outcome, len(stored))
	rank := map[rules.Station]int{rules.Organiser: 1}
	for position, entry := range slices.Backward(stored) {
		inForce := slices.DeleteFunc(slices.Clone(stored), func(other *lap) bool {
			return other.Record.Value != entry.ID || outcomes[other.Position].void
		})
		slices.SortStableFunc(inForce, func(a, b *lap) int {
			return cmp.Or(rank[a.Sender]-rank[b.Sender], cmp.Compare(outcomes[a.Position].at, outcomes[b.Position].at))
		})
		result := outcomeOf(entry)
		for _, correction := range inForce {
			if correction.Type == gamelog.TypeVoid {
				result.void = true
				continue
			}
			result.fixed, result.at = true, correction.NewAt.Or(result.at)
			if seconds := outcomes[correction.Position].seconds; seconds.Set {
				result.seconds = seconds
			}
		}
		outcomes[position] = result
	}
	return outcomes
}

// correctAtRandom names the latest entry so many times in ten, and otherwise any. The log may refuse the correction.
func (r race) correctAtRandom(random *rand.Rand, stored []*lap, chained, voids int) (*lap, error) {
	target := stored[len(stored)-1]
	if random.IntN(10) >= chained {
		target = stored[random.IntN(len(stored))]
	}
	sender := target.Owner
	fields := fmt.Sprintf(`"type":"fix","seconds":%d`, len(stored))
	if random.IntN(8) == 0 {
		sender = rules.Organiser
	}
	if random.IntN(10) < voids {
		fields = `"type":"void"`
	} else if random.IntN(6) == 0 {
		sender, fields = rules.Organiser, fmt.Sprintf(`"type":"fix","newAt":%d`, 1+random.IntN(60))
	}
	sent, err := rules.ParseSubmission(fmt.Appendf(nil, `{"id":"c%d","record":%q,%s}`, len(stored), target.ID, fields), sender)
	if err != nil {
		r.t.Fatal(err)
	}
	return r.Judge(sent, rules.Stamp(len(stored)+random.IntN(5)), func(*lap) error { return nil })
}

func TestAnyTreeOfVoidsAndFixesComesToWhatTheModelSaysWheneverItIsAskedFor(t *testing.T) {
	for seed := range uint64(600) {
		random := rand.New(rand.NewPCG(seed, 0))
		chained, voids := random.IntN(11), random.IntN(11)
		r := newRace(t)
		r.play(step{ada, 1, lapOf60, ""}, step{ben, 2, lapOf60, ""})
		stored := slices.Clone(r.Records().Stored)
		for range 80 {
			entry, err := r.correctAtRandom(random, stored, chained, voids)
			if err != nil {
				continue
			}
			r.Add(entry)
			stored = append(stored, entry)

			// What was asked for before decides which shortcuts the log can take.
			var asked []*lap
			switch roll := random.IntN(10); {
			case roll < 6:
				asked = []*lap{r.Corrected(entry.Root)}
			case roll == 6:
				asked = []*lap{r.Corrected(random.IntN(len(stored)))}
			case roll == 7:
				asked = r.Records().Corrected
			}
			want := modelOutcomes(stored)
			for _, got := range asked {
				if outcomeOf(got) != want[got.Position] {
					t.Fatalf("seed %d: of %d entries, %s is %+v, want %+v", seed, len(stored), got.ID, outcomeOf(got), want[got.Position])
				}
			}
		}
	}
}
