package main

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/hexarena/hexarena/build/manual"
)

const (
	appEntry    = "site/app/main.tsx"
	iconTag     = `<link rel="icon" href="icon.svg" type="image/svg+xml">`
	firstScreen = "site/workbench/page.tsx"
	headMarker  = "<!-- build -->"
)

// CodeMirror writes style elements, hence 'unsafe-inline' for styles alone.
const contentSecurityPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; " +
	"style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'"

// The tutorial's widgets take the app's own stylesheet, which holds theirs and has been fetched already.
const appStyles = `export default await (await fetch(document.querySelector("link[rel=stylesheet]").href)).text();`

func buildSite() error {
	site := files{}
	virtual, err := runtimeModules(site, api.PlatformBrowser)
	if err != nil {
		return err
	}
	virtual["assets"] += `export const home = new URL("../", import.meta.url);`
	virtual[widgetStyles] = appStyles
	app, err := addApp(site, virtual)
	if err != nil {
		return err
	}
	if err := addServiceWorker(site); err != nil {
		return err
	}

	// The rest is not for the app's own visitors, so it stays out of the service worker's cache.
	if err := addWidgetStyles(virtual); err != nil {
		return err
	}
	widget, err := addWidget(site, virtual)
	if err != nil {
		return err
	}
	if err := errors.Join(addNotices(site, app, widget), site.copyFrom("site/arena/static")); err != nil {
		return err
	}
	return site.writeTo(siteDir())
}

func addApp(site files, virtual map[string]string) (*bundled, error) {
	made, err := bundle{entries: map[string]string{"assets/app": appEntry}, virtual: virtual}.buildAround(firstScreen)
	if err != nil {
		return nil, err
	}
	made.copyScripts(site)
	app := made.entry(appEntry)
	styles := made.outputs[app].CSSBundle
	site[styles] = made.files[styles]
	head := slices.Concat(
		[]string{iconTag, fmt.Sprintf(`<link rel="stylesheet" href="%s">`, styles)},
		scriptTags(made.needs(app, made.entry(firstScreen))),
		installTags,
	)
	if site["index.html"], err = page("site/app/index.html", head); err != nil {
		return nil, err
	}
	if site["icon.svg"], err = os.ReadFile("site/app/icon.svg"); err != nil {
		return nil, err
	}
	docs, err := manual.Render("site/docs")
	if err != nil {
		return nil, err
	}
	maps.Copy(site, docs)
	return made, site.copyFrom("site/offline/static")
}

// scriptTags runs the first script and fetches the others beside it, which saves a round trip for each level of imports.
func scriptTags(scripts []string) []string {
	tags := []string{fmt.Sprintf(`<script type="module" src="%s"></script>`, scripts[0])}
	for _, name := range scripts[1:] {
		tags = append(tags, fmt.Sprintf(`<link rel="modulepreload" href="%s">`, name))
	}
	return tags
}

// page fills in an HTML file's head.
func page(source string, head []string) ([]byte, error) {
	html, err := os.ReadFile(source)
	if err != nil {
		return nil, err
	}
	if !bytes.Contains(html, []byte(headMarker)) {
		return nil, fmt.Errorf("%s lacks %s", source, headMarker)
	}
	policy := fmt.Sprintf(`<meta http-equiv="Content-Security-Policy" content="%s">`, contentSecurityPolicy)
	tags := strings.Join(append([]string{policy}, head...), "\n    ")
	return bytes.Replace(html, []byte(headMarker), []byte(tags), 1), nil
}
