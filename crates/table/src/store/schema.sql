-- Version 1. A game is its options and its actions, replayed; `turns` and the result are copies,
-- so that the shelf can list games without replaying them.

CREATE TABLE games (
    id              TEXT PRIMARY KEY,
    -- A hash of who asked for the game and of a key that they chose, so that asking twice makes one game.
    request_key     BLOB UNIQUE,
    game            TEXT NOT NULL,
    -- A JSON object.
    options         TEXT NOT NULL,
    -- The computer's strength in each seat, 0 for the owner's bot, or NULL for a person.
    first_strength  INTEGER CHECK (first_strength BETWEEN 0 AND 5),
    second_strength INTEGER CHECK (second_strength BETWEEN 0 AND 5),
    -- The hash of the token of each person's device: zeros for the owner, NULL until a friend has
    -- come, and empty once a friend has deleted the game.
    first_device    BLOB,
    second_device   BLOB,
    first_name      TEXT,
    second_name     TEXT,
    -- Lets a spectator in. It gives no seat, so it is kept as it is, to be shown again.
    watch_code      TEXT NOT NULL,
    -- For a game between two devices, a JSON object of its terms, clocks and offers.
    meeting         TEXT,
    -- The uptime at which a clock runs out, for as long as such a game is in progress.
    deadline        INTEGER,
    -- Whether a person had a hint or took an action back, or it went on from a reviewed game.
    assisted        INTEGER NOT NULL DEFAULT 0,
    turns           INTEGER NOT NULL DEFAULT 0,
    winner          TEXT,
    -- NULL until the game is over.
    reason          TEXT,
    -- Milliseconds since 1970.
    updated         INTEGER NOT NULL
) STRICT;

CREATE INDEX first_shelves ON games (first_device, reason IS NOT NULL, updated)
    WHERE first_device IS NOT NULL;
CREATE INDEX second_shelves ON games (second_device, reason IS NOT NULL, updated)
    WHERE second_device IS NOT NULL AND second_device IS NOT first_device;
CREATE INDEX deadlines ON games (deadline) WHERE deadline IS NOT NULL;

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

-- Each lets one device take a seat: by invitation, or to move it there.
CREATE TABLE passes (
    hash    BLOB PRIMARY KEY,
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    seat    TEXT NOT NULL,
    -- Whether it, or another for the same seat, has been used.
    spent   INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX passes_by_game ON passes (game_id, seat);

-- The set-ups that a device has saved under names.
CREATE TABLE setups (
    device BLOB NOT NULL,
    game   TEXT NOT NULL,
    name   TEXT NOT NULL,
    -- The words after `setup`.
    setup  TEXT NOT NULL,
    PRIMARY KEY (device, game, name)
) STRICT, WITHOUT ROWID;

-- The milliseconds for which a table has run on this database. Clocks are read against it, so time
-- while none runs is charged to no one.
CREATE TABLE uptime (milliseconds INTEGER NOT NULL) STRICT;

INSERT INTO uptime VALUES (0);
