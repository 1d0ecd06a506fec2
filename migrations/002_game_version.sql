-- +goose Up

-- A game keeps the meaning that its records had when it was played. See rules.Setup.Version.
UPDATE games SET setup = json_set(setup, '$.version', 1);
