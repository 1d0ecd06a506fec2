package rules

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"slices"
	"unicode/utf8"
)

// Object is a JSON object whose values are not read yet. A null counts as absent.
type Object map[string]json.RawMessage

// ParseObject reads a JSON object. What names it in the error: "a record".
func ParseObject(data []byte, what string) (Object, error) {
	// encoding/json would silently replace such bytes, and a name would be stored garbled.
	if !utf8.Valid(data) {
		return nil, Errorf(Invalid, "%s must be written in UTF-8", what)
	}
	var object Object
	err := json.Unmarshal(data, &object)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line, column := Position(data, syntax.Offset)
		return nil, Errorf(Invalid, "%s is not valid JSON: %v, at line %d, column %d", what, syntax, line, column)
	}
	if err != nil || object == nil {
		return nil, Errorf(Invalid, "%s must be a JSON object", what)
	}
	maps.DeleteFunc(object, func(_ string, value json.RawMessage) bool { return string(value) == "null" })
	return object, nil
}

// Position turns the offset of a JSON error into the line and column that an editor shows.
func Position(data []byte, offset int64) (line, column int) {
	before := data[:max(0, offset-1)]
	return bytes.Count(before, []byte("\n")) + 1, utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1
}

// Take reads the named value into target and removes it. An absent value leaves target alone.
func (o Object) Take(name string, target any) error {
	value, present := o[name]
	if !present {
		return nil
	}
	delete(o, name)
	return explain(json.Unmarshal(value, target), name)
}

// Decode reads the object into the struct at target. It refuses any name outside allowed, because
// ignoring a misspelt field would lose what the sender meant.
func (o Object) Decode(target any, allowed ...string) error {
	for _, name := range slices.Sorted(maps.Keys(o)) {
		if !slices.Contains(allowed, name) {
			return foreignField(name)
		}
		if err := json.Unmarshal(Encode(Object{name: o[name]}), target); err != nil {
			return explain(err, name)
		}
	}
	return nil
}

// Require refuses an object that lacks one of the names.
func (o Object) Require(names ...string) error {
	for _, name := range names {
		if _, present := o[name]; !present {
			return missingField(name)
		}
	}
	return nil
}

func missingField(name string) error { return Errorf(Invalid, "the field %q is missing", name) }

func foreignField(name string) error {
	return Errorf(Invalid, "the field %s does not belong here", Quote(name))
}

// JoinObjects returns one JSON object with the members of two structs or maps. The first must have some.
func JoinObjects(first, second any) json.RawMessage {
	head, tail := Encode(first), Encode(second)
	if tail[0] != '{' || len(tail) == len("{}") {
		return head
	}
	return slices.Concat(head[:len(head)-1], []byte(","), tail[1:])
}

// Encode returns the JSON of a value of the program's own, which always has one.
func Encode(value any) json.RawMessage {
	if encoded, is := value.(json.RawMessage); is && encoded != nil {
		return encoded
	}
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

// explain words a decoding error for a sender who knows JSON but not Go.
func explain(err error, name string) error {
	if err == nil {
		return nil
	}
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return Errorf(Invalid, "the field %q cannot be read: %v", name, err)
	}
	wanted := "an object"
	switch mismatch.Type.Kind() {
	case reflect.Int, reflect.Int64, reflect.Uint64:
		wanted = "a whole number"
	case reflect.String:
		wanted = "text"
	case reflect.Bool:
		wanted = "true or false"
	case reflect.Slice:
		wanted = "a list"
	}
	return Errorf(Invalid, "the field %q needs %s", name, wanted)
}
