package breach

import (
	"fmt"
	"slices"
	"strings"

	"campref/rules"
)

// checkChoice refuses a field of a pack, a setting or a move that is none of its few values.
func checkChoice[T ~string](name string, value T, choices []T) error {
	if !slices.Contains(choices, value) {
		return rules.Errorf(rules.Invalid, "%q must be one of %q, not %s", name, choices, rules.Quote(string(value))).
			Because("pack.choice", "Field", name, "Choices", strings.Trim(fmt.Sprintf("%q", choices), "[]"))
	}
	return nil
}
