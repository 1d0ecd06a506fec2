package evening

import (
	"cmp"
	"crypto/sha256"
	"math/rand/v2"
	"slices"

	"campref/rules"
)

// Draw seats the players at as few tables as hold them, and keeps team-mates apart as far as that can be done.
// Tables have three or four players, but two players, or five, need a table of two. The same seed gives the same draw.
func Draw(players []Player, seed string) ([][]Player, error) {
	if len(players) < fewestAt || len(players) > MaxPlayers {
		return nil, rules.Errorf(rules.Invalid, "an evening needs %d to %d players, not %d", fewestAt, MaxPlayers, len(players)).
			Because("evening.players", "Low", fewestAt, "High", MaxPlayers, "Number", len(players))
	}
	dice := rand.New(rand.NewChaCha8(sha256.Sum256([]byte(seed))))
	teams := make([][]Player, maxTeams)
	for _, player := range players {
		teams[player.Team.Index()] = append(teams[player.Team.Index()], player)
	}
	tables := make([][]Player, (len(players)+mostAt-1)/mostAt)
	// Each team is dealt round the tables, the emptiest first, so the tables never differ by more than one player.
	for _, team := range shuffled(teams, dice) {
		slices.SortStableFunc(shuffled(tables, dice), func(a, b []Player) int { return cmp.Compare(len(a), len(b)) })
		for i, player := range shuffled(team, dice) {
			tables[i%len(tables)] = append(tables[i%len(tables)], player)
		}
	}
	for _, table := range shuffled(tables, dice) {
		shuffled(table, dice)
	}
	return tables, nil
}

// shuffled shuffles a list in place, and returns it.
func shuffled[T any](list []T, dice *rand.Rand) []T {
	dice.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}

// checkDraw refuses tables that cannot be played, or that seat someone twice.
func checkDraw(tables [][]Player, teams int) error {
	if len(tables) < 1 || len(tables) > maxTables {
		return rules.Errorf(rules.Invalid, `"tables" needs 1 to %d tables`, maxTables)
	}
	seated := map[Player]bool{}
	for _, table := range tables {
		if len(table) < fewestAt || len(table) > mostAt {
			return rules.Errorf(rules.Invalid, `each of "tables" needs %d to %d players`, fewestAt, mostAt)
		}
		for _, player := range table {
			err := cmp.Or(rules.CheckRange("team", player.Team, 1, rules.TeamID(teams)), rules.CheckRange("number", player.Number, 1, rules.MaxMembers))
			if err == nil && player.Name != "" {
				_, err = rules.CleanName(player.Name, "member")
			}
			if player.Name = ""; err == nil && seated[player] {
				err = rules.Errorf(rules.Invalid, "player %d of team %d has two seats", player.Number, player.Team)
			}
			if err != nil {
				return err
			}
			seated[player] = true
		}
	}
	return nil
}
