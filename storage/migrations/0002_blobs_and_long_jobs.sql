-- Pictures and other files, kept outside the snapshots. Two seats that supply the same bytes have a row each, so that
-- erasing one of them leaves the other's.
CREATE TABLE blobs (
    game BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    name TEXT NOT NULL,
    seat INTEGER NOT NULL,
    data {blob} NOT NULL,
    PRIMARY KEY (game, name, seat)
);

-- Erasures whose words are still to be blanked in the moves before them.
CREATE TABLE erasures (
    game BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    seq BIGINT NOT NULL,
    seat INTEGER NOT NULL,
    PRIMARY KEY (game, seq)
);

-- Imports under way. Until its last part has come, a game is in no channel.
CREATE TABLE imports (
    game BIGINT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    channel BIGINT NOT NULL,
    person BIGINT NOT NULL,
    begun DOUBLE PRECISION NOT NULL,
    parts INTEGER NOT NULL,
    checksum TEXT NOT NULL,
    UNIQUE (person, channel)
);

-- How many times running a game's deadline has failed.
ALTER TABLE games ADD COLUMN failures INTEGER NOT NULL DEFAULT 0;
