package robot

import (
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/hexarena/hexarena/engine"
)

func storedRecord(t testing.TB) (*engine.Record, []byte) {
	var record engine.Record
	data, _ := os.ReadFile("testdata/record-v1.json")
	if err := json.Unmarshal(data, &record); err != nil {
		t.Fatal(err)
	}
	return &record, data
}

func TestAStoredRecordOpensAndPlaysAgain(t *testing.T) {
	record, _ := storedRecord(t)
	positions, err := Replay(record)
	if err != nil {
		t.Fatal(err)
	}
	if last := positions[len(positions)-1]; len(positions) != len(record.Actions)+1 || last.Pieces[*record.Winner] != [4]int8{57, 57, 57, 57} {
		t.Errorf("%d positions, ending in %v", len(positions), last.Pieces)
	}
	again := playSeed(t, record.Seed, prepare(t, robotOf("if (Math.random() < 0.05) oops; return 0;"), firstMove))
	if again.Summary = record.Summary; !reflect.DeepEqual(again, record) {
		t.Errorf("the same robots and seed now give another game: %v", again.Actions)
	}
}

func TestAPassIsExplainedEvenInAPublicRecord(t *testing.T) {
	record, _ := storedRecord(t)
	for want, record := range map[string]engine.Record{
		"passes: ReferenceError: 'oops' is not defined, on line 1.": *record,
		"passes: threw an exception.":                               record.Public(),
	} {
		positions, _ := Replay(&record)
		if got := positions[record.Faults[0].At].Played.Description; !strings.HasSuffix(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestDamagedRecordsAreRefused(t *testing.T) {
	for want, damage := range map[string]func(*engine.Record){
		"version 2":     func(r *engine.Record) { r.Version = 2 },
		"not of Ludo":   func(r *engine.Record) { r.Game = "hexidor" },
		"the seed":      func(r *engine.Record) { r.Seed++ },
		"action 8 is":   func(r *engine.Record) { r.Actions[7] = "0:6:9" },
		"goes on after": func(r *engine.Record) { r.Actions = append(r.Actions, "0:1:-") },
		"winner":        func(r *engine.Record) { r.Winner = nil },
		"a fault at":    func(r *engine.Record) { r.Faults[0].At = -1 },
	} {
		record, _ := storedRecord(t)
		damage(record)
		if _, err := Replay(record); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzReplay(f *testing.F) {
	_, data := storedRecord(f)
	f.Add(data)
	f.Add([]byte(`{"version":1,"game":"ludo","seed":1,"actions":["0:6:2"],"faults":[{"at":0}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var record engine.Record
		if json.Unmarshal(data, &record) != nil {
			return
		}
		if positions, err := Replay(&record); err == nil && len(positions) != len(record.Actions)+1 {
			t.Errorf("%d positions for %d actions", len(positions), len(record.Actions))
		}
	})
}
