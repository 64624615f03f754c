// Package codec carries Go values over the JavaScript boundary by their json tags.
// It stands in for encoding/json, which would add 112 KB to the engine's download.
package codec

import (
	"reflect"
	"strings"
)

type field struct {
	name      string
	index     []int
	omitEmpty bool
}

var knownFields = map[reflect.Type][]field{}

// fieldsOf lists a struct's fields, with those of embedded structs in their place.
func fieldsOf(t reflect.Type) []field {
	fields, ok := knownFields[t]
	if ok {
		return fields
	}
	for i := range t.NumField() {
		f := t.Field(i)
		name, options, _ := strings.Cut(f.Tag.Get("json"), ",")
		switch {
		case f.Anonymous && name == "" && f.Type.Kind() == reflect.Struct:
			for _, inner := range fieldsOf(f.Type) {
				fields = append(fields, field{inner.name, append([]int{i}, inner.index...), inner.omitEmpty})
			}
		case name == "-" || !f.IsExported():
		case name == "":
			fields = append(fields, field{f.Name, f.Index, options != ""})
		default:
			fields = append(fields, field{name, f.Index, options != ""})
		}
	}
	knownFields[t] = fields
	return fields
}
