-- Version 1. A game is its options and its actions, replayed; `turns` and the result are copies,
-- so that the shelf can list games without replaying them.

CREATE TABLE games (
    id              TEXT PRIMARY KEY,
    -- Chosen by whoever asked for the game, so that asking twice makes one game.
    request_key     TEXT UNIQUE,
    game            TEXT NOT NULL,
    -- A JSON object.
    options         TEXT NOT NULL,
    -- The computer's strength in each seat, or NULL for a person.
    first_strength  INTEGER CHECK (first_strength BETWEEN 1 AND 5),
    second_strength INTEGER CHECK (second_strength BETWEEN 1 AND 5),
    turns           INTEGER NOT NULL DEFAULT 0,
    winner          TEXT,
    -- NULL until the game is over.
    reason          TEXT,
    -- Milliseconds since 1970.
    updated         INTEGER NOT NULL
) STRICT;

CREATE INDEX games_by_age ON games (reason IS NOT NULL, updated);

CREATE TABLE actions (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    -- From 0, with no gaps.
    number  INTEGER NOT NULL,
    seat    TEXT NOT NULL,
    action  TEXT NOT NULL,
    -- The dice that the action rolled, one byte each.
    rolls   BLOB NOT NULL,
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE notes (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    seat    TEXT NOT NULL,
    -- A JSON object of strings.
    notes   TEXT NOT NULL,
    PRIMARY KEY (game_id, seat)
) STRICT, WITHOUT ROWID;
