-- depends: 0001-jobs-streams-and-rows

-- The shots, events and actions that were decided at a live frame.
ALTER TABLE frames ADD COLUMN IF NOT EXISTS findings jsonb;

CREATE TABLE IF NOT EXISTS events (
    source uuid NOT NULL,
    frame bigint NOT NULL,
    time_s float8 NOT NULL,
    end_s float8,
    kind text NOT NULL,
    track_id bigint,
    other_track_id bigint,
    team integer,
    detail text,
    zone text,
    court_x_m real,
    court_y_m real,
    distance_m real,
    score real
);
CREATE INDEX IF NOT EXISTS events_by_time ON events (source, time_s);

CREATE TABLE IF NOT EXISTS actions (
    source uuid NOT NULL,
    frame bigint NOT NULL,
    time_s float8 NOT NULL,
    end_s float8 NOT NULL,
    track_id bigint NOT NULL,
    action text NOT NULL,
    score real NOT NULL
);
CREATE INDEX IF NOT EXISTS actions_by_time ON actions (source, time_s);
