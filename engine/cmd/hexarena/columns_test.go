package main

import (
	"fmt"
	"strings"
	"testing"
)

func TestWideCharactersKeepColumnsAndCaretsInLine(t *testing.T) {
	var out strings.Builder
	table := columns(&out)
	fmt.Fprint(table, "bot\twins\n机器人\t1\ne\u0301🙂\t2\n")
	table.Flush()
	writeExcerpt(&out, []string{"\tprint(\"机器\", 人)"}, 1, 14, 1)
	want := "bot     wins\n机器人  1\ne\u0301🙂     2\n" +
		"    1 | \tprint(\"机器\", 人)\n      | \t              ^^\n"
	if out.String() != want {
		t.Errorf("got\n%s\nwant\n%s", &out, want)
	}
}
