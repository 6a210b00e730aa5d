-- What a student is preparing for.
CREATE TABLE goals (
    user_id INTEGER PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    list    TEXT    NOT NULL,                 -- the year's list of tasks
    target  INTEGER NOT NULL                  -- a test score, or 0
) STRICT;

CREATE TABLE mocks (
    id         INTEGER PRIMARY KEY,
    user_id    INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    list       TEXT    NOT NULL,
    diagnostic INTEGER NOT NULL,              -- a few tasks, which give no test score
    opened_at  INTEGER NOT NULL,
    active_at  INTEGER NOT NULL,
    due_at     INTEGER NOT NULL,              -- 0 with no timer
    handed_at  INTEGER NOT NULL,              -- 0 while it runs
    place      INTEGER NOT NULL               -- the number of the task in hand, or 0 if the mock is put aside
) STRICT;
CREATE INDEX mocks_by_user ON mocks (user_id, opened_at);
CREATE INDEX mocks_by_age ON mocks (active_at);
CREATE UNIQUE INDEX mocks_running ON mocks (user_id) WHERE handed_at = 0;

-- A task is made when it is first opened, and its statement and files are the
-- session's. An answer is marked at once, but the session gets its result only
-- when the mock is handed in.
CREATE TABLE mock_tasks (
    mock_id      INTEGER NOT NULL REFERENCES mocks ON DELETE CASCADE,
    number       INTEGER NOT NULL,
    ordered_kind TEXT    NOT NULL,
    seed         INTEGER NOT NULL,
    question     INTEGER NOT NULL,            -- of the statement, which 19–21 share
    worth        INTEGER NOT NULL,            -- in primary points
    session_id   INTEGER REFERENCES sessions ON DELETE SET NULL,
    fingerprint  TEXT    NOT NULL,            -- these three are '' until it is made
    label        TEXT    NOT NULL,
    kind         TEXT    NOT NULL,
    given        TEXT    NOT NULL,            -- the latest answer as typed, or ''
    given_at     INTEGER NOT NULL,
    points       INTEGER NOT NULL,
    mistake      TEXT    NOT NULL,
    PRIMARY KEY (mock_id, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX mock_tasks_by_session ON mock_tasks (session_id) WHERE session_id IS NOT NULL;
