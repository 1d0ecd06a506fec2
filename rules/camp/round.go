package camp

import (
	"cmp"
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// Round is an activity, or one day of a daily activity. It is ranked and pays by itself. Lists are in setup order.
type Round struct {
	Activity *Activity `json:"-"`
	// Day is "" unless the activity is daily. HeldOn gives the day of any round.
	Day    Day            `json:"day,omitempty"`
	Prizes []rules.Points `json:"prizes"`
	// Totals has each team's total. Where children are ranked, it has the mean of their points.
	Totals []rules.Optional[rules.Points] `json:"totals"`
	// Ranks are by the placing or the totals. With AsGiven the ranks only say who did best.
	Ranks  []rules.Optional[int] `json:"ranks"`
	Points []rules.Points        `json:"points"`

	// Records has the scores, starts, finishes and placings that count, in the order of their stamps.
	Records []*Entry `json:"-"`
	// Placing is the organiser's latest, or else a leader's latest, or nil.
	Placing *Entry `json:"-"`
	// Entrants are in rank order, and those without a rank come last.
	Entrants []*Entrant `json:"-"`
	// Usual is the number of results that most entrants have.
	Usual int `json:"-"`

	byKey   map[entrantKey]*Entrant
	watch   stopwatch
	checked *roundNotices
	// inDayOrder is set if all records give one day, or none does, so that their stamps order their days too.
	inDayOrder bool
}

// Started reports whether the round has a score, a finish or a placing.
func (r *Round) Started() bool { return r.Placing != nil || len(r.Entrants) > 0 }

// Entrant returns a team, or in an activity for each child a child. It is nil if the entrant has no score and no finish.
func (r *Round) Entrant(team rules.TeamID, child gamelog.ChildID) *Entrant {
	return r.byKey[r.Activity.entrantKey(team, child)]
}

// placings lists the round's placings, whether or not they count.
func (r *Round) placings() []*Entry {
	return slices.DeleteFunc(slices.Clone(r.Records), func(entry *Entry) bool { return entry.Type != TypePlacing })
}

// PaysPrizes is false if the teams earn their totals.
func (r *Round) PaysPrizes() bool { return r.Placing != nil || r.Activity.Scoring != AsGiven }

// Winners lists the teams that came first.
func (r *Round) Winners() (winners []rules.TeamID) {
	for i := range r.Ranks {
		if team := rules.TeamID(i + 1); r.wonBy(team) {
			winners = append(winners, team)
		}
	}
	return winners
}

// wonBy counts the smallest of some penalties as no win.
func (r *Round) wonBy(team rules.TeamID) bool {
	return r.Ranks[team.Index()] == rules.Some(1) && (r.PaysPrizes() || r.Points[team.Index()] > 0)
}

// award works out the totals, ranks and points from the records.
func (r *Round) award() {
	teams := len(r.Activity.Points)
	r.Totals, r.Ranks, r.Points = make([]rules.Optional[rules.Points], teams), make([]rules.Optional[int], teams), make([]rules.Points, teams)
	r.byKey, r.watch, r.checked = map[entrantKey]*Entrant{}, stopwatch{}, new(roundNotices)
	for _, entry := range r.Records {
		r.read(entry)
	}
	r.inDayOrder = !slices.ContainsFunc(r.Records, func(entry *Entry) bool { return entry.Day.Value != r.Records[0].Day.Value })
	r.Usual = usualResults(r.Entrants)
	for _, entrant := range r.Entrants {
		entrant.addUp(r.Activity.ActivityInfo, r.Usual)
	}
	r.rankEntrants()
	if r.Activity.PerChild {
		r.rankByChildren()
	} else {
		r.rankAsTeams()
	}
	if r.Placing != nil {
		clear(r.Ranks)
		copy(r.Ranks, r.Placing.Ranks)
	}
	r.pay()
}

// read takes the next record, in the order of their stamps.
func (r *Round) read(entry *Entry) {
	switch entry.Type {
	case TypePlacing:
		if !entry.byLeader() || r.Placing == nil || r.Placing.byLeader() {
			r.Placing = entry
		}
	case TypeDepart:
		r.watch.start(r.Activity, entry)
	case TypeArrive:
		entrant := r.entrantOf(entry)
		if depart := r.watch.startOf(r.Activity, entry.Team.Value, entry.Child.Value); depart != nil {
			entrant.addResult(timeBetween(depart, entry), entry)
		} else {
			entrant.Unstarted = append(entrant.Unstarted, entry)
		}
	default:
		r.entrantOf(entry).addScore(entry, r.Activity.Results)
	}
}

func (r *Round) entrantOf(entry *Entry) *Entrant {
	key := r.Activity.entrantKey(entry.Team.Value, entry.Child.Value)
	if r.byKey[key] == nil {
		r.byKey[key] = &Entrant{Child: key.child}
		r.Entrants = append(r.Entrants, r.byKey[key])
	}
	r.byKey[key].Team = entry.Team.Value
	return r.byKey[key]
}

// rankEntrants ranks those that have a total, and gives the unfinished the rank after them. If nobody has finished,
// nobody has a rank.
func (r *Round) rankEntrants() {
	group := func(entrant *Entrant) int {
		return slices.Index([]bool{entrant.Total.Set, entrant.Unfinished, true}, true)
	}
	slices.SortFunc(r.Entrants, func(a, b *Entrant) int { return cmp.Or(cmp.Compare(a.Team, b.Team), cmp.Compare(a.Child, b.Child)) })
	ahead := func(a, b *Entrant) int {
		return cmp.Or(group(a)-group(b), r.Activity.Scoring.ahead(a.Total.Value, b.Total.Value))
	}
	rules.Rank(r.Entrants, ahead, func(entrant **Entrant) *int { return &(*entrant).Rank.Value })
	for _, entrant := range r.Entrants {
		if entrant.Rank.Set = entrant.Total.Set || entrant.Unfinished && r.Entrants[0].Total.Set; !entrant.Rank.Set {
			entrant.Rank.Value = 0
		}
	}
}

// ranked returns the entrants that have a rank.
func (r *Round) ranked() []*Entrant {
	if unranked := slices.IndexFunc(r.Entrants, func(entrant *Entrant) bool { return !entrant.Rank.Set }); unranked >= 0 {
		return r.Entrants[:unranked]
	}
	return r.Entrants
}

// rankAsTeams puts the unfinished teams in the very last place, however few have finished so far.
func (r *Round) rankAsTeams() {
	ranked := r.ranked()
	for _, team := range ranked {
		if team.Unfinished {
			team.Rank.Value = max(r.Activity.field, len(ranked))
		}
		r.Totals[team.Team.Index()], r.Ranks[team.Team.Index()] = team.Total, team.Rank
	}
}

func (r *Round) pay() {
	if r.Prizes = r.Activity.Entry.Prizes; r.Prizes == nil {
		ranked := 0
		for _, rank := range r.Ranks {
			if rank.Set {
				ranked++
			}
		}
		r.Prizes = DefaultPrizes(max(r.Activity.field, ranked))
	}
	for team, rank := range r.Ranks {
		switch {
		case !r.PaysPrizes():
			r.Points[team] = r.Totals[team].Value
		case rank.Set && rank.Value <= len(r.Prizes):
			r.Points[team] = r.Prizes[rank.Value-1]
		}
	}
}

// DefaultPrizes gives the winner as many points as there are teams, and each next place one fewer.
func DefaultPrizes(teams int) []rules.Points {
	prizes := make([]rules.Points, teams)
	for place := range prizes {
		prizes[place] = rules.Points(teams-place) * rules.OnePoint
	}
	return prizes
}
