// Package picture draws a solver's figures as PNG images for a phone's screen.
// A figure's drawing lives in a file of its own and has one case in canvas.figure.
package picture

import (
	"bytes"
	"fmt"
	"image/png"

	"egebot/lessons"
	"egebot/solvers/task"
)

// Draw gives a figure as a PNG within Telegram's limits for a photo, or an
// error if it would not fit them. It is safe for concurrent use.
func Draw(texts *lessons.Store, figure task.Figure) ([]byte, error) {
	return paint(texts, func(c *canvas) error { return c.figure(figure) })
}

func (c *canvas) figure(figure task.Figure) (err error) {
	switch figure := figure.(type) {
	case task.NumberLine:
		err = c.numberLine(figure)
	case task.PositionTable:
		err = c.positionTable(figure)
	case task.StrategyTree:
		err = c.strategyTree(figure)
	case task.RoundedRectangle:
		err = c.roundedRectangle(figure)
	case task.Track:
		err = c.track(figure)
	case task.Graph:
		err = c.graph(figure)
	case task.Route:
		err = c.route(figure)
	case task.Chain:
		err = c.chain(figure)
	case task.CodeTree:
		err = c.codeTree(figure)
	case task.Schedule:
		err = c.schedule(figure)
	case task.Scatter:
		err = c.scatter(figure)
	case task.Plane:
		err = c.plane(figure)
	case task.Tapes:
		err = c.tapes(figure)
	default:
		err = fmt.Errorf("no drawing for %T", figure)
	}
	return err
}

// paint runs a drawing on a new canvas, and encodes the result.
func paint(texts *lessons.Store, drawing func(*canvas) error) ([]byte, error) {
	c, err := newCanvas(texts)
	if err != nil {
		return nil, err
	}
	if err = drawing(c); err == nil {
		err = c.fault
	}
	if err != nil {
		return nil, fmt.Errorf("draw a picture: %w", err)
	}
	var out bytes.Buffer
	// Telegram compresses a photo again, so time spent on its size is wasted.
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&out, indexed(c.pixels)); err != nil {
		return nil, fmt.Errorf("encode a picture: %w", err)
	}
	return out.Bytes(), nil
}
