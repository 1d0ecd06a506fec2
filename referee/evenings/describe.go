package evenings

import (
	"context"
	"slices"

	"campref/referee"
	"campref/rules"
	"campref/rules/breach"
	"campref/rules/breach/evening"
)

// Describe gives an evening's state the games at its tables, as they stand, and a table's state what its evening says of it.
func (e *Evenings) Describe(game *referee.Snapshot) {
	if host, number, found := e.hostOf(game.Game); found {
		game.State = game.State.(*breach.State).WithHosting(host.Hosting(number))
	}
	state, isEvening := game.State.(*evening.State)
	if !isEvening {
		return
	}
	var tables []evening.TableGame
	for _, id := range TableIDs(game.ID, state) {
		table := evening.TableGame{ID: id}
		if played, err := e.referee.Snapshot(context.Background(), referee.Caller{}, id); err == nil {
			table.State = played.State.(*breach.State)
			for _, seat := range played.Stations {
				table.Joined += min(1, seat.InContact())
			}
		} else {
			e.behind.Store(game.ID, true)
		}
		tables = append(tables, table)
	}
	game.State = state.WithGames(tables)
}

// NameSeats puts the children's names in place of the labels, if a game is a table. The result is for the organiser alone.
func (e *Evenings) NameSeats(game referee.Snapshot) referee.Snapshot {
	host, number, found := e.hostOf(game.Game)
	if !found {
		return game
	}
	names := slices.Clone(game.Setup.Teams)
	copy(names, host.SeatNames(number))
	game.Setup.Teams, game.State, game.Stations = names, game.State.(*breach.State).WithNames(names), slices.Clone(game.Stations)
	for i, name := range names {
		game.Stations[i].Name = name
	}
	return game
}

// hostOf returns the evening at which a game is a table, and the table's number.
func (e *Evenings) hostOf(game referee.Game) (_ *evening.State, table int, found bool) {
	if game.Host == "" {
		return nil, 0, false
	}
	host, err := e.referee.Snapshot(context.Background(), referee.Caller{}, game.Host)
	if err != nil {
		return nil, 0, false
	}
	state := host.State.(*evening.State)
	i := slices.IndexFunc(state.Tables, func(table evening.Table) bool { return tableID(host.ID, state.TableKey(table.Number)) == game.ID })
	return state, i + 1, i >= 0
}

// guardTable lets an evening refuse a record at one of its tables. Only the organiser's records can concern it.
func (e *Evenings) guardTable(game referee.Game, sent rules.Submission) error {
	if sent.Sender != rules.Organiser {
		return nil
	}
	if host, _, found := e.hostOf(game); found {
		return host.CheckAtTable(sent.Type)
	}
	return nil
}
