-- +goose Up

-- "CAMP", so that a backup can be told from any other SQLite file.
PRAGMA application_id = 1128353104;

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE games (
    number     INTEGER PRIMARY KEY, -- in order of creation
    id         TEXT    NOT NULL UNIQUE,
    crew       TEXT    NOT NULL,    -- games of one crew share their stations and keys
    setup      TEXT    NOT NULL,    -- JSON
    created_at INTEGER NOT NULL,
    -- These two follow from the log. They spare a starting server from reading any.
    written_at INTEGER NOT NULL,
    runs_until INTEGER NOT NULL
) STRICT;

CREATE INDEX games_by_crew ON games (crew, number);

CREATE TABLE records (
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    position INTEGER NOT NULL, -- in order of arrival, from 0
    id       TEXT    NOT NULL,
    type     TEXT    NOT NULL,
    at       INTEGER NOT NULL,
    sender   TEXT    NOT NULL,
    device   TEXT    NOT NULL,
    fields   TEXT    NOT NULL, -- JSON
    PRIMARY KEY (game, position)
) STRICT, WITHOUT ROWID;

-- The organiser's key has the crew ''.
CREATE TABLE keys (
    crew    TEXT NOT NULL,
    station TEXT NOT NULL,
    secret  TEXT NOT NULL,
    digest  BLOB NOT NULL UNIQUE, -- SHA-256, so that the time of a look-up tells nothing of a key
    PRIMARY KEY (crew, station)
) STRICT, WITHOUT ROWID;

CREATE TABLE devices (
    crew     TEXT    NOT NULL,
    station  TEXT    NOT NULL,
    id       TEXT    NOT NULL,
    label    TEXT    NOT NULL,
    game     TEXT    NOT NULL,
    waiting  INTEGER NOT NULL,
    stored   INTEGER NOT NULL,
    timed    INTEGER NOT NULL,
    seen_at  INTEGER NOT NULL,
    reported INTEGER NOT NULL,
    PRIMARY KEY (crew, station, id)
) STRICT, WITHOUT ROWID;
