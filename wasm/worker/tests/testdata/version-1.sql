-- A database as the first version wrote it. Never edit it: later versions must open it.
CREATE TABLE d1_migrations (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE, applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL);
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
CREATE TRIGGER forget_entries BEFORE DELETE ON users
BEGIN
  UPDATE entries SET name = 'deleted bot', notice = '', status = iif(status IN ('trial', 'rejected'), 'rejected', 'retired')
  WHERE owner = OLD.id;
END;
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
CREATE TABLE replays (
  result INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
  expires_at INTEGER,
  record TEXT NOT NULL
) STRICT;
CREATE INDEX replays_by_expiry ON replays (expires_at) WHERE expires_at IS NOT NULL;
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
INSERT INTO d1_migrations VALUES (1, '0001_arena.sql', '2027-01-04 21:25:26');
INSERT INTO users VALUES ('rcfjmc3i2owgx4vclpjxuksxe5', 'sample', 'sample', '$2a$10$lATYzI2uwlEpMEMXb0PXZug5JjODIWe2QKbZ34chovBIY6eh37OqK', '1030c51654f48645e642c006c08760a55d451d2f8bdbc7496be1720662a9f891', 1799097926894);
INSERT INTO users VALUES ('hexidor-field-0', 'hexidor-field-0', 'hexidor-field-0', '', '', 1);
INSERT INTO tokens VALUES ('4dytcp5cpdqcbfrivm7jyv5jfz', 'rcfjmc3i2owgx4vclpjxuksxe5', 'b3a26398443c6cc90c389c27d768c90d28987edcacf4ccd1db2496cfc3f7a7a2', 'session', '', 1799097926894, 1801689926894);
INSERT INTO bots VALUES ('rcfjmc3i2owgx4vclpjxuksxe5', 'b', 'hexidor', 'Sample', '5880708268e9afafa80249ce0dc99903ac5d2cabf37c73af8a18143b79ed1bb2', 1799097927017, 522, 'second = 2');
INSERT INTO versions VALUES ('rcfjmc3i2owgx4vclpjxuksxe5', 'b', 'v', 'Played', 1, 521, 'first = 1');
INSERT INTO series VALUES ('rcfjmc3i2owgx4vclpjxuksxe5', 's', 2, 525, '{"version":1}');
INSERT INTO publications VALUES (1, 'rcfjmc3i2owgx4vclpjxuksxe5', 'b', 'hexidor', 'Sample', '5880708268e9afafa80249ce0dc99903ac5d2cabf37c73af8a18143b79ed1bb2', 1799097927049, 522, 'second = 2');
INSERT INTO tournaments VALUES ('gd547bnri5bhn4sdwhaf2kbtjs', 'rcfjmc3i2owgx4vclpjxuksxe5', 'hexidor', 'Sample cup', 'kvkdlthax4le4imbpxb55gtt7i', 4000000000000, 2, 0, 0, NULL);
INSERT INTO entries VALUES (1, 'hexidor', NULL, 'hexidor-field-0', NULL, 'copy', 'active', '', 1, 1537.67, 287.591, 2, 1, 0, 0, 0);
INSERT INTO entries VALUES (2, 'hexidor', NULL, 'rcfjmc3i2owgx4vclpjxuksxe5', NULL, 'Sample', 'active', '', 1799097927118, 1462.33, 287.591, 2, 1, 0, 8, 0);
INSERT INTO entry_sources VALUES (1, 'hexidor-field-0', 0, NULL, '_start, goal = getStartInfo()
turns = [0, 1, 5, 2, 4, 3]
function step() do
    for (i = 0 to 5) do
        direction = goal + turns[i]
        direction = direction % 6
        open = canMove(direction)
        if (open) then
            moveInDirection(direction)
            return
        end if
    end for
end function
while (1) do
    myTurn = isMyTurn()
    if (myTurn) then
        step()
    else
        wait(10)
    end if
end while');
INSERT INTO entry_sources VALUES (2, 'rcfjmc3i2owgx4vclpjxuksxe5', 967, NULL, 'println(1)
_start, goal = getStartInfo()
turns = [0, 1, 5, 2, 4, 3]
function step() do
    for (i = 0 to 5) do
        direction = goal + turns[i]
        direction = direction % 6
        open = canMove(direction)
        if (open) then
            moveInDirection(direction)
            return
        end if
    end for
end function
while (1) do
    myTurn = isMyTurn()
    if (myTurn) then
        step()
    else
        wait(10)
    end if
end while');
INSERT INTO jobs VALUES (4, 1, 'hexidor', 2, NULL, '[2,1]', 8652057993078056, 0, 'sent', 0, 1799097927233);
INSERT INTO jobs VALUES (5, 1, 'hexidor', 2, NULL, '[1,2]', 8652057993078056, 0, 'sent', 0, 1799097927233);
INSERT INTO results VALUES (1, 'hexidor', NULL, '[2,1]', 0, 'goal', 1799097927195);
INSERT INTO results VALUES (2, 'hexidor', NULL, '[1,2]', 0, 'goal', 1799097927223);
INSERT INTO rating_cursor VALUES (2);
INSERT INTO appearances VALUES (1, 1, 1361.307, 314.037);
INSERT INTO appearances VALUES (1, 2, 1537.67, 287.591);
INSERT INTO appearances VALUES (2, 1, 1638.693, 314.037);
INSERT INTO appearances VALUES (2, 2, 1462.33, 287.591);
INSERT INTO meetings VALUES (1, 2, 2, 1, 1);
INSERT INTO meetings VALUES (2, 1, 2, 1, 1);
INSERT INTO replays VALUES (1, 1806873927195, '{"version":1,"game":"hexidor","seed":2501394824953472,"opening":"m3 m3 w1,0,2,0 w-2,1,2,1 w-2,0,2,0 w0,-2,0,1","actions":["m3","m3","w1,0,2,0","w-2,1,2,1","w-2,0,2,0","w0,-2,0,1","m4","m1","m4","m1","m4","m3","m4","m2","m4","m1","m5","m1","m5","m1","m5"],"winner":0,"reason":"goal","summary":"Blue reached the goal in turn 20","turn":20,"landed":[0,0,0,0,0,0,1031,2058,3087,4114,5143,6242,7277,8335,9372,10404,11465,12499,13558,14594,15651],"ticks":15651,"clocks":[291662,292687],"faults":[],"outputs":["",""]}');
INSERT INTO replays VALUES (2, 1806873927223, '{"version":1,"game":"hexidor","seed":2501394824953472,"opening":"m3 m3 w1,0,2,0 w-2,1,2,1 w-2,0,2,0 w0,-2,0,1","actions":["m3","m3","w1,0,2,0","w-2,1,2,1","w-2,0,2,0","w0,-2,0,1","m4","m1","m4","m1","m4","m3","m4","m2","m4","m1","m5","m1","m5","m1","m5"],"winner":0,"reason":"goal","summary":"Blue reached the goal in turn 20","turn":20,"landed":[0,0,0,0,0,0,1031,2058,3087,4114,5143,6242,7277,8335,9372,10404,11465,12499,13558,14594,15651],"ticks":15651,"clocks":[291662,292687],"faults":[],"outputs":["",""]}');
INSERT INTO seat_logs VALUES (1, 0, 'rcfjmc3i2owgx4vclpjxuksxe5', 1800307527195, '{"seat":0,"output":"1\n","cut":false,"faults":null}');
INSERT INTO seat_logs VALUES (2, 1, 'rcfjmc3i2owgx4vclpjxuksxe5', 1800307527223, '{"seat":1,"output":"1\n","cut":false,"faults":null}');
