-- Times are milliseconds since 1970. A `size` is what its row counts against the owner's quota.

CREATE TABLE users (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  folded_name TEXT NOT NULL UNIQUE,
  password_hash TEXT NOT NULL,
  recovery_hash TEXT NOT NULL,
  created_at INTEGER NOT NULL
) STRICT;

CREATE TABLE tokens (
  id TEXT PRIMARY KEY,
  owner TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
  hash TEXT NOT NULL UNIQUE,
  kind TEXT NOT NULL CHECK (kind IN ('session', 'api')),
  label TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX tokens_by_owner ON tokens (owner, id);

CREATE TABLE rate_limits (
  key TEXT PRIMARY KEY,
  count INTEGER NOT NULL,
  resets_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Stays empty: an insert fails, and so undoes the batch around it.
CREATE TABLE requirements (met INTEGER CONSTRAINT requirement_unmet CHECK (met)) STRICT;

CREATE TABLE bots (
  owner TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
  id TEXT NOT NULL,
  game TEXT NOT NULL,
  name TEXT NOT NULL,
  hash TEXT NOT NULL,
  updated_at INTEGER NOT NULL,
  size INTEGER NOT NULL,
  source TEXT NOT NULL,
  PRIMARY KEY (owner, id)
) STRICT;

CREATE TABLE versions (
  owner TEXT NOT NULL,
  bot TEXT NOT NULL,
  id TEXT NOT NULL,
  label TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  size INTEGER NOT NULL,
  source TEXT NOT NULL,
  PRIMARY KEY (owner, bot, id),
  FOREIGN KEY (owner, bot) REFERENCES bots ON DELETE CASCADE
) STRICT;

CREATE TABLE series (
  owner TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
  id TEXT NOT NULL,
  games INTEGER NOT NULL,
  size INTEGER NOT NULL,
  data TEXT NOT NULL,
  PRIMARY KEY (owner, id)
) STRICT;

-- A copy, so that later edits stay private.
CREATE TABLE publications (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  owner TEXT NOT NULL,
  bot TEXT NOT NULL,
  game TEXT NOT NULL,
  name TEXT NOT NULL,
  hash TEXT NOT NULL,
  published_at INTEGER NOT NULL,
  size INTEGER NOT NULL,
  source TEXT NOT NULL,
  UNIQUE (owner, bot),
  FOREIGN KEY (owner, bot) REFERENCES bots ON DELETE CASCADE
) STRICT;

CREATE TABLE tournaments (
  id TEXT PRIMARY KEY,
  owner TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
  game TEXT NOT NULL,
  name TEXT NOT NULL,
  invitation TEXT NOT NULL,
  deadline INTEGER NOT NULL,
  games_per_pair INTEGER NOT NULL,
  hide_standings INTEGER NOT NULL,
  share_source INTEGER NOT NULL,
  final_round INTEGER
) STRICT;
CREATE INDEX tournaments_by_owner ON tournaments (owner);
CREATE INDEX tournaments_waiting ON tournaments (deadline) WHERE final_round IS NULL;

CREATE TABLE rounds (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  entries TEXT NOT NULL,
  games INTEGER NOT NULL,
  started_at INTEGER NOT NULL
) STRICT;
CREATE INDEX rounds_by_tournament ON rounds (tournament);

-- One version of a bot, in a ladder or (with `tournament`) in a tournament.
CREATE TABLE entries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  game TEXT NOT NULL,
  tournament TEXT REFERENCES tournaments ON DELETE CASCADE,
  owner TEXT REFERENCES users ON DELETE SET NULL,
  house TEXT,
  name TEXT NOT NULL,
  status TEXT NOT NULL CHECK (status IN ('trial', 'rejected', 'active', 'benched', 'retired', 'removed')),
  notice TEXT NOT NULL DEFAULT '',
  created_at INTEGER NOT NULL,
  rating REAL NOT NULL DEFAULT 1500,
  deviation REAL NOT NULL DEFAULT 350,
  score REAL GENERATED ALWAYS AS (iif(games = 0, 0, rating - 2 * deviation)),
  games INTEGER NOT NULL DEFAULT 0,
  wins INTEGER NOT NULL DEFAULT 0,
  turns INTEGER NOT NULL DEFAULT 0,
  placements_left INTEGER NOT NULL DEFAULT 0,
  strikes INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX entries_by_owner ON entries (owner, id);
CREATE INDEX entries_by_tournament ON entries (tournament, id) WHERE tournament IS NOT NULL;
CREATE UNIQUE INDEX entries_of_house ON entries (game, house) WHERE house IS NOT NULL;
CREATE UNIQUE INDEX one_active_entry ON entries (owner, game, ifnull(tournament, '')) WHERE status = 'active';
CREATE INDEX ladder_by_score ON entries (game, score DESC, id) WHERE status = 'active' AND tournament IS NULL;
CREATE INDEX ladder_by_rating ON entries (game, rating) WHERE status = 'active' AND tournament IS NULL;
CREATE INDEX ladder_by_turns ON entries (game, turns) WHERE status = 'active' AND tournament IS NULL;
CREATE INDEX ladder_placing ON entries (id) WHERE placements_left > 0 AND status = 'active';

CREATE VIEW ladder AS SELECT * FROM entries WHERE status = 'active' AND tournament IS NULL;

CREATE TABLE entry_sources (
  entry INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
  owner TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
  size INTEGER NOT NULL,
  failed_trial TEXT,
  source TEXT NOT NULL
) STRICT;
CREATE INDEX entry_sources_by_owner ON entry_sources (owner);

-- Results outlive an account, since the rivals' ratings rest on them, but they lose its names.
CREATE TRIGGER forget_entries BEFORE DELETE ON users
BEGIN
  UPDATE entries SET name = 'deleted bot', notice = '', status = iif(status IN ('trial', 'rejected'), 'rejected', 'retired')
  WHERE owner = OLD.id;
END;

-- A game that is still to be played. The queue carries ids alone, so this table is the truth.
CREATE TABLE jobs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind INTEGER NOT NULL,
  game TEXT NOT NULL,
  subject INTEGER,
  round INTEGER REFERENCES rounds ON DELETE CASCADE,
  seats TEXT NOT NULL,
  seed INTEGER NOT NULL,
  opening_index INTEGER NOT NULL DEFAULT 0,
  state TEXT NOT NULL DEFAULT 'waiting' CHECK (state IN ('waiting', 'sent', 'failed')),
  attempts INTEGER NOT NULL DEFAULT 0,
  sent_at INTEGER
) STRICT;
CREATE INDEX jobs_in_order ON jobs (state, kind, id);
CREATE INDEX jobs_by_round ON jobs (round, state) WHERE round IS NOT NULL;
CREATE INDEX jobs_by_subject ON jobs (subject) WHERE subject IS NOT NULL;

-- The log of results. Ratings are a fold over it, in the order of `id`.
CREATE TABLE results (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  game TEXT NOT NULL,
  round INTEGER REFERENCES rounds ON DELETE CASCADE,
  seats TEXT NOT NULL,
  winner INTEGER,
  reason TEXT NOT NULL,
  played_at INTEGER NOT NULL
) STRICT;
CREATE INDEX results_by_round ON results (round, id) WHERE round IS NOT NULL;

CREATE TABLE rating_cursor (result INTEGER NOT NULL) STRICT;
INSERT INTO rating_cursor VALUES (0);

-- An entry's games, with its rating after each one on a ladder.
CREATE TABLE appearances (
  entry INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
  result INTEGER NOT NULL,
  rating REAL,
  deviation REAL,
  PRIMARY KEY (entry, result)
) STRICT, WITHOUT ROWID;

CREATE TABLE meetings (
  entry INTEGER NOT NULL,
  rival INTEGER NOT NULL,
  games INTEGER NOT NULL,
  wins INTEGER NOT NULL,
  losses INTEGER NOT NULL,
  PRIMARY KEY (entry, rival)
) STRICT, WITHOUT ROWID;

-- The public part of a game's record.
CREATE TABLE replays (
  result INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
  expires_at INTEGER,
  record TEXT NOT NULL
) STRICT;
CREATE INDEX replays_by_expiry ON replays (expires_at) WHERE expires_at IS NOT NULL;

-- One seat's output and faults, for its owner alone.
CREATE TABLE seat_logs (
  result INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  owner TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
  expires_at INTEGER NOT NULL,
  log TEXT NOT NULL,
  PRIMARY KEY (result, seat)
) STRICT;
CREATE INDEX seat_logs_by_owner ON seat_logs (owner);
CREATE INDEX seat_logs_by_expiry ON seat_logs (expires_at);
