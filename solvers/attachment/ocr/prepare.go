package ocr

import (
	"image"
	"math"
	"slices"

	"egebot/solvers/attachment/ink"
)

const (
	// letterHeight is the height that small letters are brought to, in pixels.
	letterHeight = 20
	// maxPrepared bounds the pixels that Tesseract is given, and so its time.
	maxPrepared = 12_000_000
	// LongestSide is that of a picture. Tesseract takes none past 32767.
	LongestSide = 30_000
	// inkLevel parts letters from paper once the light is even.
	inkLevel = 195
)

// prepare makes an evenly lit picture into what Tesseract was trained on: letters
// of a middling size, in level lines. The two share their centre,
// and scale is how much larger the new one is.
func prepare(grey *image.Gray, letter int) (clean *image.Gray, scale float64) {
	scale = 1
	if letter > 0 {
		scale = min(max(letterHeight/float64(letter), 0.3), 4)
	}
	return resample(grey, slopeOf(grey), scale)
}

// usualHeight is that of the small letters, of which Russian has far more than of any others.
func usualHeight(blobs []ink.Blob) int { return median(heightsOf(blobs)) }

// smallHeight is that of the smaller type, where a page is pasted together from two.
func smallHeight(blobs []ink.Blob) int {
	heights := heightsOf(blobs)
	usual := median(heights)
	if usual > 0 && 100*heights[len(heights)/5] < 85*usual {
		return max(heights[len(heights)/5], usual*6/10)
	}
	return usual
}

func heightsOf(blobs []ink.Blob) []int {
	const shortest = 5 // below this it is a dot or a speck
	var heights []int
	for _, blob := range blobs {
		if blob.Dy() >= shortest && 3*blob.Dx() > blob.Dy() && blob.Dy() < 300 {
			heights = append(heights, blob.Dy())
		}
	}
	return heights
}

// median sorts the numbers, and is 0 if there are none.
func median(numbers []int) int {
	if len(numbers) == 0 {
		return 0
	}
	slices.Sort(numbers)
	return numbers[len(numbers)/2]
}

// tiles cuts a picture into squares, and gives each one's median and mean.
func tiles(grey *image.Gray, side int) (medians *image.Gray, means []int) {
	medians = image.NewGray(image.Rect(0, 0, (grey.Rect.Dx()+side-1)/side, (grey.Rect.Dy()+side-1)/side))
	for i := range medians.Pix {
		corner := image.Pt(i%medians.Stride, i/medians.Stride).Mul(side)
		tile := image.Rectangle{corner, corner.Add(image.Pt(side, side))}.Intersect(grey.Rect)
		var counts [256]int
		sum, area := 0, tile.Dx()*tile.Dy()
		for y := tile.Min.Y; y < tile.Max.Y; y++ {
			for _, level := range grey.Pix[y*grey.Stride:][tile.Min.X:tile.Max.X] {
				counts[level]++
				sum += int(level)
			}
		}
		for below := counts[0]; 2*below < area; below += counts[medians.Pix[i]] {
			medians.Pix[i]++
		}
		means = append(means, sum/area)
	}
	return medians, means
}

// evenOut turns a dark theme light, and takes out shadows and tinted paper.
// Letters cover less than half of a tile, so its median is the background.
func evenOut(grey *image.Gray) {
	side := max(48, min(grey.Rect.Dx(), grey.Rect.Dy())/24)
	paper, means := tiles(grey, side)
	lighter := 0
	for i, mean := range means {
		const faint = 3
		if excess := mean - int(paper.Pix[i]); excess > faint {
			lighter++
		} else if excess < -faint {
			lighter--
		}
	}
	if lighter > 0 {
		for _, pixels := range [][]uint8{grey.Pix, paper.Pix} {
			for i := range pixels {
				pixels[i] = ^pixels[i]
			}
		}
	}
	paper = withoutBlots(paper)
	for i, level := range grey.Pix {
		x, y := float64(i%grey.Stride)/float64(side)-0.5, float64(i/grey.Stride)/float64(side)-0.5
		grey.Pix[i] = uint8(min(255*(float64(level)+1)/(sample(paper, x, y)+1), 255))
	}
}

// withoutBlots lightens the tiles that are far darker than those near them. No
// shadow is so sharp: it is a painted box, which must not pass for blank paper.
func withoutBlots(paper *image.Gray) *image.Gray {
	const reach = 2
	out := image.NewGray(paper.Rect)
	for i, level := range paper.Pix {
		near := image.Rect(0, 0, 1, 1).Add(image.Pt(i%paper.Stride, i/paper.Stride)).Inset(-reach).Intersect(paper.Rect)
		lightest := level
		for y := near.Min.Y; y < near.Max.Y; y++ {
			lightest = max(lightest, slices.Max(paper.Pix[y*paper.Stride:][near.Min.X:near.Max.X]))
		}
		if out.Pix[i] = level; int(level) < int(lightest)*55/100 {
			out.Pix[i] = lightest
		}
	}
	return out
}

// darken makes grey or faded print nearly black, so that its thin strokes count as ink.
func darken(grey *image.Gray) {
	const black, mostGain = 60, 1.8
	var counts [256]int
	dark := 0
	for _, level := range grey.Pix {
		if level < inkLevel {
			counts[level]++
			dark++
		}
	}
	deepest := 0
	for below := counts[0]; 10*below < dark; below += counts[deepest] {
		deepest++
	}
	if deepest <= black {
		return
	}
	gain := min(float64(255-black)/float64(255-deepest), mostGain)
	for i, level := range grey.Pix {
		grey.Pix[i] = uint8(max(0, 255-gain*float64(255-level)))
	}
}

// sample gives the level between pixels. Past the edge it repeats the edge.
func sample(grey *image.Gray, x, y float64) float64 {
	right, bottom := grey.Rect.Dx()-1, grey.Rect.Dy()-1
	x, y = min(max(x, 0), float64(right)), min(max(y, 0), float64(bottom))
	column, row := int(x), int(y)
	along := func(row int) float64 {
		line := grey.Pix[row*grey.Stride:]
		near, far := float64(line[column]), float64(line[min(column+1, right)])
		return near + (far-near)*(x-float64(column))
	}
	upper := along(row)
	return upper + (along(min(row+1, bottom))-upper)*(y-float64(row))
}

// slopeOf finds the slope at which ink gathers most tightly into lines.
func slopeOf(grey *image.Gray) (slope float64) {
	const steepest, step, samples = 0.1, 0.0025, 1_000_000
	width := grey.Rect.Dx()
	var dark []image.Point
	for x := 0; x < width; x += 1 + len(grey.Pix)/samples {
		for y := range grey.Rect.Dy() {
			if grey.Pix[y*grey.Stride+x] < inkLevel {
				dark = append(dark, image.Pt(x, y))
			}
		}
	}
	tightest := -1
	for i := range 2*int(steepest/step) + 1 {
		tried := step * float64((i+1)/2*(i%2*2-1)) // level first, then ever steeper
		lift := steepest * float64(width)
		rows := make([]int, grey.Rect.Dy()+2*int(lift)+3)
		for _, point := range dark {
			rows[point.Y+int(lift-tried*float64(point.X))]++
		}
		tightness := 0
		for _, count := range rows {
			tightness += count * count
		}
		if tightness > tightest {
			slope, tightest = tried, tightness
		}
	}
	return slope
}

// resample levels and scales a picture, and gives it a white margin.
func resample(grey *image.Gray, slope, scale float64) (*image.Gray, float64) {
	const margin = 8
	sin, cos := math.Sincos(math.Atan(slope))
	w, h := float64(grey.Rect.Dx()), float64(grey.Rect.Dy())
	width, height := w+h*math.Abs(sin)+2*margin, h+w*math.Abs(sin)+2*margin
	scale = min(scale, math.Sqrt(maxPrepared/(width*height)), LongestSide/max(width, height))
	out := image.NewGray(image.Rect(0, 0, int(width*scale)+1, int(height*scale)+1))
	for i := range out.Pix {
		u, v := float64(i%out.Stride)/scale-width/2, float64(i/out.Stride)/scale-height/2
		out.Pix[i] = 255
		if x, y := w/2+u*cos-v*sin, h/2+u*sin+v*cos; x > -1 && x < w && y > -1 && y < h {
			out.Pix[i] = sharpSample(grey, x, y)
		}
	}
	return out, scale
}

// sharpSample is sample by the Catmull-Rom spline, which keeps the thin strokes of small type.
func sharpSample(grey *image.Gray, x, y float64) uint8 {
	column, row := int(x), int(y)
	if column < 1 || row < 1 || column+2 >= grey.Rect.Dx() || row+2 >= grey.Rect.Dy() {
		return uint8(sample(grey, x, y) + 0.5)
	}
	const paper = 250
	if near := grey.Pix[row*grey.Stride+column:]; min(near[0], near[1], near[grey.Stride], near[grey.Stride+1]) > paper {
		return 255
	}
	spline := func(a, b, c, d, t float64) float64 { return b + t*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))/2 }
	var rows [4]float64
	for i := range rows {
		p := grey.Pix[(row-1+i)*grey.Stride+column-1:]
		rows[i] = spline(float64(p[0]), float64(p[1]), float64(p[2]), float64(p[3]), x-float64(column))
	}
	return uint8(min(max(spline(rows[0], rows[1], rows[2], rows[3], y-float64(row)), 0), 255))
}

// Turned gives a picture after a quarter turn clockwise.
func Turned(grey *image.Gray) *image.Gray {
	width, height := grey.Rect.Dx(), grey.Rect.Dy()
	out := image.NewGray(image.Rect(0, 0, height, width))
	for y := range height {
		for x, level := range grey.Pix[y*grey.Stride:][:width] {
			out.Pix[x*out.Stride+height-1-y] = level
		}
	}
	return out
}

// isSideways tells lines that run down the page: a letter's nearest neighbour is then above or below it.
func isSideways(blobs []ink.Blob, letter int) bool {
	const sampled = 200
	across, down := 0, 0
	for i := 0; i < len(blobs); i += 1 + len(blobs)/sampled {
		nearest, least := image.Point{}, 4*letter*letter
		for j, other := range blobs {
			step := ink.Middle(other.Rectangle).Sub(ink.Middle(blobs[i].Rectangle))
			if distance := step.X*step.X + step.Y*step.Y; j != i && distance < least {
				nearest, least = step, distance
			}
		}
		if nearest.X*nearest.X > nearest.Y*nearest.Y {
			across++
		} else if nearest.Y != 0 {
			down++
		}
	}
	return down > 20 && down > 2*across
}
