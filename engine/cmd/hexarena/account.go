package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/hexarena/hexarena/engine/remote"
)

const localArena = "http://127.0.0.1:8787"

func accountCommands() []*cobra.Command {
	return []*cobra.Command{loginCommand(), logoutCommand(), pushCommand(), pullCommand(), submitCommand()}
}

func loggedIn() (*remote.Login, error) {
	login, err := remote.Load()
	if err == nil && login.Token == "" {
		return nil, errors.New("you are not logged in; run hexarena login NAME --server URL")
	}
	return login, err
}

// report writes a value under --json, and else a line for people.
func report(cmd *cobra.Command, value any, format string, args ...any) error {
	if wantsJSON(cmd) {
		return writeJSON(cmd, value)
	}
	_, err := fmt.Fprintln(cmd.OutOrStdout(), plain(fmt.Sprintf(format, args...)))
	return err
}

func loginCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "login NAME",
		Short: "Log in to an arena",
		Long:  "Log in to an arena, where you have signed up in the browser. The password is asked for, or read from standard input.",
		Args:  arguments(1),
	}
	server := cmd.Flags().String("server", "", "the arena's address (default: the last one, or "+localArena+")")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		login, err := remote.Load()
		if err != nil {
			return err
		}
		address, err := url.Parse(cmp.Or(*server, login.Server, localArena))
		if err != nil || address.Scheme != "http" && address.Scheme != "https" || address.Host == "" {
			return errors.New("--server takes an address such as https://arena.example.org")
		}
		if host := address.Hostname(); address.Scheme == "http" && host != "localhost" && !net.ParseIP(host).IsLoopback() {
			fmt.Fprintln(cmd.ErrOrStderr(), "warning: this address is not https, so the password travels unprotected")
		}
		password, err := readPassword(cmd)
		if err != nil {
			return err
		}
		client := remote.Client{Server: address.Scheme + "://" + address.Host}
		computer, _ := os.Hostname()
		var answer struct {
			Token   string
			Account struct{ ID, Name string }
		}
		request := map[string]string{"name": args[0], "password": password, "label": fmt.Sprintf("Command line on %.50s", computer)}
		if err := client.Call(cmd.Context(), http.MethodPost, "/tokens", request, &answer); err != nil {
			return err
		}
		if login.Account != answer.Account.ID {
			clear(login.Files)
		}
		login.Server, login.Token, login.Account = client.Server, answer.Token, answer.Account.ID
		if err := login.Save(); err != nil {
			return err
		}
		return report(cmd, map[string]string{"name": answer.Account.Name, "server": login.Server},
			"Logged in to %s as %s.", login.Server, answer.Account.Name)
	}
	return cmd
}

func readPassword(cmd *cobra.Command) (string, error) {
	if file, ok := cmd.InOrStdin().(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		fmt.Fprint(cmd.ErrOrStderr(), "Password: ")
		defer fmt.Fprintln(cmd.ErrOrStderr())
		password, err := term.ReadPassword(int(file.Fd()))
		return string(password), err
	}
	lines := bufio.NewScanner(cmd.InOrStdin())
	if !lines.Scan() {
		return "", errors.New("standard input holds no password")
	}
	return strings.TrimPrefix(lines.Text(), "\uFEFF"), nil
}

func logoutCommand() *cobra.Command {
	return &cobra.Command{
		Use: "logout", Short: "Revoke this computer's login", Args: arguments(0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			login, err := loggedIn()
			if err != nil {
				return err
			}
			err = login.Call(cmd.Context(), http.MethodDelete, "/session", nil, nil)
			if refusal := new(remote.Refusal); err != nil && (!errors.As(err, &refusal) || refusal.Code != "signed-out") {
				return err
			}
			login.Token = ""
			if err := login.Save(); err != nil {
				return err
			}
			return report(cmd, map[string]string{"server": login.Server}, "Logged out of %s.", login.Server)
		},
	}
}
