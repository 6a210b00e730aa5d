package queue

import (
	"maps"
	"math"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"egebot/bot/chat"
)

const (
	// Each second of work, lately done for a chat or expected of its message, puts
	// it this many seconds back in a pool's line. So light work goes first, and
	// heavy work is overtaken only for a time.
	handicapFactor = 30
	maxHandicap    = 3 * time.Minute
	usageHalfLife  = time.Minute

	// What reading a file is expected to take. Only the proportions matter.
	pictureCost  = 2 * time.Second
	megabyteCost = 200 * time.Millisecond
	// smallFiles is the size up to which a message's tables and texts are quick work.
	smallFiles = 256 << 10
)

// usage is a chat's slow work, as of a time.
type usage struct {
	work time.Duration
	at   time.Time
	// lastWasSlow makes the next message be expected to be slow too.
	lastWasSlow bool
}

func (u usage) faded(now time.Time) time.Duration {
	return time.Duration(float64(u.work) * math.Exp2(-now.Sub(u.at).Seconds()/usageHalfLife.Seconds()))
}

// shares remembers the chats that have lately had slow work done.
type shares struct {
	mu    sync.Mutex
	chats map[int64]usage
}

func (s *shares) handicap(chatID int64, expected time.Duration) time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	return min(handicapFactor*(s.chats[chatID].faded(time.Now())+expected), maxHandicap)
}

func (s *shares) expectsSlow(chatID int64) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	own := s.chats[chatID]
	return own.lastWasSlow && time.Since(own.at) < usageHalfLife
}

// record notes a message's work. That a file was slow says nothing of the next message.
func (s *shares) record(chatID int64, work time.Duration, hadFiles bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if own, known := s.chats[chatID]; known || work >= slowAfter {
		now := time.Now()
		s.chats[chatID] = usage{work: own.faded(now) + work, at: now, lastWasSlow: work >= slowAfter && !hadFiles}
	}
}

func (s *shares) prune(now time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.chats, func(_ int64, own usage) bool { return own.faded(now) < slowAfter/4 })
}

// remoteCost is what files are expected to take, or 0 if they are surely small.
func remoteCost(files []RemoteFile) (cost time.Duration) {
	size := 0
	for _, file := range files {
		size += file.Size
		if file.Picture {
			cost += pictureCost
		}
	}
	if size > smallFiles || slices.ContainsFunc(files, func(file RemoteFile) bool { return file.Size == 0 }) {
		cost += megabyteCost * time.Duration(size>>20+1)
	}
	return cost
}

// fileCost is remoteCost after the download, when a scan sent as a document can be told.
func fileCost(files []chat.File) time.Duration {
	known := make([]RemoteFile, len(files))
	for i, file := range files {
		format := http.DetectContentType(file.Data)
		isScan := strings.HasPrefix(format, "image/") || format == "application/pdf"
		known[i] = RemoteFile{Size: len(file.Data), Picture: file.Picture || isScan}
	}
	return remoteCost(known)
}
