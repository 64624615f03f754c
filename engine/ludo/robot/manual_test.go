package robot

import (
	"os"
	"regexp"
	"slices"
	"testing"
)

func manual(t *testing.T, pattern string) (found []string) {
	text, err := os.ReadFile("../../../site/docs/ludo.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(string(text), -1) {
		found = append(found, match[1])
	}
	return found
}

func TestTheManualsRobotsPlay(t *testing.T) {
	if record := play(t, manual(t, "(?s)```js\n(.*?)```")...); record.Winner == nil || len(record.Faults) > 0 {
		t.Errorf("%s Faults: %.1v", record.Summary, record.Faults)
	}
}

func TestTheManualRanksTheBestiary(t *testing.T) {
	strongestFirst := manual(t, "(?m)^\\| `(\\w+)` \\|.*% \\(")
	if slices.Reverse(strongestFirst); !slices.Equal(strongestFirst, ranking[:]) {
		t.Errorf("the manual has %v", strongestFirst)
	}
}

func TestATurnHasTheRoomThatTheManualSays(t *testing.T) {
	for work, fits := range map[string]bool{
		"for (var i = 0; i < 3e6; i++);":                       true,
		"for (var i = 0; i < 4e6; i++);":                       false,
		"for (var i = 0; i < 3e3; i++) moves[0].propagate(6);": true,
		"for (var i = 0; i < 4e3; i++) moves[0].propagate(6);": false,
	} {
		record := play(t, robotOf("if (!this.done) { "+work+" } done = true; return 0;"), "go-greedy")
		if (len(record.Faults) == 0) != fits {
			t.Errorf("%s gives %.1v", work, record.Faults)
		}
	}
}
