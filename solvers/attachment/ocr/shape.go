package ocr

import (
	"image"
	"math"
	"slices"
)

// point is a place in a glyph's box: 0 is its left or top, and 1 its right or bottom.
type point struct{ x, y float64 }

// shape is a sign made of straight lines, which looks alike in every font.
type shape struct {
	sign string
	// mirrored is the sign that the same lines make when turned left to right.
	mirrored string
	// narrowest and widest bound its width over its height.
	narrowest, widest float64
	paths             [][]point
}

var shapes = []shape{
	{"<", ">", 0.65, 1.6, [][]point{{{1, 0}, {0, 0.5}, {1, 1}}}},
	{"≤", "≥", 0.55, 1.35, [][]point{{{1, 0}, {0, 0.37}, {1, 0.74}}, {{0, 1}, {1, 1}}}},
	{"≤", "≥", 0.55, 1.35, [][]point{{{1, 0}, {0, 0.42}, {1, 0.84}}, {{0, 1}, {1, 1}}}},
	{"≤", "≥", 0.55, 1.35, [][]point{{{1, 0}, {0, 0.32}, {1, 0.64}}, {{0, 1}, {1, 1}}}},
	{"≤", "≥", 0.55, 1.35, [][]point{{{1, 0}, {0, 0.36}, {1, 0.72}}, {{0, 0.64}, {1, 1}}}},
	{"+", "", 0.8, 1.25, [][]point{{{0, 0.5}, {1, 0.5}}, {{0.5, 0}, {0.5, 1}}}},
	{"×", "", 0.8, 1.25, [][]point{{{0, 0}, {1, 1}}, {{0, 1}, {1, 0}}}},
	{"=", "", 1.25, 4, [][]point{{{0, 0}, {1, 0}}, {{0, 1}, {1, 1}}}},
	{"≡", "", 0.9, 2, [][]point{{{0, 0}, {1, 0}}, {{0, 0.5}, {1, 0.5}}, {{0, 1}, {1, 1}}}},
	{"≠", "", 0.6, 1.4, [][]point{{{0, 0.33}, {1, 0.33}}, {{0, 0.67}, {1, 0.67}}, {{0.75, 0}, {0.25, 1}}}},
	{"≠", "", 0.6, 1.4, [][]point{{{0, 0.38}, {1, 0.38}}, {{0, 0.62}, {1, 0.62}}, {{0.75, 0}, {0.25, 1}}}},
	{"¬", "", 1.4, 3.5, [][]point{{{0, 0}, {1, 0}, {1, 1}}}},
	{"→", "", 1.4, 5, [][]point{{{0, 0.5}, {1, 0.5}}, {{0.75, 0}, {1, 0.5}, {0.75, 1}}}},
	{"∧", "", 0.55, 1.4, [][]point{{{0, 1}, {0.5, 0}, {1, 1}}}},
	{"∨", "", 0.55, 1.4, [][]point{{{0, 0}, {0.5, 1}, {1, 0}}}},
	{"/", `\`, 0.3, 0.7, [][]point{{{0, 1}, {1, 0}}}},
	{"∈", "", 0.7, 1.4, [][]point{{{1, 0}, {0.4, 0}, {0.1, 0.17}, {0, 0.5}, {0.1, 0.83}, {0.4, 1}, {1, 1}}, {{0, 0.5}, {1, 0.5}}}},
	{"*", "", 0.7, 1.3, [][]point{{{0.5, 0}, {0.5, 1}}, {{0, 0.25}, {1, 0.75}}, {{0, 0.75}, {1, 0.25}}}},
	{"*", "", 0.8, 1.3, [][]point{{{0.5, 0}, {0.5, 0.5}}, {{0, 0.35}, {0.5, 0.5}, {1, 0.35}}, {{0.2, 1}, {0.5, 0.5}, {0.8, 1}}}},
	{"λ", "", 0.55, 0.85, [][]point{{{0.1, 0.08}, {0.3, 0}, {0.5, 0.35}, {0.8, 0.95}, {1, 0.9}}, {{0.5, 0.37}, {0, 1}}}},
	{"(", ")", 0.15, 0.42, [][]point{{{1, 0}, {0.35, 0.18}, {0, 0.5}, {0.35, 0.82}, {1, 1}}}},
	{"[", "]", 0.15, 0.4, [][]point{{{1, 0}, {0, 0}, {0, 1}, {1, 1}}}},
	{"{", "}", 0.2, 0.5, [][]point{{{1, 0}, {0.5, 0.08}, {0.5, 0.42}, {0, 0.5}, {0.5, 0.58}, {0.5, 0.92}, {1, 1}}}},
	{"^", "", 0.8, 2.2, [][]point{{{0, 1}, {0.5, 0}, {1, 1}}}},
}

// match is how far a glyph is from a sign's lines, as a share of its size.
type match struct {
	sign   string
	misfit float64
}

// matches lists the signs that a glyph may be, the closest first.
func matches(g glyph) []match {
	var dots []point
	thickness, area := 0.0, 0
	for _, blob := range g.blobs {
		thickness, area = thickness+blob.Thickness()*float64(blob.Area), area+blob.Area
		for _, s := range blob.Strokes {
			for x := s.From; x < s.To; x++ {
				dots = append(dots, point{float64(int(x)-g.Min.X) + 0.5, float64(int(s.Y)-g.Min.Y) + 0.5})
			}
		}
	}
	thickness /= float64(area)
	width, height := float64(g.Dx()), float64(g.Dy())
	var found []match
	for _, s := range shapes {
		if width < s.narrowest*height || width > s.widest*height {
			continue
		}
		for i, sign := range []string{s.sign, s.mirrored} {
			// The middles of the lines keep half a thickness inside the box.
			place := func(p point) point {
				if i == 1 {
					p.x = 1 - p.x
				}
				return point{thickness/2 + p.x*(width-thickness), thickness/2 + p.y*(height-thickness)}
			}
			if sign != "" {
				found = append(found, match{sign, misfit(dots, s.paths, place, thickness) / math.Sqrt(width*height)})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b match) int { return int(1e6 * (a.misfit - b.misfit)) })
	return found
}

// misfit adds how far the ink strays from the lines, and how far the lines run from any ink.
func misfit(dots []point, paths [][]point, place func(point) point, thickness float64) float64 {
	const steps = 8
	strays := make([]float64, len(dots))
	for i := range strays {
		strays[i] = math.Inf(1)
	}
	var bare, samples float64
	for _, path := range paths {
		for i := 1; i < len(path); i++ {
			from, to := place(path[i-1]), place(path[i])
			dx, dy := to.x-from.x, to.y-from.y
			for j, dot := range dots {
				along := min(max(((dot.x-from.x)*dx+(dot.y-from.y)*dy)/(dx*dx+dy*dy+1e-9), 0), 1)
				strays[j] = min(strays[j], squared(dot, point{from.x + along*dx, from.y + along*dy}))
			}
			for step := range steps + 1 {
				at, nearest := point{from.x + dx*float64(step)/steps, from.y + dy*float64(step)/steps}, math.Inf(1)
				for _, dot := range dots {
					nearest = min(nearest, squared(dot, at))
				}
				gap := max(math.Sqrt(nearest)-0.7, 0)
				bare, samples = bare+gap*gap, samples+1
			}
		}
	}
	var stray float64
	for _, distance := range strays {
		gap := max(math.Sqrt(distance)-thickness/2, 0)
		stray += gap * gap
	}
	return math.Sqrt(stray/float64(len(dots))) + math.Sqrt(bare/samples)
}

func squared(a, b point) float64 { return (a.x-b.x)*(a.x-b.x) + (a.y-b.y)*(a.y-b.y) }

// isSlanted tells italics: their ink gathers into columns more tightly once it is leant back.
func isSlanted(glyphs []glyph) bool {
	const italic = 0.27
	box := boxOf(glyphs)
	tightness := func(lean float64) (sum int) {
		columns := make([]int, box.Dx()+2*box.Dy()+2)
		for _, g := range glyphs {
			for _, blob := range g.blobs {
				for _, s := range blob.Strokes {
					shift := box.Dy() - box.Min.X + int(math.Round(lean*float64(int(s.Y)-box.Min.Y)))
					for x := s.From; x < s.To; x++ {
						columns[int(x)+shift]++
					}
				}
			}
		}
		for _, count := range columns {
			sum += count * count
		}
		return sum
	}
	return 100*tightness(italic) > 106*max(tightness(0), tightness(-italic))
}

// hasPaleBar looks in a box for a line across it that is too pale to count as ink.
func hasPaleBar(grey *image.Gray, box image.Rectangle) bool {
	const pale = 222
	box = box.Intersect(grey.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		dark := 0
		for _, level := range grey.Pix[grey.PixOffset(box.Min.X, y):][:box.Dx()] {
			if level < pale {
				dark++
			}
		}
		if 10*dark > 7*box.Dx() {
			return true
		}
	}
	return false
}
