package firewall

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"

	"campref/rules"
	"campref/views"
)

// reader reads the fields of a form. A blank field is absent, and the first fault is kept in err.
type reader struct {
	*Desk
	values url.Values
	err    error
}

func (d *Desk) reader(values url.Values) *reader { return &reader{Desk: d, values: values} }

func (r *reader) fail(err error) { r.err = cmp.Or(r.err, err) }

func text[T ~string](values url.Values, name string) rules.Optional[T] {
	return rules.Optional[T]{Value: T(values.Get(name)), Set: values.Get(name) != ""}
}

func (r *reader) number(name string) rules.Optional[int] {
	number, err := views.ReadNumber(r.values, name)
	r.fail(err)
	return number
}

func (r *reader) team(name string) rules.Optional[rules.TeamID] {
	number := r.number(name)
	return rules.Optional[rules.TeamID]{Value: rules.TeamID(number.Value), Set: number.Set}
}

// timeValues shows a moment in a time field. The stamp travels with it, because a time that is left
// alone must not lose its milliseconds.
func (d *Desk) timeValues(name string, moment rules.Stamp) url.Values {
	shown := d.state.Clock.Format(moment, 1)
	return url.Values{
		name:            {shown},
		name + ".shown": {shown},
		name + ".stamp": {strconv.FormatInt(int64(moment), 10)},
	}
}

// moment reads a time field as a stamp.
func (r *reader) moment(name string) rules.Optional[rules.Stamp] {
	typed := strings.TrimSpace(r.values.Get(name))
	stamp, err := strconv.ParseInt(r.values.Get(name+".stamp"), 10, 64)
	if err == nil && (!r.values.Has(name) || typed == r.values.Get(name+".shown")) {
		return rules.Some(rules.Stamp(stamp))
	}
	if typed == "" {
		return rules.Optional[rules.Stamp]{}
	}
	moment, err := r.state.Clock.Parse(typed, r.now)
	r.fail(err)
	return rules.Some(moment)
}

func (r *reader) requiredMoment(name string) rules.Stamp {
	moment := r.moment(name)
	if !moment.Set {
		r.fail(rules.Errorf(rules.Invalid, "the time is blank").Because("time.blank"))
	}
	return moment.Value
}

// openedValues note the present, for a form whose records name it. The records that are confirmed must be those that
// were reviewed, so they cannot follow the clock.
func (d *Desk) openedValues() url.Values {
	return url.Values{"opened.stamp": {strconv.FormatInt(int64(d.now), 10)}}
}

// opened is when the form was opened, or now if the game has ended, when the end takes the place of either.
func (r *reader) opened() rules.Stamp {
	if r.state.Stage(r.now) == rules.Ended {
		return r.now
	}
	return min(r.moment("opened").Or(r.now), r.now)
}
