package telegram

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"egebot/bot/chat"
	"egebot/bot/queue"
)

const unavailableTries = 5

var errTooBig = &tgbotapi.Error{Code: http.StatusBadRequest, Message: "file is too big"}

// downloadAll fetches all of a message's files, or none.
func (c *Client) downloadAll(ctx context.Context, remote []queue.RemoteFile) ([]chat.File, chat.Trouble) {
	ctx, cancel := context.WithTimeout(ctx, c.timing.download)
	defer cancel()
	room := c.options.MaxFileSize
	files := make([]chat.File, len(remote))
	for i, each := range remote {
		if each.Size > room {
			return nil, chat.FileTooBig
		}
		data, err := c.fetch(ctx, each.ID, room)
		if says(err, errTooBig.Message) {
			return nil, chat.FileTooBig
		} else if err != nil {
			c.options.Log.Warn("a file cannot be downloaded", "error", err)
			return nil, chat.FileLost
		}
		if bytes.Contains(data, []byte(c.secret)) {
			data = []byte(c.mask(string(data)))
		}
		files[i] = chat.File{Name: each.Name, Data: data, Picture: each.Picture}
		room -= len(data)
	}
	return files, ""
}

func (c *Client) fetch(ctx context.Context, id string, limit int) (data []byte, err error) {
	unavailable := 0
	err = c.retry(ctx, "getFile", func() error {
		err := c.call(ctx, c.timing.transfer, func(api *tgbotapi.BotAPI) (err error) {
			data, err = c.download(api, id, limit)
			return err
		})
		// This one 400 covers both a wrong id and a passing fault.
		if says(err, "temporarily unavailable") {
			if unavailable++; unavailable < unavailableTries {
				return &failure{text: err.Error()}
			}
		}
		return err
	})
	return data, err
}

func (c *Client) download(api *tgbotapi.BotAPI, id string, limit int) ([]byte, error) {
	file, err := api.GetFile(tgbotapi.FileConfig{FileID: id})
	if err != nil {
		return nil, err
	}
	stream, err := c.open(api.Client, file.FilePath)
	if err != nil {
		return nil, err
	}
	defer stream.Close()
	// Room for the whole file at once spares the copies of a growing buffer.
	buffer := bytes.NewBuffer(make([]byte, 0, max(0, min(file.FileSize, limit))+bytes.MinRead))
	_, err = buffer.ReadFrom(io.LimitReader(stream, int64(limit)+1))
	data := buffer.Bytes()
	if len(data) > limit {
		return nil, errTooBig
	}
	if err == nil && file.FileSize != 0 && file.FileSize != len(data) { // a proxy's page, say
		return nil, errors.New("what came is not of the file's size")
	}
	return data, err
}

func (c *Client) open(link tgbotapi.HTTPClient, path string) (io.ReadCloser, error) {
	// A server run with --local names a file on its disk, in a folder called after
	// the token, with "~" for ":" on some disks. Any other local path is not a server's to ask for.
	if filepath.IsAbs(path) {
		folders := strings.ReplaceAll(filepath.ToSlash(filepath.Clean(path)), "~", ":")
		if !strings.Contains(folders, "/"+c.options.Token+"/") {
			return nil, &tgbotapi.Error{Code: http.StatusBadRequest, Message: "the server named a file outside its folder"}
		}
		file, err := os.Open(path)
		if err != nil {
			return nil, &tgbotapi.Error{Code: http.StatusBadRequest, Message: "the server's folder cannot be read: " + errors.Unwrap(err).Error()}
		}
		return file, nil
	}
	// The library's own link names Telegram's host, whatever the endpoint.
	address := c.options.APIURL + "/file/bot" + c.options.Token + "/" + (&url.URL{Path: path}).EscapedPath()
	request, err := http.NewRequest(http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	response, err := link.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode == http.StatusOK {
		return response.Body, nil
	}
	_ = response.Body.Close()
	if response.StatusCode == http.StatusNotFound {
		const advice = "a relay must pass /file/ on, and a self-hosted server must run with --local"
		return nil, &tgbotapi.Error{Code: http.StatusBadRequest, Message: "the file is not there; " + advice}
	}
	return nil, errors.New(response.Status)
}
