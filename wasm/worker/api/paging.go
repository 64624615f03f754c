package api

import (
	"strconv"

	"github.com/hexarena/hexarena/wasm/worker/store"
)

const (
	defaultPage = 50
	maxPage     = 200
)

// page is part of a list. Next goes in `after` to ask for the rest, and is null at the end.
type page[Row any] struct {
	Items []Row   `json:"items"`
	Next  *string `json:"next"`
}

// keyed is a row that knows its place in its list.
type keyed interface{ key() string }

// textID and numberID give a row its id, and make that its place.
type (
	textID struct {
		ID string `json:"id"`
	}
	numberID struct {
		ID int64 `json:"id"`
	}
)

func (r textID) key() string   { return r.ID }
func (r numberID) key() string { return strconv.FormatInt(r.ID, 10) }

// number reads a whole number from the query, or gives the fallback.
func (c *call) number(name string, fallback, least, most int64) (int64, error) {
	text := c.URL.Query().Get(name)
	if text == "" {
		return fallback, nil
	}
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil || n < least || n > most {
		return 0, invalid("The parameter %q must be a whole number from %d to %d.", name, least, most)
	}
	return n, nil
}

const largestID = 1<<53 - 1

// list runs a query whose ?1 is where the page starts and ?2 its LIMIT. The args follow from ?3.
func list[Row keyed](c *call, after any, sql string, args ...any) (*page[Row], error) {
	limit, err := c.number("limit", defaultPage, 1, maxPage)
	if err != nil {
		return nil, err
	}
	var p page[Row]
	if err := c.db.Run(store.All(&p.Items, sql, append([]any{after, limit + 1}, args...)...)); err != nil {
		return nil, err
	}
	if len(p.Items) > int(limit) {
		p.Items = p.Items[:limit]
		p.Next = new(p.Items[limit-1].key())
	}
	return &p, nil
}

// listByID lists rows in the order of their text ids.
func listByID[Row keyed](c *call, sql string, args ...any) (*page[Row], error) {
	return list[Row](c, c.URL.Query().Get("after"), sql, args...)
}

// listNewestFirst lists rows by falling number.
func listNewestFirst[Row keyed](c *call, sql string, args ...any) (*page[Row], error) {
	after, err := c.number("after", largestID, 0, largestID)
	if err != nil {
		return nil, err
	}
	return list[Row](c, after, sql, args...)
}
