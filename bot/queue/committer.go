package queue

import (
	"context"

	"egebot/storage"
)

// maxBatch bounds a transaction, and so how long anyone waits for one.
const maxBatch = 256

// job is changes that stand or fall together.
type job struct {
	changes []storage.Change
	result  chan error
}

// committer puts the jobs that gather during one commit into the next, since a
// commit costs an fsync however little it holds. A lone job never waits.
type committer struct {
	db      *storage.DB
	jobs    chan job
	stopped chan struct{}
}

func startCommitter(db *storage.DB) *committer {
	c := &committer{db: db, jobs: make(chan job, maxBatch), stopped: make(chan struct{})}
	go func() {
		defer close(c.stopped)
		for first := range c.jobs {
			batch := []job{first}
			for len(c.jobs) > 0 && len(batch) < maxBatch {
				batch = append(batch, <-c.jobs)
			}
			c.write(batch)
		}
	}()
	return c
}

// stop is for when nobody will call commit again.
func (c *committer) stop() {
	close(c.jobs)
	<-c.stopped
}

func (c *committer) commit(changes []storage.Change) error {
	result := make(chan error, 1)
	c.jobs <- job{changes, result}
	return <-result
}

// write answers every job. When one fails, those before it and those after it
// are written without it, which spares the usual case the cost of savepoints.
func (c *committer) write(batch []job) {
	if len(batch) == 0 {
		return
	}
	done := 0
	err := guard(func() error {
		return c.db.Commit(context.Background(), func(tx *storage.Tx) error {
			for ; done < len(batch); done++ {
				for _, change := range batch[done].changes {
					if err := change(tx); err != nil {
						return err
					}
				}
			}
			return nil
		})
	})
	if done < len(batch) && !storage.IsUnavailable(err) {
		c.write(batch[:done])
		batch[done].result <- err
		c.write(batch[done+1:])
		return
	}
	for _, each := range batch {
		each.result <- err
	}
}
