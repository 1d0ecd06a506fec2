-- +goose Up

-- Like runs_until, this follows from the log.
ALTER TABLE games ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;

-- The day of play by the organiser's calendar, as 2027-07-14, or '' while it is not known.
ALTER TABLE games ADD COLUMN played_on TEXT NOT NULL DEFAULT '';

-- A game whose clock stands is paused if a pause is the last thing that happened to its clock.
UPDATE games SET paused = 1 WHERE runs_until = 0 AND 'pause' = (
    SELECT type FROM records
    WHERE game = games.number AND type IN ('start', 'pause', 'resume', 'end') AND id NOT IN (
        SELECT fields ->> 'record' FROM records WHERE game = games.number AND type = 'void')
    ORDER BY at DESC, position DESC LIMIT 1);
