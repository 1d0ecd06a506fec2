package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

const windowsCompiler = "x86_64-w64-mingw32-gcc"

// setUpWine makes a Windows of the test's own, or skips the test.
func setUpWine(t *testing.T) {
	t.Helper()
	for _, tool := range []string{"wine", "wineserver", windowsCompiler} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is missing; on Debian, install wine, wine64 and gcc-mingw-w64-x86-64-win32", tool)
		}
	}
	prefix := t.TempDir()
	t.Setenv("WINEPREFIX", prefix)
	t.Setenv("WINEDEBUG", "-all")
	t.Setenv("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=") // no offers to download, and no menu entries
	t.Setenv("LC_ALL", "C.UTF-8")
	// Wine needs neither the desktop nor the system's services of whoever runs the test.
	t.Setenv("DISPLAY", "")
	t.Setenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path="+prefix+"/no-bus")
	t.Cleanup(func() { _ = exec.Command("wineserver", "--kill").Run() }) // only the server of this prefix, if it still runs
	// Wine's services would keep the pipes of the first program open, so they start here, with none, and stay.
	for _, arguments := range [][]string{{"wineserver", "--persistent"}, {"wine", "wineboot", "--init"}} {
		if err := exec.CommandContext(t.Context(), arguments[0], arguments[1:]...).Run(); err != nil {
			t.Fatalf("%q: %v", arguments, err)
		}
	}

	library := filepath.Join(prefix, "drive_c/windows/system32/bcryptprimitives.dll")
	if _, err := os.Stat(library); err != nil {
		source, err := filepath.Abs("testdata/bcryptprimitives.c")
		if err != nil {
			t.Fatal(err)
		}
		outputOf(t, windowsCompiler, "-shared", "-o", library, source, "-ladvapi32")
	}
}

func TestReleaseForWindowsPlaysAGameUnderWine(t *testing.T) {
	r := openRelease(t)
	setUpWine(t)
	program := launcher(t, "wine", r.unpack(t, "windows_amd64.zip"))
	expect.Equal(t, "the version", outputOf(t, program, "version"), "campref "+r.Version+"\n")
	playShortGame(t, program)
	expectSameDeals(t, program)

	server := rig.Start(t, rig.Binary(program), rig.Data(filepath.Join(t.TempDir(), "Tábor Žofie #1 100%")))
	game := fixture.FirewallGame(server)
	server.Organiser().Store(game, fixture.Record("start", "start", 0))
	server.Stop()
	expectRecovered(t, server, game, "running")
}
