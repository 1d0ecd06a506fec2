-- +goose Up

ALTER TABLE devices ADD COLUMN key_name TEXT NOT NULL DEFAULT ''; -- "crew:station" of the key that it uses
ALTER TABLE devices ADD COLUMN address TEXT NOT NULL DEFAULT '';  -- the server's, when it last reported
ALTER TABLE devices ADD COLUMN rehearsed INTEGER NOT NULL DEFAULT 0;

-- Where each key has been used. A browser keeps its records by address, so some may still wait there.
CREATE TABLE device_pages (
    number      INTEGER PRIMARY KEY, -- in order of the latest change
    key_name    TEXT    NOT NULL,
    device      TEXT    NOT NULL,
    label       TEXT    NOT NULL,
    page        TEXT    NOT NULL,
    secret      TEXT    NOT NULL,
    handed_over INTEGER NOT NULL,
    UNIQUE (key_name, device)
) STRICT;

-- Of earlier devices only the address in their codes is known.
UPDATE devices SET
    key_name = coalesce(
        (SELECT (linked.value ->> 'series') || ':' || (linked.value ->> 'station')
         FROM games, json_each(games.links, '$.keys') AS linked
         WHERE games.id = devices.game AND linked.key = devices.station),
        crew || ':' || station),
    address = coalesce((SELECT value ->> '$' FROM settings WHERE name = 'issued_url'), '');

REPLACE INTO device_pages (key_name, device, label, page, secret, handed_over)
SELECT key_name, id, label, address, '', 0 FROM devices
WHERE address != '' AND key_name IN (SELECT crew || ':' || station FROM keys)
ORDER BY seen_at;
