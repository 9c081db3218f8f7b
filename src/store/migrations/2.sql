-- The order of play. Times cannot give it, since a clock can be wrong.
ALTER TABLE games ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0;
UPDATE games SET sequence = played.place
FROM (SELECT id, row_number() OVER (ORDER BY played_at, id) AS place FROM games) AS played
WHERE played.id = games.id;
DROP INDEX games_by_time;
CREATE INDEX games_by_sequence ON games (sequence);

-- For the records that a game has to beat, and for telling which games of another file are here.
CREATE INDEX games_by_kind ON games (kind);
CREATE INDEX games_by_token ON games (token);

-- A cache of what the moves add up to. It is rebuilt wherever its version is not the program's.
DROP TABLE parts;
ALTER TABLE games DROP COLUMN headline;
ALTER TABLE games ADD COLUMN cache_version INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN cache BLOB NOT NULL DEFAULT x'';
