// Command arena builds and deploys the Worker, and holds the operator's commands. Run it from the project's root.
package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"
)

func main() {
	root := &cobra.Command{Use: "arena", Short: "Build, deploy and look after the arena", SilenceUsage: true, SilenceErrors: true}
	root.AddCommand(&cobra.Command{
		Use: "build", Short: "Write the Worker to " + output, Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return build() },
	})
	root.AddCommand(append(operatorCommands(), deployCommand())...)
	if err := root.Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "arena:", err)
		os.Exit(1)
	}
}
