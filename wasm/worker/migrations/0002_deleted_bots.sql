-- A device drops a bot only on this table's word. A bot that is merely missing, as after a restore, is sent again.
CREATE TABLE deleted_bots (
  owner TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
  id TEXT NOT NULL,
  PRIMARY KEY (owner, id)
) STRICT;
