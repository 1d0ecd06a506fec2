package evening

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"campref/rules"
	"campref/rules/breach"
)

// Table is one table of the evening.
type Table struct {
	Number int
	Seats  []Seat
	Result *Entry // nil until the table has a result
}

// Typed reports whether the result that counts was typed in.
func (t Table) Typed() bool { return t.Result != nil && !t.Result.Collected.Value }

// Points returns what the seat at an index has earned, and whether that counts for its player.
func (t Table) Points(seat int) (rules.Points, bool) {
	if t.Result == nil || !t.Result.Ranks[seat].Set || t.Seats[seat].Absent || t.Seats[seat].Unlisted {
		return 0, false
	}
	return pointsAt(t.Result.Ranks, seat), true
}

// Money is what the seat at an index had at the end, if that is known.
func (t Table) Money(seat int) rules.Optional[int] {
	if t.Result == nil || t.Result.Money == nil {
		return rules.Optional[int]{}
	}
	return t.Result.Money[seat]
}

// Label is the public name of a player: "Foxes 3".
func (s *State) Label(player Player) string {
	number := " " + strconv.Itoa(player.Number)
	return rules.CutName(s.Setup().Teams[player.Team.Index()], rules.MaxNameLength-len(number)) + number
}

// tableName begins with the number, because a phone has no room for the end.
func (s *State) tableName(table int) string {
	return strings.TrimSpace(rules.CutName(fmt.Sprint(table, " · ", s.Setup().Name), rules.MaxNameLength))
}

// TablePlans lists what the evening wants of each table, from table 1.
func (s *State) TablePlans() []TablePlan {
	plans := make([]TablePlan, len(s.Tables))
	for i, table := range s.Tables {
		setup := rules.Setup{
			Version: s.Setup().Version, Kind: breach.Kind.Name, Name: s.tableName(table.Number),
			Settings: s.settings.bySeats[len(table.Seats)],
		}
		for _, seat := range table.Seats {
			setup.Teams = append(setup.Teams, s.Label(seat.Player))
		}
		setup.Teams = rules.Numbered(setup.Teams) // long names of teams may differ only in what was cut
		plans[i] = TablePlan{Key: s.TableKey(table.Number), Setup: setup, Drafts: s.draftsFor(table)}
	}
	return plans
}

// TableKey is the Key of a table's plan.
func (s *State) TableKey(table int) string { return fmt.Sprint(s.drawnBy, " ", table) }

// draftsFor stops at the end of a table's game, after which the game takes nothing. A typed result ends it too.
func (s *State) draftsFor(table Table) []rules.Draft {
	drafts := s.drafts[table.Number-1]
	if end := slices.IndexFunc(drafts, func(draft rules.Draft) bool { return draft.Type == breach.TypeEnd }); end >= 0 {
		return drafts[:end+1]
	}
	if table.Typed() {
		return append(slices.Clip(drafts), rules.Draft{ID: "evening-typed", Type: breach.TypeEnd})
	}
	return drafts
}

// sharedSettings are the settings of every table. They hold the whole pack, so they are encoded once.
type sharedSettings struct {
	rounds  int
	bySeats [mostAt + 1]json.RawMessage
}

func newSharedSettings(settings breach.Settings) *sharedSettings {
	shared := &sharedSettings{rounds: settings.Rounds}
	for seats := fewestAt; seats <= mostAt; seats++ {
		settings.Bots = slices.Repeat([]breach.Style{breach.Person}, seats)
		shared.bySeats[seats] = rules.Encode(settings)
	}
	return shared
}
