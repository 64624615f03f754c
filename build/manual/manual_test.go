package manual

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/catalog"
	"github.com/hexarena/hexarena/engine/hexidor"
	"github.com/hexarena/hexarena/interp"
	"github.com/hexarena/hexarena/interp/check"
	"github.com/hexarena/hexarena/interp/format"
)

const docs = "../../site/docs"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func allPages() []*Page {
	return append(must(readPages(docs)), must(readPages(filepath.Join(docs, lessonDir)))...)
}

func TestEverySampleRuns(t *testing.T) {
	for _, page := range allPages() {
		for i, f := range page.fences {
			if !f.isHexiScript() {
				continue
			}
			t.Run(page.ID+"/"+f.info, func(t *testing.T) {
				_, errs := check.Compile(f.code, hexidor.Library())
				if (len(errs) > 0) != (f.info == "hexi error") {
					t.Fatalf("errors %v in\n%s", errs, f.code)
				} else if len(errs) > 0 {
					return
				}
				if formatted := must(format.Source(f.code)); formatted != f.code {
					t.Errorf("the formatter would make it\n%s", formatted)
				}
				if i+1 < len(page.fences) && page.fences[i+1].info == "output" {
					expectOutput(t, f.code, page.fences[i+1].code)
				} else {
					expectNoErrorInGame(t, f.code)
				}
			})
		}
	}
}

func expectOutput(t *testing.T, source, want string) {
	program, _ := interp.Compile(source, interp.Core())
	if got := program.Run(0, 1e6); got.Error != nil || strings.TrimSpace(got.Output) != strings.TrimSpace(want) {
		t.Errorf("got %q and error %v, want %q", got.Output, got.Error, want)
	}
}

func expectNoErrorInGame(t *testing.T, source string) {
	game := must(catalog.Find(catalog.Default))
	table := game.NewTable()
	defer table.Close()
	players := []engine.Player{must(game.Prepare(engine.Entry{Source: source})), must(game.Prepare(engine.Entry{House: game.House()[0].ID}))}
	if record := must(table.Play(players, engine.Setup{})); record.Reason == "error" || record.Reason == "out-of-turn" {
		t.Errorf("%s\n%s", record.Summary, source)
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	pages := must(readPages(docs))
	for _, page := range allPages() {
		for _, to := range page.links {
			target := find(pages, to.page)
			if target == nil || to.anchor != "" && !slices.ContainsFunc(target.Sections, func(s Section) bool { return s.ID == to.anchor }) {
				t.Errorf("%s.md links to %s.md#%s, which does not exist", page.ID, to.page, to.anchor)
			}
		}
	}
}

func TestReferenceHasEveryBuiltin(t *testing.T) {
	sections := find(must(readPages(docs)), "functions").Sections
	for _, s := range hexidor.Library().Signatures() {
		i := slices.IndexFunc(sections, func(section Section) bool { return section.Heading == s.Name })
		if i < 0 || !strings.Contains(sections[i].HTML, "Costs "+s.Ticks()+". Source: "+string(s.Source)) {
			t.Errorf("%s is missing, or lacks its cost or source", s.Name)
		}
	}
}

func TestRendering(t *testing.T) {
	page := must(renderPage("a", "# A <b>\n\n[x](b.md#c) [y](#d) [z](https://example.org)\n\n<script>1</script>\n\n```html\n<i>\n```\n"))
	html := page.Sections[0].HTML
	for _, want := range []string{`href="#/manual/b/c"`, `href="#/manual/a/d"`, `href="https://example.org"`, "&lt;i&gt;"} {
		if !strings.Contains(html, want) {
			t.Errorf("%s lacks %s", html, want)
		}
	}
	if strings.Contains(html, "<script") || strings.Contains(html, "<b>") {
		t.Errorf("raw HTML came through: %s", html)
	}
	for _, bad := range []string{"no title\n", "# A\n\n<!-- diagram: nothing -->\n"} {
		if _, err := renderPage("a", bad); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

func TestIndexArrangesThePages(t *testing.T) {
	index := must(renderPage("index", "# I\n\n[c](c.md)\n\n## One\n\n[b](b.md) [c](c.md)\n"))
	var got []string
	for _, page := range arrange([]*Page{{ID: "a"}, {ID: "c"}, {ID: "b"}, index}) {
		got = append(got, page.ID+":"+page.Group)
	}
	if want := []string{"index:", "b:One", "c:One", "a:More"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
