package main

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/spf13/cobra"
)

const trialPoll = 500 * time.Millisecond

func submitCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "submit FILE",
		Short: "Enter a bot in the ladder or a tournament",
		Long:  "Enter a bot in its game's ladder or in a tournament, and wait for its trial. Exits with 1 if it is rejected.",
		Args:  arguments(1),
	}
	name := cmd.Flags().String("name", "", "the entry's name (default: the file's)")
	link := cmd.Flags().String("tournament", "", "a tournament's invitation link")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		login, err := loggedIn()
		if err != nil {
			return err
		}
		bot, err := readBot(args[0])
		if err != nil {
			return err
		}
		request := map[string]string{"game": bot.Game, "name": cmp.Or(*name, bot.Name), "source": bot.Source}
		if cmd.Flags().Changed("tournament") {
			_, place, _ := strings.Cut(*link, "#/arena/tournaments/")
			address, err := url.Parse(place)
			if err != nil || address.Path == "" {
				return errors.New("--tournament takes the whole invitation link, in quotes")
			}
			request["tournament"], request["invitation"] = address.Path, address.Query().Get("invitation")
		}
		var entry struct {
			ID     int64  `json:"id"`
			Status string `json:"status"`
			Notice string `json:"notice,omitempty"`
			URL    string `json:"url"`
		}
		err = login.Call(cmd.Context(), http.MethodPost, "/entries", request, &entry)
		if err == nil && !wantsJSON(cmd) {
			fmt.Fprintln(cmd.ErrOrStderr(), "Submitted; waiting for its trial…")
		}
		for err == nil && entry.Status == "trial" {
			time.Sleep(trialPoll)
			err = login.Call(cmd.Context(), http.MethodGet, fmt.Sprint("/entries/", entry.ID), nil, &entry)
		}
		if err != nil {
			return err
		}
		entry.URL = fmt.Sprint(login.Server, "/#/arena/entries/", entry.ID)
		if entry.Status != "active" {
			return cmp.Or(report(cmd, entry, "%s is %s. %s", args[0], entry.Status, entry.Notice), error(exitCode(1)))
		}
		return report(cmd, entry, "%s is entered: %s", args[0], entry.URL)
	}
	return cmd
}
