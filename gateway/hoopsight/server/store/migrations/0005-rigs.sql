-- depends: 0003-wearables

-- `name` and `warnings` are those of a job's first video. `other_warnings` has a list for each.
ALTER TABLE jobs
    ADD COLUMN IF NOT EXISTS other_names text[] NOT NULL DEFAULT '{}',
    ADD COLUMN IF NOT EXISTS other_warnings jsonb NOT NULL DEFAULT '[]';

ALTER TABLE tasks
    ADD COLUMN IF NOT EXISTS camera integer NOT NULL DEFAULT 0,
    DROP CONSTRAINT IF EXISTS tasks_job_step_start_s_key;
CREATE UNIQUE INDEX IF NOT EXISTS tasks_by_job ON tasks (job, step, camera, start_s);

-- From `since_s` on, its frames have had this size and one unbroken clock. 0 x 0 is not known.
ALTER TABLE streams
    ADD COLUMN IF NOT EXISTS width integer NOT NULL DEFAULT 0,
    ADD COLUMN IF NOT EXISTS height integer NOT NULL DEFAULT 0,
    ADD COLUMN IF NOT EXISTS since_s float8 NOT NULL DEFAULT 0;

-- A live rig is a `source` too, with `frames` of its own.
CREATE TABLE IF NOT EXISTS rigs (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    serial bigint GENERATED ALWAYS AS IDENTITY,
    team text NOT NULL,
    name text NOT NULL,
    request jsonb NOT NULL,
    state text NOT NULL DEFAULT 'waiting',
    error text,
    warnings text[] NOT NULL DEFAULT '{}',
    members jsonb NOT NULL,
    frames bigint NOT NULL DEFAULT 0,
    time_s float8,
    -- Where to go on from: what was checked, each stream's last fused frame, and the stage's state.
    setup jsonb,
    cursors bigint[],
    fusion bytea,
    lease uuid,
    leased_until timestamptz NOT NULL DEFAULT now(),
    created_at timestamptz NOT NULL DEFAULT now(),
    purge_at timestamptz
);
CREATE INDEX IF NOT EXISTS rigs_by_team ON rigs (team, serial);
CREATE INDEX IF NOT EXISTS rigs_open ON rigs (team) WHERE state <> 'stopped';

CREATE TABLE IF NOT EXISTS poses3d (
    source uuid NOT NULL,
    frame bigint NOT NULL,
    time_s float8 NOT NULL,
    track_id bigint NOT NULL,
    keypoints bytea NOT NULL, -- little-endian 32-bit floats
    views smallint[] NOT NULL,
    estimated boolean NOT NULL,
    court_x_m real,
    court_y_m real
);
CREATE INDEX IF NOT EXISTS poses3d_by_time ON poses3d (source, time_s);
CREATE INDEX IF NOT EXISTS poses3d_by_track ON poses3d (source, track_id, time_s);

CREATE TABLE IF NOT EXISTS ball3d (
    source uuid NOT NULL,
    frame bigint NOT NULL,
    time_s float8 NOT NULL,
    x_m real NOT NULL,
    y_m real NOT NULL,
    z_m real NOT NULL
);
CREATE INDEX IF NOT EXISTS ball3d_by_time ON ball3d (source, time_s);
