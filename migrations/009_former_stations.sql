-- +goose Up

-- See rules.Author. The writer is '' outside a camp's games, and for the organiser.
ALTER TABLE records ADD COLUMN writer TEXT NOT NULL DEFAULT '';
ALTER TABLE records ADD COLUMN former INTEGER NOT NULL DEFAULT 0;

-- The number of refused records that the device's user has yet to read.
ALTER TABLE devices ADD COLUMN refused INTEGER NOT NULL DEFAULT 0;

-- The outcome now has the times of play, and is worked out again from the log.
UPDATE games SET outcome = 'null' WHERE camp != '' AND setup ->> 'kind' = 'firewall';
