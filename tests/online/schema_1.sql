-- A database as schema 1 left it. The player's token is 31 zeros and a one.
CREATE TABLE schema_version (only_row INTEGER PRIMARY KEY, version INTEGER NOT NULL);
CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT NOT NULL, rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL, volatility DOUBLE PRECISION NOT NULL, played_ms BIGINT NOT NULL);
CREATE TABLE results (id TEXT PRIMARY KEY, winner TEXT NOT NULL, loser TEXT NOT NULL, date_ms BIGINT NOT NULL);
CREATE TABLE replays (id TEXT PRIMARY KEY, date_ms BIGINT NOT NULL, file BYTEA NOT NULL);
CREATE INDEX replays_by_date ON replays (date_ms);
CREATE TABLE seekers (server TEXT NOT NULL, room TEXT NOT NULL, player TEXT NOT NULL, rating INTEGER NOT NULL,
    is_bot INTEGER NOT NULL, since_ms BIGINT NOT NULL, seen_ms BIGINT NOT NULL);
INSERT INTO schema_version VALUES (1, 1);
INSERT INTO players VALUES ('33e423980c9b37d048bd5fadbd4a2aeb95146922045405accc2f468d0ef96988', 'Old', 1777, 80, 0.06, 1799000000000);
INSERT INTO replays VALUES ('abcdefghijkmnpqr', 99000000000000, X'0102');
