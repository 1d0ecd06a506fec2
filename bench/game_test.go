package bench

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"testing"

	"campref/e2e/rig"
)

const (
	teams        = 6
	cardsPerTeam = 10
	fullBatch    = 500
)

var colours = []string{"blue", "green", "yellow", "orange", "red", "black"}

func startServer(b *testing.B) *rig.Server {
	b.Helper()
	return rig.Start(b, rig.Binary(rig.Released(b)))
}

// runningGame is a running game of Firewall with six teams.
type runningGame struct {
	b      testing.TB
	server *rig.Server
	rig.Game
	length int // of the log, with the records that are made and not yet sent
}

// newGame starts a game and plays it until its log has so many records.
func newGame(b testing.TB, server *rig.Server, length int) *runningGame {
	b.Helper()
	return newGameOf(b, server, rig.Fields{"teams": []string{"Foxes", "Owls", "Wolves", "Bears", "Otters", "Ravens"}}, length)
}

func newGameOf(b testing.TB, server *rig.Server, setup rig.Fields, length int) *runningGame {
	b.Helper()
	setup["kind"], setup["name"], setup["colours"] = "firewall", "Night run", colours
	m := &runningGame{b: b, server: server, Game: server.Organiser().CreateGame(setup)}
	m.store(m.record(rig.Fields{"type": "start"}))
	var records []rig.Fields
	for i := 0; m.length < length; i++ {
		if team := i%teams + 1; i < teams*cardsPerTeam {
			records = append(records, m.card(team, colours[team-1], i/teams))
		} else {
			records = append(records, m.miss(team))
		}
	}
	m.store(records...)
	return m
}

func (m *runningGame) record(fields rig.Fields) rig.Fields {
	m.length++
	fields["id"] = fmt.Sprint("record", m.length)
	return fields
}

func (m *runningGame) card(team int, colour string, number int) rig.Fields {
	return m.record(rig.Fields{"type": "card", "team": team, "colour": colour, "number": number})
}

// miss is a wrong guess at a team's first card, which is a 0 and follows the start in the log.
func (m *runningGame) miss(team int) rig.Fields {
	card := fmt.Sprint("record", 1+team)
	return m.record(rig.Fields{"type": "guess", "team": team, "by": team%teams + 1, "card": card, "number": 1})
}

// change is a record that shows on the scoreboard: a card, or the undoing of the one before.
func (m *runningGame) change(turn int) rig.Fields {
	if turn%2 == 0 {
		return m.card(1, colours[0], cardsPerTeam)
	}
	return m.record(rig.Fields{"type": "void", "record": fmt.Sprint("record", m.length)})
}

func (m *runningGame) store(records ...rig.Fields) {
	m.b.Helper()
	for batch := range slices.Chunk(records, fullBatch) {
		m.server.Organiser().Store(m.Game, batch...)
	}
}

// send is store as the first base's phone does it, over a connection that stays open.
func (m *runningGame) send(records ...rig.Fields) {
	m.b.Helper()
	body, err := json.Marshal(rig.Fields{"records": records})
	must(m.b, err)
	answer, err := call(http.MethodPost, m.server.Addr+m.Path("records"), m.Base(1).Key, body)
	must(m.b, err)
	if bytes.Count(answer, []byte(`"stored"`)) != len(records) {
		m.b.Fatalf("not every record was stored: %.500s", answer)
	}
}

// finishedGame plays a whole game of 400 records.
func finishedGame(b *testing.B, server *rig.Server) *runningGame {
	b.Helper()
	m := newGame(b, server, 399)
	m.end()
	return m
}

func (m *runningGame) end() { m.store(m.record(rig.Fields{"type": "end"})) }

// livePath is where a page of the game gets its updates.
func (m *runningGame) livePath(page string) string { return m.Path("live?page=" + page) }

var keepAlive = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}, Timeout: rig.Timeout}

// call returns the body of an answer, and an error too if its status is not 200.
func call(method, address, key string, body []byte) ([]byte, error) {
	request, err := http.NewRequest(method, "http://"+address, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	if key != "" {
		request.Header.Set("Authorization", "Bearer "+key)
	}
	response, err := keepAlive.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s answers %s: %.500s", address, response.Status, answer)
	}
	return answer, err
}
