package storage

import (
	"sync/atomic"
	"time"
)

var lastID atomic.Int64

// NewID makes a row's id before the row is written, so that a button can carry
// it. Ids follow the clock, which keeps them rising across restarts; they are
// not secrets.
func NewID() int64 {
	for {
		last := lastID.Load()
		next := max(time.Now().UnixMicro(), last+1)
		if lastID.CompareAndSwap(last, next) {
			return next
		}
	}
}
