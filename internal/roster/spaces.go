package roster

import (
	"slices"
	"strconv"
	"strings"

	"campref/rules"
)

// The words in a name: usually, and with a middle name or a patronymic.
const usualWords, fullWords = 2, 3

// bareWords returns the words of a text that has no number, remark or comma.
func bareWords(text string) []string {
	if strings.ContainsAny(text, "0123456789(,") {
		return nil
	}
	return strings.Fields(text)
}

// namesOf divides a text into names of so many words each. It returns nil unless that leaves several, and no word over.
func namesOf(text string, size int) (names []string) {
	if words := bareWords(text); size > 0 && len(words) > size && len(words)%size == 0 {
		for name := range slices.Chunk(words, size) {
			names = append(names, strings.Join(name, " "))
		}
	}
	return names
}

// divideAtSpaces asks about a team's only member whose name is long enough to be several. Nothing tells
// "Amy Bo Cal" from "Anna Marie Nováková", nor four first names from two full names.
func (r *reader) divideAtSpaces(entries []entry) (divided []entry, err error) {
	members := map[string]int{}
	for _, e := range entries {
		if e.mostWords > 0 {
			members[teamKey(e.team)]++
		}
	}
	isAlone := func(e entry) bool { return e.mostWords > 0 && e.team != "" && members[teamKey(e.team)] == 1 }
	longest := 0 // of the names that are surely one person's
	for _, e := range entries {
		if e.mostWords > 0 && !isAlone(e) {
			longest = max(longest, len(bareWords(e.name)))
		}
	}
	doubtful := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool {
		return !isAlone(e) || len(bareWords(e.name)) <= max(e.mostWords, min(longest, fullWords))
	})
	if len(doubtful) == 0 {
		return entries, nil
	}
	for size := 1; size <= fullWords; size++ {
		if i := slices.IndexFunc(doubtful, func(e entry) bool { return namesOf(e.name, size) != nil }); i >= 0 {
			r.Words = append(r.Words, Choice{strconv.Itoa(size), excerpt(strings.Join(namesOf(doubtful[i].name, size), " / "))})
		}
	}
	sample := excerpt(doubtful[0].name)
	r.Words = append(r.Words, Choice{All, sample})
	if !slices.ContainsFunc(r.Words, func(c Choice) bool { return c.Value == r.options.Words }) {
		return nil, r.ask(WhichWords, invalid("%s could be one name or several", rules.Quote(sample)).Because("roster.words", "Name", sample))
	}
	size, _ := strconv.Atoi(r.options.Words) // 0 for All
	for _, e := range entries {
		names := []string{e.name}
		if several := namesOf(e.name, size); several != nil && isAlone(e) {
			names = several
		}
		for _, e.name = range names {
			divided = append(divided, e)
		}
	}
	return divided, nil
}
