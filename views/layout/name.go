package layout

import (
	"strings"
	"unicode/utf8"
)

// phrase is a part of a name. A bound phrase is not broken between lines.
type phrase struct {
	text  string
	bound bool
}

// phrases binds each one-letter word to the next, unless the two might be wider than a line.
func phrases(name string) []phrase {
	const longestBound = 12
	var all []phrase
	words := strings.SplitAfter(name, " ")
	for i := 0; i < len(words); i++ {
		if utf8.RuneCountInString(words[i]) != 2 || i+1 == len(words) || utf8.RuneCountInString(words[i+1]) > longestBound {
			all = append(all, phrase{text: words[i]})
			continue
		}
		next := strings.TrimSuffix(words[i+1], " ")
		all = append(all, phrase{words[i] + next, true}, phrase{text: words[i+1][len(next):]})
		i++
	}
	return all
}
