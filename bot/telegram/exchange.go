package telegram

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
)

// maxResponse is well above a hundred updates of the greatest length.
const maxResponse = 32 << 20

// exchange is the HTTP client of one call.
type exchange struct {
	ctx    context.Context
	http   *http.Client
	status int
}

func (e *exchange) Do(request *http.Request) (*http.Response, error) {
	request = request.WithContext(e.ctx)
	if request.Header.Get("Content-Type") == "application/x-www-form-urlencoded" {
		if err := formToJSON(request); err != nil {
			return nil, err
		}
	}
	response, err := e.http.Do(request)
	if err != nil {
		return nil, err
	}
	e.status = response.StatusCode
	response.Body = http.MaxBytesReader(nil, response.Body, maxResponse)
	return response, nil
}

// formToJSON rewrites the library's form, in which a Russian letter takes six
// bytes, as JSON, in which it takes two. The Bot API reads both alike.
func formToJSON(request *http.Request) error {
	if err := request.ParseForm(); err != nil {
		return err
	}
	fields := make(map[string]string, len(request.PostForm))
	for name := range request.PostForm {
		fields[name] = request.PostForm.Get(name)
	}
	var body bytes.Buffer
	encoder := json.NewEncoder(&body)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(fields); err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	request.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(body.Bytes())), nil }
	request.Body, _ = request.GetBody()
	request.ContentLength = int64(body.Len())
	return nil
}
