package firewall_test

import (
	"fmt"
	"slices"
	"strings"

	"campref/rules"
	"campref/rules/firewall"
)

// The teams of the worked example, which most tests share.
const (
	foxes rules.TeamID = iota + 1
	owls
	wolves
	bears
)

// at returns the stamp that lies some seconds after the usual start. Tests give all times that way.
func at(second float64) rules.Stamp { return 1_798_185_600_000 + rules.Stamp(second*1000) }

// tester is what the fixture needs of a test, a benchmark or a property.
type tester interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
}

// game takes records as JSON, by the same path as the referee.
type game struct {
	t           tester
	setup       rules.Setup
	gameLog     rules.GameLog
	records     []rules.Record
	viewContext rules.ViewContext
}

// newGame opens a game of four teams, looked at an hour after the usual start.
func newGame(t tester, settings string) *game {
	t.Helper()
	teams := []string{"Foxes", "Owls", "Wolves", "Bears"}
	return openGame(t, rules.Setup{Teams: teams, Settings: []byte(settings)}, nil)
}

func startedGame(t tester) *game {
	t.Helper()
	g := newGame(t, `{}`)
	g.organise(0, "start", "start", ``)
	return g
}

func openGame(t tester, setup rules.Setup, records []rules.Record) *game {
	t.Helper()
	setup, err := firewall.Kind.Prepare(setup)
	if err != nil {
		t.Fatalf("prepare: %v", err)
	}
	gameLog, err := firewall.Kind.Open(setup, records)
	if err != nil {
		t.Fatalf("open: %v", err)
	}
	viewContext := rules.ViewContext{Now: at(3600), Reported: map[rules.Station]rules.Stamp{}}
	return &game{t: t, setup: setup, gameLog: gameLog, records: slices.Clone(records), viewContext: viewContext}
}

func numberedTeams(count int) []string {
	teams := make([]string, count)
	for i := range teams {
		teams[i] = fmt.Sprint("Team ", i+1)
	}
	return teams
}

// record returns the JSON of a record. Fields are the members that follow its stamp.
func record(second float64, id, kind, fields string) string {
	if fields != "" {
		fields = "," + fields
	}
	return fmt.Sprintf(`{"id":%q,"type":%q,"at":%d%s}`, id, kind, at(second), fields)
}

func (g *game) send(sender rules.Station, record string) (rules.Outcome, error) {
	sent, err := rules.ParseSubmission([]byte(record), sender)
	if err != nil {
		return nil, err
	}
	stored, outcome, err := g.gameLog.Append(sent, sent.At.Value)
	if err == nil {
		g.records = append(g.records, stored)
	}
	return outcome, err
}

func (g *game) store(sender rules.Station, record string) rules.Outcome {
	g.t.Helper()
	outcome, err := g.send(sender, record)
	if err != nil {
		g.t.Fatalf("%s from %s was refused: %v", record, sender, err)
	}
	return outcome
}

func (g *game) organise(second float64, id, kind, fields string) {
	g.t.Helper()
	g.store(rules.Organiser, record(second, id, kind, fields))
}

func (g *game) rule(second float64, id string, team rules.TeamID, fields string) {
	g.t.Helper()
	g.organise(second, id, "ruling", fmt.Sprintf(`"team":%d,"reason":"on paper",%s`, team, fields))
}

func (g *game) sale(second float64, id string, team rules.TeamID, colour string) {
	g.t.Helper()
	g.store(firewall.Vendor, record(second, id, "sale", fmt.Sprintf(`"team":%d,"colour":%q`, team, colour)))
}

func (g *game) atBase(second float64, id, kind string, base rules.TeamID, fields string) rules.Outcome {
	g.t.Helper()
	return g.store(firewall.Base(base), record(second, id, kind, fmt.Sprintf(`"team":%d,%s`, base, fields)))
}

func (g *game) card(second float64, id string, base rules.TeamID, colour string, number int) {
	g.t.Helper()
	g.atBase(second, id, "card", base, fmt.Sprintf(`"colour":%q,"number":%d`, colour, number))
}

func (g *game) guess(second float64, id string, base, by rules.TeamID, card string, number int) rules.Outcome {
	g.t.Helper()
	return g.atBase(second, id, "guess", base, fmt.Sprintf(`"by":%d,"card":%q,"number":%d`, by, card, number))
}

func (g *game) reveal(second float64, id string, base rules.TeamID, card string) {
	g.t.Helper()
	g.atBase(second, id, "reveal", base, fmt.Sprintf(`"card":%q`, card))
}

func (g *game) count(second float64, id string, base rules.TeamID, unrevealed int) {
	g.t.Helper()
	g.atBase(second, id, "count", base, fmt.Sprintf(`"unrevealed":%d`, unrevealed))
}

func (g *game) void(second float64, id string, sender rules.Station, target string) {
	g.t.Helper()
	g.store(sender, record(second, id, "void", fmt.Sprintf(`"record":%q`, target)))
}

func (g *game) fix(second float64, id string, sender rules.Station, target, fields string) {
	g.t.Helper()
	g.store(sender, record(second, id, "fix", fmt.Sprintf(`"record":%q,%s`, target, fields)))
}

func newAt(second float64) string { return fmt.Sprintf(`"newAt":%d`, at(second)) }
func outAt(second float64) string { return fmt.Sprintf(`"outAt":%d`, at(second)) }
func hit(paid int) rules.Outcome  { return firewall.Outcome{Hit: true, Paid: paid} }
func miss(paid int) rules.Outcome { return firewall.Outcome{Paid: paid} }

// report says that the stations, or all of them, had nothing waiting at a moment.
func (g *game) report(second float64, stations ...rules.Station) {
	if len(stations) == 0 {
		stations = firewall.Kind.Stations(g.setup)
	}
	for _, station := range stations {
		g.viewContext.Reported[station] = at(second)
	}
}

func (g *game) state() *firewall.State { return g.gameLog.State().(*firewall.State) }

func (g *game) standings(viewer rules.Station) firewall.Standings {
	return g.state().Standings(viewer, g.viewContext.Now).(firewall.Standings)
}

func (g *game) view(viewer rules.Station) string {
	return string(rules.Encode(g.state().View(viewer, g.viewContext)))
}

// ranking reads "1 Foxes 2, 2 Owls 0 at 3:00": rank, team, unrevealed cards and tiebreak time.
func (g *game) ranking(viewer rules.Station) string {
	var places []string
	for _, team := range g.standings(viewer).Teams {
		place := fmt.Sprintf("%d %s %d", team.Rank, team.Name, team.Unrevealed)
		if team.OutClock.Set {
			place += " at " + team.OutClock.Value.String()
		}
		places = append(places, place)
	}
	return strings.Join(places, ", ")
}

// row reads "yellow 3, (blue 5)", with turned cards in brackets.
func (g *game) row(team rules.TeamID) string {
	var cards []string
	for _, slot := range g.state().Tally.Team(team).Row {
		card := fmt.Sprintf("%s %d", slot.Colour, slot.Number)
		if slot.Turned() {
			card = "(" + card + ")"
		}
		cards = append(cards, card)
	}
	return strings.Join(cards, ", ")
}

// notices lists the records of each notice with a code: "[a b] [c d]".
func (g *game) notices(code string) string {
	var lists []string
	for _, notice := range g.state().Notices(g.viewContext) {
		if notice.Code == code {
			lists = append(lists, fmt.Sprint(notice.Records))
		}
	}
	return strings.Join(lists, " ")
}

func expect[T comparable](t tester, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}
