-- Tells an edit that changes nothing: a short hash of the message's id and content.
ALTER TABLE seen_updates ADD COLUMN digest INTEGER NOT NULL DEFAULT 0;

-- One row: the version of the solvers' fingerprints that homework holds.
CREATE TABLE fingerprints (version INTEGER NOT NULL) STRICT;
INSERT INTO fingerprints VALUES (0);

-- The teacher is yet to be told that this version cannot read their own task.
ALTER TABLE assignments ADD COLUMN unread INTEGER NOT NULL DEFAULT 0;
