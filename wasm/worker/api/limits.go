package api

import (
	"net/http"
	"net/netip"
	"strconv"
	"time"

	"github.com/hexarena/hexarena/wasm/worker/store"
)

// rateLimit allows so many tries in a window that starts with the first.
type rateLimit struct {
	what   string
	tries  int
	window time.Duration
}

// The limits by address leave room for a class of 40 behind one, with a few mistakes each.
var (
	signUpsByAddress   = rateLimit{"sign-ups from this address", 150, time.Hour}
	passwordsByAddress = rateLimit{"sign-ins from this address", 300, 10 * time.Minute}
	// One address cannot lock an account for everyone, and many addresses cannot guess at will.
	guessesByAddress = rateLimit{"wrong passwords for this account", 10, 10 * time.Minute}
	guessesByAccount = rateLimit{"wrong passwords for this account, from everywhere", 100, time.Hour}
	submissions      = rateLimit{"submissions", 30, time.Hour}
	practiceRounds   = rateLimit{"rounds", 20, 24 * time.Hour}
)

// spend counts a try before it is made, so that tries at the same moment cannot slip past.
func (c *call) spend(limit rateLimit, who string) error {
	var state struct{ Count, Wait int }
	err := c.db.Run(store.First(&state, `INSERT INTO rate_limits VALUES (?1, 1, ?2 + ?3) ON CONFLICT DO UPDATE SET
		count = iif(resets_at > ?2, count + 1, 1), resets_at = iif(resets_at > ?2, resets_at, ?2 + ?3)
		RETURNING count, CAST((resets_at - ?2) / 1000 AS INTEGER) + 1 AS wait`, limit.key(who), c.now, limit.window.Milliseconds()))
	if err != nil || state.Count <= limit.tries {
		return err
	}
	c.reply.Set("Retry-After", strconv.Itoa(state.Wait))
	return refuse(http.StatusTooManyRequests, "rate-limit", "Too many %s. Try again in %d min.", limit.what, (state.Wait+58)/60)
}

func (l rateLimit) key(who string) string { return digest(l.what + "\n" + who) }

func (l rateLimit) refund(who string) store.Statement {
	return store.Exec("UPDATE rate_limits SET count = count - 1 WHERE key = ?", l.key(who))
}

// address is the caller's IPv4 address or IPv6 network, since one IPv6 host has a whole /64.
func (c *call) address() string {
	ip, err := netip.ParseAddr(c.RemoteAddr)
	if ip = ip.Unmap(); err != nil || ip.Is4() {
		return ip.String()
	}
	return netip.PrefixFrom(ip, 64).Masked().String()
}

const (
	quota = 25 << 20
	// historyQuota stops versions and series early, so that there is always room for the code itself.
	historyQuota = 20 << 20
	// rowOverhead makes empty things count too.
	rowOverhead = 512

	// usage is the bytes that user ?1 has stored.
	usage = `((SELECT total(size) FROM bots WHERE owner = ?1) + (SELECT total(size) FROM versions WHERE owner = ?1)
		+ (SELECT total(size) FROM series WHERE owner = ?1) + (SELECT total(size) FROM publications WHERE owner = ?1)
		+ (SELECT total(size) FROM entry_sources WHERE owner = ?1))`
)

func sizeOf(text string) int { return len(text) + rowOverhead }

// save runs statements that add to the caller's storage, unless it would then be over a limit.
func (c *call) save(limit int, statements ...store.Statement) error {
	err := c.db.Run(append(statements, store.Require(usage+" <= ?2", c.user.ID, limit))...)
	return unmet(err, refuse(http.StatusForbidden, "quota",
		"Your account's %d MiB of storage is used up. Delete bots or series that you no longer need.", quota>>20))
}
