package main

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"

	"github.com/spf13/cobra"
)

const wranglerScript = "node_modules/wrangler/bin/wrangler.js"

// quietWrangler stops the calls that it makes unasked: telemetry, the check for updates and a download of sample data.
var quietWrangler = []string{
	"WRANGLER_SEND_METRICS=false", "WRANGLER_SEND_ERROR_REPORTS=false", "WRANGLER_HIDE_BANNER=true", "CLOUDFLARE_CF_FETCH_ENABLED=false",
}

// wrangler runs Cloudflare's tool on the operator's terminal, where it may ask questions.
func wrangler(args ...string) error {
	command := exec.Command("node", append([]string{wranglerScript}, args...)...)
	command.Env = append(os.Environ(), quietWrangler...)
	command.Stdin, command.Stdout, command.Stderr = os.Stdin, os.Stdout, os.Stderr
	return command.Run()
}

func askWrangler(answer any, args ...string) error {
	out, err := run(quietWrangler, "node", append(append([]string{wranglerScript}, args...), "--json")...)
	if err != nil {
		return err
	}
	return json.Unmarshal(out, answer)
}

// deployment is wrangler.json, with the names in it that must exist before a deploy.
type deployment struct {
	settings        map[string]any
	database, queue string
}

func readDeployment() (*deployment, error) {
	text, err := os.ReadFile(config)
	if err != nil {
		return nil, err
	}
	var d deployment
	var names struct {
		Databases [1]struct {
			Name string `json:"database_name"`
		} `json:"d1_databases"`
		Queues struct{ Producers [1]struct{ Queue string } }
	}
	err = errors.Join(json.Unmarshal(text, &d.settings), json.Unmarshal(text, &names))
	d.database, d.queue = names.Databases[0].Name, names.Queues.Producers[0].Queue
	return &d, err
}

var errNoDatabase = errors.New("this Cloudflare account has no database for the arena; run make deploy")

// remoteConfig writes the settings with the id of this account's database, which remote commands need.
func (d *deployment) remoteConfig() (string, error) {
	var databases []struct{ UUID, Name string }
	if err := askWrangler(&databases, "d1", "list"); err != nil {
		return "", err
	}
	for _, database := range databases {
		if database.Name == d.database {
			d.settings["d1_databases"].([]any)[0].(map[string]any)["database_id"] = database.UUID
			text, err := json.Marshal(d.settings)
			// As deep as the original, so that its relative paths hold.
			const path = output + "/wrangler.json"
			return path, errors.Join(err, os.MkdirAll(output, 0o755), os.WriteFile(path, text, 0o644))
		}
	}
	return "", errNoDatabase
}

func deployCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "deploy", Short: "Publish the site and the Worker to your Cloudflare account", Args: cobra.NoArgs}
	dry := cmd.Flags().Bool("dry-run", false, "check and pack everything, but contact nobody")
	cmd.RunE = func(*cobra.Command, []string) error {
		if *dry {
			return wrangler("deploy", "--config", config, "--dry-run")
		}
		return deploy()
	}
	return cmd
}

func deploy() error {
	d, err := readDeployment()
	if err != nil {
		return err
	}
	remote, err := d.remoteConfig()
	if errors.Is(err, errNoDatabase) {
		if err := wrangler("d1", "create", d.database); err != nil {
			return err
		}
		remote, err = d.remoteConfig()
	}
	if err != nil {
		return err
	}
	if wrangler("queues", "info", d.queue) != nil {
		if err := wrangler("queues", "create", d.queue); err != nil {
			return err
		}
	}
	if err := wrangler("d1", "migrations", "apply", "DB", "--remote", "--config", remote); err != nil {
		return err
	}
	return wrangler("deploy", "--config", remote)
}
