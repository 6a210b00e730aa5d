package grammar

import (
	"errors"
	"reflect"
)

// ErrConflict says that two phrases give one thing different values.
var ErrConflict = errors.New("two phrases disagree")

// Merge gathers what several phrases say. T is a struct of exported fields, of
// which each phrase sets a few. Slices are joined, in order. Any other field may
// be set many times, but only to one value; make it a pointer if zero is a value.
func Merge[T any](parts ...T) (T, error) {
	var whole T
	target := reflect.ValueOf(&whole).Elem()
	for _, part := range parts {
		source := reflect.ValueOf(part)
		for i := range source.NumField() {
			switch known, told := target.Field(i), source.Field(i); {
			case told.IsZero():
			case told.Kind() == reflect.Slice:
				known.Set(reflect.AppendSlice(known, told))
			case known.IsZero():
				known.Set(told)
			case !reflect.DeepEqual(known.Interface(), told.Interface()):
				return whole, ErrConflict
			}
		}
	}
	return whole, nil
}
