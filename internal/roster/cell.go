package roster

import (
	"slices"
	"strings"
	"unicode"
)

const totalWords = `(totals?|subtotal|celkem|součet|mezisoučet|počet|итого?|всего)`

var (
	total      = lazyRegexp(`(?i)^((grand )?` + totalWords + `|sum)(:.*| \d.*)?$`)
	aboutTotal = lazyRegexp(`(?i)(^|\s)` + totalWords + `($|[\s:])`)
	// nothing matches what people write in a cell in place of leaving it blank, and a line to sign on.
	nothing = lazyRegexp(`(?i)^([-–—]+|.*___.*|\?|n/a|none|tb[acd]|unassigned|not (yet )?(placed|assigned)|no team|bez (týmu|oddílu|družiny|družstva)|nezařazen[aoií]?|нет|без (команды|отряда)|не распредел[её]н[аы]?)$`)
	// notPlaying matches what may head a group of children who do not play.
	notPlaying = lazyRegexp(`(?i)^(absent|not (coming|playing)|cancell?ed|wait(ing)? ?list|reserves|chybí|nejed(e|ou)|náhradníci|отсутствуют|выбыли|запасные|лист ожидания)$`)
	ditto      = lazyRegexp(`(?i)^([-–— ]*(["“”„»〃]|//|\|\||'')[-–— ]*|ditto|dtto|то же)$`)

	amount       = lazyRegexp(`^\d+ ?\pL+\.?$`) // an age such as "9 let", or a class
	numbering    = lazyRegexp(`^(\d{1,3}[.)]\s*|[-–•*]\s+)`)
	betweenNames = lazyRegexp(`[,;\n]| (and|&|a|и|/) `)
	inBrackets   = lazyRegexp(`\([^()\n]*\)`)
	joinedNames  = lazyRegexp(` (and|a|и) `)
	nextNumber   = lazyRegexp(`\s\d{1,2}[.)] `)
	surnameFirst = lazyRegexp(`^[^ ,]+, ?[^,]+$`)
	betweenLines = lazyRegexp(`[;\n]`)
	rankBefore   = lazyRegexp(`^(.+?)(?::|\s[-–—])\s*(.+)$`)
	rankAfter    = lazyRegexp(`^(.+?)\s*(?:\((.+)\)|\s[-–—]\s(.+))$`)
)

// isWord tells a name from a number, a date, a telephone or an e-mail address.
func isWord(cell string) bool {
	return strings.ContainsFunc(cell, unicode.IsLetter) && !strings.Contains(cell, "@")
}

// personIn takes a name's number and label off, as in "1. Mia (captain)" or "Leader: Sam". Whoever is labelled as a
// leader is taken for an adult.
func personIn(cell string) (e entry, labelled bool) {
	name := oneLine(cell)
	if bare := numbering().ReplaceAllString(name, ""); isWord(bare) || bare == "" {
		name = bare
	}
	if nothing().MatchString(name) {
		return entry{}, false
	}
	var rank word
	if match := rankBefore().FindStringSubmatch(name); match != nil && readHeading(match[1]).rank != 0 {
		name, rank = match[2], readHeading(match[1]).rank
	} else if match := rankAfter().FindStringSubmatch(name); match != nil && readHeading(match[2]+match[3]).rank != 0 {
		name, rank = match[1], readHeading(match[2]+match[3]).rank
	}
	if rank >= leader {
		return entry{name: name, rank: adult}, true
	}
	return entry{name: name}, rank != 0
}

// labelled returns the people whom a row calls leaders or captains.
func (r row) labelled() (people []entry) {
	for _, cell := range r.filled() {
		if person, labelled := personIn(cell); labelled {
			people = append(people, person)
		}
	}
	return people
}

// isTotal reports whether a row sums up others. Beside a member's name, "Total Chaos" is a team.
func (r row) isTotal(people []entry) bool {
	cells := r.filled()
	counts := slices.ContainsFunc(cells, func(cell string) bool { return strings.ContainsFunc(cell, unicode.IsDigit) })
	names := slices.ContainsFunc(people, func(e entry) bool {
		return isWord(e.name) && !aboutTotal().MatchString(e.name) && !unicode.IsDigit([]rune(e.name)[0])
	})
	return !names && (slices.ContainsFunc(cells, total().MatchString) || counts && slices.ContainsFunc(cells, aboutTotal().MatchString))
}
