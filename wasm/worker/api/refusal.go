package api

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/hexarena/hexarena/wasm/worker/store"
)

// refusal is an error that the caller is told of.
type refusal struct {
	status int
	Code   string `json:"error"`
	Cause  string `json:"cause"`
}

func (r *refusal) Error() string { return r.Cause }

func refuse(status int, code, format string, args ...any) *refusal {
	return &refusal{status, code, fmt.Sprintf(format, args...)}
}

var errSignedOut = &refusal{http.StatusUnauthorized, "signed-out", "You are not signed in, or your session has ended."}

func invalid(format string, args ...any) error {
	return refuse(http.StatusBadRequest, "invalid", format, args...)
}

func tooLarge(format string, args ...any) error {
	return refuse(http.StatusRequestEntityTooLarge, "too-large", format, args...)
}

func conflict(format string, args ...any) error {
	return refuse(http.StatusConflict, "conflict", format, args...)
}

func forbidden(cause string) error { return refuse(http.StatusForbidden, "forbidden", "%s", cause) }

// notFound also answers for what exists but is not the caller's to see.
func notFound(what string) error {
	return refuse(http.StatusNotFound, "not-found", "There is no such %s.", what)
}

// unmet gives the reason for a batch whose store.Require failed, and any other outcome as it is.
func unmet(err, reason error) error {
	if errors.Is(err, store.ErrUnmet) {
		return reason
	}
	return err
}

// one runs a query for a single row.
func one[Row any](c *call, what, sql string, args ...any) (*Row, error) {
	var row *Row
	if err := c.db.Run(store.First(&row, sql, args...)); err != nil {
		return nil, err
	}
	if row == nil {
		return nil, notFound(what)
	}
	return row, nil
}

// change runs a statement that must touch a row.
func (c *call) change(what, sql string, args ...any) error {
	_, err := one[struct{}](c, what, sql+" RETURNING 1", args...)
	return err
}

// unfound words a refusal as the absence of something else, so that it gives nothing away.
func unfound(err error, what string) error {
	if known := new(refusal); errors.As(err, &known) {
		return notFound(what)
	}
	return err
}
