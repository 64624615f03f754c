package tournament

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"unicode"
)

// WriteCSV writes the cross table, with a column of points against each entrant.
func WriteCSV(w io.Writer, rows []Standing) error {
	header := []string{"rank", "bot", "points", "games", "wins", "draws", "losses", "elo", "margin", "forfeit"}
	for _, row := range rows {
		header = append(header, text("vs "+row.Name))
	}
	records := [][]string{header}
	for i, row := range rows {
		elo, margin := "", ""
		if row.Rating != nil {
			elo, margin = number(row.Rating.Elo), number(row.Rating.Margin)
		}
		record := []string{
			strconv.Itoa(row.Rank), text(row.Name), number(row.Points), strconv.Itoa(row.Games),
			strconv.Itoa(row.Wins), strconv.Itoa(row.Draws), strconv.Itoa(row.Losses), elo, margin, text(row.Forfeit),
		}
		for j, score := range row.Against {
			if i == j {
				record = append(record, "")
			} else {
				record = append(record, number(score.Points()))
			}
		}
		records = append(records, record)
	}
	return csv.NewWriter(w).WriteAll(records)
}

func number(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// text keeps a spreadsheet from running a cell as a formula, and a terminal from obeying it.
func text(cell string) string {
	cell = strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return unicode.ReplacementChar
		}
		return r
	}, cell)
	if strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 {
		return "'" + cell
	}
	return cell
}
