-- +goose Up

-- The setup with the names and teams that the log has given it since, as JSON. It is null until they change.
ALTER TABLE games ADD COLUMN present_setup TEXT NOT NULL DEFAULT 'null';

-- The id of the camp that the game belongs to, or ''. It stays if the camp is deleted, since the game still
-- uses the leaders' keys.
ALTER TABLE games ADD COLUMN camp TEXT NOT NULL DEFAULT '';

-- See store.Links. JSON.
ALTER TABLE games ADD COLUMN links TEXT NOT NULL DEFAULT '{}';
