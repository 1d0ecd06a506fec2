-- +goose Up

-- The planned start that the device last said it had, or 0.
ALTER TABLE devices ADD COLUMN plan INTEGER NOT NULL DEFAULT 0;
