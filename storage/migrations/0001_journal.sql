-- Words in braces are filled in for each database. Times are Unix seconds.

CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL);

-- The present state of each game. A channel has one open game, and any number of ended ones.
CREATE TABLE games (
    id {key} PRIMARY KEY,
    guild BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    open INTEGER NOT NULL,
    seq BIGINT NOT NULL,
    format INTEGER NOT NULL,
    due DOUBLE PRECISION,
    orphaned DOUBLE PRECISION,
    timers TEXT NOT NULL,
    seating {blob} NOT NULL,
    snapshot {blob} NOT NULL
);
CREATE UNIQUE INDEX games_open ON games (channel) WHERE open = 1;
CREATE INDEX games_channel ON games (channel);
CREATE INDEX games_guild ON games (guild);
CREATE INDEX games_due ON games (due) WHERE due IS NOT NULL;
CREATE INDEX games_orphaned ON games (orphaned) WHERE orphaned IS NOT NULL;

-- The primary key decides a race between two writers, and the cause makes a redelivery act once.
CREATE TABLE moves (
    game BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    seq BIGINT NOT NULL,
    cause TEXT NOT NULL,
    seat INTEGER,
    at BIGINT NOT NULL,
    session INTEGER NOT NULL,
    weight TEXT NOT NULL,
    undone INTEGER NOT NULL,
    format INTEGER NOT NULL,
    events TEXT NOT NULL,
    PRIMARY KEY (game, seq),
    UNIQUE (game, cause)
);

-- The undo stack: the state from before each move that can still be taken back.
CREATE TABLE snapshots (
    game BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    seq BIGINT NOT NULL,
    secret INTEGER NOT NULL,
    format INTEGER NOT NULL,
    snapshot {blob} NOT NULL,
    PRIMARY KEY (game, seq)
);

-- Who sits where, for routing direct messages and for erasure.
CREATE TABLE members (
    person BIGINT NOT NULL,
    game BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    awaited INTEGER NOT NULL,
    PRIMARY KEY (game, person)
);
CREATE INDEX members_person ON members (person);

-- Messages: posted, or still to post while retry is set.
CREATE TABLE cards (
    game BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    name TEXT NOT NULL,
    seq BIGINT NOT NULL,
    place INTEGER NOT NULL,
    person BIGINT,
    message BIGINT,
    retry DOUBLE PRECISION,
    tries INTEGER NOT NULL DEFAULT 0,
    body TEXT NOT NULL,
    PRIMARY KEY (game, name)
);
CREATE INDEX cards_retry ON cards (retry) WHERE retry IS NOT NULL;

-- Text and choices waiting behind a Fix, Confirm or Accept button.
CREATE TABLE drafts (
    id {key} PRIMARY KEY,
    game BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    person BIGINT NOT NULL,
    made DOUBLE PRECISION NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX drafts_game ON drafts (game);

CREATE TABLE people (person {key} PRIMARY KEY, notify TEXT NOT NULL);
