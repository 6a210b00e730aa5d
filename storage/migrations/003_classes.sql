-- Buttons, and so the log, name a teacher or a member by the row's own id and
-- never by Telegram's, which would outlive its owner's /forget.

-- Those appointed by a link. The admins of the settings teach with no row here.
CREATE TABLE teachers (
    id      INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL UNIQUE REFERENCES users ON DELETE CASCADE
) STRICT;

-- One-use links that appoint a teacher.
CREATE TABLE invitations (
    code       TEXT    PRIMARY KEY,
    admin_id   INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    expires_at INTEGER NOT NULL
) STRICT;

CREATE TABLE classes (
    id          INTEGER PRIMARY KEY,
    teacher_id  INTEGER REFERENCES users ON DELETE CASCADE, -- NULL once the teacher is removed
    name        TEXT    NOT NULL,
    code        TEXT    NOT NULL UNIQUE,      -- of the link to join by
    archived_at INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX classes_by_teacher ON classes (teacher_id);

-- Students who have agreed to be seen by a class's teacher.
CREATE TABLE members (
    id        INTEGER PRIMARY KEY,
    class_id  INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    user_id   INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    name      TEXT    NOT NULL,               -- as at joining, or as the teacher has put it
    joined_at INTEGER NOT NULL,
    UNIQUE (class_id, user_id)
) STRICT;
CREATE INDEX members_by_user ON members (user_id);

-- A class with no teacher goes with its last student.
CREATE TRIGGER drop_deserted_class AFTER DELETE ON members
WHEN NOT EXISTS (SELECT 1 FROM members WHERE class_id = old.class_id)
BEGIN
    DELETE FROM classes WHERE id = old.class_id AND teacher_id IS NULL;
END;

-- The assignment that a teacher is putting together.
CREATE TABLE drafts (
    teacher_id INTEGER PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    id         INTEGER NOT NULL,              -- tells its buttons from an earlier draft's
    kind       TEXT    NOT NULL,              -- or '' for the statement of...
    session_id INTEGER NOT NULL,              -- ...this session of the teacher's
    tasks      INTEGER NOT NULL,
    level      INTEGER NOT NULL,
    due_at     INTEGER NOT NULL,
    classes    TEXT    NOT NULL               -- a JSON array of ids
) STRICT;

CREATE TABLE assignments (
    id          INTEGER PRIMARY KEY,
    class_id    INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    due_at      INTEGER NOT NULL,
    remind_at   INTEGER NOT NULL,             -- 0 once the reminder has gone
    summed_up   INTEGER NOT NULL DEFAULT 0,   -- the teacher has had the summary
    kind        TEXT    NOT NULL,             -- of the generated tasks, or '' for the teacher's own
    tasks       INTEGER NOT NULL,             -- for each student
    level       INTEGER NOT NULL,
    topic       TEXT    NOT NULL,             -- these three are the teacher's own task
    fingerprint TEXT    NOT NULL,
    statement   TEXT    NOT NULL
) STRICT;
CREATE INDEX assignments_by_class ON assignments (class_id, due_at);
CREATE INDEX assignments_running ON assignments (due_at) WHERE NOT summed_up;

CREATE TABLE assignment_files (
    assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    position      INTEGER NOT NULL,
    name          TEXT    NOT NULL,
    data          BLOB    NOT NULL,
    PRIMARY KEY (assignment_id, position)
) STRICT;

-- One task of one student. A generated task is made when it is first opened,
-- and its statement and files are the session's. The row outlives the student's
-- leaving the class, which therefore unlocks nothing.
CREATE TABLE homework (
    assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    user_id       INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    number        INTEGER NOT NULL,           -- from 1
    fingerprint   TEXT    NOT NULL,           -- of the rules as read; '' until generated
    session_id    INTEGER REFERENCES sessions ON DELETE SET NULL,
    peeked        INTEGER NOT NULL DEFAULT 0, -- overdue, and the answer was got from a pasted copy
    PRIMARY KEY (assignment_id, user_id, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX homework_by_fingerprint ON homework (fingerprint);
CREATE INDEX homework_by_user ON homework (user_id);
CREATE INDEX homework_by_session ON homework (session_id) WHERE session_id IS NOT NULL;

CREATE INDEX events_mistaken ON events (session_id, at, detail) WHERE type = 'wrong' AND detail != '';
CREATE INDEX events_refused ON events (at) WHERE type = 'refused';
CREATE INDEX events_reported ON events (at) WHERE type = 'reported';
CREATE INDEX events_outside_sessions ON events (at) WHERE session_id IS NULL;
