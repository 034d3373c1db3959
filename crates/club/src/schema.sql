-- Version 1 of the club's tables, which are made when the host first opens it. Dates are in
-- milliseconds since 1970.

CREATE TABLE club (
    version    INTEGER NOT NULL,
    -- A JSON object: its name, and who may join.
    settings   TEXT NOT NULL,
    -- It gives nobody's seat or shelf, so it is kept as it is, to be shown again.
    invitation TEXT NOT NULL
) STRICT;

-- One who has left keeps the row, for the sake of others' games, but no device and no name.
CREATE TABLE club_members (
    id           INTEGER PRIMARY KEY,
    device       BLOB UNIQUE,
    name         TEXT,
    -- The name in small ASCII letters and digits, so that no two look alike.
    name_key     TEXT UNIQUE,
    picture      TEXT NOT NULL,
    is_suspended INTEGER NOT NULL DEFAULT 0,
    joined       INTEGER NOT NULL
) STRICT;

CREATE TABLE club_ratings (
    member     INTEGER NOT NULL REFERENCES club_members,
    game       TEXT NOT NULL,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    games      INTEGER NOT NULL,
    updated    INTEGER NOT NULL,
    PRIMARY KEY (member, game)
) STRICT, WITHOUT ROWID;

CREATE INDEX club_leaders ON club_ratings (game, rating);

CREATE TABLE club_challenges (
    -- Never used twice, since the game that it became is found by it.
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    challenger INTEGER NOT NULL REFERENCES club_members,
    -- NULL if anyone may take it.
    opponent   INTEGER REFERENCES club_members,
    -- The challenge as it was posted, in JSON.
    posting    TEXT NOT NULL,
    posted     INTEGER NOT NULL
) STRICT;

CREATE INDEX club_challengers ON club_challenges (challenger);
CREATE INDEX club_challenged ON club_challenges (opponent);

CREATE TABLE club_tournaments (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    -- A JSON object.
    plan       TEXT NOT NULL,
    -- NULL for a host who is no member.
    director   INTEGER REFERENCES club_members,
    -- Lets a big screen in.
    watch_code TEXT NOT NULL,
    -- The latest that has been paired, from 1.
    round      INTEGER NOT NULL DEFAULT 0,
    -- During a break, when it ends.
    next_round INTEGER,
    is_over    INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX club_calendar ON club_tournaments (is_over);

CREATE TABLE club_entries (
    tournament    INTEGER NOT NULL REFERENCES club_tournaments ON DELETE CASCADE,
    member        INTEGER NOT NULL REFERENCES club_members,
    -- At the time of entry. It decides the seeding.
    rating        INTEGER NOT NULL,
    rounds_missed INTEGER NOT NULL,
    -- Whether the member is to be paired.
    is_playing    INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (tournament, member)
) STRICT, WITHOUT ROWID;

CREATE INDEX club_entrants ON club_entries (member);

CREATE TABLE club_byes (
    tournament INTEGER NOT NULL REFERENCES club_tournaments,
    round      INTEGER NOT NULL,
    member     INTEGER NOT NULL REFERENCES club_members,
    PRIMARY KEY (tournament, round)
) STRICT, WITHOUT ROWID;

CREATE TABLE club_games (
    -- As in `games`, which may have let it expire.
    id            TEXT NOT NULL UNIQUE,
    game          TEXT NOT NULL,
    first         INTEGER NOT NULL REFERENCES club_members,
    second        INTEGER NOT NULL REFERENCES club_members,
    -- NULL unless other members may watch.
    watch_code    TEXT,
    is_rated      INTEGER NOT NULL,
    -- Whether its clock is one of minutes.
    is_live       INTEGER NOT NULL,
    challenge     INTEGER UNIQUE,
    tournament    INTEGER REFERENCES club_tournaments,
    round         INTEGER,
    began         INTEGER NOT NULL,
    -- These are written together with the new ratings, so that a game counts exactly once.
    ended         INTEGER,
    first_points  REAL,
    second_points REAL,
    is_forfeit    INTEGER,
    first_rating  REAL,
    second_rating REAL,
    first_change  REAL,
    second_change REAL
) STRICT;

CREATE INDEX club_firsts ON club_games (first, ended);
CREATE INDEX club_seconds ON club_games (second, ended);
CREATE INDEX club_rounds ON club_games (tournament, ended) WHERE tournament IS NOT NULL;
CREATE INDEX club_in_play ON club_games (began) WHERE ended IS NULL;

-- Each game that was played to an end, once from each side.
CREATE VIEW club_results (member, opponent, game, points, rating, ended) AS
    SELECT first, second, game, first_points, first_rating, ended FROM club_games WHERE NOT is_forfeit
    UNION ALL
    SELECT second, first, game, second_points, second_rating, ended FROM club_games WHERE NOT is_forfeit;
