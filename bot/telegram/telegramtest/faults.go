package telegramtest

import (
	"encoding/json"
	"net/http"
)

// Fail answers a method's next calls with these handlers, one each, instead of
// carrying them out. A nil handler lets its call through. Files are "download".
func (s *Server) Fail(method string, faults ...http.HandlerFunc) {
	s.change(func() { s.faults[method] = append(s.faults[method], faults...) })
}

// AwaitFaults waits until a method has met all its faults.
func (s *Server) AwaitFaults(method string) {
	s.t.Helper()
	s.await("the faults of "+method, func() bool { return len(s.faults[method]) == 0 })
}

func (s *Server) takeFault(method string) (fault http.HandlerFunc) {
	s.change(func() {
		if waiting := s.faults[method]; len(waiting) > 0 {
			fault, s.faults[method] = waiting[0], waiting[1:]
		}
	})
	return fault
}

func answer(status int, body Object) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_ = json.NewEncoder(w).Encode(body)
	}
}

// Result is a success.
func Result(value any) http.HandlerFunc {
	return answer(http.StatusOK, Object{"ok": true, "result": value})
}

// Refusal is an error of the Bot API.
func Refusal(code int, description string) http.HandlerFunc {
	return answer(code, Object{"ok": false, "error_code": code, "description": description})
}

// TooFast is a 429.
func TooFast(seconds int) http.HandlerFunc {
	return answer(http.StatusTooManyRequests, Object{
		"ok": false, "error_code": http.StatusTooManyRequests, "description": "Too Many Requests",
		"parameters": Object{"retry_after": seconds},
	})
}

// Page is a proxy's error page, which repeats the address and so the token.
func Page(status int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		http.Error(w, "<h1>No way to "+r.URL.Path+"</h1>", status)
	}
}

// Drop closes the connection.
func Drop(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

// Hang says nothing until the client gives up.
func Hang(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }
