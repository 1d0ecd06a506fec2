-- +goose Up

-- Every key that was replaced, with the key that took its place. Rows outlive their games and pass from the present
-- data into whatever is restored, so that no backup brings a replaced key back.
CREATE TABLE replaced_keys (
    secret    TEXT PRIMARY KEY,
    successor TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- +goose StatementBegin
CREATE TRIGGER note_replaced_key AFTER UPDATE OF secret ON keys WHEN new.secret != old.secret BEGIN
    -- CAMPREF_ORGANISER_KEY may name a key that was in use before.
    DELETE FROM replaced_keys WHERE secret IN (old.secret, new.secret);
    UPDATE replaced_keys SET successor = new.secret WHERE successor = old.secret;
    INSERT INTO replaced_keys (secret, successor) VALUES (old.secret, new.secret);
END;
-- +goose StatementEnd
