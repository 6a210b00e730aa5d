// Package webpage writes the HTML files that the bot sends. They need no network
// and run no script, and their head tells the browser to allow neither.
package webpage

import (
	"bytes"
	"html/template"
	"sync"
)

// start opens a page and its head. Its argument is the title.
const start = `{{define "start"}}<!doctype html>
<html lang="ru">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>{{.}}</title>{{end}}`

// Layout is a set of templates, each of which may call "start".
type Layout func() (*template.Template, error)

// New parses the source when it is first used.
func New(source string) Layout {
	return sync.OnceValues(func() (*template.Template, error) { return template.New("").Parse(start + source) })
}

// Write fills the template of a name; "" is what stands outside any definition.
func (l Layout) Write(name string, data any) ([]byte, error) {
	parsed, err := l()
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = parsed.ExecuteTemplate(&out, name, data)
	return out.Bytes(), err
}
