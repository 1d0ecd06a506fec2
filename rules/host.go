package rules

// Host is the State of a game that is played at tables, each of which is a game of its own. The referee keeps those
// games as the host plans them, and brings their results back to the host's log.
type Host interface {
	// TablePlans lists the tables, from table 1.
	TablePlans() []TablePlan
	// Collect returns the record of how a table's game has ended, if it has a result. Its id is the same each time.
	Collect(table int, played State) (Draft, bool)
}

// TablePlan is what a host wants of one table.
type TablePlan struct {
	// Key names the table's game. With another key it is another game, with other keys for its seats.
	// Stored games are found by it, and know their Drafts by their ids, so neither may change between releases.
	Key string
	// Setup lacks only the seed. Its names may change while the game goes on.
	Setup Setup
	// Drafts are written to the game once each, in order, unless it has ended.
	Drafts []Draft
}

// HostedTable is the game at one of a host's tables.
type HostedTable struct {
	ID GameID
	// State is nil until the game is open.
	State State
	// Joined counts the stations that have a device in contact.
	Joined int
}
