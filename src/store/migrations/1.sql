-- IF NOT EXISTS: two copies may both find a new file empty.
PRAGMA application_id = 0x5742524B;

-- Tile sets and users' word lists, each stored once however many games use it.
CREATE TABLE IF NOT EXISTS texts (
    id INTEGER PRIMARY KEY,
    body TEXT NOT NULL
) STRICT;

-- AUTOINCREMENT: the id of a deleted game never comes to mean another.
CREATE TABLE IF NOT EXISTS games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Tells this game from one with its id in another file, such as a restored backup.
    token INTEGER NOT NULL DEFAULT (random()),
    kind TEXT NOT NULL,
    setup TEXT NOT NULL,
    tiles INTEGER REFERENCES texts,
    words INTEGER REFERENCES texts,
    edit_count INTEGER NOT NULL DEFAULT 0,
    played_at INTEGER NOT NULL DEFAULT 0,
    finished INTEGER NOT NULL DEFAULT 0,
    headline TEXT NOT NULL DEFAULT ''
) STRICT;
CREATE INDEX IF NOT EXISTS games_by_time ON games (finished, played_at);

-- Moves, corrections, undos and redos. Rows are only ever added.
CREATE TABLE IF NOT EXISTS edits (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    edit TEXT NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

-- A summary of each frame, round or attempt, which the edits can rebuild.
CREATE TABLE IF NOT EXISTS parts (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    played_at INTEGER NOT NULL,
    summary TEXT NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;
