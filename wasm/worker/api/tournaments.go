package api

import (
	"net/http"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/wasm/worker/referee"
	"github.com/hexarena/hexarena/wasm/worker/store"
)

const (
	maxTournaments  = 50
	maxGamesPerPair = 100
)

var errFrozen = &refusal{http.StatusConflict, "conflict", "The deadline has passed, and the entries are frozen."}

type tournament struct {
	textID
	Game          string     `json:"game"`
	Name          string     `json:"name"`
	Organiser     string     `json:"organiser"`
	Deadline      int64      `json:"deadline"`
	GamesPerPair  int        `json:"gamesPerPair"`
	HideStandings store.Flag `json:"hideStandings"`
	ShareSource   store.Flag `json:"shareSource"`
	State         string     `json:"state"`
	Entrants      int        `json:"entrants"`
	FinalRound    *int64     `json:"finalRound"`
	Role          string     `json:"role"`
	// Invitation is shown to the organiser alone.
	Invitation string `json:"invitation,omitempty"`
}

func (t *tournament) showsResults() bool {
	return t.Role == "organiser" || t.Role == "entrant" && (!bool(t.HideStandings) || t.State == "finished")
}

func (t *tournament) isPractice(round int64) bool {
	return t.FinalRound == nil || *t.FinalRound != round
}

const (
	// entrants counts those who hold a place in tournament t.
	entrants = "(SELECT count(DISTINCT owner) FROM entries WHERE tournament = t.id AND status IN ('trial', 'active'))"
	// entered lists the tournaments that user ?3 has sent a bot to, and was not removed from.
	entered = "(SELECT tournament FROM entries WHERE owner = ?3 AND tournament IS NOT NULL AND status != 'removed')"
	// selectTournaments reads tournaments as user ?3 sees them at time ?4.
	selectTournaments = `SELECT id, game, name, (SELECT name FROM users WHERE id = t.owner) AS organiser, deadline,
		games_per_pair AS gamesPerPair, hide_standings AS hideStandings, share_source AS shareSource, final_round AS finalRound,
		CASE WHEN deadline > ?4 THEN 'open'
			WHEN final_round IS NULL OR EXISTS (SELECT 1 FROM jobs WHERE round = final_round AND state IN ('waiting', 'sent')) THEN 'playing'
			ELSE 'finished' END AS state,
		CASE WHEN owner = ?3 THEN 'organiser' WHEN id IN ` + entered + ` THEN 'entrant' ELSE 'invited' END AS role,
		iif(owner = ?3, invitation, '') AS invitation, ` + entrants + " AS entrants FROM tournaments t "
)

// findTournament finds one that the caller runs, has entered, or holds the invitation to.
func (c *call) findTournament(id, invitation string) (*tournament, error) {
	return one[tournament](c, "tournament, or the invitation is out of date",
		selectTournaments+"WHERE id = ?1 AND (t.invitation = ?2 OR role != 'invited')", id, invitation, c.user.ID, c.now)
}

// organised finds the path's tournament for its organiser.
func (c *call) organised() (*tournament, error) {
	t, err := c.findTournament(c.PathValue("id"), "")
	if err == nil && t.Role != "organiser" {
		return nil, forbidden("Only the organiser may do that.")
	}
	return t, err
}

func listTournaments(c *call) (any, error) {
	return listByID[tournament](c, selectTournaments+"WHERE (owner = ?3 OR id IN "+entered+") AND id > ?1 ORDER BY id LIMIT ?2", c.user.ID, c.now)
}

func getTournament(c *call) (any, error) {
	return c.findTournament(c.PathValue("id"), c.URL.Query().Get("invitation"))
}

func checkGamesPerPair(games int, game engine.Info) error {
	if seats := len(game.Seats); games < seats || games > maxGamesPerPair || games%seats != 0 {
		return invalid("Each opening is played from every seat, so the games per pair are a multiple of %d, up to %d.", seats, maxGamesPerPair)
	}
	return nil
}

func createTournament(c *call) (any, error) {
	var in struct {
		Game, Name                 string
		Deadline                   int64
		GamesPerPair               int
		HideStandings, ShareSource bool
	}
	if err := c.read(&in); err != nil {
		return nil, err
	}
	game, err := c.game(in.Game)
	if err != nil {
		return nil, err
	}
	if err := firstError(checkName(in.Name), checkTime("deadline", in.Deadline), checkGamesPerPair(in.GamesPerPair, game)); err != nil {
		return nil, err
	}
	if in.Deadline <= c.now {
		return nil, invalid("The deadline has already passed.")
	}
	id := newID()
	err = c.db.Run(
		store.Require("(SELECT count(*) FROM tournaments WHERE owner = ?) < ?", c.user.ID, maxTournaments),
		store.Exec("INSERT INTO tournaments VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)",
			id, c.user.ID, game.ID, in.Name, newID(), in.Deadline, in.GamesPerPair, in.HideStandings, in.ShareSource))
	if err != nil {
		return nil, unmet(err, conflict("You run %d tournaments, which is the limit. Delete an old one.", maxTournaments))
	}
	t, err := c.findTournament(id, "")
	return created{t}, err
}

// changeTournament cannot change ShareSource, which is a promise to those who entered.
// A deadline moved into the future opens the tournament again, and its final becomes a practice round.
func changeTournament(c *call) (any, error) {
	t, err := c.organised()
	if err != nil {
		return nil, err
	}
	in := struct {
		Name                                   string
		Deadline                               int64
		GamesPerPair                           int
		HideStandings, NewInvitation, CloseNow bool
	}{t.Name, t.Deadline, t.GamesPerPair, bool(t.HideStandings), false, false}
	if err := c.read(&in); err != nil {
		return nil, err
	}
	game, err := c.game(t.Game)
	if err != nil {
		return nil, err
	}
	if err := firstError(checkName(in.Name), checkTime("deadline", in.Deadline), checkGamesPerPair(in.GamesPerPair, game)); err != nil {
		return nil, err
	}
	if in.CloseNow {
		in.Deadline = min(in.Deadline, c.now)
	}
	if t.FinalRound != nil && in.Deadline > c.now {
		if err := c.spend(practiceRounds, c.user.ID); err != nil {
			return nil, err
		}
	}
	if in.NewInvitation {
		t.Invitation = newID()
	}
	capacity := referee.Capacity(in.GamesPerPair)
	err = c.db.Run(
		store.Require("SELECT "+entrants+" <= ? FROM tournaments t WHERE id = ?", capacity, t.ID),
		store.Exec(`UPDATE tournaments SET name = ?1, deadline = ?2, games_per_pair = ?3, hide_standings = ?4, invitation = ?5,
			final_round = iif(?2 > ?6, NULL, final_round) WHERE id = ?7`,
			in.Name, in.Deadline, in.GamesPerPair, in.HideStandings, t.Invitation, c.now, t.ID))
	if err != nil {
		return nil, unmet(err, conflict("With %d games a pair there is room for %d entrants, and more have entered.", in.GamesPerPair, capacity))
	}
	if in.Deadline <= c.now {
		c.wake(c.referee.Advance)
	}
	return c.findTournament(t.ID, "")
}

func deleteTournament(c *call) (any, error) {
	t, err := c.organised()
	if err != nil {
		return nil, err
	}
	return nil, c.db.Run(store.Exec("DELETE FROM tournaments WHERE id = ?", t.ID))
}
