-- depends: 0002-events-and-actions

CREATE TABLE IF NOT EXISTS devices (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    serial bigint GENERATED ALWAYS AS IDENTITY,
    team text NOT NULL,
    name text NOT NULL,
    sha256 bytea UNIQUE, -- of its token, until it is revoked
    state text GENERATED ALWAYS AS (CASE WHEN sha256 IS NULL THEN 'revoked' ELSE 'active' END) STORED,
    purge_at timestamptz, -- hides it, as it does a job
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX IF NOT EXISTS devices_by_team ON devices (team, serial);

-- What one device has sent for one job or stream.
CREATE TABLE IF NOT EXISTS recordings (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    device uuid NOT NULL REFERENCES devices,
    job uuid REFERENCES jobs ON DELETE CASCADE,
    stream uuid REFERENCES streams ON DELETE CASCADE,
    source uuid NOT NULL GENERATED ALWAYS AS (coalesce(job, stream)) STORED,
    player text NOT NULL,
    UNIQUE (source, device)
);
CREATE INDEX IF NOT EXISTS recordings_by_job ON recordings (job);
CREATE INDEX IF NOT EXISTS recordings_by_stream ON recordings (stream);

-- By the device's clock, in g and in degrees a second. Rotation is NaN without a gyroscope.
CREATE TABLE IF NOT EXISTS samples (
    recording bigint NOT NULL REFERENCES recordings ON DELETE CASCADE,
    time_s float8 NOT NULL,
    readings bytea NOT NULL, -- six little-endian 32-bit floats
    stored_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (recording, time_s)
);
CREATE INDEX IF NOT EXISTS samples_by_age ON samples (stored_at);

-- The live frames whose shots the MQTT broker has taken.
CREATE TABLE IF NOT EXISTS published_frames (
    source uuid NOT NULL,
    frame bigint NOT NULL,
    PRIMARY KEY (source, frame),
    stored_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX IF NOT EXISTS frames_with_shots ON frames (stored_at) WHERE findings -> 'shots' <> '[]';

-- The one MQTT session that this database's gateways share. Every broker takes 23 characters.
CREATE TABLE IF NOT EXISTS mqtt_session AS
SELECT 'hoopsight' || left(md5(gen_random_uuid()::text), 14) AS client_id;
