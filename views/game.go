package views

import (
	"context"
	"net/url"
	"strconv"

	"campref/rules"
	"campref/views/i18n"
)

// Game is one game at one moment, with every secret.
type Game struct {
	Setup       rules.Setup
	State       rules.State
	ViewContext rules.ViewContext
	Stations    []Station
	// BoardAddress returns where a phone finds the scoreboard, or "" if none can reach it.
	BoardAddress func() string
}

// Path is the address of the game's desk.
func (g Game) Path() string { return GamePath(g.ViewContext.Game.ID) }

// FormPath is the address of one of the game's forms. The subject may be empty.
func (g Game) FormPath(name, subject string) string {
	if subject == "" {
		return g.Path() + "/forms/" + name
	}
	return g.Path() + "/forms/" + name + "/" + url.PathEscape(subject)
}

// Ranking returns the result as it stands.
func (g Game) Ranking() rules.Ranking { return g.State.Ranking(g.ViewContext.Now) }

// Stage returns how far the game has come.
func (g Game) Stage() rules.Stage { return g.State.Stage(g.ViewContext.Now) }

// IsCamp reports whether the game is a camp.
func (g Game) IsCamp() bool {
	return g.ViewContext.Camp != nil && g.ViewContext.Camp.ID == g.ViewContext.Game.ID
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
