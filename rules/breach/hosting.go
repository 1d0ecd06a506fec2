package breach

import "campref/rules"

// Hosting is what the evening at which a game is a table says of it. The game's own log does not have it.
type Hosting struct {
	// Waiting is set until the evening starts.
	Waiting bool
	// Typed is set while a result that was typed in counts instead of the game's own.
	Typed bool
}

// WithHosting returns a copy of the state whose pages also show what its evening says.
func (s *State) WithHosting(hosting Hosting) *State {
	with := *s
	with.hosting = hosting
	return &with
}

// WithNames returns a copy of the state in which the seats have other names.
func (s *State) WithNames(names []string) *State {
	with := *s
	with.setup.Teams = names
	with.Teams = with.setup.TeamList()
	return &with
}

// BotPlays reports whether a bot has a seat.
func (s *State) BotPlays(team rules.TeamID) bool { return s.styles[team.Index()] != Person }

// HandedToBot reports whether a bot has a seat that bears a person's name.
func (s *State) HandedToBot(team rules.TeamID) bool {
	return s.BotPlays(team) && s.table.settings.Bots[team.Index()] == Person
}
