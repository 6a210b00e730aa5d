package picture

import (
	"image/color"
	"math"
	"testing"

	"egebot/solvers/task"
)

func TestARoundedRectangleIsDrawnToScale(t *testing.T) {
	for name, figure := range map[string]task.RoundedRectangle{
		"rounded": {Width: 10, Height: 7, Radii: [4]int{3, 0, 2, 1}},
		"circle":  {Width: 1000, Height: 1000, Radii: [4]int{500, 500, 500, 500}},
		"tall":    {Width: 1, Height: 1000},
		"flat":    {Width: 1000, Height: 1},
	} {
		picture := drawn(t, name, figure)
		areas, size := map[color.Color]float64{}, picture.Bounds().Size()
		for i := range size.X * size.Y {
			areas[color.RGBAModel.Convert(picture.At(i%size.X, i/size.X))]++
		}
		want := 0.0
		for _, radius := range figure.Radii {
			want += (1 - math.Pi/4) * float64(radius*radius) / float64(figure.Width*figure.Height)
		}
		if got := areas[lossShades[1]] / (areas[lossShades[1]] + areas[winShades[0]] + 1); math.Abs(got-want) > 0.015 {
			t.Errorf("%s: %.3f of the area is cut off, want %.3f", name, got, want)
		}
	}
}

func TestATrackShowsEachCarsHeading(t *testing.T) {
	const out = 105 // along each axis, to the arrow's head
	picture := drawn(t, "track", task.Track{
		Loops: [2]int64{4, 1e9}, Speeds: [2]int64{1e9, 5}, Headings: [2]task.Heading{task.UpRight, task.DownRight},
	})
	for offset, want := range map[[2]int]color.RGBA{{out, -out}: winShades[2], {out, out}: lossShades[2], {-out, -out}: grey, {-out, out}: grey} {
		if got := color.RGBAModel.Convert(picture.At(trackCentreX+offset[0], trackCentreY+offset[1])); got != want {
			t.Errorf("at %v from the centre is %v, want %v", offset, got, want)
		}
	}
}
