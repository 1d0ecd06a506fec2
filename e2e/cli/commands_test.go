package cli

import (
	"errors"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestBadCommandFailsWithOneLineThatNamesTheRemedy(t *testing.T) {
	t.Parallel()
	damaged := t.TempDir()
	file := filepath.Join(damaged, "campref.db")
	if err := os.WriteFile(file, []byte(strings.Repeat("not a database ", 100)), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		env       string
		arguments []string
		named     string
	}{
		{"", []string{"dance"}, "--help"},
		{"", []string{"--colour"}, "--help"},
		{"", []string{"serve", "--addr", "8080"}, "--addr"},
		{"", []string{"--url", "camp.test/x"}, "--url"},
		{"", []string{"--data", file}, "--data"},
		{"", []string{"--data", damaged}, "not a campref database"},
		{"CAMPREF_ADDR=nowhere", nil, "nowhere"},
		{"CAMPREF_URL=ftp://camp.test", nil, "--url"},
		{"CAMPREF_DATA=" + file, nil, "--data"},
		{"CAMPREF_NO_OPEN=perhaps", nil, "CAMPREF_NO_OPEN"},
		{"CAMPREF_ORGANISER_KEY=" + strings.Repeat("ž", 15), nil, "16 characters"},
		{"CAMPREF_ORGANISER_KEY=" + strings.Repeat(" ", 16), nil, "16 characters"},
		{"", []string{"link"}, "--data"},
		{"", []string{"demo", "--teams", "1"}, "2 to 24"},
		{"", []string{"demo", "--game", "chess"}, "firewall"},
		{"", []string{"simulate", "--teams", "25"}, "2 to 24"},
		{"", []string{"simulate", "--games", "0"}, "--games"},
		{"", []string{"simulate", "--game", "camp"}, `one of "firewall","breach" but`},
	} {
		env := append([]string{"CAMPREF_ADDR=127.0.0.1:0", "CAMPREF_NO_OPEN=1"}, c.env)
		expect.CommandFailed(t, rig.RunWithEnv(t, env, c.arguments...), c.named)
	}
}

func TestSecondServerOnTheSameDataOrPortIsToldWhatIsRunning(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	stranger := httptest.NewServer(nil)
	defer stranger.Close()

	expect.CommandFailed(t, rig.Run(t, "--no-open", "--addr", rig.FreeAddr(t), "--data", server.DataDir), "already running", server.URL, "--data")
	version := strings.TrimSpace(rig.Run(t, "version").Stdout)
	expect.CommandFailed(t, rig.Run(t, "--no-open", "--addr", server.Addr), version+" is already running", "--addr")
	expect.CommandFailed(t, rig.Run(t, "--no-open", "--addr", stranger.Listener.Addr().String()), "another program", "--addr")
	fixture.FirewallGame(server)
}

func TestOrganisersKeyIsMadeOnceAndLinkPrintsItAgain(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, rig.Env("CAMPREF_ORGANISER_KEY="))
	printed := rig.Run(t, "link", "--data", server.DataDir).Stdout
	key, found := strings.CutPrefix(strings.TrimSpace(printed), server.URL+"/join#")
	if !found || len(key) < 16 {
		t.Fatalf("link printed %q", printed)
	}
	server.WaitOutput(printed)
	server.Restart()
	server.Client(key).Get("/api/games").Expect(200)

	server.Stop()
	elsewhere := rig.RunWithEnv(t, []string{"CAMPREF_DATA=" + server.DataDir}, "link", "--url", "http://other.test/")
	expect.Equal(t, "link", elsewhere, rig.Outcome{Stdout: "http://other.test/join#" + key + "\n"})

	chosen := rig.Start(t, rig.Data(server.DataDir))
	chosen.Organiser().Get("/api/games").Expect(200)
	chosen.Client(key).Get("/api/games").Expect(401)
}

func TestDemoIsPlayedByBotsAndLeavesNoDataBehind(t *testing.T) {
	t.Parallel()
	temporary := t.TempDir()
	server := rig.Start(t, rig.Command("demo"), rig.Flags("--game", "firewall", "--teams", "3", "--seed", "1"),
		rig.Env("TMPDIR="+temporary))
	var list struct{ Games []rig.Game }
	server.Organiser().Get("/api/games").Decode(&list)
	if len(list.Games) != 1 || len(list.Games[0].Teams) != 3 {
		t.Fatalf("the demo has the games %+v", list.Games)
	}
	rig.Eventually(t, func() error {
		if server.Public().Standings(list.Games[0]).Teams[0].Unrevealed == 0 {
			return errors.New("no card has reached a base")
		}
		return nil
	})
	server.Stop()
	if left, err := os.ReadDir(temporary); err != nil || len(left) > 0 {
		t.Errorf("the demo left %v, %v", left, err)
	}
}

func TestDemoOfACampHasAFinishedGameInItsTableAndTheTableOnTheProjector(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, rig.Command("demo"), rig.Flags("--game", "camp", "--teams", "3", "--seed", "1"))
	games := map[string]rig.Game{}
	for _, game := range server.Organiser().Games() {
		games[game.Kind] = game
	}
	var camp struct {
		Activities []struct {
			Game   string
			Ranks  []int
			Rounds []struct{}
		}
	}
	server.Organiser().Get(games["camp"].Path("view")).Decode(&camp)
	expect.Equal(t, "the activities", len(camp.Activities), 10)
	expect.Equal(t, "the days of the inspection", len(camp.Activities[0].Rounds), 9)
	expect.Equal(t, "the notices", len(server.Organiser().Notices(games["camp"])), 0)
	entered := camp.Activities[8]
	expect.Equal(t, "the seventh day's game", entered.Game, games["firewall"].ID)
	for _, team := range server.Public().Standings(games["firewall"]).Teams {
		expect.Equal(t, team.Name, entered.Ranks[team.ID-1], team.Rank)
	}
	expect.Contains(t, server.Public().Get("/api/current").String(), games["camp"].ID)
}

func TestSimulatePlaysTheSameGamesForTheSameSeed(t *testing.T) {
	t.Parallel()
	simulate := func(more ...string) string {
		return rig.Run(t, append([]string{"simulate", "--teams", "3", "--games", "2"}, more...)...).Stdout
	}
	first := simulate("--json", "--seed", "7")
	expect.Contains(t, first, `"games":2`, `"wins":{`)
	expect.Equal(t, "the same seed", simulate("--json", "--seed", "7"), first)
	if simulate("--json", "--seed", "70") == first {
		t.Error("another seed played the same games")
	}
	expect.Contains(t, simulate(), "Median length")
}
