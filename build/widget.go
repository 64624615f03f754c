package main

import (
	"encoding/json"
	"fmt"
	"maps"
)

const widgetEntry = "site/embed/embed.ts"

// addWidgetStyles adds a virtual module with the CSS of the widget's components, as text for its shadow roots.
func addWidgetStyles(virtual map[string]string) error {
	const name = "widget-styles"
	trial := maps.Clone(virtual)
	trial[name] = `export default ""`
	made, err := bundle{entries: map[string]string{"widget": widgetEntry}, virtual: trial}.build()
	if err != nil {
		return err
	}
	styles := made.files[made.outputs[made.entry(widgetEntry)].CSSBundle]
	text, err := json.Marshal(string(styles))
	virtual[name] = fmt.Sprintf("export default %s;", text)
	return err
}
