package rules

import "encoding/json"

// Optional is a value that may be absent. Unlike a pointer it compares with == and is never shared.
// In JSON an absent value is null, or is left out by the omitzero option.
type Optional[T comparable] struct {
	Value T
	Set   bool
}

// Some returns an Optional that holds value.
func Some[T comparable](value T) Optional[T] { return Optional[T]{Value: value, Set: true} }

// Or returns the value, or fallback if it is absent.
func (o Optional[T]) Or(fallback T) T {
	if o.Set {
		return o.Value
	}
	return fallback
}

// Update takes the value of newer, if that has one.
func (o *Optional[T]) Update(newer Optional[T]) {
	if newer.Set {
		*o = newer
	}
}

// MarshalJSON implements json.Marshaler.
func (o Optional[T]) MarshalJSON() ([]byte, error) {
	if !o.Set {
		return []byte("null"), nil
	}
	return json.Marshal(o.Value)
}

// UnmarshalJSON implements json.Unmarshaler.
func (o *Optional[T]) UnmarshalJSON(data []byte) error {
	*o = Optional[T]{Set: string(data) != "null"}
	return json.Unmarshal(data, &o.Value)
}
