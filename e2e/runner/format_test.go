package runner

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/rig"
	"campref/internal/runnercode"
	"campref/rules"
)

const (
	stationKey = "X0MMB0NC54P0XG4T"
	made       = 1_800_000_600_000
	thisGame   = "z0mk18a0"
)

type waiting struct {
	Game   string     `json:"game"`
	Record rig.Fields `json:"record"`
}

// show has the phone's script make links, and opens them as the server does.
func show(t *testing.T, tab *rig.Tab, items []waiting) (codes []runnercode.Contents, leftOut int) {
	t.Helper()
	key := runnercode.KeyOf(stationKey)
	var shown struct {
		Links   []string
		LeftOut int
	}
	tab.Eval(fmt.Sprintf("imported.makeLinks(%s)", rules.Encode(rig.Fields{
		"address": "http://192.168.100.100:8080/r", "key": key, "game": thisGame, "station": "base-3",
		"device": "0123456789abcd", "epoch": "ABCDEFGH", "made": made, "waiting": items,
	})), &shown)
	for part, link := range shown.Links {
		if len(link) > 1000 {
			t.Errorf("a link has %d characters", len(link))
		}
		_, text, _ := strings.Cut(link, "#")
		sealed, err := runnercode.Parse(text)
		expect.NoError(t, err)
		code, err := sealed.Open(key)
		expect.NoError(t, err)
		expect.Equal(t, "the heading", fmt.Sprint(code.Device, " ", code.Epoch, " ", code.Made, code.Part), fmt.Sprint("0123456789abcd ABCDEFGH ", made, part))
		codes = append(codes, code)
	}
	return codes, shown.LeftOut
}

func randomID(random *rand.Rand) string {
	id := make([]byte, 14)
	for i := range id {
		id[i] = "0123456789abcdefghijklmnopqrstuvwxyz"[random.IntN(36)]
	}
	return string(id) + "-0"
}

func randomValue(random *rand.Rand, earlier []waiting) any {
	if len(earlier) > 0 && random.IntN(12) == 0 {
		return earlier[random.IntN(len(earlier))].Record["id"]
	}
	values := []any{
		nil, true, false, 0, random.IntN(30) - 15, made - random.Int64N(1e6), 1<<53 - 1, -(1<<50 - 1), 1<<50 - 1, 2.5, 1e21,
		"", "blue", "true", "5", `Lišky "Волки" <🦊>`, "00000000000000", "zzzzzzzzzzzzzz-01", randomID(random),
		[]any{1, nil, "a"},
		[]any{},
		[]any{nil, 8191, -8191, nil, 0, random.IntN(100)},
		[]any{8192, 2.5},
		rig.Fields{"a": 1},
	}
	return values[random.IntN(len(values))]
}

func decoded(t *testing.T, data []byte) (record map[string]any) {
	t.Helper()
	expect.NoError(t, json.Unmarshal(data, &record))
	return record
}

func TestGoReadsWhatJavaScriptPacks(t *testing.T) {
	t.Parallel()
	tab := rig.NewDevice(t, rig.Phone).NewTab()
	tab.Import("runner/codes.js")

	t.Run("random records arrive unchanged, each after those that it names", func(t *testing.T) {
		for seed := range uint64(40) {
			random := rand.New(rand.NewPCG(seed, 0))
			items, byID := []waiting{}, map[any]waiting{}
			for range random.IntN(80) {
				record := rig.Fields{"id": []string{"", "", "undo_"}[random.IntN(3)] + randomID(random)}
				for range random.IntN(6) {
					record[[]string{"type", "at", "team", "card", "", "číslo"}[random.IntN(6)]] = randomValue(random, items)
				}
				item := waiting{Game: []string{thisGame, thisGame, "earlier0"}[random.IntN(3)], Record: record}
				items, byID[record["id"]] = append(items, item), item
			}
			codes, leftOut := show(t, tab, items)
			arrived := map[any]bool{}
			for _, code := range codes {
				expect.Equal(t, "the count of codes", code.Parts, len(codes))
				inCode := map[any]bool{}
				for _, data := range code.Records {
					got := decoded(t, data)
					sent := byID[got["id"]]
					if !reflect.DeepEqual(got, decoded(t, rules.Encode(sent.Record))) || sent.Game != string(code.Game) {
						t.Fatalf("seed %d: %v arrived as %s in game %s", seed, sent, data, code.Game)
					}
					inCode[got["id"]], arrived[got["id"]] = true, true
					for _, value := range got {
						if id, isText := value.(string); isText && byID[id].Game == sent.Game && !inCode[id] {
							t.Fatalf("seed %d: %s comes without the record %s", seed, data, id)
						}
					}
				}
			}
			if len(arrived) != len(items) || leftOut != 0 || codes[len(codes)-1].Game != thisGame {
				t.Fatalf("seed %d: %d of %d arrived, and the last code is %+v", seed, len(arrived), len(items), codes[len(codes)-1])
			}
		}
	})

	t.Run("a code holds at least 20 usual records", func(t *testing.T) {
		random := rand.New(rand.NewPCG(1, 0))
		colours := []string{"yellow", "orange", "red", "green", "blue", "violet"}
		guess := func(card string) rig.Fields {
			hit := random.IntN(3) == 0
			return rig.Fields{"type": "guess", "team": 3, "by": 1 + random.IntN(8), "card": card, "number": random.IntN(21), "hit": hit, "paid": random.IntN(3)}
		}
		var card string
		for name, next := range map[string]func(i int, id string) rig.Fields{
			"guesses, each at another card that was sent earlier": func(int, string) rig.Fields { return guess(randomID(random)) },
			"cards and guesses": func(i int, id string) rig.Fields {
				if i%3 > 0 {
					return guess(card)
				}
				card = id
				return rig.Fields{"type": "card", "team": 3, "colour": colours[random.IntN(6)], "number": random.IntN(21)}
			},
			"sales": func(int, string) rig.Fields {
				return rig.Fields{"type": "sale", "team": 1 + random.IntN(8), "colour": colours[random.IntN(6)]}
			},
			"scores": func(i int, _ string) rig.Fields {
				return rig.Fields{"type": "score", "activity": "0123456789abcdef", "team": 1 + i%8, "value": float64(random.IntN(1000)) / 10}
			},
			"children's scores on a day": func(i int, _ string) rig.Fields {
				return rig.Fields{"type": "score", "activity": "0123456789abcdef", "day": "2027-07-14", "team": 1 + i/6, "child": 1 + i, "value": random.IntN(50)}
			},
			"starts, finishes, penalties and giving up": func(i int, _ string) rig.Fields {
				record := rig.Fields{"type": []string{"depart", "arrive"}[i%2], "activity": "0123456789abcdef", "day": "2027-07-14", "team": 1 + i/2}
				switch i % 10 {
				case 5:
					record["type"], record["unfinished"] = "score", true
				case 8:
					record["type"], record["adjustment"], record["value"] = "score", true, 30
				case 9:
					record["addedAs"] = "Medvědi"
				}
				return record
			},
		} {
			random = rand.New(rand.NewPCG(1, 0))
			var items []waiting
			for i := range 60 {
				id := randomID(random)
				record := next(i, id)
				record["id"], record["at"] = id, made-1_200_000+i*20_000+random.IntN(15_000)
				items = append(items, waiting{Game: thisGame, Record: record})
			}
			codes, _ := show(t, tab, items)
			t.Logf("%s: %d", name, len(codes[0].Records))
			if len(codes[0].Records) < 20 {
				t.Errorf("a code holds only %d %s", len(codes[0].Records), name)
			}
		}
	})

	t.Run("a new contest of 100 teams fits in one code with its prizes and its places", func(t *testing.T) {
		random := rand.New(rand.NewPCG(1, 0))
		prizes, all, best := make([]int, 100), make([]any, 100), make([]any, 100)
		for team, place := range random.Perm(100) {
			if prizes[team], all[team] = 500-5*team, place+1; place < 6 {
				best[team] = place + 1
			}
		}
		for _, ranks := range [][]any{all, best} {
			id := randomID(random)
			activity := rig.Fields{"id": id, "type": "activity", "at": made - 9000, "name": strings.Repeat("ж", 60), "typed": true, "prizes": prizes}
			placing := rig.Fields{
				"id": randomID(random), "type": "placing", "at": made, "activity": id, "day": "2027-07-14", "ranks": ranks, "addedTeams": []string{"Bears"},
			}
			codes, leftOut := show(t, tab, []waiting{{thisGame, activity}, {thisGame, placing}})
			expect.Equal(t, "codes, and records left out", []int{len(codes), leftOut}, []int{1, 0})
			expect.SameJSON(t, codes[0].Records[1], string(rules.Encode(placing)))
		}
	})

	t.Run("a code set that leaves out a record does not claim to be whole", func(t *testing.T) {
		codes, leftOut := show(t, tab, []waiting{
			{thisGame, rig.Fields{"id": "long", "note": strings.Repeat("ж", 500)}},
			{thisGame, rig.Fields{"id": "fix", "record": "long"}},
			{thisGame, rig.Fields{"id": "short"}},
		})
		expect.Equal(t, "left out", leftOut, 2)
		expect.Equal(t, "the one code", fmt.Sprintf("%d %d %s", len(codes), codes[0].Parts, codes[0].Records), `1 0 [{"id":"short"}]`)
	})
}
