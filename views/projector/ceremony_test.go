package projector

import "testing"

func TestEveryTeamOfATieIsCalledAsSharingItsPlace(t *testing.T) {
	ceremony := Ceremony{Teams: 6}
	for _, team := range []struct {
		rank   int
		shares bool
	}{{6, false}, {4, true}, {4, true}, {3, false}, {1, true}, {1, true}} {
		ceremony.Called = append(ceremony.Called, Called{Rank: team.rank})
		if got := ceremony.lastSharesPlace(); got != team.shares {
			t.Errorf("call %d, of place %d: shared is %t", len(ceremony.Called), team.rank, got)
		}
	}
}
