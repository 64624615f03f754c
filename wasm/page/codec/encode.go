package codec

import (
	"math"
	"reflect"
	"strconv"
)

// Append writes a value as JSON. A nil slice is [], and a number that JSON lacks is null.
func Append(out []byte, value any) []byte { return appendValue(out, reflect.ValueOf(value)) }

func appendValue(out []byte, v reflect.Value) []byte {
	switch kind := v.Kind(); {
	case kind == reflect.Invalid:
		return append(out, "null"...)
	case kind == reflect.Pointer || kind == reflect.Interface:
		return appendValue(out, v.Elem())
	case kind == reflect.Bool:
		return strconv.AppendBool(out, v.Bool())
	case kind == reflect.String:
		return appendString(out, v.String())
	case v.CanInt():
		return strconv.AppendInt(out, v.Int(), 10)
	case v.CanUint():
		return strconv.AppendUint(out, v.Uint(), 10)
	case v.CanFloat():
		if math.IsNaN(v.Float()) || math.IsInf(v.Float(), 0) {
			return append(out, "null"...)
		}
		return strconv.AppendFloat(out, v.Float(), 'g', -1, 64)
	case kind == reflect.Slice || kind == reflect.Array:
		out = append(out, '[')
		for i := range v.Len() {
			out = append(appendValue(out, v.Index(i)), ',')
		}
		return closeWith(out, ']')
	case kind == reflect.Map:
		out = append(out, '{')
		for entries := v.MapRange(); entries.Next(); {
			out = appendMember(out, entries.Key().String(), entries.Value())
		}
		return closeWith(out, '}')
	}
	out = append(out, '{')
	for _, f := range fieldsOf(v.Type()) {
		if member := v.FieldByIndex(f.index); !f.omitEmpty || !isEmpty(member) {
			out = appendMember(out, f.name, member)
		}
	}
	return closeWith(out, '}')
}

func appendMember(out []byte, name string, v reflect.Value) []byte {
	return append(appendValue(append(appendString(out, name), ':'), v), ',')
}

// closeWith puts a bracket in place of the last comma, if there is one.
func closeWith(out []byte, bracket byte) []byte {
	if out[len(out)-1] == ',' {
		out = out[:len(out)-1]
	}
	return append(out, bracket)
}

func isEmpty(v reflect.Value) bool {
	if v.Kind() == reflect.Slice || v.Kind() == reflect.Map {
		return v.Len() == 0
	}
	return v.IsZero()
}

func appendString(out []byte, s string) []byte {
	const hex = "0123456789abcdef"
	out = append(out, '"')
	for i := range len(s) {
		switch c := s[i]; {
		case c == '"' || c == '\\':
			out = append(out, '\\', c)
		case c < ' ':
			out = append(out, '\\', 'u', '0', '0', hex[c>>4], hex[c&15])
		default:
			out = append(out, c)
		}
	}
	return append(out, '"')
}
