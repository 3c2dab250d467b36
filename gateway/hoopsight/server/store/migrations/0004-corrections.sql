-- depends: 0002-events-and-actions

-- Rows are only ever added: an undo is a row too.
CREATE TABLE IF NOT EXISTS corrections (
    job uuid NOT NULL REFERENCES jobs ON DELETE CASCADE,
    number integer NOT NULL,
    edit jsonb NOT NULL,
    description text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (job, number)
);

-- Videos that are made on request. `stamp` stands for the corrections that one shows.
CREATE TABLE IF NOT EXISTS films (
    job uuid NOT NULL REFERENCES jobs ON DELETE CASCADE,
    name text NOT NULL,
    stamp text NOT NULL,
    state text NOT NULL DEFAULT 'preparing',
    progress real NOT NULL DEFAULT 0,
    error text,
    attempts integer NOT NULL DEFAULT 0,
    leased_until timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (job, name)
);
CREATE INDEX IF NOT EXISTS films_to_make ON films (leased_until) WHERE state = 'preparing';

-- A browser's session ends with the key that it was opened with.
CREATE TABLE IF NOT EXISTS sessions (
    sha256 bytea PRIMARY KEY,
    key_sha256 bytea NOT NULL,
    expires_at timestamptz NOT NULL
);
