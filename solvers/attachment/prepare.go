package attachment

import (
	"image"
	"image/draw"
	"math"
	"slices"
)

const (
	// lineHeight is the height of the small letters, in pixels, that Tesseract reads best.
	lineHeight = 16
	// maxPrepared bounds the pixels that Tesseract is given, and so its time.
	maxPrepared = 12_000_000
	// inkLevel parts letters from paper once the light is even.
	inkLevel = 170
)

// prepare makes a picture into what Tesseract was trained on: black letters of
// a middling size, in level lines, on even white. It is first given so many
// quarter turns.
func prepare(picture image.Image, turns int) *image.Gray {
	grey := image.NewGray(image.Rectangle{Max: picture.Bounds().Size()})
	if photo, ok := picture.(*image.YCbCr); ok {
		for y := range grey.Rect.Dy() {
			copy(grey.Pix[y*grey.Stride:][:grey.Stride], photo.Y[y*photo.YStride:])
		}
	} else {
		draw.Draw(grey, grey.Rect, image.White, image.Point{}, draw.Src)
		draw.Draw(grey, grey.Rect, picture, picture.Bounds().Min, draw.Over)
	}
	for range turns {
		grey = turned(grey)
	}
	evenOut(grey)
	slope, height := measureLines(grey)
	scale := 1.0
	if height > 0 {
		scale = min(max(lineHeight/float64(height), 0.4), 4)
	}
	return resample(grey, slope, scale)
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
		if ink := mean - int(paper.Pix[i]); ink > faint {
			lighter++
		} else if ink < -faint {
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
	for i, level := range grey.Pix {
		x, y := float64(i%grey.Stride)/float64(side)-0.5, float64(i/grey.Stride)/float64(side)-0.5
		grey.Pix[i] = uint8(min(255*(float64(level)+1)/(sample(paper, x, y)+1), 255))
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

// measureLines finds the slope at which ink gathers most tightly into lines,
// and the usual height of those lines.
func measureLines(grey *image.Gray) (slope float64, height int) {
	const steepest, step, samples = 0.1, 0.0025, 1_000_000
	width := grey.Rect.Dx()
	var ink []image.Point
	for x := 0; x < width; x += 1 + len(grey.Pix)/samples {
		for y := range grey.Rect.Dy() {
			if grey.Pix[y*grey.Stride+x] < inkLevel {
				ink = append(ink, image.Pt(x, y))
			}
		}
	}
	var best []int
	tightest := -1
	for i := range 2*int(steepest/step) + 1 {
		tried := step * float64((i+1)/2*(i%2*2-1)) // level first, then ever steeper
		lift := steepest * float64(width)
		rows := make([]int, grey.Rect.Dy()+2*int(lift)+3)
		for _, point := range ink {
			rows[point.Y+int(lift-tried*float64(point.X))]++
		}
		tightness := 0
		for _, count := range rows {
			tightness += count * count
		}
		if tightness > tightest {
			slope, best, tightest = tried, rows, tightness
		}
	}
	return slope, usualRun(best)
}

// usualRun is the median length of the runs of rows that have ink.
func usualRun(rows []int) int {
	const shortest = 4 // below this it is a rule or a speck
	var runs []int
	run, least := 0, slices.Max(rows)/5
	for _, count := range append(rows, 0) {
		if count > least {
			run++
			continue
		}
		if run >= shortest {
			runs = append(runs, run)
		}
		run = 0
	}
	if len(runs) == 0 {
		return 0
	}
	slices.Sort(runs)
	return runs[len(runs)/2]
}

// resample levels and scales a picture, and gives it a white margin.
func resample(grey *image.Gray, slope, scale float64) *image.Gray {
	const margin, longestSide = 8, 30_000 // Tesseract takes no side past 32767
	sin, cos := math.Sincos(math.Atan(slope))
	w, h := float64(grey.Rect.Dx()), float64(grey.Rect.Dy())
	width, height := w+h*math.Abs(sin)+2*margin, h+w*math.Abs(sin)+2*margin
	scale = min(scale, math.Sqrt(maxPrepared/(width*height)), longestSide/max(width, height))
	out := image.NewGray(image.Rect(0, 0, int(width*scale)+1, int(height*scale)+1))
	for i := range out.Pix {
		u, v := float64(i%out.Stride)/scale-width/2, float64(i/out.Stride)/scale-height/2
		out.Pix[i] = 255
		if x, y := w/2+u*cos-v*sin, h/2+u*sin+v*cos; x > -1 && x < w && y > -1 && y < h {
			out.Pix[i] = uint8(sample(grey, x, y) + 0.5)
		}
	}
	return out
}
