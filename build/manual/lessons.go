package manual

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
)

const lessonDir = "tutorial"

// Lesson is a step of the tutorial. Its file is prose, then the section "Exercise" with four fences:
// the setup in JSON, and the code to start from, a solution and the rival's code.
type Lesson struct {
	ID           string          `json:"id"`
	Title        string          `json:"title"`
	HTML         string          `json:"html"`
	Setup        json.RawMessage `json:"setup"`
	Start        string          `json:"start"`
	Solution     string          `json:"solution"`
	SolutionHTML string          `json:"solutionHtml"`
	Rival        string          `json:"rival"`
}

// lessonID drops the number that orders the files.
func lessonID(file string) string {
	_, id, _ := strings.Cut(filepath.Base(file), "-")
	return id
}

func readLessons(docsDir string) ([]Lesson, error) {
	pages, err := readPages(filepath.Join(docsDir, lessonDir))
	if err != nil {
		return nil, err
	}
	lessons := make([]Lesson, len(pages))
	for i, page := range pages {
		if lessons[i], err = lessonOf(page); err != nil {
			return nil, fmt.Errorf("%s/%s.md: %w", lessonDir, page.ID, err)
		}
	}
	return lessons, nil
}

func lessonOf(page *Page) (Lesson, error) {
	lesson := Lesson{ID: lessonID(page.ID), Title: page.Title}
	for _, section := range page.Sections {
		if section.Heading != "Exercise" {
			lesson.HTML += section.HTML
		}
	}
	for _, f := range page.fences {
		switch f.info {
		case "json":
			lesson.Setup = json.RawMessage(f.code)
		case "hexi start":
			lesson.Start = f.code
		case "hexi solution":
			lesson.Solution, lesson.SolutionHTML = f.code, codeHTML(f)
		case "hexi rival":
			lesson.Rival = f.code
		}
	}
	if !json.Valid(lesson.Setup) || lesson.Start == "" || lesson.Solution == "" || lesson.Rival == "" {
		return lesson, errors.New("it needs the fences json, hexi start, hexi solution and hexi rival")
	}
	return lesson, nil
}
