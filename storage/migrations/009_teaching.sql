-- A second teacher, who may do everything with the class but give it away.
ALTER TABLE classes ADD COLUMN colleague_id INTEGER REFERENCES users ON DELETE SET NULL;
CREATE INDEX classes_by_colleague ON classes (colleague_id) WHERE colleague_id IS NOT NULL;

-- A shared class outlives its first teacher.
CREATE TRIGGER leave_class_to_colleague BEFORE DELETE ON users
BEGIN
    UPDATE classes SET teacher_id = colleague_id, colleague_id = NULL WHERE teacher_id = old.id AND colleague_id IS NOT NULL;
END;

-- One-use links that share a class with another teacher, or hand it over.
CREATE TABLE offers (
    class_id   INTEGER PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
    teacher_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    code       TEXT    NOT NULL UNIQUE,
    whole      INTEGER NOT NULL,              -- handed over, and not shared
    expires_at INTEGER NOT NULL
) STRICT;

-- The names that a teacher has listed.
CREATE TABLE roster (
    id       INTEGER PRIMARY KEY,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    name     TEXT    NOT NULL,
    user_id  INTEGER REFERENCES users ON DELETE CASCADE, -- NULL until the teacher says who it is
    UNIQUE (class_id, user_id)
) STRICT;
CREATE INDEX roster_by_user ON roster (user_id);

-- What a class's teachers have written to a student about a session.
CREATE TABLE comments (
    id         INTEGER PRIMARY KEY,
    class_id   INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    at         INTEGER NOT NULL,
    text       TEXT    NOT NULL
) STRICT;
CREATE INDEX comments_by_session ON comments (session_id);

-- A mark that the teacher has put in the place of the bot's.
CREATE TABLE corrections (
    assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    user_id       INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    corrected_to  INTEGER NOT NULL,
    corrected_at  INTEGER NOT NULL,
    PRIMARY KEY (assignment_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX corrections_by_user ON corrections (user_id);

-- The members that a draft is for, as JSON; none means everyone.
ALTER TABLE drafts ADD COLUMN chosen TEXT NOT NULL DEFAULT '[]';
-- Given to some students only, so that nobody else gets it later.
ALTER TABLE assignments ADD COLUMN chosen INTEGER NOT NULL DEFAULT 0;
-- When the teacher last had the bot remind the class.
ALTER TABLE assignments ADD COLUMN reminded_at INTEGER NOT NULL DEFAULT 0;

-- A student's own deadline, where it is later than the class's.
ALTER TABLE homework ADD COLUMN extended_to INTEGER NOT NULL DEFAULT 0;
-- The latest of those. An assignment is summed_up only after it, so the summary
-- at the class's deadline is recorded apart, as that deadline.
ALTER TABLE assignments ADD COLUMN last_due_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD COLUMN summed_up_to INTEGER NOT NULL DEFAULT 0;

-- The picture that a teacher has attached to their own task.
CREATE TABLE draft_pictures (
    teacher_id INTEGER NOT NULL REFERENCES drafts ON DELETE CASCADE,
    task_id    INTEGER NOT NULL,
    data       BLOB    NOT NULL,
    PRIMARY KEY (teacher_id, task_id)
) STRICT;

CREATE TABLE assignment_pictures (
    task_id INTEGER PRIMARY KEY REFERENCES assignment_tasks ON DELETE CASCADE,
    data    BLOB    NOT NULL
) STRICT;

-- Given to someone who joined after an erasure, and so may have seen the task
-- or its answer before. The teacher can clear it.
ALTER TABLE homework ADD COLUMN doubted INTEGER NOT NULL DEFAULT 0;

-- A class's sums are made from this index alone, and never read a statement.
DROP INDEX sessions_by_user;
CREATE INDEX sessions_by_user ON sessions (user_id, opened_at, origin, active_at);
