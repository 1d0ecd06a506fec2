package handlers

import (
	"campref/referee"
	"campref/views"
)

// pagesOf returns the pages of a kind of game.
func (s *server) pagesOf(kind string) (views.Pages, error) {
	for _, pages := range s.Games {
		if pages.Kind.Name == kind {
			return pages, nil
		}
	}
	return views.Pages{}, errNoPage
}

// kindPages returns the pages of a game's kind.
func (s *server) kindPages(game views.Game) views.Pages {
	pages, _ := s.pagesOf(game.Kind.Name) // the referee loads no game of an unknown kind
	return pages
}

// open returns the pages of one game.
func (s *server) open(game views.Game) views.GamePages { return s.kindPages(game).Open(game) }

// gameOf completes one of the referee's snapshots for the pages.
func (s *server) gameOf(game referee.Snapshot) views.Game {
	return views.Game{Snapshot: s.Describe(game), CampOverview: s.Camps.Overview(game.Game), BoardAddress: s.Links.Board}
}

// withNames gives an evening's table the children's names, for a page that only the organiser sees.
func (s *server) withNames(game views.Game) views.Game {
	game.Snapshot = s.Evenings.NameSeats(game.Snapshot)
	return game
}
