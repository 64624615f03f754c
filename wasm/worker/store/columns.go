package store

import "encoding/json"

// Flag reads SQLite's 0 and 1 as a boolean.
type Flag bool

// UnmarshalJSON implements json.Unmarshaler.
func (f *Flag) UnmarshalJSON(data []byte) error {
	*f = string(data) == "1"
	return nil
}

// Nested reads a column that holds JSON as text, and writes it as the value itself.
type Nested[T any] struct{ Value T }

// UnmarshalJSON implements json.Unmarshaler.
func (n *Nested[T]) UnmarshalJSON(data []byte) error {
	var text *string
	if err := json.Unmarshal(data, &text); err != nil || text == nil {
		return err
	}
	return json.Unmarshal([]byte(*text), &n.Value)
}

// MarshalJSON implements json.Marshaler.
func (n Nested[T]) MarshalJSON() ([]byte, error) { return json.Marshal(n.Value) }

// JSON writes plain data as the text of a column, or of an argument for json_each.
func JSON(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// OrNull turns a zero value into SQL's NULL.
func OrNull[T comparable](value T) any {
	var zero T
	if value == zero {
		return nil
	}
	return value
}
