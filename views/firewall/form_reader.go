package firewall

import (
	"cmp"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
)

// reader reads the fields of a form. A blank field is absent, and the first fault is kept in err.
type reader struct {
	*desk
	values url.Values
	err    error
}

func (d *desk) reader(values url.Values) *reader { return &reader{desk: d, values: values} }

func (r *reader) fields() game.Fields {
	team := func(name string) rules.Optional[rules.TeamID] {
		number := r.number(name)
		return rules.Optional[rules.TeamID]{Value: rules.TeamID(number.Value), Set: number.Set}
	}
	return game.Fields{
		Team:       team("team"),
		By:         team("by"),
		Card:       text[rules.RecordID](r.values, "card"),
		Colour:     text[game.Colour](r.values, "colour"),
		Number:     r.number("number"),
		Hit:        rules.Optional[bool]{Value: r.values.Get("hit") == "true", Set: r.values.Has("hit")},
		Paid:       r.number("paid"),
		Unrevealed: r.number("unrevealed"),
		Minutes:    r.number("minutes"),
		Reason:     text[string](r.values, "reason"),
		OutAt:      r.moment("outAt"),
		Playoff:    r.number("playoff"),
	}
}

func text[T ~string](values url.Values, name string) rules.Optional[T] {
	return rules.Optional[T]{Value: T(values.Get(name)), Set: values.Get(name) != ""}
}

func (r *reader) number(name string) rules.Optional[int] {
	number, err := views.ReadNumber(r.values, name)
	r.err = cmp.Or(r.err, err)
	return number
}

// timeValues shows a moment as a reading of the game clock. The stamp travels with it, because a
// reading that is left alone must not lose its milliseconds, or its place in a pause.
func (d *desk) timeValues(name string, moment rules.Stamp) url.Values {
	reading := withTenths(d.state.Clock.Unstopped(moment))
	return url.Values{
		name:            {reading},
		name + ".shown": {reading},
		name + ".stamp": {strconv.FormatInt(int64(moment), 10)},
	}
}

// moment reads a time on the game clock as a stamp.
func (r *reader) moment(name string) rules.Optional[rules.Stamp] {
	typed := strings.TrimSpace(r.values.Get(name))
	stamp, err := strconv.ParseInt(r.values.Get(name+".stamp"), 10, 64)
	if err == nil && (typed == "" || typed == r.values.Get(name+".shown")) {
		return rules.Some(rules.Stamp(stamp))
	}
	if typed == "" {
		return rules.Optional[rules.Stamp]{}
	}
	reading, err := parseReading(typed)
	moment := r.state.Clock.MomentOf(reading)
	if err == nil && moment > r.now {
		err = rules.Errorf(rules.Invalid, "the game clock has not reached %s", typed).Because("time.future", "Time", typed)
	}
	r.err = cmp.Or(r.err, err)
	return rules.Some(moment)
}

var readingPattern = regexp.MustCompile(`^([-−])?(?:(\d{1,2}):)?(\d{1,4}):([0-5]\d)(?:[.,](\d{1,3}))?$`)

// parseReading reads "12:05", "12:05.3" or "1:02:05". A minus sign puts it before the start.
func parseReading(typed string) (rules.Millis, error) {
	parts := readingPattern.FindStringSubmatch(typed)
	if parts == nil {
		return 0, rules.Errorf(rules.Invalid, "%s is not a time such as 12:05", rules.Quote(typed)).
			Because("time.malformed", "Time", typed)
	}
	parts[5] = (parts[5] + "000")[:3]
	var reading rules.Millis
	for i, unit := range []rules.Millis{60 * rules.Minute, rules.Minute, rules.Second, 1} {
		count, _ := strconv.Atoi(parts[2+i]) // absent hours are none
		reading += rules.Millis(count) * unit
	}
	if parts[1] != "" {
		reading = -reading
	}
	return reading, nil
}
