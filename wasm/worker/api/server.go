// Package api answers the arena's HTTP requests.
package api

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/wasm/worker/referee"
	"github.com/hexarena/hexarena/wasm/worker/store"
)

//go:embed openapi.yaml
var description string

// call is one request.
type call struct {
	*http.Request
	reply   http.Header
	db      store.DB
	referee *referee.Referee
	now     int64
	user    caller // zero when signed out
}

// A handler's answer is written as JSON with status 200, unless it is nil (204) or one of these.
type (
	created  struct{ body any }
	document struct{ mediaType, text string }
)

// New gives the API. It writes each response in one piece.
func New(ref *referee.Referee) http.Handler {
	mux, methods := http.NewServeMux(), map[string][]string{}
	for _, route := range routes() {
		method, pattern, _ := strings.Cut(route.pattern, " ")
		methods[pattern] = append(methods[pattern], method)
		mux.HandleFunc(route.pattern, func(w http.ResponseWriter, r *http.Request) {
			body, err := route.serve(&call{Request: r, reply: w.Header(), db: ref.DB, referee: ref, now: time.Now().UnixMilli()})
			respond(w, body, err)
		})
	}
	for pattern, allowed := range methods {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, _ *http.Request) {
			list := strings.Join(slices.Sorted(slices.Values(allowed)), ", ")
			w.Header().Set("Allow", list)
			respond(w, nil, refuse(http.StatusMethodNotAllowed, "method", "This address takes %s.", list))
		})
	}
	unknown := func(w http.ResponseWriter, _ *http.Request) { respond(w, nil, notFound("route")) }
	mux.HandleFunc("/", unknown)
	origins := http.NewCrossOriginProtection()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case origins.Check(r) != nil:
			respond(w, nil, refuse(http.StatusForbidden, "cross-site", "Another site may not change anything here."))
		case path.Clean(r.URL.Path) != r.URL.Path:
			unknown(w, r)
		default:
			mux.ServeHTTP(w, r)
		}
	})
}

func (r route) serve(c *call) (body any, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%s: panic: %v", r.pattern, cause)
		}
	}()
	if r.access != anyone {
		if err := c.identify(); err != nil {
			return nil, err
		}
	}
	if r.access == signedIn && c.user.ID == "" {
		return nil, errSignedOut
	}
	return r.handle(c)
}

func respond(w http.ResponseWriter, body any, err error) {
	status := http.StatusOK
	if err != nil {
		var known *refusal
		if !errors.As(err, &known) {
			log.Print(err)
			known = refuse(http.StatusInternalServerError, "server", "The server failed. Try again in a moment.")
		}
		status, body = known.status, known
	}
	if made, ok := body.(created); ok {
		status, body = http.StatusCreated, made.body
	}
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	var text bytes.Buffer
	switch body := body.(type) {
	case nil:
		w.WriteHeader(http.StatusNoContent)
		return
	case document:
		w.Header().Set("Content-Type", body.mediaType+"; charset=utf-8")
		text.WriteString(body.text)
	default:
		w.Header().Set("Content-Type", "application/json")
		encoder := json.NewEncoder(&text)
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(body); err != nil {
			respond(w, nil, err)
			return
		}
	}
	w.WriteHeader(status)
	_, _ = w.Write(text.Bytes())
}

func health(c *call) (any, error) {
	games := []engine.Info{}
	for _, game := range c.referee.Games {
		games = append(games, game.Info())
	}
	return map[string]any{"arena": true, "games": games}, nil
}

func describe(*call) (any, error) { return document{"application/yaml", description}, nil }
