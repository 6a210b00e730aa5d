-- The statements of a whole paper. The paper itself is a session: it holds the
-- data files, the log and the results of checked sheets, and its question is the
-- variant in hand.
CREATE TABLE paper_items (
    paper_id     INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    position     INTEGER NOT NULL,
    variant      INTEGER NOT NULL,            -- from 0
    variant_name TEXT    NOT NULL,            -- as printed, or ''
    tasks        TEXT    NOT NULL,            -- a JSON array of printed numbers with their keys
    example      INTEGER NOT NULL,            -- among those under one number, from 0
    topic        TEXT    NOT NULL,
    statement    TEXT    NOT NULL,
    scanned      INTEGER NOT NULL,
    state        TEXT    NOT NULL,            -- ready, needs-file, unread, or '' until it is tried
    session_id   INTEGER REFERENCES sessions ON DELETE SET NULL, -- in which it was opened
    PRIMARY KEY (paper_id, position)
) STRICT;
CREATE INDEX paper_items_by_session ON paper_items (session_id) WHERE session_id IS NOT NULL;
