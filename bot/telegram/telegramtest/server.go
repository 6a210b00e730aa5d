// Package telegramtest is a small Bot API on loopback, for tests.
package telegramtest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

// The bot that the server knows.
const (
	Secret   = "not-a-real_secret-0123456789abcdefgh"
	Token    = "1234567:" + Secret
	Username = "school_test_bot"
)

// Object is a JSON object.
type Object = map[string]any

// Call is a request that the server has carried out.
type Call struct {
	Method string
	Args   url.Values
	Upload []byte
	At     time.Time
}

// Server keeps updates until they are confirmed, and records what the bot does.
type Server struct {
	URL string

	t           testing.TB
	mu          sync.Mutex
	changed     chan struct{}
	nextID      int
	unconfirmed []Object
	calls       []Call
	files       map[string][]byte
	faults      map[string][]http.HandlerFunc
}

// New starts a server that ends with the test.
func New(t testing.TB) *Server {
	s := &Server{
		t: t, nextID: 1000, changed: make(chan struct{}),
		files: map[string][]byte{}, faults: map[string][]http.HandlerFunc{},
	}
	server := httptest.NewServer(http.HandlerFunc(s.serve))
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	s.URL = server.URL
	return s
}

// change runs work under the lock, and wakes whoever waits.
func (s *Server) change(work func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	work()
	close(s.changed)
	s.changed = make(chan struct{})
}

// until waits for a condition, which it tests under the lock.
func (s *Server) until(timeout time.Duration, cancel <-chan struct{}, holds func() bool) bool {
	for deadline := time.After(timeout); ; {
		s.mu.Lock()
		done, changed := holds(), s.changed
		s.mu.Unlock()
		if done {
			return true
		}
		select {
		case <-changed:
		case <-deadline:
			return false
		case <-cancel:
			return false
		}
	}
}

// Message is a user's message in their private chat, with the given fields.
func Message(user int64, fields Object) Object {
	message := Object{
		"message_id": 1, "date": time.Now().Unix(),
		"from": Object{"id": user, "first_name": "Ученик"}, "chat": Object{"id": user, "type": "private"},
	}
	maps.Copy(message, fields)
	return message
}

// Push queues updates of one kind, as one batch.
func (s *Server) Push(kind string, contents ...Object) {
	s.change(func() {
		for _, content := range contents {
			s.unconfirmed = append(s.unconfirmed, Object{"update_id": s.nextID, kind: content})
			s.nextID++
		}
	})
}

// Say queues a user's texts.
func (s *Server) Say(user int64, texts ...string) {
	var messages []Object
	for _, text := range texts {
		messages = append(messages, Message(user, Object{"text": text}))
	}
	s.Push("message", messages...)
}

// Document stores a file, and describes it as a message would, but for its size.
func (s *Server) Document(name string, data []byte) Object {
	var id string
	s.change(func() {
		id = fmt.Sprint("file-", len(s.files))
		s.files[id] = data
	})
	return Object{"file_id": id, "file_name": name}
}

// Renumber sets the next update's id, as a quiet week may.
func (s *Server) Renumber(id int) { s.change(func() { s.nextID = id }) }

// Unconfirmed counts the updates that would be delivered again.
func (s *Server) Unconfirmed() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.unconfirmed)
}

// AwaitConfirmed waits until every update is confirmed.
func (s *Server) AwaitConfirmed() {
	s.t.Helper()
	s.await("the updates to be confirmed", func() bool { return len(s.unconfirmed) == 0 })
}

// Await waits for at least count calls of a method, and returns all so far.
func (s *Server) Await(method string, count int) (found []Call) {
	s.t.Helper()
	s.await(fmt.Sprint(count, " of ", method), func() bool {
		found = slices.DeleteFunc(slices.Clone(s.calls), func(call Call) bool { return call.Method != method })
		return len(found) >= count
	})
	return found
}

// Texts waits for at least count messages to a chat, and returns all so far.
func (s *Server) Texts(chat int64, count int) (texts []string) {
	s.t.Helper()
	id, seen := fmt.Sprint(chat), 0
	s.await(fmt.Sprint(count, " messages to ", chat), func() bool {
		for ; seen < len(s.calls); seen++ {
			if call := s.calls[seen]; call.Method == "sendMessage" && call.Args["chat_id"][0] == id {
				texts = append(texts, call.Args.Get("text"))
			}
		}
		return len(texts) >= count
	})
	return texts
}

func (s *Server) await(what string, holds func() bool) {
	s.t.Helper()
	if !s.until(time.Minute, nil, holds) {
		s.t.Fatal("waited in vain for ", what)
	}
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	call := Call{Method: path.Base(r.URL.Path), At: time.Now()}
	_ = r.ParseMultipartForm(64 << 20)
	call.Args = r.Form
	var fields map[string]string
	_ = json.NewDecoder(r.Body).Decode(&fields) // unless it was an upload
	for name, value := range fields {
		call.Args.Set(name, value)
	}
	for _, field := range []string{"photo", "document"} {
		if file, _, err := r.FormFile(field); err == nil {
			call.Upload, _ = io.ReadAll(file)
		}
	}
	_, _ = io.Copy(io.Discard, r.Body) // or a closed connection is not noticed
	if strings.HasPrefix(r.URL.Path, "/file/") {
		call.Method = "download"
	}
	if fault := s.takeFault(call.Method); fault != nil {
		fault(w, r)
		return
	}
	if !strings.Contains(r.URL.Path, "/bot"+Token+"/") {
		Refusal(http.StatusUnauthorized, "Unauthorized")(w, r)
		return
	}
	var file []byte
	id := cmp.Or(call.Args.Get("file_id"), path.Base(r.URL.Path))
	s.change(func() { s.calls, file = append(s.calls, call), s.files[id] })
	switch call.Method {
	case "download":
		_, _ = w.Write(file)
	case "getUpdates":
		Result(s.poll(call, r.Context().Done()))(w, r)
	case "getMe":
		Result(Object{"id": 1234567, "is_bot": true, "username": Username})(w, r)
	case "getFile":
		Result(Object{"file_path": "documents/" + id, "file_size": len(file)})(w, r)
	case "getWebhookInfo":
		Result(Object{"url": ""})(w, r)
	default:
		Result(true)(w, r)
	}
}

func (s *Server) poll(call Call, gone <-chan struct{}) json.RawMessage {
	offset, _ := strconv.Atoi(call.Args.Get("offset"))
	seconds, _ := strconv.Atoi(call.Args.Get("timeout"))
	s.change(func() {
		if offset <= s.nextID { // one from the far future is ignored
			s.unconfirmed = slices.DeleteFunc(s.unconfirmed, func(update Object) bool { return update["update_id"].(int) < offset })
		}
	})
	batch := []byte("[]")
	s.until(time.Duration(seconds)*time.Second, gone, func() bool {
		if len(s.unconfirmed) > 0 {
			batch, _ = json.Marshal(s.unconfirmed[:min(100, len(s.unconfirmed))])
		}
		return len(s.unconfirmed) > 0
	})
	return batch
}
