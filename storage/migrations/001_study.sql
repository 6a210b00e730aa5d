-- Times are Unix milliseconds; 0 means never.

CREATE TABLE users (
    id          INTEGER PRIMARY KEY,          -- Telegram's user id, and so the private chat's
    name        TEXT    NOT NULL,
    created_at  INTEGER NOT NULL,
    seen_at     INTEGER NOT NULL,
    session_id  INTEGER NOT NULL DEFAULT 0,   -- the open task, or 0
    draft_id    INTEGER NOT NULL DEFAULT 0,   -- a refused task that may yet be completed, or 0
    awaiting    TEXT    NOT NULL DEFAULT '',  -- what the bot last asked for, as a button's data
    level       INTEGER NOT NULL DEFAULT 1,   -- of practice
    reminders   INTEGER NOT NULL DEFAULT 0,
    reminded_at INTEGER NOT NULL DEFAULT 0
) STRICT;

-- One for each task opened, solved or refused. The task is read again from
-- its statement, so nothing here depends on a solver's model.
CREATE TABLE sessions (
    id          INTEGER PRIMARY KEY,
    user_id     INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    opened_at   INTEGER NOT NULL,
    active_at   INTEGER NOT NULL,
    origin      TEXT    NOT NULL,             -- sent, example, practice, review, homework
    topic       TEXT    NOT NULL,             -- '' until recognised
    statement   TEXT    NOT NULL,
    file_name   TEXT    NOT NULL,             -- that the statement came from
    scanned     INTEGER NOT NULL,             -- read from a picture
    unconfirmed INTEGER NOT NULL,             -- ...and not yet confirmed by the student
    joined      INTEGER NOT NULL,             -- came as several messages
    dropped     TEXT    NOT NULL,             -- words left out at the student's wish, a line each
    refusal     TEXT    NOT NULL,             -- the reason's lesson key, or ''
    at_once     INTEGER NOT NULL,             -- the student asked for the answers straight away
    question    INTEGER NOT NULL              -- the current one, from 0
) STRICT;
CREATE INDEX sessions_by_user ON sessions (user_id, opened_at);
CREATE INDEX sessions_by_age ON sessions (active_at);

CREATE TABLE files (
    hash TEXT PRIMARY KEY,                    -- SHA-256, in hex
    data BLOB NOT NULL
) STRICT;

CREATE TABLE session_files (
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    position   INTEGER NOT NULL,
    name       TEXT    NOT NULL,
    hash       TEXT    NOT NULL REFERENCES files,
    PRIMARY KEY (session_id, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX session_files_by_hash ON session_files (hash);

-- A file goes with the last session that uses it.
CREATE TRIGGER drop_unused_file AFTER DELETE ON session_files
WHEN NOT EXISTS (SELECT 1 FROM session_files WHERE hash = old.hash)
BEGIN
    DELETE FROM files WHERE hash = old.hash;
END;

-- Where the student stands on each answerable question of a session.
CREATE TABLE results (
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    question   INTEGER NOT NULL,
    label      TEXT    NOT NULL,
    kind       TEXT    NOT NULL,
    result     TEXT    NOT NULL,              -- left, alone, hinted, shown
    hints      INTEGER NOT NULL,              -- rungs seen
    helped     INTEGER NOT NULL,              -- saw a hint or a step of the explanation
    wrong      INTEGER NOT NULL,              -- wrong attempts
    changed_at INTEGER NOT NULL,
    PRIMARY KEY (session_id, question)
) STRICT, WITHOUT ROWID;

-- The log: everything sent, pressed, replied and decided.
CREATE TABLE events (
    id         INTEGER PRIMARY KEY,
    user_id    INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    session_id INTEGER REFERENCES sessions ON DELETE CASCADE,
    at         INTEGER NOT NULL,
    type       TEXT    NOT NULL,
    question   INTEGER NOT NULL,
    text       TEXT    NOT NULL,
    detail     TEXT    NOT NULL
) STRICT;
CREATE INDEX events_by_session ON events (session_id) WHERE session_id IS NOT NULL;
CREATE INDEX events_by_user ON events (user_id, at);

-- The session's latest game against the bot, replayed from the student's choices.
CREATE TABLE matches (
    session_id    INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    turn          INTEGER NOT NULL,           -- rises with every change, to tell a stale button
    question      INTEGER NOT NULL,
    start         TEXT    NOT NULL,
    student_first INTEGER NOT NULL,
    choices       TEXT    NOT NULL            -- a JSON array
) STRICT;
