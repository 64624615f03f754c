package api

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/crypto/bcrypt"

	"github.com/hexarena/hexarena/wasm/worker/store"
)

const (
	minPassword = 8
	// maxPassword is all that bcrypt reads. A memory-hard hash would not let a class sign in within one isolate's 128 MB.
	maxPassword = 72
)

var errWrongPassword = &refusal{http.StatusForbidden, "credentials", "The name or the password is wrong."}

type credentials struct {
	account
	PasswordHash string `json:"password_hash"`
}

// fold makes names that differ in case equal. It cuts one that is too long to be anyone's.
func fold(name string) string { return strings.ToLower(fmt.Sprintf("%.100s", strings.TrimSpace(name))) }

func checkPassword(password string) error {
	if utf8.RuneCountInString(password) < minPassword || len(password) > maxPassword {
		return invalid("A password has at least %d characters and at most %d bytes.", minPassword, maxPassword)
	}
	return nil
}

func hashPassword(password string) (string, error) {
	if err := checkPassword(password); err != nil {
		return "", err
	}
	hash, err := bcrypt.GenerateFromPassword([]byte(password), bcrypt.DefaultCost)
	return string(hash), err
}

func (c *call) verifyPassword(name, password string) (user credentials, err error) {
	name = fold(name)
	here := c.address() + " " + name
	if err := c.spend(passwordsByAddress, c.address()); err != nil {
		return user, err
	}
	if err := c.spend(guessesByAddress, here); err != nil {
		return user, err
	}
	if err := c.spend(guessesByAccount, name); err != nil {
		return user, err
	}
	if err := c.db.Run(store.First(&user, "SELECT id, name, password_hash FROM users WHERE folded_name = ?", name)); err != nil {
		return user, err
	}
	if len(password) > maxPassword || bcrypt.CompareHashAndPassword([]byte(user.PasswordHash), []byte(password)) != nil {
		return user, errWrongPassword
	}
	return user, c.db.Run(guessesByAddress.refund(here), guessesByAccount.refund(name))
}

// confirm reads the caller's password from the body, for a change that a borrowed session must not make.
func (c *call) confirm() (credentials, error) {
	var in struct{ Password string }
	if err := c.read(&in); err != nil {
		return credentials{}, err
	}
	return c.verifyPassword(c.user.Name, in.Password)
}

func changePassword(c *call) (any, error) {
	var in struct{ Password, NewPassword string }
	if err := c.read(&in); err != nil {
		return nil, err
	}
	user, err := c.verifyPassword(c.user.Name, in.Password)
	if err != nil {
		return nil, err
	}
	hash, err := hashPassword(in.NewPassword)
	if err != nil {
		return nil, err
	}
	return nil, unmet(c.db.Run(
		store.Require("EXISTS (SELECT 1 FROM users WHERE id = ? AND password_hash = ?)", user.ID, user.PasswordHash),
		store.Exec("UPDATE users SET password_hash = ? WHERE id = ?", hash, user.ID),
		store.Exec("DELETE FROM tokens WHERE owner = ? AND id != ?", user.ID, c.user.Token)), errWrongPassword)
}

// newRecoveryCode gives 125 random bits in groups that can be copied by hand.
func newRecoveryCode() string {
	text := rand.Text()
	return strings.Join([]string{text[:5], text[5:10], text[10:15], text[15:20], text[20:25]}, "-")
}

// recoveryHash forgives case, spaces and dashes.
func recoveryHash(code string) string {
	parts := strings.FieldsFunc(code, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return digest(strings.ToUpper(strings.Join(parts, "")))
}

func renewRecoveryCode(c *call) (any, error) {
	user, err := c.confirm()
	if err != nil {
		return nil, err
	}
	code := newRecoveryCode()
	return session{&user.account, code}, c.db.Run(store.Exec("UPDATE users SET recovery_hash = ? WHERE id = ?", recoveryHash(code), user.ID))
}

// recoverAccount trades a recovery code for a new password and a new code, and ends every session and token.
func recoverAccount(c *call) (any, error) {
	var in struct{ Name, Code, NewPassword string }
	if err := c.read(&in); err != nil {
		return nil, err
	}
	if err := c.spend(passwordsByAddress, c.address()); err != nil {
		return nil, err
	}
	wrong := refuse(http.StatusForbidden, "credentials", "The name or the recovery code is wrong, or the code has been used.")
	var user credentials
	old, code := recoveryHash(in.Code), newRecoveryCode()
	err := c.db.Run(store.First(&user, "SELECT id, name FROM users WHERE folded_name = ? AND recovery_hash = ?", fold(in.Name), old))
	if err != nil || user.ID == "" {
		return nil, firstError(err, wrong)
	}
	if user.PasswordHash, err = hashPassword(in.NewPassword); err != nil {
		return nil, err
	}
	return session{&user.account, code}, unmet(c.startSession(user,
		store.Exec("UPDATE users SET password_hash = ?, recovery_hash = ? WHERE id = ? AND recovery_hash = ?",
			user.PasswordHash, recoveryHash(code), user.ID, old),
		store.Exec("DELETE FROM tokens WHERE owner = ?", user.ID)), wrong)
}
