package firewall

import (
	"cmp"
	"slices"

	"campref/rules"
)

// Standings is the ranking at one moment, as the API sends it.
type Standings struct {
	State       rules.Stage                 `json:"state"`
	StartsAt    rules.Optional[rules.Stamp] `json:"startsAt,omitzero"`
	Clock       rules.Millis                `json:"clock"`
	Frozen      bool                        `json:"frozen"`
	Provisional bool                        `json:"provisional"`
	Teams       []Standing                  `json:"teams"`
}

// Standing is one team's place.
type Standing struct {
	rules.Team
	Rank       int                          `json:"rank"`
	Unrevealed int                          `json:"unrevealed"`
	Revealed   int                          `json:"revealed"`
	OutAt      rules.Optional[rules.Stamp]  `json:"outAt"`
	OutClock   rules.Optional[rules.Millis] `json:"outClock"`
	// OutEarliest is set if nobody noted the time, and the team may have gone out from then on.
	OutEarliest      rules.Optional[rules.Stamp]  `json:"outEarliest,omitzero"`
	OutEarliestClock rules.Optional[rules.Millis] `json:"outEarliestClock,omitzero"`
	Playoff          int                          `json:"playoff,omitempty"`
	// Ruled is set if a ruling gives the team's count or its time, so that its row may say otherwise.
	Ruled bool `json:"ruled,omitempty"`

	hadCard  bool
	narrowed bool // its time rests on the answer to a time_decides notice
}

// HadCard reports whether the team was ever in the game, by its records or by a ruling.
func (s Standing) HadCard() bool { return s.hadCard }

// Approximate reports whether the team went out at a time that is not known exactly, or not at all.
func (s Standing) Approximate() bool {
	return s.OutEarliest.Set || s.Unrevealed == 0 && s.hadCard && !s.OutAt.Set
}

// span is when a team at zero may have gone out. Without a time, the span is the whole game.
func (s Standing) span() Span {
	return Span{From: s.OutEarliest.Or(s.OutAt.Value), To: s.OutAt.Or(rules.Forever)}
}

func (s *Standing) setSpan(out Span, clock Clock) {
	s.OutAt, s.OutClock = rules.Some(out.To), rules.Some(clock.At(out.To))
	s.OutEarliest, s.OutEarliestClock = ifBefore(out.From, out.To), rules.Optional[rules.Millis]{}
	if s.OutEarliest.Set {
		s.OutEarliestClock = rules.Some(clock.At(out.From))
	}
}

// Standings implements rules.State.
func (s *State) Standings(viewer rules.Station, now rules.Stamp) any {
	return Standings{
		State:       s.Clock.Stage(now),
		StartsAt:    s.Clock.StartsAt(now),
		Clock:       s.Clock.At(now),
		Frozen:      s.frozen(now),
		Provisional: s.provisional(viewer, now),
		Teams:       s.Rank(s.tallyFor(viewer)),
	}
}

// Ranking implements rules.State.
func (s *State) Ranking(now rules.Stamp) rules.Ranking {
	ranking := rules.Ranking{Final: s.final(rules.Organiser, now), Columns: []rules.Column{
		{Name: "unrevealed", Heading: "Unrevealed"},
		{Name: "revealed", Heading: "Revealed"},
		{Name: "outAt", Heading: "Out at"},
		{Name: "outMillis"},
		{Name: "playoff"},
	}}
	ranking.Public = !s.frozen(now) || s.ceremony(now).HasCalled(func(team Called) bool { return team.Rank == 1 })
	teams := s.Rank(s.Tally)
	for _, team := range teams {
		var out rules.Cell
		if team.OutClock.Set {
			out = rules.TimeCell(team.OutTime(teams))
		} else if team.Approximate() {
			out.Message = "outcome.timeUnknown"
		}
		ranking.Places = append(ranking.Places, rules.Place{Team: team.Team, Rank: team.Rank, Figures: []rules.Cell{
			rules.NumberCell(team.Unrevealed), rules.NumberCell(team.Revealed),
			out, rules.OptionalCell(team.OutClock), rules.OptionalCell(s.Tally.Team(team.ID).ruling.playoff),
		}})
	}
	if AnyRuled(teams) {
		ranking.Columns = append(ranking.Columns, rules.Column{Name: "ruling", Heading: "Ruling"})
		for i, team := range teams {
			ranking.Places[i].Figures = append(ranking.Places[i].Figures, team.rulingCell())
		}
	}
	return ranking
}

// AnyRuled reports whether a ruling gives some team's count or time.
func AnyRuled(teams []Standing) bool {
	return slices.ContainsFunc(teams, func(team Standing) bool { return team.Ruled })
}

func (s Standing) rulingCell() rules.Cell {
	if !s.Ruled {
		return rules.Cell{}
	}
	return rules.Cell{Text: "by ruling", Message: "outcome.ruled"}
}

// Rank puts the teams in rank order.
func (s *State) Rank(tally *Tally) []Standing {
	ranking := s.recordedStandings(tally)
	s.applyAnswers(tally, ranking)
	rules.Rank(ranking, compareStandings, func(team *Standing) *int { return &team.Rank })
	return ranking
}

// recordedStandings lists the teams in setup order, with the times that their records and rulings give.
func (s *State) recordedStandings(tally *Tally) []Standing {
	standings := make([]Standing, len(tally.Teams))
	for i := range tally.Teams {
		standings[i] = s.standing(&tally.Teams[i])
	}
	return standings
}

func (s *State) standing(team *TeamPlay) Standing {
	standing := Standing{
		Team:       team.Team,
		Unrevealed: team.unrevealed(),
		Revealed:   len(team.Row) - team.Row.Unrevealed(),
		Playoff:    team.ruling.playoff.Value,
		Ruled:      team.ruling.onCount != nil || team.ruling.onTime != nil,
	}
	if out, known := s.wentOut(team); known && standing.Unrevealed == 0 {
		standing.setSpan(out, s.Clock)
	}
	standing.hadCard = len(team.Row) > 0 || standing.Unrevealed > 0 || standing.OutAt.Set
	return standing
}

// wentOut returns when a team at zero lost its last card. A row with cards face down does not tell,
// though version 1 took its latest hit. Nor does any row under a ruling that gives only "earliest".
func (s *State) wentOut(team *TeamPlay) (out Span, known bool) {
	if ruling := team.ruling.onTime; ruling != nil {
		return Span{From: ruling.Earliest.Or(ruling.OutAt.Value), To: ruling.OutAt.Value}, true
	}
	ruledUnknown := team.ruling.onCount != nil && team.ruling.onCount.Earliest.Set
	if ruledUnknown || team.Row.Unrevealed() > 0 && !s.version1 {
		return Span{}, false
	}
	return team.Row.lastReveal()
}

// compareStandings is negative if a ranks above b: by more unrevealed cards, then by the firewall that held
// longer, then by a play-off.
func compareStandings(a, b Standing) int {
	return cmp.Or(
		rules.DroppedLast(a.Team, b.Team),
		cmp.Compare(b.Unrevealed, a.Unrevealed),
		cmp.Compare(b.heldUntil(), a.heldUntil()),
		cmp.Compare(b.Playoff, a.Playoff),
	)
}

// heldUntil puts a team that never had a card below a team that was ruled out without a time, and both below every team
// with a time.
func (s Standing) heldUntil() rules.Stamp {
	if !s.hadCard {
		return -2
	}
	return s.OutAt.Or(-1)
}

// OutTime words the time at which a team went out, with as many digits as tell it from the other teams' times. A time
// that nobody noted is a span: "0:12–0:38".
func (s Standing) OutTime(all []Standing) string {
	switch {
	case !s.OutClock.Set:
		return ""
	case s.OutEarliest.Set && s.OutEarliestClock.Value/rules.Second != s.OutClock.Value/rules.Second:
		return s.OutEarliestClock.Value.String() + "–" + s.OutClock.Value.String()
	case s.OutEarliest.Set:
		return "≈" + s.OutClock.Value.String()
	}
	// All the times within one second get the same digits, so that they read as a column.
	var times []rules.Millis
	for _, team := range all {
		if team.OutClock.Set && !team.OutEarliest.Set && team.OutClock.Value/rules.Second == s.OutClock.Value/rules.Second {
			times = append(times, team.OutClock.Value)
		}
	}
	slices.Sort(times)
	digits := 0
	for i := 1; i < len(times); i++ {
		digits = max(digits, 1)
		for times[i-1] != times[i] && times[i-1].Format(digits) == times[i].Format(digits) {
			digits++
		}
	}
	return s.OutClock.Value.Format(digits)
}
