package breach

import (
	"maps"
	"slices"

	"campref/rules"
)

// Each error here has an English message for the API, and names its translation for the setup form.

// packFault says what is wrong where. The top of the file is the place "".
func packFault(place, cause string) *rules.Error {
	if place != "" {
		place = " at " + place
	}
	return rules.Errorf(rules.Invalid, "the pack is faulty%s: %s", place, cause)
}

func faultAt(place string, cause error) error {
	switch {
	case cause == nil:
		return nil
	case place == "":
		return packFault(place, cause.Error()).Because("pack.top", "Reason", cause)
	default:
		return packFault(place, cause.Error()).Because("pack.value", "Place", place, "Reason", cause)
	}
}

func asInvalid(err error) *rules.Error { return rules.Errorf(rules.Invalid, "%v", err) }

func requireFields(object rules.Object, names ...string) error {
	for _, name := range names {
		if err := object.Require(name); err != nil {
			return asInvalid(err).Because("pack.missing", "Field", name)
		}
	}
	return nil
}

func decodeFields(object rules.Object, target any, allowed ...string) error {
	for _, name := range slices.Sorted(maps.Keys(object)) {
		err := rules.Object{name: object[name]}.Decode(target, allowed...)
		if err != nil && slices.Contains(allowed, name) {
			return asInvalid(err).Because("pack.type", "Field", name)
		} else if err != nil {
			return asInvalid(err).Because("pack.unknown", "Field", rules.Quote(name))
		}
	}
	return nil
}

func checkField(name string, value, low, high int) error {
	if err := rules.CheckRange(name, value, low, high); err != nil {
		return asInvalid(err).Because("pack.range", "Field", name, "Low", low, "High", high)
	}
	return nil
}
