package firewall_test

import (
	"errors"
	"fmt"
	"slices"

	"campref/rules"
)

// pair opens a started game of Foxes and Owls.
func pair(t tester, settings string) *game {
	t.Helper()
	g := openGame(t, rules.Setup{Teams: []string{"Foxes", "Owls"}, Settings: []byte(settings)}, nil)
	g.organise(0, "start", "start", ``)
	return g
}

// do writes the records of an action at a moment, which becomes the present.
func (g *game) do(second float64, drafts ...rules.Draft) {
	g.t.Helper()
	for _, draft := range drafts {
		draft.ID, draft.At = rules.RecordID(fmt.Sprint("action-", len(g.records))), rules.Some(draft.At.Or(at(second)))
		g.store(rules.Organiser, string(rules.Encode(draft)))
	}
	g.viewContext.Now = at(second)
}

func (g *game) must(drafts []rules.Draft, err error) []rules.Draft {
	g.t.Helper()
	if err != nil {
		g.t.Fatalf("the action was refused: %v", err)
	}
	return drafts
}

// reasonOf returns why something was refused, or "" if it was not.
func reasonOf[T any](_ T, err error) string {
	if refusal, ok := errors.AsType[*rules.Error](err); ok {
		return refusal.Reason
	}
	return ""
}

// clockText reads "running, 20:00 of 25:00".
func (g *game) clockText() string {
	clock := g.state().OrganiserView(g.viewContext).Clock
	return fmt.Sprintf("%s, %s of %s", clock.State, g.state().Clock.At(g.viewContext.Now), clock.Length)
}

// result is "open", "provisional", "settled" or "final".
func (g *game) result() string {
	switch view := g.state().OrganiserView(g.viewContext); {
	case view.Final:
		return "final"
	case view.Provisional:
		return "provisional"
	case view.Clock.State == rules.Ended:
		return "settled"
	default:
		return "open"
	}
}

func (g *game) notice(code string) rules.Notice {
	g.t.Helper()
	notices := g.state().Notices(g.viewContext)
	i := slices.IndexFunc(notices, func(notice rules.Notice) bool { return notice.Code == code })
	if i < 0 {
		g.t.Fatalf("there is no %s among %v", code, notices)
	}
	return notices[i]
}

// times reads "Foxes 0:10–0:38, Owls 0:33", in rank order.
func (g *game) times() string {
	teams := g.standings(rules.Organiser).Teams
	return fmt.Sprintf("%s %s, %s %s", teams[0].Name, teams[0].OutTime(teams), teams[1].Name, teams[1].OutTime(teams))
}

// vagueHit turns a card of Foxes at some time between two moments.
func (g *game) vagueHit(from, to float64, id, card string) {
	g.t.Helper()
	g.atBase(to, id, "reveal", foxes, fmt.Sprintf(`"card":%q,"earliest":%d`, card, at(from)))
}
