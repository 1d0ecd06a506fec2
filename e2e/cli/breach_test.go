package cli

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"campref/e2e/expect"
	"campref/e2e/rig"
)

func TestBreachDemoIsPlayedByBots(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, rig.Command("demo"), rig.Flags("--game", "breach", "--teams", "2", "--seed", "1"))
	var list struct{ Games []rig.Game }
	server.Organiser().Get("/api/games").Decode(&list)
	rig.Eventually(t, func() error {
		var view struct{ Round int }
		if server.Public().Get(list.Games[0].Path("view")).Expect(200).Decode(&view); view.Round == 0 {
			return errors.New("the bots have not chosen their organisations")
		}
		return nil
	})
}

func TestBreachIsSimulatedAlikeWithAPackAsWindowsEditorsSaveIt(t *testing.T) {
	t.Parallel()
	builtIn, err := os.ReadFile(rig.RepoPath(t, "rules/breach/pack.json"))
	if err != nil {
		t.Fatal(err)
	}
	simulate := func(pack []byte) rig.Outcome {
		file := filepath.Join(t.TempDir(), "pack.json")
		if err := os.WriteFile(file, pack, 0o600); err != nil {
			t.Fatal(err)
		}
		return rig.Run(t, "simulate", "--game", "breach", "--games", "3", "--seed", "1", "--json", "--pack", file)
	}
	want := rig.Run(t, "simulate", "--game", "breach", "--games", "3", "--seed", "1", "--json")
	var summary struct{ Wins map[string]int }
	if err := json.Unmarshal([]byte(want.Stdout), &summary); err != nil {
		t.Fatalf("%v in %+v", err, want)
	}
	expect.Contains(t, want.Stdout, `"games":3,"medianRounds":`, `"stoppedByLimit":`)
	expect.Equal(t, "the organisations", slices.Sorted(maps.Keys(summary.Wins)), []string{"AZINA", "IGLA", "MI9", "ROT"})

	text := "\ufeff" + strings.ReplaceAll(string(builtIn), "\n", "\r\n")
	expect.Equal(t, "with a byte order mark and CRLF", simulate([]byte(text)), want)
	for _, order := range []binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
		var wide []byte
		for _, unit := range utf16.Encode([]rune(text)) {
			wide = order.AppendUint16(wide, unit)
		}
		expect.Equal(t, "in UTF-16, "+order.String(), simulate(wide), want)
	}
	expect.CommandFailed(t, simulate([]byte(strings.Replace(text, `"copies"`, `"copys"`, 1))), "pack.json", "attack #1", "copys")
}
