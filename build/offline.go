package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/evanw/esbuild/pkg/api"
)

var installTags = []string{
	`<link rel="manifest" href="manifest.json">`,
	`<link rel="apple-touch-icon" href="icon-192.png">`,
}

// addServiceWorker adds sw.js, which keeps every file that the site holds so far, and stamps the page with the release.
func addServiceWorker(site files) error {
	integrity := map[string]string{}
	var listing []byte
	for _, name := range slices.Sorted(maps.Keys(site)) {
		sum := sha256.Sum256(site[name])
		integrity[name] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
		listing = fmt.Appendln(listing, name, integrity[name])
	}
	release := digest(listing)
	// Some hosts add to a page as they serve it, so it is known by a stamp and not by its hash.
	stamp := fmt.Appendf(nil, "  <meta name=\"release\" content=%q>\n  </head>", release)
	site["index.html"] = bytes.Replace(site["index.html"], []byte("</head>"), stamp, 1)
	integrity["index.html"] = ""

	list, err := json.Marshal(integrity)
	if err != nil {
		return err
	}
	module := fmt.Sprintf("export const release = %q;\nexport const files = %s;\n", release, list)
	site["sw.js"], err = script("site/offline/worker/main.ts", api.PlatformBrowser, map[string]string{"release": module})
	return err
}
