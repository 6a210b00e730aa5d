-- An assignment's kind is now the one that all its tasks share, or ''.
ALTER TABLE assignments ADD COLUMN name TEXT NOT NULL DEFAULT '';
-- A test's time limit, and how often a question may be answered. Both are 0 for homework.
ALTER TABLE assignments ADD COLUMN minutes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD COLUMN tries INTEGER NOT NULL DEFAULT 0;
-- When someone who had it, or its answer, first erased their data: whoever joins later may be the same person.
ALTER TABLE assignments ADD COLUMN erased_at INTEGER NOT NULL DEFAULT 0;

CREATE TABLE assignment_tasks (
    id            INTEGER PRIMARY KEY,
    assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    number        INTEGER NOT NULL,           -- from 1
    label         TEXT    NOT NULL,           -- the number as students see it
    worth         INTEGER NOT NULL,           -- in primary points
    kind          TEXT    NOT NULL,           -- to generate, or '' for the teacher's own task, which has the rest
    topic         TEXT    NOT NULL DEFAULT '',
    statement     TEXT    NOT NULL DEFAULT '',
    answer_key    TEXT    NOT NULL DEFAULT '',-- the teacher's, if the task is marked by it
    fingerprint   TEXT    NOT NULL DEFAULT '',
    outline       TEXT    NOT NULL DEFAULT '',-- the rules as restated
    answers       TEXT    NOT NULL DEFAULT '[]',
    UNIQUE (assignment_id, number)
) STRICT;
CREATE INDEX assignment_tasks_by_topic ON assignment_tasks (topic) WHERE topic != '';

WITH RECURSIVE numbers (id, number, tasks) AS (
    SELECT id, 1, tasks FROM assignments UNION ALL SELECT id, number + 1, tasks FROM numbers WHERE number < tasks)
INSERT INTO assignment_tasks (assignment_id, number, label, worth, kind, topic, statement, fingerprint)
SELECT id, number, number, iif(kind = '19-21', 3, 1), kind, topic, statement, fingerprint FROM numbers JOIN assignments USING (id);

ALTER TABLE assignments DROP COLUMN topic;
ALTER TABLE assignments DROP COLUMN statement;
ALTER TABLE assignments DROP COLUMN fingerprint;
ALTER TABLE assignment_files ADD COLUMN number INTEGER NOT NULL DEFAULT 1;

-- These tell a near copy. They come with the fingerprint, and the next start fills them in.
ALTER TABLE homework ADD COLUMN topic TEXT NOT NULL DEFAULT '';
ALTER TABLE homework ADD COLUMN outline TEXT NOT NULL DEFAULT '';
ALTER TABLE homework ADD COLUMN answers TEXT NOT NULL DEFAULT '[]';
UPDATE fingerprints SET version = 0;
-- What was earned before a peek still counts.
ALTER TABLE homework ADD COLUMN peeked_at INTEGER NOT NULL DEFAULT 0;

-- The bot has solved a copy of a task for someone who had not finished it, or was not in the class.
CREATE TABLE copies (
    assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    user_id       INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    number        INTEGER NOT NULL,
    PRIMARY KEY (assignment_id, user_id, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX copies_by_user ON copies (user_id);

-- The primary points earned, and the right answer for a replay to show.
ALTER TABLE results ADD COLUMN points INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN answer TEXT NOT NULL DEFAULT '';
UPDATE results SET points = 1 WHERE result IN ('alone', 'retried', 'hinted');

-- Those who have left. The class keeps their homework, and sees nothing else of theirs.
CREATE TABLE former_members (
    id        INTEGER PRIMARY KEY,
    class_id  INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    user_id   INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    name      TEXT    NOT NULL,
    joined_at INTEGER NOT NULL,
    left_at   INTEGER NOT NULL,
    UNIQUE (class_id, user_id)
) STRICT;
CREATE INDEX former_members_by_user ON former_members (user_id);

-- One student's one go at a test.
CREATE TABLE sittings (
    assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    user_id       INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    started_at    INTEGER NOT NULL,
    handed_at     INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (assignment_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX sittings_by_user ON sittings (user_id);
CREATE INDEX sittings_running ON sittings (user_id) WHERE handed_at = 0;

-- An answer is marked at once, but its session gets a result only when the test
-- is handed in. The mark stays here, whatever the student does with the task later.
CREATE TABLE test_answers (
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    question   INTEGER NOT NULL,
    label      TEXT    NOT NULL,
    kind       TEXT    NOT NULL,
    answer     TEXT    NOT NULL,              -- the right one
    given      TEXT    NOT NULL,              -- the latest, as typed
    given_at   INTEGER NOT NULL,
    tries      INTEGER NOT NULL,
    points     INTEGER NOT NULL,
    mistake    TEXT    NOT NULL,
    PRIMARY KEY (session_id, question)
) STRICT, WITHOUT ROWID;

-- A draft's kind, tasks and session_id are now what is being added to it.
ALTER TABLE drafts ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE drafts ADD COLUMN minutes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE drafts ADD COLUMN tries INTEGER NOT NULL DEFAULT 0;
ALTER TABLE drafts ADD COLUMN added TEXT NOT NULL DEFAULT '[]'; -- the tasks so far, as JSON
ALTER TABLE drafts ADD COLUMN paper TEXT NOT NULL DEFAULT '';   -- the variants of a paper that awaits its data, as JSON

CREATE TABLE draft_files (
    teacher_id INTEGER NOT NULL REFERENCES drafts ON DELETE CASCADE,
    task_id    INTEGER NOT NULL,              -- 0 for a paper's, not yet sorted
    name       TEXT    NOT NULL,
    data       BLOB    NOT NULL,
    UNIQUE (teacher_id, task_id, name)
) STRICT;
