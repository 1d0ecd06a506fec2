package firewall_test

import (
	"slices"

	"campref/rules"
	"campref/rules/firewall"
	"campref/rules/gamelog"
)

// phone is a base leader's phone.
type phone struct {
	away, dead bool
	waiting    []rules.Draft
	entries    []rules.Stamp // of the play that was entered as it happened
	countedAt  rules.Stamp
	ruledAt    rules.Stamp // when the organiser last came to look at the cards instead
}

// phoneCard is what the phone knows of a card.
type phoneCard struct {
	id        rules.RecordID // blank while it is not entered
	enteredAt rules.Stamp
	typed     int
	hit       *realEvent     // the hit that the phone shows, if any
	misjudged rules.RecordID // a guess whose verdict on the phone is not what happened
}

func (g *simulation) tap(base *simulatedBase, event *realEvent, draft rules.Draft) rules.RecordID {
	if draft.Type != gamelog.TypeFix {
		fields := draft.Fields.(firewall.Fields)
		fields.Team = rules.Some(base.team)
		draft.Fields = fields
	}
	draft = g.stamped(draft)
	g.realEvents[draft.ID] = event
	base.waiting = append(base.waiting, draft)
	g.sync(base)
	return draft.ID
}

func (g *simulation) sync(base *simulatedBase) {
	if base.away {
		return
	}
	for _, draft := range base.waiting {
		g.send(firewall.Base(base.team), draft)
	}
	base.waiting = nil
}

func (g *simulation) comeBack(base *simulatedBase) {
	base.away = false
	g.sync(base)
}

func (g *simulation) tapFix(base *simulatedBase, record rules.RecordID, changes firewall.Fields) {
	changes.Record = rules.Some(record)
	g.tap(base, nil, rules.Draft{Type: gamelog.TypeFix, Fields: changes})
}

func (g *simulation) tapCard(base *simulatedBase, card *simulatedCard, number int, stamp rules.Stamp) {
	card.typed, card.enteredAt = number, stamp
	card.id = g.tap(base, card.laid, rules.Draft{
		Type: firewall.TypeCard, At: rules.Some(stamp),
		Fields: firewall.Fields{Colour: rules.Some(card.face.Colour), Number: rules.Some(number)},
	})
}

func (g *simulation) fixNumber(base *simulatedBase, card *simulatedCard) {
	card.typed = card.face.Number
	g.tapFix(base, card.id, firewall.Fields{Number: rules.Some(card.typed)})
}

// enterArrival records a new card, or fails to.
func (g *simulation) enterArrival(base *simulatedBase, card *simulatedCard) {
	if g.vendorLogs {
		sale := g.stamped(rules.Draft{
			Type: firewall.TypeSale, Fields: firewall.Fields{Team: rules.Some(base.team), Colour: rules.Some(card.face.Colour)},
		})
		g.realEvents[sale.ID] = card.laid
		g.send(firewall.Vendor, sale)
	}
	if base.dead || !g.over && g.happens(8, cardForgotten) {
		return
	}
	number := card.face.Number
	if g.happens(12, mistypedCard) {
		number = (number + 1 + g.dice.IntN(highestNumber)) % (highestNumber + 1)
	}
	g.tapCard(base, card, number, g.now)
	base.entries = append(base.entries, g.now)
}

// enterGuess records an attempt, or fails to. The leader turns the card by its true number.
func (g *simulation) enterGuess(base *simulatedBase, card *simulatedCard, said int) {
	hit := card.turned != nil
	if base.dead || hit && !g.over && g.happens(20, hitForgotten) {
		return
	}
	if card.id == "" {
		g.tapCard(base, card, card.face.Number, g.now) // the phone lacks the card that is pointed at
	}
	if card.misjudged != "" {
		g.fixVerdict(base, card, false) // the phone shows it as turned
	}
	guess := firewall.Fields{
		By: rules.Some(base.team%rules.TeamID(len(g.bases)) + 1), Card: rules.Some(card.id),
		Number: rules.Some(said), Hit: rules.Some(hit),
	}
	attempt := &realEvent{g.now, !g.over}
	misjudged := hit != (said == card.typed) && !g.over && g.happens(40, wrongVerdict)
	if misjudged {
		guess.Hit.Value = !hit
	} else if hit != (said == card.typed) && g.chance(50) {
		g.fixNumber(base, card)
	}
	id := g.tap(base, attempt, rules.Draft{Type: firewall.TypeGuess, Fields: guess})
	if misjudged {
		card.misjudged = id
	}
	if guess.Hit.Value {
		card.hit = attempt
	}
	base.entries = append(base.entries, g.now)
}

func (g *simulation) fixVerdict(base *simulatedBase, card *simulatedCard, hit bool) {
	g.fixNumber(base, card)
	g.tapFix(base, card.misjudged, firewall.Fields{Hit: rules.Some(hit)})
	card.misjudged, card.hit = "", nil
	if hit {
		card.hit = card.turned
	}
}

// closeBase counts the cards that lie face down. The leader looks for the cause if the phone shows other
// numbers of cards face down or face up, or leaves a count that plainly differs for the desk to ask about.
func (g *simulation) closeBase(base *simulatedBase) {
	if base.dead {
		return
	}
	counted := g.tapCount(base)
	faceDown := len(base.where(func(card *simulatedCard) bool { return card.id != "" && card.hit == nil }))
	faceUp := len(base.where(func(card *simulatedCard) bool { return card.hit != nil }))
	inTime := len(base.where(func(card *simulatedCard) bool {
		return card.id != "" && card.laid.inTime && (card.hit == nil || !card.hit.inTime)
	}))
	if counted != faceDown && counted != inTime && g.happens(15, differenceLeft) {
		return
	}
	if counted != faceDown || len(base.cards)-counted != faceUp {
		g.compareRow(base)
	}
}

func (g *simulation) tapCount(base *simulatedBase) int {
	counted := len(base.where(func(card *simulatedCard) bool { return card.turned == nil }))
	g.tap(base, nil, rules.Draft{Type: firewall.TypeCount, Fields: firewall.Fields{Unrevealed: rules.Some(counted)}})
	base.countedAt = g.now
	return counted
}

// compareRow goes through the row card by card, enters what is missing, and counts again.
func (g *simulation) compareRow(base *simulatedBase) {
	for _, card := range base.cards {
		g.wait(2 * rules.Second)
		switch {
		case card.misjudged != "":
			g.fixVerdict(base, card, card.hit == nil)
		case card.id != "" && card.typed != card.face.Number:
			g.fixNumber(base, card)
		}
		if card.id == "" || card.turned != nil && card.hit == nil {
			g.enterForgotten(base, card)
		}
	}
	g.tapCount(base)
}

func (g *simulation) enterForgotten(base *simulatedBase, card *simulatedCard) {
	hit, fields := rules.Draft{Type: firewall.TypeReveal}, firewall.Fields{}
	cardStamp := g.now
	if !g.endPressed || !g.happens(40, plainEntry) {
		// A phone that is out of range has not heard of the end.
		if !base.away {
			cardStamp = min(g.now, g.server.state().Clock.End())
		}
		if card.turned != nil {
			from, to := g.remember(base, card.turned.at, max(g.start, card.enteredAt), cardStamp)
			fields.Earliest, hit.At, cardStamp = rules.Some(from), rules.Some(to), from
		}
	}
	if card.id == "" {
		g.tapCard(base, card, card.face.Number, cardStamp)
	}
	if card.turned != nil {
		fields.Card, card.hit = rules.Some(card.id), card.turned
		hit.Fields = fields
		g.tap(base, card.turned, hit)
	}
}

// remember answers the phone's "When was it?" with a part of the time that it offers.
func (g *simulation) remember(base *simulatedBase, moment, from, to rules.Stamp) (rules.Stamp, rules.Stamp) {
	switch {
	case g.happens(33, answerBetween):
		next, _ := slices.BinarySearch(base.entries, moment)
		if next > 0 {
			from = max(from, base.entries[next-1])
		}
		if next < len(base.entries) {
			to = min(to, base.entries[next])
		}
	case g.happens(50, answerAbout):
		about := g.roughly(moment)
		from, to = max(from, about.Add(-30*rules.Second)), min(to, about.Add(30*rules.Second))
	default:
		g.note(answerUnknown)
	}
	return from, to
}
