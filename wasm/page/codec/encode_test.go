package codec

import (
	"encoding/json"
	"math"
	"reflect"
	"testing"
)

type Inner struct {
	Seed uint64 `json:"seed"`
}

type sample struct {
	Inner
	Text    string          `json:"text"`
	Maybe   *int            `json:"maybe"`
	Absent  []int           `json:"absent,omitempty"`
	Numbers [2]float64      `json:"numbers"`
	Table   map[string]bool `json:"table"`
	Skipped int             `json:"-"`
	Any     any
}

func FuzzAppendAgreesWithTheStandardLibrary(f *testing.F) {
	f.Add("a \"quoted\" \\ line\n\x00\u2028😀", uint64(1<<53-1), 1e-7)
	f.Add("\xff", uint64(0), -1e21)
	f.Fuzz(func(t *testing.T, text string, seed uint64, number float64) {
		value := sample{Inner{seed}, text, nil, nil, [2]float64{number}, map[string]bool{text: true}, 1, []Inner{{}}}
		standard, err := json.Marshal(value)
		if err != nil {
			t.Skip("JSON has no such number")
		}
		var got, want any
		if json.Unmarshal(Append(nil, value), &got) != nil || json.Unmarshal(standard, &want) != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %s, want %s", Append(nil, value), standard)
		}
	})
}

func TestNilListsAndMissingNumbers(t *testing.T) {
	if got := string(Append(nil, []any{[]int(nil), math.NaN(), math.Inf(1)})); got != "[[],null,null]" {
		t.Errorf("got %s", got)
	}
}
