-- +goose Up

-- How the game ends, as JSON. It follows from the log, which only the rules can read, so it is null until the
-- games are next listed or this one is written to.
ALTER TABLE games ADD COLUMN outcome TEXT NOT NULL DEFAULT 'null';
