package evening

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"campref/rules"
	"campref/rules/gamelog"
)

// hall is a model of who sits where. It knows children by their numbers, and nothing of teams.
type hall struct {
	*played
	dice   *rand.Rand
	seats  [][]gamelog.ChildID
	absent map[gamelog.ChildID]bool
	ranks  map[int][]int // by table
	names  int
}

func newHall(t *testing.T, seed uint64) *hall {
	t.Helper()
	dice := rand.New(rand.NewPCG(seed, 23))
	h := &hall{played: newEvening(t, 2+dice.IntN(4), 2+dice.IntN(4), 2+dice.IntN(4)), dice: dice, absent: map[gamelog.ChildID]bool{}, ranks: map[int][]int{}}
	h.write("draw", "")
	h.write("start", "")
	for _, table := range h.state().Tables {
		var seats []gamelog.ChildID
		for _, seat := range table.Seats {
			seats = append(seats, gamelog.ChildID(slices.Index(slices.Concat(h.setup.Members...), seat.Name)+1))
		}
		h.seats = append(h.seats, seats)
	}
	return h
}

func (h *hall) newName() string { h.names++; return fmt.Sprint("n", h.names) }

func (h *hall) anyTeam() rules.TeamID { return rules.TeamID(1 + h.dice.IntN(len(h.state().Teams))) }

func (h *hall) anyChild() gamelog.ChildID {
	return gamelog.ChildID(1 + h.dice.IntN(len(h.state().FirstNames())))
}

func (h *hall) anySeat() (SeatID, *gamelog.ChildID) {
	table := h.dice.IntN(len(h.seats))
	seat := h.dice.IntN(len(h.seats[table]))
	return SeatID{table + 1, seat + 1}, &h.seats[table][seat]
}

// changeTeams writes a change of the teams, with a stamp that may be older than those before it.
func (h *hall) changeTeams() {
	team, at := h.anyTeam(), rules.Stamp(1+h.dice.IntN(len(h.records)+5))
	names := append([]string{}, h.state().Setup().MembersOf(team)...)
	kind, fields := "child", fmt.Sprintf(`"child":%d,"team":%d`, h.anyChild(), team)
	switch h.dice.IntN(8) {
	case 0:
		fields = fmt.Sprintf(`"child":%d,"name":%q`, h.anyChild(), h.newName())
	case 1, 2:
		names = shuffled(append(names, h.newName()), h.dice)[h.dice.IntN(2):]
		kind, fields = "members", fmt.Sprintf(`"team":%d,"names":%s`, team, rules.Encode(names))
	case 3:
		kind, fields = "addTeam", fmt.Sprintf(`"name":%q,"members":[%q]`, h.newName(), h.newName())
	case 4:
		kind, fields = "dropTeam", fmt.Sprint(`"team":`, team)
	case 5:
		changes := h.state().Where(func(entry *Entry) bool { return gamelog.ChangesTeams(h.state().Subject(entry)) && entry.CanBeVoided() })
		if len(changes) > 0 {
			kind, fields = "void", fmt.Sprintf(`"record":%q`, changes[h.dice.IntN(len(changes))].ID)
		}
	}
	if err := h.tryAt(at, kind, fields); err != nil {
		h.t.Fatalf("%s %s: %v", kind, fields, err)
	}
}

func (h *hall) changeSeats() {
	id, sitter := h.anySeat()
	seat := fmt.Sprintf(`"table":%d,"seat":%d`, id.Table, id.Seat)
	switch child := h.anyChild(); h.dice.IntN(4) {
	case 0:
		h.absent[*sitter] = !h.absent[*sitter]
		h.write(map[bool]string{true: "absent", false: "present"}[h.absent[*sitter]], seat)
	case 1:
		with, other := h.anySeat()
		h.write("swap", fmt.Sprintf(`%s,"withTable":%d,"withSeat":%d`, seat, with.Table, with.Seat))
		*sitter, *other = *other, *sitter
	case 2:
		if h.state().Child(child).Team == 0 {
			return
		}
		h.writeDrafts(SeatChild(child, id))
		for _, table := range h.seats {
			if i := slices.Index(table, child); i >= 0 {
				table[i], h.absent[*sitter] = *sitter, true
			}
		}
		*sitter, h.absent[child] = child, false
	default:
		h.ranks[id.Table] = shuffled([]int{1, 2, 3, 4}[:len(h.seats[id.Table-1])], h.dice)
		h.write("result", fmt.Sprintf(`"table":%d,"ranks":%s`, id.Table, rules.Encode(h.ranks[id.Table])))
	}
}

// earned has the points of each child who has played, by the table in the manual.
func (h *hall) earned() map[gamelog.ChildID]int {
	points, byPlace := map[gamelog.ChildID]int{}, map[int][]int{2: {12, 0}, 3: {12, 6, 0}, 4: {12, 8, 4, 0}}
	for table, ranks := range h.ranks {
		for i, child := range h.seats[table-1] {
			if !h.absent[child] {
				points[child] = byPlace[len(ranks)][ranks[i]-1]
			}
		}
	}
	return points
}

// A member's diploma has the team on whose list they are.
func TestAChildsPointsAlwaysGoToTheTeamOnTheirDiploma(t *testing.T) {
	for seed := range uint64(60) {
		h := newHall(t, seed)
		for step := range 40 {
			[]func(){h.changeTeams, h.changeSeats}[h.dice.IntN(2)]()
			state, earned, labels := h.state(), h.earned(), map[string]bool{}
			for _, team := range state.Teams {
				sum, players := 0, 0
				for line, child := range state.ChildrenOf(team.ID) {
					if points, played := earned[child.ID]; played {
						sum, players = sum+points, players+1
						name := state.Setup().MembersOf(team.ID)[line]
						equal(t, name+" is listed for their team", slices.ContainsFunc(state.Players, func(player Finisher) bool {
							return player.Name == name && player.Team == team.ID && player.Points == rules.Points(points)*rules.OnePoint
						}), true)
					}
				}
				equal(t, team.Name+"'s players", team.Players, players)
				equal(t, team.Name+"'s points", team.Points, (rules.Points(sum) * rules.OnePoint).DividedBy(max(1, players)))
			}
			for _, seat := range state.all() {
				labels[state.Label(seat.Player)] = true
			}
			equal(t, "different labels", len(labels), len(slices.Concat(h.seats...)))
			if t.Failed() {
				t.Fatalf("seed %d, step %d: %s", seed, step, rules.Encode(h.records))
			}
		}
		replayed, err := Kind.Open(h.setup, h.records)
		equal(t, "the error", err, nil)
		equal(t, "the replayed plans", string(rules.Encode(replayed.State().(*State).TablePlans())), string(rules.Encode(h.state().TablePlans())))
	}
}

// Moves, new names and results go by their stamps. Only the records that seat players go by their arrival.
func TestMovesNamesAndResultsMayArriveInAnyOrder(t *testing.T) {
	type late struct {
		at           rules.Stamp
		kind, fields string
	}
	for seed := range uint64(60) {
		var records []late
		h := newHall(t, seed)
		for at := range rules.Stamp(20) {
			id, _ := h.anySeat()
			records = append(records, []late{
				{at + 10, "child", fmt.Sprintf(`"child":%d,"team":%d`, h.anyChild(), h.anyTeam())},
				{at + 10, "child", fmt.Sprintf(`"child":%d,"name":%q`, h.anyChild(), h.newName())},
				{at + 10, "result", fmt.Sprintf(`"table":%d,"ranks":%s`, id.Table, rules.Encode(shuffled([]int{1, 2, 3, 4}[:len(h.seats[id.Table-1])], h.dice)))},
			}[h.dice.IntN(3)])
		}
		outcome := func() string {
			again := newHall(t, seed)
			swapAfter := h.dice.IntN(len(records))
			for i, record := range records {
				equal(t, "the error", again.tryAt(record.at, record.kind, record.fields), nil)
				if i == swapAfter {
					again.write("swap", `"table":1,"seat":1,"withTable":2,"withSeat":1`)
				}
			}
			players := slices.Clone(again.state().Players)
			for i := range players {
				players[i].Number = 0 // a moved child's label depends on which labels were taken when they moved
			}
			slices.SortFunc(players, func(a, b Finisher) int { return cmp.Compare(a.Name, b.Name) })
			return fmt.Sprint(again.state().Teams, players)
		}
		inOrder := outcome()
		shuffled(records, h.dice)
		equal(t, fmt.Sprint("seed ", seed), outcome(), inOrder)
	}
}
