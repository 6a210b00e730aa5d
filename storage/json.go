package storage

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"
)

// jsonColumn writes a list as JSON text, and scans it back.
type jsonColumn[T any] struct{ list *[]T }

func asJSON[T any](list *[]T) jsonColumn[T] { return jsonColumn[T]{list} }

func (c jsonColumn[T]) Value() (driver.Value, error) {
	if len(*c.list) == 0 {
		return "[]", nil
	}
	text, err := json.Marshal(c.list)
	return string(text), err
}

func (c jsonColumn[T]) Scan(value any) error {
	return json.Unmarshal(fmt.Appendf(nil, "%s", value), c.list)
}
