// Package store runs SQL on D1, where a batch of statements is the only transaction.
package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// ErrUnmet says that a Require failed, and so its batch changed nothing.
var ErrUnmet = errors.New("the data changed in the meantime")

// DB runs statements as one transaction and gives each one's rows, as JSON objects.
type DB func(statements []Statement) ([][]json.RawMessage, error)

// Statement is SQL with its arguments, and a place for its rows.
type Statement struct {
	SQL  string
	Args []any
	read func(rows []json.RawMessage) error
}

// Exec is a statement whose rows do not matter.
func Exec(sql string, args ...any) Statement { return Statement{SQL: sql, Args: args} }

// All is a statement whose rows go into a slice, by their `json` tags.
func All[Row any](into *[]Row, sql string, args ...any) Statement {
	return Statement{SQL: sql, Args: args, read: func(rows []json.RawMessage) error {
		*into = make([]Row, len(rows))
		for i, row := range rows {
			if err := json.Unmarshal(row, &(*into)[i]); err != nil {
				return err
			}
		}
		return nil
	}}
}

// First is a statement whose first row goes into a value. With no rows the value is left alone.
func First(into any, sql string, args ...any) Statement {
	return Statement{SQL: sql, Args: args, read: func(rows []json.RawMessage) error {
		if len(rows) == 0 {
			return nil
		}
		return json.Unmarshal(rows[0], into)
	}}
}

// Require undoes its batch, with ErrUnmet, unless the SQL condition holds at its place in the batch.
func Require(condition string, args ...any) Statement {
	return Exec("INSERT INTO requirements SELECT 0 WHERE ("+condition+") IS NOT TRUE", args...)
}

// Run runs the statements, all or none.
func (db DB) Run(statements ...Statement) error {
	results, err := db(statements)
	if err != nil {
		if strings.Contains(err.Error(), "requirement_unmet") {
			return ErrUnmet
		}
		return fmt.Errorf("database: %w", err)
	}
	for i, statement := range statements {
		if statement.read != nil {
			if err := statement.read(results[i]); err != nil {
				return fmt.Errorf("reading the rows of %q: %w", statement.SQL, err)
			}
		}
	}
	return nil
}

// RunUnlessOvertaken is Run for work that another invocation may have done first, which is no error.
func (db DB) RunUnlessOvertaken(statements ...Statement) error {
	if err := db.Run(statements...); !errors.Is(err, ErrUnmet) {
		return err
	}
	return nil
}
