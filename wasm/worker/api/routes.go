package api

// access says who may call a route. Whose data they then reach is up to its handler.
type access int

const (
	anyone   access = iota // the handler does not care who calls
	optional               // a signed-in caller may be shown more
	signedIn
)

type route struct {
	pattern string
	access  access
	handle  func(*call) (any, error)
}

// routes is the whole API. openapi.yaml describes the same list, and a test keeps the two equal.
func routes() []route {
	return []route{
		{"GET /api/health", anyone, health},
		{"GET /api/openapi.yaml", anyone, describe},

		{"POST /api/accounts", anyone, signUp},
		{"GET /api/session", optional, getSession},
		{"POST /api/session", anyone, signIn},
		{"DELETE /api/session", signedIn, signOut},
		{"POST /api/recovery", anyone, recoverAccount},
		{"GET /api/tokens", signedIn, listTokens},
		{"POST /api/tokens", anyone, createToken},
		{"DELETE /api/tokens/{id}", signedIn, revokeToken},
		{"GET /api/account", signedIn, getAccount},
		{"DELETE /api/account", signedIn, deleteAccount},
		{"PUT /api/account/password", signedIn, changePassword},
		{"POST /api/account/recovery-code", signedIn, renewRecoveryCode},
		{"GET /api/account/export", signedIn, export},

		{"GET /api/bots", signedIn, listBots},
		{"GET /api/bots/{id}", signedIn, getBot},
		{"PUT /api/bots/{id}", signedIn, saveBot},
		{"DELETE /api/bots/{id}", signedIn, deleteBot},
		{"GET /api/bots/{id}/versions", signedIn, listVersions},
		{"GET /api/bots/{id}/versions/{version}", signedIn, getVersion},
		{"PUT /api/bots/{id}/versions/{version}", signedIn, saveVersion},
		{"PUT /api/bots/{id}/publication", signedIn, publish},
		{"DELETE /api/bots/{id}/publication", signedIn, unpublish},
		{"GET /api/published", anyone, listPublished},
		{"GET /api/published/{id}", anyone, getPublished},
		{"GET /api/series", signedIn, listSeries},
		{"GET /api/series/{id}", signedIn, getSeries},
		{"PUT /api/series/{id}", signedIn, saveSeries},
		{"DELETE /api/series/{id}", signedIn, deleteSeries},

		{"GET /api/ladder", anyone, getLadder},
		{"GET /api/entries", signedIn, listEntries},
		{"POST /api/entries", signedIn, submit},
		{"GET /api/entries/{id}", optional, getEntry},
		{"DELETE /api/entries/{id}", signedIn, withdraw},
		{"GET /api/entries/{id}/source", signedIn, getEntrySource},
		{"GET /api/entries/{id}/games", anyone, listEntryGames},
		{"GET /api/entries/{id}/ratings", anyone, listRatings},
		{"GET /api/entries/{id}/rivals", anyone, listRivals},
		{"GET /api/games/{id}", optional, getGame},

		{"GET /api/tournaments", signedIn, listTournaments},
		{"POST /api/tournaments", signedIn, createTournament},
		{"GET /api/tournaments/{id}", optional, getTournament},
		{"PATCH /api/tournaments/{id}", signedIn, changeTournament},
		{"DELETE /api/tournaments/{id}", signedIn, deleteTournament},
		{"GET /api/tournaments/{id}/entries", signedIn, listEntrants},
		{"DELETE /api/tournaments/{id}/entries/{entry}", signedIn, removeEntrant},
		{"GET /api/tournaments/{id}/rounds", signedIn, listRounds},
		{"POST /api/tournaments/{id}/rounds", signedIn, startPractice},
		{"GET /api/tournaments/{id}/rounds/{round}/standings", signedIn, getStandings},
		{"GET /api/tournaments/{id}/rounds/{round}/standings.csv", signedIn, getStandingsCSV},
		{"GET /api/tournaments/{id}/rounds/{round}/games", signedIn, listRoundGames},
	}
}
