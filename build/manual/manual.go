// Package manual renders the Markdown of site/docs into the data that the manual and the tutorial show.
package manual

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Page is one Markdown file.
type Page struct {
	ID       string    `json:"id"`
	Title    string    `json:"title"`
	Group    string    `json:"group"`
	Sections []Section `json:"sections"`
	links    []link
	fences   []fence
}

// Section is a heading with what follows it, up to the next. The first has the title.
type Section struct {
	ID      string `json:"id"`
	Heading string `json:"heading"`
	Level   int    `json:"level"`
	HTML    string `json:"html"`
}

// Render gives the files that the site needs, by their path in it.
func Render(docsDir string) (map[string][]byte, error) {
	pages, err := readPages(docsDir)
	if err != nil {
		return nil, err
	}
	lessons, err := readLessons(docsDir)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for name, value := range map[string]any{"manual.json": arrange(pages), "tutorial.json": lessons} {
		if files[name], err = json.Marshal(value); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func readPages(dir string) ([]*Page, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var pages []*Page
	for _, entry := range entries {
		id, isPage := strings.CutSuffix(entry.Name(), ".md")
		if !isPage {
			continue
		}
		text, err := readText(filepath.Join(dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		page, err := renderPage(id, expandReference(text))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", entry.Name(), err)
		}
		pages = append(pages, page)
	}
	return pages, nil
}

var includeLine = regexp.MustCompile(`(?m)^-- include (\S+)\n`)

// readText reads a file, and puts the code of parts/NAME.hexi in place of each line `-- include NAME`.
func readText(path string) (string, error) {
	text, err := os.ReadFile(path)
	whole := includeLine.ReplaceAllStringFunc(strings.ReplaceAll(string(text), "\r\n", "\n"), func(line string) string {
		part, partErr := os.ReadFile(filepath.Join(filepath.Dir(path), "parts", strings.Fields(line)[2]+".hexi"))
		if partErr != nil {
			err = partErr
		}
		return string(part)
	})
	return whole, err
}

// arrange orders and groups the pages as the index's sections link to them. Any other page comes last.
func arrange(pages []*Page) []*Page {
	rank := map[*Page]int{}
	index := find(pages, "index")
	for i, to := range index.links {
		if page := find(pages, to.page); page != nil && page != index && to.section != "" && page.Group == "" {
			page.Group, rank[page] = to.section, i
		}
	}
	for _, page := range pages {
		if page.Group == "" && page != index {
			page.Group, rank[page] = "More", len(index.links)
		}
	}
	rank[index] = -1
	slices.SortStableFunc(pages, func(a, b *Page) int { return rank[a] - rank[b] })
	return pages
}

func find(pages []*Page, id string) *Page {
	if i := slices.IndexFunc(pages, func(page *Page) bool { return page.ID == id }); i >= 0 {
		return pages[i]
	}
	return nil
}
