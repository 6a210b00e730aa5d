-- Updates already taken, to spot one that Telegram delivers again. Pruned by age.
CREATE TABLE seen_updates (
    id INTEGER PRIMARY KEY,                   -- Telegram's update id
    at INTEGER NOT NULL
) STRICT;

-- Updates that wait to be handled. A row goes when its outcome is committed.
CREATE TABLE inbox (
    id       INTEGER PRIMARY KEY,
    payload  TEXT    NOT NULL,                -- JSON
    restarts INTEGER NOT NULL DEFAULT 0,      -- times that the process has started with the row here
    attempts INTEGER NOT NULL DEFAULT 0       -- times that it was begun with nothing else running
) STRICT;

-- Messages that wait to be sent. A row goes when Telegram has taken it.
CREATE TABLE outbox (
    id      INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: /forget deletes rows that the queue still holds
    payload TEXT NOT NULL,                    -- JSON
    file    BLOB
) STRICT;
