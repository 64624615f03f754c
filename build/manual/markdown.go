package manual

import (
	"errors"
	"fmt"
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// A link leads from a section to another page, or to a heading of one.
type link struct{ section, page, anchor string }

// A fence is a block of code. Its info is what follows the backticks, such as "hexi error".
type fence struct{ info, code string }

var markdown = goldmark.New(
	goldmark.WithExtensions(extension.Table),
	goldmark.WithParserOptions(parser.WithAutoHeadingID()),
	goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(blocks{}, 0))),
)

var tags = regexp.MustCompile(`<[^>]*>`)

// A wide table scrolls in a box of its own, which the keyboard can reach.
var boxTables = strings.NewReplacer("<table>", `<div class="prose-table" tabindex="0"><table>`, "</table>", "</table></div>", "<th></th>", "<td></td>")

func renderPage(id, text string) (*Page, error) {
	source := []byte(text)
	page := &Page{ID: id}
	for node := parse(source).FirstChild(); node != nil; node = node.NextSibling() {
		heading, isHeading := node.(*ast.Heading)
		if len(page.Sections) == 0 && (!isHeading || heading.Level != 1) {
			break
		}
		page.collect(node, source)
		var out strings.Builder
		if err := markdown.Renderer().Render(&out, source, node); err != nil {
			return nil, err
		}
		if isHeading {
			anchor, _ := heading.AttributeString("id")
			words := html.UnescapeString(strings.TrimSpace(tags.ReplaceAllString(out.String(), "")))
			page.Sections = append(page.Sections, Section{ID: fmt.Sprintf("%s", anchor), Heading: words, Level: heading.Level})
		}
		page.Sections[len(page.Sections)-1].HTML += boxTables.Replace(out.String())
	}
	if len(page.Sections) == 0 {
		return nil, errors.New(`its first line must be "# Title"`)
	}
	page.Title = page.Sections[0].Heading
	return page, nil
}

func parse(source []byte) ast.Node { return markdown.Parser().Parse(text.NewReader(source)) }

// collect notes a block's code and links, and points the links at the app's routes.
func (p *Page) collect(block ast.Node, source []byte) {
	_ = ast.Walk(block, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		switch node := node.(type) {
		case *ast.FencedCodeBlock:
			if entering {
				p.fences = append(p.fences, fenceOf(node, source))
			}
		case *ast.Link:
			if entering {
				node.Destination = []byte(p.route(string(node.Destination)))
			}
		}
		return ast.WalkContinue, nil
	})
}

func (p *Page) route(destination string) string {
	if strings.Contains(destination, ":") || strings.HasPrefix(destination, "#/") {
		return destination
	}
	file, anchor, _ := strings.Cut(destination, "#")
	to := link{page: strings.TrimSuffix(file, ".md"), anchor: anchor}
	if file == "" {
		to.page = p.ID
	}
	if len(p.Sections) > 1 {
		to.section = p.Sections[len(p.Sections)-1].Heading
	}
	if strings.HasPrefix(to.page, lessonDir+"/") {
		return "#/learn/" + lessonID(to.page)
	}
	to.page = strings.TrimPrefix(to.page, "../")
	p.links = append(p.links, to)
	return strings.TrimSuffix("#/manual/"+to.page+"/"+anchor, "/")
}

func fenceOf(node *ast.FencedCodeBlock, source []byte) fence {
	f := fence{code: string(node.Lines().Value(source))}
	if node.Info != nil {
		f.info = string(node.Info.Value(source))
	}
	return f
}

// blocks renders code, and the diagrams that a comment such as <!-- diagram: walls --> asks for.
type blocks struct{}

var diagramComment = regexp.MustCompile(`^<!-- diagram: (\S+) -->`)

func (blocks) RegisterFuncs(registry renderer.NodeRendererFuncRegisterer) {
	registry.Register(ast.KindFencedCodeBlock, func(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		_, err := w.WriteString(codeHTML(fenceOf(node.(*ast.FencedCodeBlock), source)))
		return ast.WalkContinue, err
	})
	registry.Register(ast.KindHTMLBlock, func(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
		match := diagramComment.FindSubmatch(node.Lines().Value(source))
		if !entering || match == nil {
			return ast.WalkContinue, nil
		}
		svg, err := diagram(string(match[1]))
		if err == nil {
			_, err = w.WriteString(svg)
		}
		return ast.WalkContinue, err
	})
}
