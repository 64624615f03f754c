// Package remote is the command line's side of an arena: its API, and what is remembered between commands.
package remote

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"
)

const maxAnswer = 16 << 20

// Client calls one arena.
type Client struct {
	Server string `json:"server"`
	Token  string `json:"token"`
}

// Refusal is an error that the arena answered with.
type Refusal struct {
	Code  string `json:"error"`
	Cause string `json:"cause"`
}

func (r *Refusal) Error() string {
	if r.Code == "signed-out" {
		return "this login has expired or was revoked; run hexarena login"
	}
	return r.Cause
}

// Call sends a request to a path under /api. The request and the answer may be nil.
func (c Client) Call(ctx context.Context, method, path string, request, answer any) error {
	var body bytes.Buffer
	if request != nil {
		encoder := json.NewEncoder(&body)
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(request); err != nil {
			return err
		}
	}
	call, err := http.NewRequestWithContext(ctx, method, c.Server+"/api"+path, &body)
	if err != nil {
		return err
	}
	call.Header.Set("Content-Type", "application/json")
	if c.Token != "" {
		call.Header.Set("Authorization", "Bearer "+c.Token)
	}
	// A redirect would carry the password or the source to a server that the user never named.
	client := http.Client{Timeout: 2 * time.Minute, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(call)
	if err != nil {
		return fmt.Errorf("cannot reach the arena: %w", err)
	}
	defer response.Body.Close()
	decoder := json.NewDecoder(io.LimitReader(response.Body, maxAnswer))
	if response.StatusCode >= http.StatusMultipleChoices {
		if refusal := new(Refusal); decoder.Decode(refusal) == nil && refusal.Cause != "" {
			return refusal
		}
	} else if answer == nil || decoder.Decode(answer) == nil {
		return nil
	}
	return fmt.Errorf("%s did not answer as an arena does (%s)", c.Server, response.Status)
}

// Bot is a bot that is saved in an account. A list leaves its source out.
type Bot struct{ ID, Game, Name, Hash, Source string }

// Bots lists the account's bots.
func (c Client) Bots(ctx context.Context) ([]Bot, error) {
	var bots []Bot
	for after := ""; ; {
		var page struct {
			Items []Bot
			Next  string
		}
		if err := c.Call(ctx, http.MethodGet, "/bots?limit=200&after="+url.QueryEscape(after), nil, &page); err != nil {
			return nil, err
		}
		if bots, after = append(bots, page.Items...), page.Next; after == "" {
			return bots, nil
		}
	}
}
