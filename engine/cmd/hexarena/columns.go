package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/rivo/uniseg"
)

// cell keeps a user's text to one line and one column.
func cell(text string) string {
	return strings.NewReplacer("\n", "␊", "\t", "␉").Replace(plain(text))
}

// aligner lines up cells that are set off by tabs. Unlike text/tabwriter, it knows that some characters are twice as wide.
type aligner struct {
	strings.Builder
	out io.Writer
}

func columns(w io.Writer) *aligner { return &aligner{out: w} }

func (a *aligner) Flush() {
	var widths []int
	for line := range strings.Lines(a.String()) {
		cells := strings.Split(line, "\t")
		for i, text := range cells[:len(cells)-1] {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], uniseg.StringWidth(text))
		}
	}
	for line := range strings.Lines(a.String()) {
		cells := strings.Split(line, "\t")
		for i, text := range cells[:len(cells)-1] {
			cells[i] += strings.Repeat(" ", widths[i]-uniseg.StringWidth(text)+2)
		}
		fmt.Fprint(a.out, strings.Join(cells, ""))
	}
}
