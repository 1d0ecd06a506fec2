package bench

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"campref/e2e/rig"
)

// BenchmarkEverything times all that a user calls, in a usual camp and in one ten times as large. It finds the pages,
// forms, printouts and exports by following links. With -v it lists every time, the worst first.
func BenchmarkEverything(b *testing.B) {
	usual, large := timeEverything(b, 1), timeEverything(b, 10)
	worstFirst := slices.SortedFunc(maps.Keys(large), func(x, y use) int { return cmp.Compare(large[y], large[x]) })
	if testing.Verbose() {
		for _, use := range worstFirst {
			fmt.Printf("%8.1f ms %8.1f ms  %s\n", usual[use], large[use], use.name)
		}
	}
	for _, group := range []useGroup{pagesAndForms, filesAndPrintouts, actions, commands} {
		uses := slices.DeleteFunc(slices.Clone(worstFirst), func(use use) bool { return use.useGroup != group })
		worst, target := uses[0], ""
		if group.limit > 0 {
			target = fmt.Sprintf("under %g ms", group.limit)
		}
		report(fmt.Sprintf("The slowest of %d %s, at ten times the usual size", len(uses), group.title), target, target == "" || large[worst] < group.limit,
			"%.0f ms (%.0f at the usual size): %s", large[worst], usual[worst], worst.name)
	}
}

type useGroup struct {
	title string
	limit float64 // in milliseconds
}

var (
	pagesAndForms     = useGroup{"pages and forms", 100}
	filesAndPrintouts = useGroup{"exports and printouts", 1000}
	actions           = useGroup{"actions on a phone or at the desk", 100}
	commands          = useGroup{"commands and imports", 0}
)

// use is one thing that a user calls.
type use struct {
	useGroup
	name string
}

type stopwatch struct {
	*fortnight
	times map[use]float64
	// kinds names the games whose pages are timed, by their ids.
	kinds map[string]string
}

func timeEverything(b *testing.B, scale int) map[use]float64 {
	b.Helper()
	s := stopwatch{fortnight: newFortnight(b, scale), times: map[use]float64{}}
	running, ended := s.firewall(400*scale), s.firewall(400*scale)
	ended.end()
	organiser := s.server.Organiser()
	evening := organiser.CreateGame(rig.Fields{"kind": "evening", "name": "Rain", "camp": s.ID, "teams": s.teams[:teams]})
	table := organiser.CreateGame(rig.Fields{"kind": "breach", "name": "Table", "teams": s.teams[:4]})
	s.kinds = map[string]string{s.ID: "CAMP", running.ID: "FIREWALL", ended.ID: "ENDED", evening.ID: "EVENING", table.ID: "BREACH"}
	s.timePages()
	s.timeActions(running)
	s.timeCommands()
	s.server.Kill()
	return s.times
}

// time takes the median of three. Each follows a score, so that nothing is left over from the one before.
func (s stopwatch) time(group useGroup, name string, work func()) {
	var times samples
	for range 3 {
		s.giveScore(0)
		times.time(work)
	}
	s.times[use{group, name}] = times.median()
}

var (
	// subjects are the parts of an address that choose one of many like things.
	subjects = regexp.MustCompile(`(/forms/[\w-]+|/stations|/backups)/[^/?]+|=[^&]*\d[^&]*`)
	isFile   = regexp.MustCompile(`/print/|/export\.|/backup$|/debrief`)
)

func (s stopwatch) timePages() {
	cookie, _, _ := strings.Cut(s.server.Organiser().Post("/api/join", "").Header.Get("Set-Cookie"), ";")
	browser := s.server.Public().WithHeader("Cookie", cookie)
	queue, seen := []string{"/", "/help"}, map[string]bool{}
	for id := range s.kinds {
		queue = append(queue, "/games/"+id, "/board/"+id)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		path, _, _ := strings.Cut(queue[0], "#")
		name, wanted := s.nameOf(path)
		if !wanted || seen[name] {
			continue
		}
		seen[name] = true
		group := pagesAndForms
		if isFile.MatchString(path) {
			group = filesAndPrintouts
		}
		var answer rig.Answer
		if s.time(group, name, func() { answer = browser.Get(path) }); answer.Status >= http.StatusInternalServerError {
			s.b.Fatal(answer)
		}
		if strings.HasPrefix(answer.Header.Get("Content-Type"), "text/html") {
			page, err := goquery.NewDocumentFromReader(bytes.NewReader(answer.Body))
			must(s.b, err)
			queue = append(queue, page.Find(`a[href^="/"]`).Map(func(_ int, link *goquery.Selection) string { return link.AttrOr("href", "") })...)
		}
	}
}

// nameOf gives like addresses one name, and passes over the other games.
func (s stopwatch) nameOf(path string) (name string, wanted bool) {
	name = path
	for id, kind := range s.kinds {
		name = strings.ReplaceAll(name, id, kind)
	}
	ofGame := strings.HasPrefix(path, "/games/") || strings.HasPrefix(path, "/board/")
	return subjects.ReplaceAllString(name, "$1/…"), (name != path || !ofGame) && !strings.HasPrefix(path, "/language/")
}

func (s stopwatch) timeActions(game *runningGame) {
	leader, organiser := s.server.Client(s.Stations[1].Key), s.server.Organiser()
	record := func(client *rig.Client, fields rig.Fields) {
		fields["id"] = fmt.Sprint("r", s.dice.Int64())
		client.Store(s.Game, fields)
	}
	last := s.score(s.activities()-1, time.Now())
	leader.Store(s.Game, last)
	for name, action := range map[string]func(){
		"a leader joins":    func() { leader.Post("/api/join", "").Expect(http.StatusOK) },
		"a base joins":      func() { s.server.Client(game.Base(1).Key).Post("/api/join", "").Expect(http.StatusOK) },
		"a score":           func() { s.giveScore(1) },
		"a score is mended": func() { record(leader, rig.Fields{"type": "fix", "record": last["id"], "value": 50}) },
		"a new contest":     func() { record(leader, rig.Fields{"type": "activity", "name": "Tug of war", "typed": true}) },
		"a child is renamed": func() {
			record(organiser, rig.Fields{"type": "child", "child": 1, "name": fmt.Sprint("Eva ", s.scores)})
		},
		"a guess":           func() { game.send(game.miss(1)) },
		"a new game":        func() { s.firewall(0) },
		"the standings":     func() { s.server.Public().Get(s.Path("standings")).Expect(http.StatusOK) },
		"the notices":       func() { organiser.Get(s.Path("notices")).Expect(http.StatusOK) },
		"the list of games": func() { organiser.Get("/api/games").Expect(http.StatusOK) },
		"a correction's effect": func() {
			organiser.Post(s.Path("preview"), rig.Fields{"records": []rig.Fields{{"id": "what-if", "type": "void", "record": last["id"]}}}).Expect(http.StatusOK)
		},
	} {
		s.time(actions, name, action)
	}
}

func (s stopwatch) timeCommands() {
	folder, export := s.b.TempDir(), s.server.Organiser().Get(s.Path("export.json")).Expect(http.StatusOK).Body
	list := []byte("Team,Name\n")
	for team, names := range s.members {
		for _, name := range names {
			list = fmt.Appendf(list, "%s,%s\n", s.teams[team], name)
		}
	}
	must(s.b, cmp.Or(os.WriteFile(filepath.Join(folder, "camp.json"), export, 0o600), os.WriteFile(filepath.Join(folder, "list.csv"), list, 0o600)))
	for _, arguments := range [][]string{
		{"score", "camp.json"},
		{"roster", "list.csv"},
		{"link", "--data", s.server.DataDir},
		{"backup", "backup.db", "--data", s.server.DataDir},
		{"restore", "backup.db", "--data", "spare"},
		{"simulate"},
	} {
		s.time(commands, "campref "+arguments[0], func() {
			command := exec.CommandContext(s.b.Context(), rig.Released(s.b), arguments...)
			command.Dir = folder
			if output, err := command.CombinedOutput(); err != nil {
				s.b.Fatalf("%v: %v: %.500s", arguments, err, output)
			}
		})
	}
	s.time(commands, "import the camp with its games", func() { s.server.Organiser().Post("/api/games/import", export).Expect(http.StatusCreated) })
}
