package roster

import "slices"

// holdsRanks tells a column of roles from one in which "Coach" is a way to travel, or "Teacher" a parent's job.
func (l layout) holdsRanks(column int) bool {
	heading := l.header.cell(column)
	return heading == "" || hasWord(heading, ofRank) || hasWord(heading, ofRemark) ||
		slices.ContainsFunc(l.body, func(r row) bool { return words[headingKey(r.cell(column))] == ofPerson })
}

// rankIn reads what a row's one person is. Under a heading such as "Role", one word of a cell is enough.
func (l layout) rankIn(r row) (rank word) {
	for _, column := range l.ranks {
		cell := r.cell(column)
		rank = max(rank, readHeading(cell).rank)
		if keys := wordsOf(cell); hasWord(l.header.cell(column), ofRank) && !slices.Contains(keys, "patrol") {
			for _, key := range keys {
				if words[key] >= captain {
					rank = max(rank, words[key])
				}
			}
		}
	}
	return rank
}

func hasWord(text string, meaning word) bool {
	return slices.ContainsFunc(wordsOf(text), func(key string) bool { return words[key] == meaning })
}
