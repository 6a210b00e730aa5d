-- What the bot last showed, as a button's data. «Дальше» and «не понял» refer to it.
ALTER TABLE users ADD COLUMN focus TEXT NOT NULL DEFAULT '';

-- The kind and the level that a generated task was made for; '' and 0 for any other.
ALTER TABLE sessions ADD COLUMN ordered_kind TEXT NOT NULL DEFAULT '';
ALTER TABLE sessions ADD COLUMN level INTEGER NOT NULL DEFAULT 0;

-- The picture that belongs to a generated statement, as PNG.
CREATE TABLE session_pictures (
    session_id INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    data       BLOB    NOT NULL
) STRICT;

-- A right answer at the third try or later is not "alone".
UPDATE results SET result = 'retried' WHERE result = 'alone' AND wrong >= 2;

UPDATE sessions SET ordered_kind = assignments.kind, level = assignments.level
FROM homework JOIN assignments ON assignments.id = assignment_id
WHERE homework.session_id = sessions.id AND assignments.kind != '';

-- Format 3 has the level of practice only in the heading that the student was sent.
UPDATE sessions SET
    ordered_kind = coalesce((SELECT iif(count(*) > 1, '19-21', min(kind)) FROM results WHERE session_id = sessions.id), ''),
    level = coalesce((
        SELECT CAST(substr(text, 21, 1) AS INTEGER) FROM events
        WHERE session_id = sessions.id AND detail = 'student.exercise' AND text GLOB 'Тренировка, уровень [123] *'
        ORDER BY events.id LIMIT 1), 0)
WHERE origin IN ('practice', 'review');
