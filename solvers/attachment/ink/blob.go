// Package ink finds the shapes on a grey picture of a page: letters, the rules
// of tables, and figures.
package ink

import "image"

// maxStrokes bounds the work on a picture that is noise, not print. A full page has about 200,000.
const maxStrokes = 1_500_000

// Stroke is an unbroken stretch of ink in one row of pixels. To is past its end.
type Stroke struct{ Y, From, To int32 }

// Blob is a connected patch of ink.
type Blob struct {
	image.Rectangle
	// Strokes go down the rows, and along each.
	Strokes []Stroke
	Area    int
}

// Find lists the patches that are darker than a level. It finds none in noise.
func Find(grey *image.Gray, level uint8) []Blob {
	var strokes []Stroke
	var parents []int32
	root := func(i int32) int32 {
		for parents[i] != i {
			parents[i] = parents[parents[i]]
			i = parents[i]
		}
		return i
	}
	above := 0
	for y := range grey.Rect.Dy() {
		row, first := grey.Pix[y*grey.Stride:][:grey.Rect.Dx()], len(strokes)
		for x := 0; x < len(row); x++ {
			if row[x] >= level {
				continue
			}
			from := x
			for x < len(row) && row[x] < level {
				x++
			}
			stroke, id := Stroke{int32(y), int32(from), int32(x)}, int32(len(strokes))
			strokes, parents = append(strokes, stroke), append(parents, id)
			for above < first && strokes[above].To < stroke.From {
				above++
			}
			for i := above; i < first && strokes[i].From <= stroke.To; i++ {
				a, b := root(int32(i)), root(id)
				parents[max(a, b)] = min(a, b)
			}
		}
		if above = first; len(strokes) > maxStrokes {
			return nil
		}
	}
	var blobs []Blob
	index := make([]int32, len(strokes))
	for i, stroke := range strokes {
		first := root(int32(i))
		if first == int32(i) {
			index[i], blobs = int32(len(blobs)), append(blobs, Blob{})
		}
		blobs[index[first]].add(stroke)
	}
	return blobs
}

func (b *Blob) add(s Stroke) {
	b.Rectangle = b.Union(image.Rect(int(s.From), int(s.Y), int(s.To), int(s.Y)+1))
	b.Strokes = append(b.Strokes, s)
	b.Area += int(s.To - s.From)
}

// Mask has a byte for each pixel of the blob's box, which is 1 where there is ink.
func (b Blob) Mask() *image.Gray {
	mask := image.NewGray(b.Rectangle)
	for _, s := range b.Strokes {
		row := mask.Pix[mask.PixOffset(int(s.From), int(s.Y)):][:s.To-s.From]
		for i := range row {
			row[i] = 1
		}
	}
	return mask
}

// Thickness is the mean width of the blob's lines: its area over half of its outline.
func (b Blob) Thickness() float64 {
	shared, above := 0, 0
	for i, s := range b.Strokes {
		for b.Strokes[above].Y < s.Y-1 || b.Strokes[above].Y < s.Y && b.Strokes[above].To <= s.From {
			above++
		}
		for _, over := range b.Strokes[above:i] {
			if over.Y == s.Y || over.From >= s.To {
				break
			}
			shared += int(min(s.To, over.To) - max(s.From, over.From))
		}
	}
	return float64(b.Area) / float64(len(b.Strokes)+b.Area-shared)
}

// Erase whitens strokes, and the grey fringe round them.
func Erase(grey *image.Gray, strokes []Stroke) {
	const fringe = 2
	for _, s := range strokes {
		Whiten(grey, image.Rect(int(s.From), int(s.Y), int(s.To), int(s.Y)+1).Inset(-fringe))
	}
}

// Whiten clears a box.
func Whiten(grey *image.Gray, box image.Rectangle) {
	box = box.Intersect(grey.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := grey.Pix[grey.PixOffset(box.Min.X, y):][:box.Dx()]
		for i := range row {
			row[i] = 255
		}
	}
}

// Middle is a box's centre.
func Middle(box image.Rectangle) image.Point { return box.Min.Add(box.Max).Div(2) }
