-- What counts against the allowances of a person and a server, in bytes. A row with a blob is for one seat's copy of it.
-- A row with none is for the game itself, where `place` is 0, or for that part of its import.
CREATE TABLE charges (
    game BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    blob TEXT NOT NULL,
    place INTEGER NOT NULL,
    guild BIGINT NOT NULL,
    person BIGINT,
    size BIGINT NOT NULL,
    PRIMARY KEY (game, blob, place)
);
CREATE INDEX charges_guild ON charges (guild, size);
CREATE INDEX charges_person ON charges (person, size) WHERE person IS NOT NULL;

-- What is already stored counts against its server alone, since nothing says who brought it.
INSERT INTO charges SELECT id, '', 0, guild, NULL, 262144 FROM games;
INSERT INTO charges SELECT game, name, seat, guild, NULL, length(data) FROM blobs JOIN games ON id = game;

-- Whether a game's channel has been deleted.
ALTER TABLE games ADD COLUMN stranded INTEGER NOT NULL DEFAULT 0;

-- A person's time zone, and the minutes of its day between which direct messages wait.
ALTER TABLE people ADD COLUMN zone TEXT;
ALTER TABLE people ADD COLUMN quiet_from INTEGER;
ALTER TABLE people ADD COLUMN quiet_until INTEGER;

-- Each ending that a person has reached. The row outlasts its game. The adventure and the scene are checksums of names.
CREATE TABLE endings (
    person BIGINT NOT NULL,
    game BIGINT NOT NULL,
    system TEXT NOT NULL,
    adventure TEXT NOT NULL,
    scene TEXT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (person, game, scene)
);
