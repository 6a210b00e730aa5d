package chat

import (
	"context"

	"egebot/lessons"
)

type progressKey struct{}

// WithProgress is how a transport offers to show how far long work has got.
func WithProgress(ctx context.Context, show func(lessons.Markup)) context.Context {
	return context.WithValue(ctx, progressKey{}, show)
}

// ShowProgress may do nothing. The text is neither stored nor sure to arrive.
func ShowProgress(ctx context.Context, text lessons.Markup) {
	if show, ok := ctx.Value(progressKey{}).(func(lessons.Markup)); ok {
		show(text)
	}
}
