package api

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/hexarena/hexarena/engine/catalog"
	"github.com/hexarena/hexarena/wasm/worker/referee"
	"github.com/hexarena/hexarena/wasm/worker/store"
)

// The tests in ../tests hold answers to the OpenAPI file, and go through its routes. This one shows that there are no others.
func TestRoutesAreThoseOfTheOpenAPIFile(t *testing.T) {
	var described, served []string
	path := ""
	for line := range strings.Lines(description) {
		key := strings.TrimSuffix(strings.TrimSpace(line), ":")
		if strings.HasPrefix(line, "  /api") {
			path = key
		} else if slices.Contains([]string{"get", "put", "post", "patch", "delete"}, key) {
			described = append(described, strings.ToUpper(key)+" "+path)
		}
	}
	for _, route := range routes() {
		served = append(served, route.pattern)
	}
	slices.Sort(described)
	slices.Sort(served)
	if !slices.Equal(described, served) {
		t.Errorf("described:\n%s\nserved:\n%s", strings.Join(described, "\n"), strings.Join(served, "\n"))
	}
}

// FuzzRequests sends anything to any route as a signed-in user. The database stands in for one that holds
// nothing else, which lets the fuzzer run natively; ../tests sends a fixed sample of the same to the real one.
func FuzzRequests(f *testing.F) {
	all := routes()
	for i := range all {
		f.Add(uint8(i), "1", "after=0.1&limit=2", `{"name":"x","source":"","deadline":4000000000000,"gamesPerPair":2,"createdAt":1,"data":{}}`)
		f.Add(uint8(i), "\x00", "after=%ff;game=", `{"name":["\ud800"],"replaces":[null]`)
	}
	db := func(statements []store.Statement) ([][]json.RawMessage, error) {
		rows := make([][]json.RawMessage, len(statements))
		if strings.Contains(statements[0].SQL, "FROM tokens t JOIN users") {
			rows[0] = []json.RawMessage{json.RawMessage(`{"id":"u","name":"user"}`)}
		}
		return rows, nil
	}
	game, err := catalog.Find("")
	if err != nil {
		f.Fatal(err)
	}
	ref := &referee.Referee{DB: db}
	ref.Games = append(ref.Games, game)
	handler := New(ref)
	f.Fuzz(func(t *testing.T, route uint8, id, query, body string) {
		method, pattern, _ := strings.Cut(all[int(route)%len(all)].pattern, " ")
		request := httptest.NewRequest(method, "/", strings.NewReader(body))
		request.URL.Path, request.URL.RawQuery = strings.ReplaceAll(pattern, "{id}", id), query
		request.Header.Set("Authorization", "Bearer token")
		request.Header.Set("Content-Type", "application/json")
		answer := httptest.NewRecorder()
		handler.ServeHTTP(answer, request)
		var refused refusal
		if answer.Code >= http.StatusMultipleChoices &&
			(json.Unmarshal(answer.Body.Bytes(), &refused) != nil || refused.Cause == "" || refused.Code == "server") {
			t.Errorf("%s %s: %d %s", method, request.URL, answer.Code, answer.Body)
		}
	})
}
