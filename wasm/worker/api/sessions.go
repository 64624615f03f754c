package api

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"strings"
	"time"

	"github.com/hexarena/hexarena/wasm/worker/store"
)

const (
	cookieName  = "hexarena_session"
	sessionLife = 30 * 24 * time.Hour
	tokenLife   = 365 * 24 * time.Hour
	maxTokens   = 50
)

type account struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// caller is an account, with the id of the session or API token that it came with.
type caller struct {
	account
	Token string `json:"token"`
}

// digest names source, and hides random secrets, which need no slow hash.
func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:])
}

func newID() string { return strings.ToLower(rand.Text()) }

func (c *call) identify() error {
	secret, ok := strings.CutPrefix(c.Header.Get("Authorization"), "Bearer ")
	if !ok {
		cookie, err := c.Cookie(cookieName)
		if err != nil {
			return nil
		}
		secret = cookie.Value
	}
	err := c.db.Run(store.First(&c.user, `SELECT u.id, u.name, t.id AS token FROM tokens t JOIN users u ON u.id = t.owner
		WHERE t.hash = ? AND t.expires_at > ?`, digest(secret), c.now))
	// Tabs share a cookie. One that still works for the last user must not write into the next one's account.
	if meant := c.Header.Get("X-Account"); meant != "" && meant != c.user.ID {
		c.user = caller{}
	}
	return err
}

// issue adds a token, provided that the password which earned it is still the account's.
func (c *call) issue(user credentials, kind, label string, life time.Duration, before ...store.Statement) (id, secret string, err error) {
	id, secret = newID(), "hxa_"+rand.Text()
	err = c.db.Run(append(before,
		store.Require("EXISTS (SELECT 1 FROM users WHERE id = ? AND password_hash = ?)", user.ID, user.PasswordHash),
		store.Exec(`DELETE FROM tokens WHERE id IN (SELECT id FROM tokens WHERE owner = ? AND kind = ?
			ORDER BY created_at DESC LIMIT -1 OFFSET ?)`, user.ID, kind, maxTokens-1),
		store.Exec("INSERT INTO tokens VALUES (?, ?, ?, ?, ?, ?, ?)",
			id, user.ID, digest(secret), kind, label, c.now, c.now+life.Milliseconds()))...)
	return id, secret, err
}

// startSession signs the browser in, in one batch with the statements before.
func (c *call) startSession(user credentials, before ...store.Statement) error {
	_, secret, err := c.issue(user, "session", "", sessionLife, before...)
	if err == nil {
		c.setCookie(secret, int(sessionLife.Seconds()))
	}
	return err
}

func (c *call) setCookie(value string, seconds int) {
	cookie := http.Cookie{
		Name: cookieName, Value: value, Path: "/api", MaxAge: seconds,
		HttpOnly: true, SameSite: http.SameSiteStrictMode, Secure: c.URL.Scheme == "https",
	}
	c.reply.Set("Set-Cookie", cookie.String())
}

type session struct {
	Account      *account `json:"account"`
	RecoveryCode string   `json:"recoveryCode,omitempty"`
}

func getSession(c *call) (any, error) {
	if c.user.ID == "" {
		return session{}, nil
	}
	return session{Account: &c.user.account}, nil
}

func signIn(c *call) (any, error) {
	var in struct{ Name, Password string }
	if err := c.read(&in); err != nil {
		return nil, err
	}
	user, err := c.verifyPassword(in.Name, in.Password)
	if err != nil {
		return nil, err
	}
	return session{Account: &user.account}, unmet(c.startSession(user), errWrongPassword)
}

func signOut(c *call) (any, error) {
	err := c.db.Run(store.Exec("DELETE FROM tokens WHERE id = ?", c.user.Token))
	if err == nil {
		c.setCookie("", -1)
	}
	return nil, err
}

func createToken(c *call) (any, error) {
	var in struct{ Name, Password, Label string }
	if err := c.read(&in); err != nil {
		return nil, err
	}
	if err := checkLabel(in.Label); err != nil {
		return nil, err
	}
	user, err := c.verifyPassword(in.Name, in.Password)
	if err != nil {
		return nil, err
	}
	id, secret, err := c.issue(user, "api", in.Label, tokenLife)
	return created{map[string]any{"id": id, "token": secret, "account": user.account}}, unmet(err, errWrongPassword)
}

func listTokens(c *call) (any, error) {
	type token struct {
		textID
		Kind      string     `json:"kind"`
		Label     string     `json:"label"`
		CreatedAt int64      `json:"createdAt"`
		ExpiresAt int64      `json:"expiresAt"`
		Current   store.Flag `json:"current"`
	}
	return listByID[token](c, `SELECT id, kind, label, created_at AS createdAt, expires_at AS expiresAt, id = ?5 AS current
		FROM tokens WHERE owner = ?3 AND expires_at > ?4 AND id > ?1 ORDER BY id LIMIT ?2`, c.user.ID, c.now, c.user.Token)
}

func revokeToken(c *call) (any, error) {
	return nil, c.change("token", "DELETE FROM tokens WHERE id = ? AND owner = ?", c.PathValue("id"), c.user.ID)
}
