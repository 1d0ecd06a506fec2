package firewall

import "campref/rules"

// Balance is what a team should have in hand, going by the records.
type Balance struct {
	Credits         int `json:"credits"`
	ShortCircuiters int `json:"shortCircuiters"`
	BonusLeft       int `json:"bonusLeft"` // attempts at its base that will still earn a bonus
}

// Balance returns what a team should have in hand.
func (s *State) Balance(id rules.TeamID) Balance {
	team := s.Tally.Team(id)
	bonuses := 0
	for _, attempt := range team.Attempts {
		if attempt.paidBonus() {
			bonuses++
		}
	}
	return Balance{
		Credits:         s.funds(team) - len(s.purchases(team)),
		ShortCircuiters: s.shortCircuitersReceived(team) - len(s.shortCircuitersSpent(team)),
		BonusLeft:       max(0, s.Settings.BonusAttempts-bonuses),
	}
}

// purchases lists the records that cost a team a credit each. A vendor may work without a phone, and
// every card in a row was still paid for.
func (s *State) purchases(team *TeamPlay) []*Entry {
	if s.Tally.vendorLogs {
		return team.Sales
	}
	return team.Cards
}

// funds is every credit that a team has been given: its start and its payouts.
func (s *State) funds(team *TeamPlay) int {
	funds := s.Settings.Credits
	for _, guess := range team.Guesses {
		funds += guess.Paid.Value
	}
	return funds
}

// shortCircuitersReceived counts a team's own short-circuiters and the short-circuiters handed over at its base. A
// player who points at a turned card keeps their short-circuiter, and a penalty brings none.
func (s *State) shortCircuitersReceived(team *TeamPlay) int {
	received := s.Settings.ShortCircuiters
	for _, attempt := range team.Attempts {
		if !team.Futile[attempt.ID] && !attempt.IsPenalty() {
			received++
		}
	}
	return received
}

// shortCircuitersSpent lists the guesses for which a team handed a short-circuiter over.
func (s *State) shortCircuitersSpent(team *TeamPlay) []*Entry {
	var spent []*Entry
	for _, guess := range team.Guesses {
		if !s.Tally.Team(guess.Team.Value).Futile[guess.ID] {
			spent = append(spent, guess)
		}
	}
	return spent
}

// Stock counts the cards of each colour that should be left on the vendor's table.
func (s *State) Stock() map[Colour]int {
	stock := map[Colour]int{}
	for _, colour := range s.Settings.Colours {
		stock[colour] = s.Settings.MaxNumber + 1
	}
	for _, play := range s.Tally.Play {
		if play.Type == TypeSale {
			stock[play.Colour.Value]--
		}
	}
	return stock
}

// unmatched pairs sales with cards of the same colour, the earliest first, and returns the entries of the first list
// that are left without a partner in the second.
func unmatched(entries, partners []*Entry) []*Entry {
	free := map[Colour]int{}
	for _, partner := range partners {
		free[partner.Colour.Value]++
	}
	var left []*Entry
	for _, entry := range entries {
		if free[entry.Colour.Value]--; free[entry.Colour.Value] < 0 {
			left = append(left, entry)
		}
	}
	return left
}

// OnTheirWay lists the sales whose card has not reached the team's base.
func (t *TeamPlay) OnTheirWay() []*Entry { return unmatched(t.Sales, t.Cards) }

// CanMove reports whether any team can still buy, deliver or guess.
func (s *State) CanMove() bool {
	forSale, faceDown := s.Settings.DeckSize(), 0
	for _, team := range s.Tally.Teams {
		forSale -= max(len(team.Sales), len(team.Cards))
		faceDown += team.Row.Unrevealed()
	}
	for _, team := range s.Tally.Teams {
		// After a hit by an unnoted guesser, any team may hold more than the records say.
		balance := s.Balance(team.ID)
		canBuy := (balance.Credits > 0 || s.Tally.unnoted) && forSale > 0
		canGuess := balance.ShortCircuiters > 0 && faceDown > team.Row.Unrevealed()
		if !team.Dropped && (canBuy || canGuess || len(team.OnTheirWay()) > 0) {
			return true
		}
	}
	return false
}
