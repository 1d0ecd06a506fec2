package rules

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// A game defines the fields of all its records once, as a struct with these tags beside the JSON name:
//
//	required:"a b"  records of the types a and b must have the field
//	optional:"c"    records of type c may have it
//	nofix:"a"       a fix of a record of type a cannot change it
//
// A field with its zero value is absent, so one for which zero has a meaning is an Optional.

// Shape lists by their JSON names the fields that one type of record has.
type Shape struct {
	Required, Optional []string
	Fixable            []string
}

// ShapeOf returns the shape of a type of record, from the tags of a game's struct of fields.
func ShapeOf(fields any, kind Type) Shape { return schemaOf(reflect.TypeOf(fields)).shapes[kind] }

// ReadFields fills the struct at target from the fields of a draft. It refuses any that is not in the
// shape, because ignoring a misspelt field would lose what the sender meant.
func ReadFields(sent, target any, shape Shape) error {
	names := FieldNames(sent)
	for _, name := range shape.Required {
		if !slices.Contains(names, name) {
			return missingField(name)
		}
	}
	for _, name := range names {
		if !slices.Contains(shape.Required, name) && !slices.Contains(shape.Optional, name) {
			return foreignField(name)
		}
		if err := ReadField(sent, target, name); err != nil {
			return err
		}
	}
	return nil
}

// FieldNames lists in alphabetical order the fields that a draft has.
func FieldNames(sent any) (names []string) {
	if object, unread := sent.(Object); unread || sent == nil {
		return slices.Sorted(maps.Keys(object))
	}
	for _, field := range schemaOf(reflect.TypeOf(sent)).fields {
		if !field.in(sent).IsZero() {
			names = append(names, field.name)
		}
	}
	return names
}

// ReadField is ReadFields for one field, which the draft must have.
func ReadField(sent, target any, name string) error {
	if !slices.Contains(FieldNames(sent), name) {
		return missingField(name)
	}
	into := schemaOf(reflect.TypeOf(target)).byName[name].in(target)
	if object, unread := sent.(Object); unread {
		return explain(json.Unmarshal(object[name], into.Addr().Interface()), name)
	}
	into.Set(schemaOf(reflect.TypeOf(sent)).byName[name].in(sent))
	return nil
}

// UpdateFields gives the struct at target the fields that another of its type has, but for those named.
func UpdateFields(target, changes any, except ...string) {
	for _, field := range schemaOf(reflect.TypeOf(target)).fields {
		if value := field.in(changes); !value.IsZero() && !slices.Contains(except, field.name) {
			field.in(target).Set(value)
		}
	}
}

// CopyFields gives the struct at target the values of another struct's fields of the same names.
func CopyFields(target, source any) {
	from := schemaOf(reflect.TypeOf(source))
	for _, field := range schemaOf(reflect.TypeOf(target)).fields {
		field.in(target).Set(from.byName[field.name].in(source))
	}
}

// schema is what the tags of one struct say.
type schema struct {
	fields []field // in the order of their names
	byName map[string]field
	shapes map[Type]Shape
}

type field struct {
	name  string
	index []int
}

// in returns the field of a struct, or of a pointer to one.
func (f field) in(fields any) reflect.Value {
	return reflect.Indirect(reflect.ValueOf(fields)).FieldByIndex(f.index)
}

var schemas sync.Map // reflect.Type → *schema

func schemaOf(fields reflect.Type) *schema {
	if fields.Kind() == reflect.Pointer {
		fields = fields.Elem()
	}
	if known, found := schemas.Load(fields); found {
		return known.(*schema)
	}
	s := &schema{byName: map[string]field{}, shapes: map[Type]Shape{}}
	for _, member := range reflect.VisibleFields(fields) {
		if name, _, _ := strings.Cut(member.Tag.Get("json"), ","); name != "" {
			s.add(field{name: name, index: member.Index}, member.Tag)
		}
	}
	slices.SortFunc(s.fields, func(a, b field) int { return strings.Compare(a.name, b.name) })
	schemas.Store(fields, s)
	return s
}

func (s *schema) add(added field, tags reflect.StructTag) {
	s.fields, s.byName[added.name] = append(s.fields, added), added
	required, optional := strings.Fields(tags.Get("required")), strings.Fields(tags.Get("optional"))
	for _, kind := range slices.Concat(required, optional) {
		shape := s.shapes[Type(kind)]
		if slices.Contains(required, kind) {
			shape.Required = append(shape.Required, added.name)
		} else {
			shape.Optional = append(shape.Optional, added.name)
		}
		if !slices.Contains(strings.Fields(tags.Get("nofix")), kind) {
			shape.Fixable = append(shape.Fixable, added.name)
		}
		s.shapes[Type(kind)] = shape
	}
}
