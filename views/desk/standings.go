package desk

import (
	"github.com/a-h/templ"

	"campref/rules"
)

// longName is the length above which a name is set smaller.
const longName = 14

// RankTable is a ranking as the organiser's pages draw it.
type RankTable struct {
	// FigureTitle and PictureTitle head their columns. Without them the table has no headings.
	FigureTitle, PictureTitle string
	NameTitle                 string // if the names are not those of teams
	Lines                     []Line // in rank order
	// Others are the stations that belong to no team.
	Others []Line
}

// Line is one team in the standings. Its components may be nil.
type Line struct {
	rules.Team
	Rank    int             // 0 if it is not known
	Figure  string          // what decides the rank
	Facts   templ.Component // under the name
	Picture templ.Component
	Menu    templ.Component // see StationMenu
	Marked  bool            // as the winner
	// Was is the line before a change, in a comparison so long that a phone shows only the changes.
	Was *Line
}

func (s RankTable) hasMenus() bool { return len(s.Lines) > 0 && s.Lines[0].Menu != nil }

func (l Line) isUnchanged() bool {
	return l.Was != nil && l.Was.Rank == l.Rank && l.Was.Figure == l.Figure && l.Was.Dropped == l.Dropped && !l.Marked
}
