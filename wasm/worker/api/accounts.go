package api

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hexarena/hexarena/wasm/worker/store"
)

const maxUserName = 32

func checkUserName(name string) error {
	first, _ := utf8.DecodeRuneInString(name)
	strange := func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && !strings.ContainsRune("-_.", r)
	}
	if length := utf8.RuneCountInString(name); length < 2 || length > maxUserName ||
		!unicode.In(first, unicode.Letter, unicode.Digit) || strings.ContainsFunc(name, strange) {
		return invalid("A user name is 2 to %d letters, digits, dots, hyphens and underscores, and starts with a letter or digit.", maxUserName)
	}
	if fold(name) == "house" {
		return conflict("That name belongs to the house bots.")
	}
	return nil
}

func signUp(c *call) (any, error) {
	var in struct{ Name, Password string }
	if err := c.read(&in); err != nil {
		return nil, err
	}
	user := credentials{account: account{newID(), strings.TrimSpace(in.Name)}}
	if err := firstError(checkUserName(user.Name), checkPassword(in.Password)); err != nil {
		return nil, err
	}
	err := c.spend(signUpsByAddress, c.address())
	if err != nil {
		return nil, err
	}
	if user.PasswordHash, err = hashPassword(in.Password); err != nil {
		return nil, err
	}
	code := newRecoveryCode()
	// A taken name adds no row, and then the session's own requirement fails.
	err = c.startSession(user, store.Exec("INSERT OR IGNORE INTO users VALUES (?, ?, ?, ?, ?, ?)",
		user.ID, user.Name, fold(user.Name), user.PasswordHash, recoveryHash(code), c.now))
	return created{session{&user.account, code}}, unmet(err, conflict("The name %s is taken.", user.Name))
}

func getAccount(c *call) (any, error) {
	type details struct {
		account
		CreatedAt int64 `json:"createdAt"`
		Used      int64 `json:"used"`
		Quota     int64 `json:"quota"`
	}
	return one[details](c, "account",
		"SELECT id, name, created_at AS createdAt, "+usage+" AS used, ?2 AS quota FROM users WHERE id = ?1", c.user.ID, quota)
}

// deleteAccount leaves the rest to the schema, which the operator's command relies on too.
func deleteAccount(c *call) (any, error) {
	user, err := c.confirm()
	if err != nil {
		return nil, err
	}
	if err := c.db.Run(store.Exec("DELETE FROM users WHERE id = ?", user.ID)); err != nil {
		return nil, err
	}
	c.setCookie("", -1)
	return nil, nil
}
