CREATE TABLE IF NOT EXISTS api_keys (
    id text PRIMARY KEY,
    team text NOT NULL,
    sha256 bytea NOT NULL UNIQUE,
    created_at timestamptz NOT NULL DEFAULT now()
);

-- A job or stream with `purge_at` is hidden: it was deleted, or its upload is not complete.
CREATE TABLE IF NOT EXISTS jobs (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    serial bigint GENERATED ALWAYS AS IDENTITY,
    team text NOT NULL,
    name text NOT NULL,
    options jsonb NOT NULL,
    video_sha256 bytea NOT NULL,
    idempotency_key text,
    state text NOT NULL DEFAULT 'queued',
    error text,
    expected_frames bigint,
    warnings text[] NOT NULL DEFAULT '{}',
    results text,
    created_at timestamptz NOT NULL DEFAULT now(),
    finished_at timestamptz,
    purge_at timestamptz
);
CREATE INDEX IF NOT EXISTS jobs_by_team ON jobs (team, serial);
CREATE INDEX IF NOT EXISTS jobs_open ON jobs (team) WHERE state IN ('queued', 'running');
CREATE INDEX IF NOT EXISTS jobs_to_purge ON jobs (purge_at) WHERE purge_at IS NOT NULL;
CREATE UNIQUE INDEX IF NOT EXISTS jobs_by_key ON jobs (team, idempotency_key) WHERE purge_at IS NULL;

CREATE TABLE IF NOT EXISTS tasks (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    job uuid NOT NULL REFERENCES jobs ON DELETE CASCADE,
    step text NOT NULL,
    start_s float8 NOT NULL DEFAULT 0,
    end_s float8 NOT NULL DEFAULT 'infinity',
    done boolean NOT NULL DEFAULT false,
    attempts integer NOT NULL DEFAULT 0,
    frames bigint NOT NULL DEFAULT 0,
    lease uuid,
    leased_until timestamptz NOT NULL DEFAULT now(),
    offer_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (job, step, start_s)
);

CREATE OR REPLACE VIEW waiting_tasks AS
SELECT tasks.id FROM tasks JOIN jobs ON jobs.id = tasks.job
WHERE NOT done AND leased_until <= now() AND state IN ('queued', 'running') AND purge_at IS NULL;

CREATE TABLE IF NOT EXISTS streams (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    serial bigint GENERATED ALWAYS AS IDENTITY,
    team text NOT NULL,
    name text NOT NULL,
    options jsonb NOT NULL DEFAULT '{}',
    camera text,
    address text,
    state text NOT NULL DEFAULT 'waiting',
    error text,
    frames bigint NOT NULL DEFAULT 0,
    dropped_frames bigint NOT NULL DEFAULT 0,
    time_s float8,
    tracker bytea,
    judge text,
    lease uuid,
    leased_until timestamptz NOT NULL DEFAULT now(),
    created_at timestamptz NOT NULL DEFAULT now(),
    purge_at timestamptz
);
CREATE INDEX IF NOT EXISTS streams_by_team ON streams (team, serial);
CREATE INDEX IF NOT EXISTS streams_open ON streams (team) WHERE state <> 'stopped';

-- In the tables below, `source` is a job's or a stream's id. Only streams have `frames`.
CREATE TABLE IF NOT EXISTS frames (
    source uuid NOT NULL,
    frame bigint NOT NULL,
    time_s float8 NOT NULL,
    dropped_frames bigint NOT NULL,
    latency_s float8 NOT NULL,
    stored_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (source, frame)
);
CREATE INDEX IF NOT EXISTS frames_by_age ON frames (stored_at);

CREATE TABLE IF NOT EXISTS tracks (
    source uuid NOT NULL,
    camera integer NOT NULL,
    frame bigint NOT NULL,
    time_s float8 NOT NULL,
    track_id bigint NOT NULL,
    role text NOT NULL,
    x1 real NOT NULL,
    y1 real NOT NULL,
    x2 real NOT NULL,
    y2 real NOT NULL,
    score real NOT NULL,
    team integer,
    number text,
    court_x_m real,
    court_y_m real,
    interpolated boolean NOT NULL
);
CREATE INDEX IF NOT EXISTS tracks_by_time ON tracks (source, time_s);
CREATE INDEX IF NOT EXISTS tracks_by_track ON tracks (source, track_id, time_s);

CREATE TABLE IF NOT EXISTS objects (
    source uuid NOT NULL,
    camera integer NOT NULL,
    frame bigint NOT NULL,
    time_s float8 NOT NULL,
    kind text NOT NULL,
    x1 real NOT NULL,
    y1 real NOT NULL,
    x2 real NOT NULL,
    y2 real NOT NULL,
    score real NOT NULL,
    interpolated boolean NOT NULL
);
CREATE INDEX IF NOT EXISTS objects_by_time ON objects (source, time_s);

CREATE TABLE IF NOT EXISTS poses (
    source uuid NOT NULL,
    camera integer NOT NULL,
    frame bigint NOT NULL,
    time_s float8 NOT NULL,
    track_id bigint NOT NULL,
    keypoints bytea NOT NULL, -- little-endian 32-bit floats; a real[] reads four times slower
    interpolated boolean NOT NULL
);
CREATE INDEX IF NOT EXISTS poses_by_time ON poses (source, time_s);
CREATE INDEX IF NOT EXISTS poses_by_track ON poses (source, track_id, time_s);
