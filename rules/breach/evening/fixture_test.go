package evening

import (
	"fmt"
	"strings"
	"testing"

	"campref/rules"
)

// played is an evening that a test writes to as the organiser.
type played struct {
	t       *testing.T
	setup   rules.Setup
	log     rules.GameLog
	records []rules.Record
}

// newEvening has teams A, B, … of these sizes, whose members are a1, a2, … b1, …
func newEvening(t *testing.T, sizes ...int) *played {
	t.Helper()
	return eveningOfVersion(t, rules.FormatVersion, sizes...)
}

func eveningOfVersion(t *testing.T, version int, sizes ...int) *played {
	t.Helper()
	setup := rules.Setup{Version: version, Kind: Kind.Name, Members: make([][]string, len(sizes))}
	for team, size := range sizes {
		setup.Teams = append(setup.Teams, string(rune('A'+team)))
		for number := range size {
			setup.Members[team] = append(setup.Members[team], fmt.Sprintf("%c%d", 'a'+team, number+1))
		}
	}
	setup, err := Kind.Prepare(setup)
	if err != nil {
		t.Fatal(err)
	}
	log, err := Kind.Open(setup, nil)
	if err != nil {
		t.Fatal(err)
	}
	return &played{t: t, setup: setup, log: log}
}

// try writes a record from its type and its other fields. Its id is r1, r2 and so on.
func (p *played) try(kind, fields string) error {
	p.t.Helper()
	return p.tryAt(rules.Stamp(len(p.records)+1), kind, fields)
}

func (p *played) tryAt(at rules.Stamp, kind, fields string) error {
	p.t.Helper()
	number := len(p.records) + 1
	text := strings.TrimSuffix(fmt.Sprintf(`{"id":"r%d","type":%q,%s`, number, kind, fields), ",") + "}"
	sent, err := rules.ParseSubmission([]byte(text), rules.Organiser)
	if err != nil {
		p.t.Fatal(err)
	}
	record, _, err := p.log.Append(sent, at)
	if err == nil {
		p.records = append(p.records, record)
	}
	return err
}

func (p *played) write(kind, fields string) {
	p.t.Helper()
	if err := p.try(kind, fields); err != nil {
		p.t.Fatalf("%s %s: %v", kind, fields, err)
	}
}

func (p *played) writeDrafts(drafts ...rules.Draft) {
	p.t.Helper()
	for _, draft := range drafts {
		fields := string(rules.Encode(draft.Fields))
		p.write(string(draft.Type), fields[1:len(fields)-1])
	}
}

// seat draws tables such as "a1 b1 c1", and starts them.
func (p *played) seat(tables ...string) {
	p.t.Helper()
	p.draw(tables...)
	p.write("start", "")
}

func (p *played) draw(tables ...string) {
	p.t.Helper()
	drawn := make([][]Player, len(tables))
	for i, table := range tables {
		for name := range strings.FieldsSeq(table) {
			drawn[i] = append(drawn[i], Player{Team: rules.TeamID(name[0] - 'a' + 1), Number: int(name[1] - '0'), Name: name})
		}
	}
	p.write("draw", `"tables":`+string(rules.Encode(drawn)))
}

func (p *played) state() *State { return p.log.State().(*State) }

func (p *played) expectTeams(want string) {
	p.t.Helper()
	var lines []string
	for _, team := range p.state().Teams {
		lines = append(lines, fmt.Sprint(team.Rank, " ", team.Name, " ", team.Points))
	}
	equal(p.t, "the teams", strings.Join(lines, ", "), want)
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
