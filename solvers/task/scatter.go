package task

// Scatter shows groups of points, each in its own colour.
type Scatter struct {
	Groups [][]Place
	// Centres are ringed, and numbered from 1.
	Centres []Place
	Crossed []Place
	Legend  []LegendEntry
}

func (Scatter) isFigure() {}
