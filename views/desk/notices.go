package desk

import (
	"slices"

	"campref/rules"
)

// noticesOfAKind keeps a flood of notices, such as after a wrong end, from filling the desk.
const noticesOfAKind = 3

// GroupNotices puts the notices of each kind together, in the order in which the kinds first come.
func GroupNotices(notices []rules.Notice) (groups [][]rules.Notice) {
	for _, notice := range notices {
		i := slices.IndexFunc(groups, func(group []rules.Notice) bool { return group[0].Code == notice.Code })
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], notice)
	}
	return groups
}
