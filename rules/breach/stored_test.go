package breach

import (
	"encoding/json"
	"os"
	"testing"

	"campref/rules"
)

// result is how a game went.
type result struct {
	Teams        []Standing `json:"teams"`
	MoneyByRound [][]int    `json:"fortunes"`
	Rolls        [][2]int   `json:"rolls"`
	Cards        []CardID   `json:"cards"` // in the decks, the discards and the hands, at the end
}

func resultOf(state *State) result {
	r := result{Teams: state.Places(), MoneyByRound: state.table.moneyByRound, Cards: ids(allCards(state.table))}
	for _, entry := range state.table.story {
		if entry.What == Rolled {
			r.Rolls = append(r.Rolls, entry.Dice)
		}
	}
	return r
}

// The files stand for the games that people have stored. If this fails, mend the code and not the files.
func TestStoredGameStillHasTheResultThatItHad(t *testing.T) {
	file, err := os.ReadFile("testdata/export.json")
	must(t, err)
	stored, err := rules.ReadExport(file, []rules.Kind{Kind})
	must(t, err)
	state := stored.State.(*State)

	var want result
	file, err = os.ReadFile("testdata/result.json")
	must(t, err)
	must(t, json.Unmarshal(file, &want))
	equal(t, "the result", resultOf(state), want)
	equal(t, "what the game leaves untried", uncoveredCases(state), nil)
}

// uncoveredCases lists the uses of chance, and the other events of a game, that never occur in its story.
func uncoveredCases(state *State) []string {
	seen := map[string]bool{}
	for _, h := range state.table.story {
		seen[string(h.What)+string(h.Deck)] = true
		seen["APT"] = seen["APT"] || h.What == Attacked && h.Battle.APTs() > 0
		seen["Awareness"] = seen["Awareness"] || h.What == Defended && h.Card.Die > 0
		seen["lost cards"] = seen["lost cards"] || h.What == EventDrawn && h.Card.Event.Cards < 0
	}
	var lacking []string
	for _, turn := range []string{
		"taxedattack", "taxeddefence", "taxedmarket", "APT", "Awareness", "lost cards", "declined", "boughtOff", "takenBack", "ruined",
	} {
		if !seen[turn] {
			lacking = append(lacking, turn)
		}
	}
	return lacking
}
