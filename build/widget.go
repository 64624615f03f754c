package main

import (
	"encoding/json"
	"fmt"
	"maps"
)

const (
	widgetEntry  = "site/embed/embed.ts"
	frameEntry   = "site/embed/frame.ts"
	widgetStyles = "widget-styles"
)

// addWidget adds embed.js and embed.html. They share the app's engine, but none of its scripts, which hold far more.
func addWidget(site files, virtual map[string]string) (*bundled, error) {
	made, err := bundle{entries: map[string]string{"embed": widgetEntry, "assets/frame": frameEntry}, virtual: virtual}.build()
	if err != nil {
		return nil, err
	}
	made.copyScripts(site)
	made.publish(site, widgetEntry, "embed.js")
	site["embed.html"], err = page("site/embed/frame.html", append(scriptTags(made.needs(made.entry(frameEntry))), iconTag))
	return made, err
}

// addWidgetStyles adds a virtual module with the CSS of the widget's components, as text for its shadow roots.
func addWidgetStyles(virtual map[string]string) error {
	trial := maps.Clone(virtual)
	trial[widgetStyles] = `export default ""`
	made, err := bundle{entries: map[string]string{"widget": widgetEntry}, virtual: trial}.build()
	if err != nil {
		return err
	}
	styles := made.files[made.outputs[made.entry(widgetEntry)].CSSBundle]
	text, err := json.Marshal(string(styles))
	virtual[widgetStyles] = fmt.Sprintf("export default %s;", text)
	return err
}
