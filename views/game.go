package views

import (
	"context"
	"net/url"
	"strconv"

	"campref/referee"
	"campref/rules"
	"campref/rules/camp"
	"campref/views/i18n"
)

// Game is the referee's snapshot of a game, with every secret, as handlers and pages take it.
type Game struct {
	referee.Snapshot
	// CampOverview is set for a camp, and for a game in one.
	CampOverview *camp.Overview
	// BoardAddress returns where a phone finds the scoreboard, or "" if none can reach it.
	BoardAddress func() string
}

// Path is the address of the game's desk.
func (g Game) Path() string { return GamePath(g.ID) }

// FormPath is the address of one of the game's forms. The subject may be empty.
func (g Game) FormPath(name, subject string) string {
	if subject == "" {
		return g.Path() + "/forms/" + name
	}
	return g.Path() + "/forms/" + name + "/" + url.PathEscape(subject)
}

// Ranking returns the result as it stands.
func (g Game) Ranking() rules.Ranking { return g.State.Ranking(g.Now) }

// Stage returns how far the game has come.
func (g Game) Stage() rules.Stage { return g.State.Stage(g.Now) }

// IsCamp reports whether the game is a camp.
func (g Game) IsCamp() bool { return camp.Is(g.Kind.Name) }

// TakesLeaders reports whether the game is in a camp whose leaders its stations can have.
func (g Game) TakesLeaders() bool { return g.CampOverview != nil && camp.TakesLeaders(g.Kind) }

// TeamsOpen reports whether a team could still be added, in a game that takes late teams.
func (g Game) TeamsOpen() bool {
	return len(g.Setup.Teams) < g.Kind.MaxTeams && (g.IsCamp() || !g.State.PlayedAt().Set && g.Next == "")
}

// StationOf returns the station that belongs to a team.
func (g Game) StationOf(team rules.TeamID) Station {
	for _, station := range g.Stations {
		if station.Team() == team {
			return station
		}
	}
	return Station{}
}

// FindTeam returns the team that a number in an address or a form names.
func (g Game) FindTeam(number string) (rules.TeamID, bool) {
	team, _ := strconv.Atoi(number)
	return rules.TeamID(team), team >= 1 && team <= len(g.Setup.Teams)
}

// TeamName returns the name of a team.
func (g Game) TeamName(team rules.TeamID) string { return g.Setup.Teams[team.Index()] }

// TeamNames lists some teams in a sentence.
func (g Game) TeamNames(ctx context.Context, teams []rules.TeamID) string {
	names := make([]string, len(teams))
	for i, team := range teams {
		names[i] = g.TeamName(team)
	}
	return i18n.Join(ctx, names, ", ")
}

// StationName names one of the game's stations, or the organiser.
func (g Game) StationName(ctx context.Context, station rules.Station) string {
	for _, known := range g.Stations {
		if known.Station == station {
			return StationName(ctx, known.StationInfo)
		}
	}
	return StationName(ctx, rules.StationInfo{Station: station})
}

// NoticeText words a notice.
func (g Game) NoticeText(ctx context.Context, notice rules.Notice) string {
	id := "notice." + notice.Code
	if len(notice.Teams) == 0 && i18n.Of(ctx).Has(id+".noTeam") {
		id += ".noTeam"
	}
	return t(ctx, id, "Teams", g.TeamNames(ctx, notice.Teams), "Count", len(notice.Records))
}

// GamePath is the address of a game's desk, and the start of its other pages' addresses.
func GamePath(id rules.GameID) string { return "/games/" + string(id) }

// BoardPath is the address of a scoreboard that opens on a game, and then follows the projector.
func BoardPath(id rules.GameID) string { return "/board/" + string(id) + "?follow" }

// DebriefPath is the address of the first page of a game's debrief, and the start of the others'.
func DebriefPath(id rules.GameID) string { return GamePath(id) + "/debrief" }

// NewGamePath is the address of the form for a new game in a camp.
func NewGamePath(kind string, camp rules.GameID) string {
	return "/new/" + kind + "?camp=" + string(camp)
}
