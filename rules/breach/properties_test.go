package breach

import (
	"encoding/json"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"campref/rules"
)

func TestEveryCardIsAlwaysInExactlyOnePlace(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := newRandomGame(t)
		g.playOut(func(*State) { everyCardIsInOnePlace(t, g.table()) })
	})
}

func TestReplayingTheLogOrItsExportGivesTheSameGame(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := newRandomGame(t)
		states := []*State{g.state()}
		g.playOut(func(*State) { states = append(states, g.state()) })
		length := len(g.log) - rapid.IntRange(0, len(g.log)).Draw(t, "records left out")
		want := dumpState(states[length])

		replayed, err := Kind.Open(g.setup, g.log[:length])
		must(t, err)
		equal(t, "the replayed game", dumpState(replayed.State().(*State)), want)
		file, err := rules.Exported{Played: rules.Played{Setup: g.setup, Records: g.log[:length], End: g.now()}}.File()
		must(t, err)
		imported, err := rules.ReadExport(file, []rules.Kind{Kind})
		must(t, err)
		equal(t, "the imported game", dumpState(imported.State.(*State)), want)
	})
}

func TestStateThatWasHandedOutNeverChanges(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := newRandomGame(t)
		kept := map[*State]string{}
		g.playOut(func(*State) {
			if state := g.state(); g.sometimes() {
				kept[state] = dumpState(state)
			}
		})
		for state, then := range kept {
			equal(t, "an earlier state", dumpState(state), then)
		}
	})
}

func TestMoveThatIsNotListedIsRefusedAndChangesNothing(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := newRandomGame(t)
		g.playOut(func(*State) {
			if !g.sometimes() {
				return
			}
			before, rolls := dumpState(g.state()), g.table().dice.used
			for _, team := range slices.Repeat(g.table().inOrder(1), 3) {
				var move Move
				must(t, json.Unmarshal(g.anyMove(), &move))
				if !slices.Contains(g.view(team).Moves, move) {
					equal(t, "the refusal", rules.CodeOf(g.send(SeatOf(team), move)), rules.IllegalMove)
				}
			}
			equal(t, "the game and its dice", []any{dumpState(g.state()), g.table().dice.used}, []any{before, rolls})
		})
	})
}

// cloneWithNewDice returns a game in the same position, with another seed.
func (g *game) cloneWithNewDice() *game {
	state := g.gameLog.state
	state.table = state.table.clone()
	state.table.story = slices.Clip(state.table.story)
	state.seed++
	state.table.dice = newDice(state.seed)
	return &game{t: g.t, setup: g.setup, gameLog: &gameLog{state: state}}
}

func TestEveryListedMoveIsAcceptedWithOnlyAnIDAdded(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := newRandomGame(t)
		g.playOut(func(*State) {
			if g.sometimes() {
				for _, team := range g.table().inOrder(1) {
					for _, move := range g.view(team).Moves {
						must(t, g.cloneWithNewDice().send(SeatOf(team), move))
					}
				}
			}
		})
	})
}
