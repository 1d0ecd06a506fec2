package rules

import "slices"

// Rank sorts teams that come in setup order, and sets the rank of each. Teams of which neither is
// ahead share a rank and keep their order, and the next rank is skipped: 1, 1, 3.
func Rank[T any](teams []T, ahead func(a, b T) int, rankOf func(*T) *int) {
	slices.SortStableFunc(teams, ahead)
	for i := range teams {
		*rankOf(&teams[i]) = i + 1
		if i > 0 && ahead(teams[i-1], teams[i]) == 0 {
			*rankOf(&teams[i]) = *rankOf(&teams[i-1])
		}
	}
}
