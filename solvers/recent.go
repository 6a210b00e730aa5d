package solvers

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"runtime/metrics"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"egebot/solvers/task"
)

const (
	maxRecent = 256
	// A solution's size is unknown, and grows as it is asked for hints. So the
	// whole live heap is watched, and past this size the older ones are let go.
	maxLiveHeap = 192 << 20
)

// Job is a task that a user has open.
type Job struct {
	User int64
	// Session tells a task that is sent anew, and so tried anew, from the open one.
	Session int64
	Topic   string
	Input   task.Input
	// SolvedBefore gives the search more time.
	SolvedBefore bool
}

// digest takes the files' hashes, in order.
func (j Job) digest(hashes []string) [sha256.Size]byte {
	in := j.Input
	key := fmt.Appendf(nil, "%d %q %q %t %t %x", j.Session, j.Topic, in.Name, in.Scanned, in.Joined, sha256.Sum256([]byte(in.Text)))
	for i, file := range in.Files {
		key = fmt.Appendf(key, " %q %s", file.Name, hashes[i])
	}
	return sha256.Sum256(key)
}

// slot is one of a user's two: a refused task does not push the solved one out.
type slot struct {
	user    int64
	refused bool
}

type worked struct {
	digest [sha256.Size]byte
	// files are the input's, by their hashes.
	files    map[string][]byte
	read     task.Task
	solution task.Solution
	err      error
}

// Recent keeps each user's latest task, so that it is not read and solved again
// for every message. Users share no solution, and each user's messages are
// handled one at a time, which is what a task.Solution asks for.
type Recent struct {
	// heap gives the live bytes as of the last garbage collection, and its number.
	heap func() (live, collection uint64)

	mu        sync.Mutex
	slots     *simplelru.LRU[slot, worked]
	trimmedAt uint64
}

// NewRecent makes an empty Recent.
func NewRecent() *Recent {
	slots, _ := simplelru.NewLRU[slot, worked](maxRecent, nil) // only a size below 1 fails
	return &Recent{heap: liveHeap, slots: slots}
}

func liveHeap() (live, collection uint64) {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/cycles/total:gc-cycles"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64(), samples[1].Value.Uint64()
}

// Work is Read and Solve. A task that is read but not solved comes with the error.
func (r *Recent) Work(ctx context.Context, job Job) (task.Task, task.Solution, error) {
	var hashes []string
	files := map[string][]byte{}
	for _, file := range job.Input.Files {
		hash := fmt.Sprintf("%x", sha256.Sum256(file.Data))
		hashes, files[hash] = append(hashes, hash), file.Data
	}
	digest := job.digest(hashes)
	if known, found := r.recall(job.User, digest); found {
		return known.read, known.solution, known.err
	}
	limit := solveTimeout
	if job.SolvedBefore {
		limit = againTimeout
	}
	fresh := worked{digest: digest, files: files}
	if fresh.read, fresh.err = Read(job.Topic, job.Input); fresh.err == nil {
		fresh.solution, fresh.err = solveWithin(ctx, fresh.read, limit)
	}
	if _, refused := errors.AsType[*task.Refusal](fresh.err); ctx.Err() == nil && (refused || fresh.err == nil) {
		r.keep(slot{job.User, refused}, fresh)
	}
	return fresh.read, fresh.solution, fresh.err
}

// File finds a data file of a user's kept tasks by its SHA-256, in hex.
func (r *Recent) File(user int64, hash string) (data []byte, found bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, refused := range []bool{false, true} {
		known, _ := r.slots.Get(slot{user, refused})
		if data, found = known.files[hash]; found {
			break
		}
	}
	return data, found
}

// Forget lets a user's tasks go.
func (r *Recent) Forget(user int64) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.slots.Remove(slot{user, false})
	r.slots.Remove(slot{user, true})
}

func (r *Recent) recall(user int64, digest [sha256.Size]byte) (worked, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	defer r.trim()
	for _, refused := range []bool{false, true} {
		if known, found := r.slots.Get(slot{user, refused}); found && known.digest == digest {
			return known, true
		}
	}
	return worked{}, false
}

func (r *Recent) keep(at slot, fresh worked) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.slots.Add(at, fresh)
}

// trim drops the older half, once for each collection that finds the heap too large.
func (r *Recent) trim() {
	live, collection := r.heap()
	if live <= maxLiveHeap || collection == r.trimmedAt {
		return
	}
	r.trimmedAt = collection
	for range r.slots.Len() / 2 {
		r.slots.RemoveOldest()
	}
}
