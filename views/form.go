package views

import (
	"net/url"
	"strconv"
	"strings"

	"campref/rules"
)

// ReadNumber reads a form's field as a whole number. A blank one is absent.
func ReadNumber(values url.Values, name string) (rules.Optional[int], error) {
	typed := strings.TrimSpace(values.Get(name))
	if typed == "" {
		return rules.Optional[int]{}, nil
	}
	number, err := strconv.Atoi(typed)
	if err != nil {
		return rules.Optional[int]{}, rules.Errorf(rules.Invalid, "%s is not a whole number", rules.Quote(typed)).
			Because("number", "Text", typed)
	}
	return rules.Some(number), nil
}
