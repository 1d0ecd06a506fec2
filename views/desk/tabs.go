package desk

import (
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"campref/rules"
	"campref/views"
	"campref/views/i18n"
)

// Live is an organiser's page that follows a game.
type Live struct {
	Game    rules.GameInfo
	Key     string
	Query   url.Values // tells the live route which page this is
	Regions []views.Region
}

func (l Live) attributes(language *i18n.Language) templ.Attributes {
	return templ.Attributes{
		"data-key":  l.Key,
		"data-game": string(l.Game.ID),
		"data-live": "/api/games/" + string(l.Game.ID) + "/live?" + l.Query.Encode() + "&lang=" + language.Code,
	}
}

func columnRegions(regions []views.Region, side bool) []views.Region {
	return slices.DeleteFunc(slices.Clone(regions), func(region views.Region) bool { return region.First || region.Side != side })
}

func topRegions(regions []views.Region) []views.Region {
	return slices.DeleteFunc(slices.Clone(regions), func(region views.Region) bool { return !region.First })
}

// PrepareTab says which of the steps before play a game has.
type PrepareTab struct {
	Game         views.Game
	Slides       bool
	SharedDevice bool
	Leaders      bool // can be assigned
}

// Regions are the live parts of the Prepare tab.
func (p PrepareTab) Regions(url.Values) []views.Region {
	return []views.Region{{ID: "steps", Content: p.steps()}}
}

// ResultsTab is the Results tab of a game.
type ResultsTab struct {
	Game  views.Game
	Pages views.GamePages
}

// Regions are the live parts of the tab.
func (r ResultsTab) Regions() []views.Region {
	return []views.Region{{ID: "outcome", Content: r.result()}, {ID: "keep", Content: r.keep(), Side: true}}
}

func standingsOf(ranking rules.Ranking, results views.Results, ended bool) (standings RankTable) {
	for _, place := range ranking.Places {
		placing := results.Placings[place.ID]
		standings.Lines = append(standings.Lines, Line{
			Team: place.Team, Rank: place.Rank, Facts: placing.Detail, Picture: Text(placing.Outcome), Marked: ended && place.Rank == 1,
		})
	}
	return standings
}
