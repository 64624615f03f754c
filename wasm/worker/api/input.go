package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"mime"
	"net/http"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hexarena/hexarena/engine"
)

const (
	maxSource = 1 << 20
	maxName   = 80
	// latestTime is the last instant that JavaScript's Date can hold.
	latestTime = 8_640_000_000_000_000
)

// read decodes the body. The Worker's entry point has already refused one that is too large.
func (c *call) read(into any) error {
	if mediaType, _, _ := mime.ParseMediaType(c.Header.Get("Content-Type")); mediaType != "application/json" {
		return refuse(http.StatusUnsupportedMediaType, "media-type", "Send the body as application/json.")
	}
	body := bytes.NewBuffer(make([]byte, 0, max(c.ContentLength, 0)+bytes.MinRead))
	if _, err := body.ReadFrom(c.Body); err != nil {
		return invalid("The body did not arrive whole.")
	}
	if !utf8.Valid(body.Bytes()) {
		return invalid("The body is not UTF-8.")
	}
	err := json.Unmarshal(body.Bytes(), into)
	var mismatch *json.UnmarshalTypeError
	switch {
	case errors.As(err, &mismatch) && mismatch.Field != "":
		return invalid("The field %q cannot hold %.40s.", mismatch.Field, mismatch.Value)
	case errors.As(err, &mismatch):
		return invalid("The body must be a JSON object.")
	case err != nil:
		return invalid("The body is not JSON: %v.", err)
	}
	return nil
}

// firstError gives the first problem of several checks.
func firstError(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}

// checkID holds the ids that clients choose to what is safe in an address.
func checkID(id string) error {
	strange := func(r rune) bool {
		return r > unicode.MaxASCII || r != '-' && r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
	}
	if id == "" || len(id) > 64 || strings.ContainsFunc(id, strange) {
		return invalid("An id is 1 to 64 ASCII letters, digits, hyphens and underscores.")
	}
	return nil
}

func checkName(name string) error {
	if strings.TrimSpace(name) == "" || utf8.RuneCountInString(name) > maxName {
		return invalid("A name has 1 to %d characters.", maxName)
	}
	return nil
}

func checkLabel(label string) error {
	if utf8.RuneCountInString(label) > maxName {
		return invalid("A label has at most %d characters.", maxName)
	}
	return nil
}

// checkSource takes a pointer, so that a forgotten field cannot empty a bot.
func checkSource(source *string) error {
	if source == nil {
		return invalid(`The field "source" is missing.`)
	}
	if len(*source) > maxSource {
		return tooLarge("The source is %d bytes; the limit is %d (1 MiB).", len(*source), maxSource)
	}
	return nil
}

func checkTime(field string, time int64) error {
	if time <= 0 || time > latestTime {
		return invalid("The field %q must be a time, in milliseconds since 1970.", field)
	}
	return nil
}

// game finds a game that has a ladder. An empty id means the first.
func (c *call) game(id string) (engine.Info, error) {
	var known []string
	for _, game := range c.referee.Games {
		if info := game.Info(); info.ID == id || id == "" {
			return info, nil
		}
		known = append(known, game.Info().ID)
	}
	return engine.Info{}, invalid("The arena has no game %.40q; it has %s.", id, strings.Join(known, " and "))
}
