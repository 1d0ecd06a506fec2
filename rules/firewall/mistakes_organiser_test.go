package firewall_test

import (
	"slices"

	"campref/rules"
	"campref/rules/firewall"
	"campref/rules/gamelog"
)

// press stores what the organiser does.
func (g *simulation) press(drafts ...rules.Draft) {
	for _, draft := range drafts {
		g.send(rules.Organiser, g.stamped(draft))
	}
}

// submit stores what a form of the desk gives. A truthful answer must never be refused.
func (g *simulation) submit(drafts []rules.Draft, err error) {
	if err != nil {
		g.t.Fatalf("the desk refused a truthful answer: %v", err)
	}
	g.press(drafts...)
}

// desk returns what the organiser's page works from.
func (g *simulation) desk() (*firewall.State, rules.ViewContext) {
	g.server.viewContext.Now, g.server.viewContext.Reported[firewall.Vendor] = g.now, g.now
	for _, base := range g.bases {
		if !base.away {
			g.server.viewContext.Reported[firewall.Base(base.team)] = g.now
		}
	}
	return g.server.state(), g.server.viewContext
}

// end presses End, unless the clock has seen to it. The organiser may then move the end by mistake, and
// type its time again.
func (g *simulation) end(moment rules.Stamp) {
	g.endPressed = true
	if !g.timed {
		g.submit(g.server.state().EndAt(moment))
	}
	state := g.server.state()
	if state.Clock.End() != moment {
		g.t.Fatalf("the game ended at %d, and the desk says %d", moment, state.Clock.End())
	}
	if !state.Clock.InExtraTime() && g.happens(10, mistypedEnd) {
		shown := state.Clock.Format(moment, 3)
		g.submit(state.EndAt(g.start.Add(g.upTo(rules.Minute))))
		state = g.server.state()
		typed, err := state.Clock.Parse(shown, g.now)
		g.submit(nil, err)
		g.submit(state.EndAt(typed))
	}
}

// playOn is "+5 min" in a game that has run out, and "Undo the end" in one that was ended by hand.
func (g *simulation) playOn(answer firewall.AfterWhistle) {
	if state := g.server.state(); g.timed {
		g.press(state.AddTimeAfterEnd(5, answer, g.now)...)
	} else {
		g.press(state.UndoEnd(answer)...)
	}
	g.over, g.endPressed, g.timeLeft = false, false, 5*rules.Minute
}

// penalise turns a card that lies face down both at the base and on the desk.
func (g *simulation) penalise(base *simulatedBase, kind string, countsAt rules.Stamp) {
	cards := base.where(func(card *simulatedCard) bool {
		return card.id != "" && card.enteredAt < countsAt && card.laid.inTime && card.turned == nil && card.hit == nil
	})
	if base.away || len(cards) == 0 || g.endPressed && !g.over {
		return
	}
	state := g.server.state()
	card := pickOne(g, cards)
	if state.Tally.Team(base.team).Place(card.id) < 0 || state.CheckPenalty(base.team) != nil {
		return
	}
	g.note(kind)
	penalty, err := state.Penalise(base.team, card.id, "", g.now)
	g.submit(penalty, err)
	card.turned = &realEvent{countsAt, true}
	card.hit = card.turned
}

// settle answers the desk until it shows the result as final and has nothing left to ask. Unless the
// organiser has gone on without a base, the ranking must then be the true one.
func (g *simulation) settle() {
	asked := map[string]bool{}
	for range 200 {
		g.wait(5 * rules.Second)
		state, viewContext := g.desk()
		view := state.OrganiserView(viewContext)
		questions := slices.DeleteFunc(slices.Clone(view.Notices), func(notice rules.Notice) bool {
			return notice.Code == firewall.ChangedAfterFinal
		})
		if len(questions) < len(view.Notices) && !asked[firewall.ChangedAfterFinal] {
			asked[firewall.ChangedAfterFinal] = true
			g.note(firewall.ChangedAfterFinal)
		}
		switch counted := state.CountedBeforeEnd(g.now); {
		case counted.Set && g.happens(50, endMovedBack):
			g.submit(state.EndAt(pickOne(g, []rules.Stamp{counted.Value, g.whistle})))
		case len(questions) > 0:
			notice := pickOne(g, questions)
			g.answer(state, notice, asked[notice.Key])
			asked[notice.Key] = true
		case view.Final:
			g.expectTrueRanking(view)
			return
		default:
			g.declare(state, state.OpenPoints(viewContext))
		}
	}
	g.t.Fatalf("the result never became final")
}

func (g *simulation) expectTrueRanking(view firewall.OrganiserView) {
	shown := make([]int, len(g.bases))
	for _, team := range view.Teams {
		if base := g.bases[team.ID.Index()]; base.away && !base.dead && base.ruledAt < g.whistle {
			return // the result is checked when it comes back
		}
		shown[team.ID.Index()] = team.Rank
	}
	if !slices.Equal(shown, g.ranks()) {
		g.t.Fatalf("the final ranks are %v, and the true ones %v\n%s", shown, g.ranks(), g.server.ranking(rules.Organiser))
	}
}

// declare sees to a base whose count is missing, or else declares the result. An impatient organiser
// goes on without a base that is out of range.
func (g *simulation) declare(state *firewall.State, open firewall.OpenPoints) {
	for _, team := range open.Uncounted {
		switch base := g.bases[team.Index()]; {
		case !base.away:
			g.closeBase(base)
		case base.ruledAt >= g.whistle:
			continue
		case base.dead || g.chance(30):
			g.rule(state, base)
		case g.chance(25):
			g.comeBack(base)
		default:
			continue
		}
		return
	}
	g.press(state.DeclareFinal())
}

// answer does what a notice says, with the truth as far as anyone remembers it.
func (g *simulation) answer(state *firewall.State, notice rules.Notice, askedBefore bool) {
	g.note(notice.Code)
	var base *simulatedBase
	if len(notice.Teams) > 0 {
		base = g.bases[notice.Teams[0].Index()]
	}
	switch notice.Code {
	case firewall.AfterEnd:
		late := state.Entry(notice.Records[0])
		if late.IsPenalty() {
			g.t.Fatalf("the penalty %s has dropped out of the game", late.ID)
		}
		if g.realEvents[late.ID].inTime {
			g.submit(state.CountIn(late, g.when(state, late)))
			return
		}
	case firewall.TimeDecides:
		if other := g.bases[notice.Teams[1].Index()]; other.beats(base) {
			base = other
		}
		g.press(firewall.DecideTime(notice, base.team))
		return
	case firewall.VerdictMismatch:
		if !base.away {
			g.compareRow(base)
			return
		}
		entered := state.Entry(notice.Records[1])
		card := base.where(func(card *simulatedCard) bool { return card.id == entered.ID })[0]
		if base.dead && entered.Number.Value != card.face.Number {
			g.submit(state.Correct(entered, firewall.Fields{Number: rules.Some(card.face.Number)}, g.now))
			return
		}
	case firewall.CountMismatch:
		if base.away {
			g.rule(state, base)
		} else {
			g.compareRow(base)
		}
		return
	case firewall.DuplicateCard, firewall.UndeliveredCard, firewall.UnsoldCard:
		if !askedBefore {
			for _, team := range notice.Teams {
				if asked := g.bases[team.Index()]; !asked.away {
					g.compareRow(asked)
				}
			}
			return
		}
	case firewall.RulingOverrides:
		if !base.away && g.chance(50) {
			g.press(gamelog.Void(state.Rulings(base.team)...)...)
			return
		}
		if base.ruledAt < g.whistle {
			g.rule(state, base)
			return
		}
	case firewall.ClockStopped:
		if !askedBefore && g.chance(50) {
			g.press(state.RunClockFrom(state.Entry(notice.Records[0])))
			return
		}
	}
	g.press(gamelog.Dismiss(notice)...)
}

// when answers "When was this hit?".
func (g *simulation) when(state *firewall.State, late *firewall.Entry) firewall.Span {
	if !late.Hit.Value {
		return firewall.Span{}
	}
	realEvents := g.realEvents[late.ID]
	switch {
	case g.happens(33, answerBetween):
		stretches := state.StretchesFor(late)
		i := slices.IndexFunc(stretches, func(span firewall.Span) bool { return span.From <= realEvents.at && realEvents.at <= span.To })
		if i < 0 {
			g.t.Fatalf("%s was at %d, and the desk offers only %v", late.ID, realEvents.at, stretches)
		}
		return stretches[i]
	case g.happens(50, answerAbout):
		return state.About(g.roughly(realEvents.at))
	default:
		g.note(answerUnknown)
		return state.CouldHaveBeen(late)
	}
}

// rule gives a ruling from the cards at the base. A team that never had a card needs none.
func (g *simulation) rule(state *firewall.State, base *simulatedBase) {
	base.ruledAt = g.now
	ruling := firewall.Ruling{Unrevealed: rules.Some(base.score()), Reason: "from the cards"}
	switch out := base.outAt(); {
	case base.score() > 0:
	case out == 0:
		return
	case g.happens(50, answerUnknown):
		ruling.TimeUnknown = true
	default:
		ruling.Earliest = rules.Some(max(g.start, out.Add(-g.upTo(rules.Minute))))
		ruling.OutAt = rules.Some(min(g.whistle, out.Add(g.upTo(rules.Minute))))
	}
	g.note(rulingFromCards)
	g.submit(state.Rule(base.team, ruling, g.now))
}
