package firewall

import (
	"slices"

	"campref/rules"
)

// This file says how far the standings can be trusted while bases are out of range.

// tapInFlight is how long a phone in contact may have records waiting before its base counts as behind.
const tapInFlight = 10 * rules.Second

// SilentBase is a base that may have play which has not arrived.
type SilentBase struct {
	Team rules.TeamID `json:"team"`
	// AsOf is the reading of the game clock up to which the base's play is known. AsOf is null if the base has not been
	// heard since the start.
	AsOf rules.Optional[rules.Millis] `json:"asOf"`
}

// SilentBases are in setup order.
type SilentBases []SilentBase

// Of finds a team's base.
func (all SilentBases) Of(team rules.TeamID) (SilentBase, bool) {
	if i := slices.Index(all.Teams(), team); i >= 0 {
		return all[i], true
	}
	return SilentBase{}, false
}

// Unheard reports whether nothing is known of a team's play.
func (all SilentBases) Unheard(team rules.TeamID) bool {
	base, silent := all.Of(team)
	return silent && !base.AsOf.Set
}

// Teams lists the bases' teams.
func (all SilentBases) Teams() (teams []rules.TeamID) {
	for _, base := range all {
		teams = append(teams, base.Team)
	}
	return teams
}

// silentBases lists the bases that a viewer's standings may be behind on. Through a freeze it uses nothing that
// happened after the freeze, and so tells only that a phone was in contact.
func (s *State) silentBases(viewer rules.Station, viewContext rules.ViewContext) SilentBases {
	silent, now, start := SilentBases{}, viewContext.Now, s.Clock.Start()
	if !start.Set || s.Stage(now) == rules.Ready || s.Stage(now) == rules.Ended && s.declared() {
		return silent
	}
	tally, needed := s.tallyFor(viewer), s.Clock.end
	frozen := viewer != rules.Organiser && s.frozen(now)
	if frozen {
		needed = min(needed, s.frozenSince)
	}
	for i := range tally.Teams {
		team, base := &tally.Teams[i], Base(tally.Teams[i].ID)
		outOfContact, hasPhone := viewContext.Silent[base]
		reported, lastPlay := viewContext.Reported[base], team.lastPlay()
		// A phone that has just come back is in contact before its records are here.
		current := hasPhone && !outOfContact && (viewContext.UpToDate[base] || now.Since(reported) < tapInFlight)
		switch {
		case team.Dropped, current, reported >= needed, needed < start.Value:
		case !frozen && s.Stage(now) == rules.Ended && s.confirmed(team):
		case !hasPhone && (lastPlay.Set || team.ruling.onCount != nil):
			// A program, a paper log or the organiser keeps this base, and nothing says that the base is behind.
		case reported < start.Value && lastPlay.Value < start.Value:
			silent = append(silent, SilentBase{Team: team.ID})
		default:
			// A runner's codes arrive in any order, so a record does not vouch for earlier records.
			silent = append(silent, SilentBase{Team: team.ID, AsOf: rules.Some(s.Clock.At(reported))})
		}
	}
	return silent
}

func (t *TeamPlay) lastPlay() (last rules.Optional[rules.Stamp]) {
	for _, play := range [][]*Entry{t.Cards, t.Attempts} {
		if len(play) > 0 {
			last = rules.Some(max(last.Value, play[len(play)-1].At))
		}
	}
	return last
}

// leading lists the teams that are in first place whatever the silent bases have yet to report. Nobody leads while
// all are level. A silent base may have lost any card, and gained every card that lies in no known row.
func (s *State) leading(tally *Tally, ranking []Standing, silent SilentBases) []rules.TeamID {
	leading, unseen := []rules.TeamID{}, s.Settings.DeckSize()
	for _, team := range tally.Teams {
		unseen -= len(team.Row)
	}
	allLevel := !slices.ContainsFunc(ranking, func(team Standing) bool { return team.Rank > 1 && !team.Dropped })
	for _, team := range ranking {
		for _, base := range silent {
			if base.Team == team.ID && (team.Rank == 1 || team.Unrevealed+max(0, unseen) >= ranking[0].Unrevealed) {
				return []rules.TeamID{}
			}
		}
		if team.Rank == 1 && team.hadCard && !team.Dropped && !allLevel {
			leading = append(leading, team.ID)
		}
	}
	return leading
}
