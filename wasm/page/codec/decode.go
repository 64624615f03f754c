//go:build js && wasm

package codec

import (
	"fmt"
	"math"
	"reflect"
	"strconv"

	"github.com/hack-pad/safejs"
)

// maxItems bounds a list, so that a false length cannot exhaust memory.
const maxItems = 1 << 21

// Decode fills what target points at from a JavaScript value. Null and undefined leave a field as it is.
func Decode(from safejs.Value, target any) error {
	return decode(from, reflect.ValueOf(target).Elem(), "the request")
}

func decode(from safejs.Value, v reflect.Value, name string) error {
	if from.IsUndefined() || from.IsNull() {
		return nil
	}
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return decode(from, v.Elem(), name)
	case reflect.Bool:
		truth, err := from.Bool()
		v.SetBool(truth)
		return expect(err == nil, name, "true or false")
	case reflect.String:
		if from.Type() != safejs.TypeString {
			return expect(false, name, "text")
		}
		text, err := from.String()
		v.SetString(text)
		return err
	case reflect.Slice, reflect.Array:
		return decodeList(from, v, name)
	case reflect.Struct:
		return decodeObject(from, v, name)
	}
	return decodeNumber(from, v, name)
}

func decodeNumber(from safejs.Value, v reflect.Value, name string) error {
	n, err := from.Float()
	whole := err == nil && n == math.Trunc(n) && math.Abs(n) < 1<<53
	switch {
	case v.CanFloat():
		v.SetFloat(n)
		return expect(err == nil, name, "a number")
	case v.CanInt():
		v.SetInt(int64(n))
		return expect(whole && !v.OverflowInt(int64(n)), name, "a whole number within 2^53 of 0")
	}
	v.SetUint(uint64(n))
	return expect(whole && n >= 0 && !v.OverflowUint(uint64(n)), name, "a whole number from 0 to 2^53 - 1")
}

func decodeList(from safejs.Value, v reflect.Value, name string) error {
	if from.Type() != safejs.TypeObject {
		return expect(false, name, "a list")
	}
	length, err := from.Length()
	if err != nil || length < 0 || length > maxItems {
		return expect(false, name, "a list of at most "+strconv.Itoa(maxItems)+" items")
	}
	if v.Kind() == reflect.Slice {
		v.Set(reflect.MakeSlice(v.Type(), length, length))
	} else if length != v.Len() {
		return expect(false, name, "a list of "+strconv.Itoa(v.Len()))
	}
	itemName := "each of " + name
	for i := range length {
		item, err := from.Index(i)
		if err == nil {
			err = decode(item, v.Index(i), itemName)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func decodeObject(from safejs.Value, v reflect.Value, name string) error {
	if from.Type() != safejs.TypeObject {
		return expect(false, name, "an object")
	}
	for _, f := range fieldsOf(v.Type()) {
		member, err := from.Get(f.name)
		if err == nil {
			err = decode(member, v.FieldByIndex(f.index), f.name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func expect(ok bool, name, wanted string) error {
	if ok {
		return nil
	}
	return fmt.Errorf("%s must be %s", name, wanted)
}
