-- A device drops a bot or a series only on this table's word. One that is merely missing, as after a restore, is sent again.
CREATE TABLE deletions (
  owner TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
  kind TEXT NOT NULL,
  id TEXT NOT NULL,
  PRIMARY KEY (owner, kind, id)
) STRICT;
