package picture

import (
	"errors"
	"math"
	"slices"

	"egebot/solvers/task"
)

const (
	graphHeight              = 700
	ringRadiusX, ringRadiusY = 330, 250
	vertexRadius             = 38
	graphRowHeight           = 58
	graphCellWidth           = 104
	maxVertices              = 16
)

type point struct{ x, y float64 }

// towards gives the point at a distance along the line to another.
func (p point) towards(q point, distance float64) point {
	share := distance / p.distance(q)
	return point{p.x + share*(q.x-p.x), p.y + share*(q.y-p.y)}
}

func (p point) distance(q point) float64 { return math.Hypot(q.x-p.x, q.y-p.y) }

func (p point) around(w, h float64) box { return box{p.x - w/2, p.y - h/2, w, h} }

// graph puts the vertices on a ring, where no edge can pass through one.
func (c *canvas) graph(g task.Graph) error {
	isStray := func(e task.Edge) bool {
		return e.From == e.To || min(e.From, e.To) < 0 || max(e.From, e.To) >= len(g.Vertices)
	}
	if len(g.Vertices) == 0 {
		return errEmpty
	}
	if len(g.Vertices) > maxVertices || slices.ContainsFunc(g.Edges, isStray) {
		return errors.New("the graph has too many vertices, or an edge that joins no two of them")
	}
	if err := c.begin(graphHeight+graphRowHeight*float64(len(g.Table)), g.Legend); err != nil {
		return err
	}
	places, marks := make([]point, len(g.Vertices)), make([]point, len(g.Vertices))
	for vertex, seat := range seats(g) {
		sin, cos := math.Sincos(2 * math.Pi * float64(seat) / float64(len(places)))
		places[vertex] = point{pictureWidth/2 - ringRadiusX*cos, margin + graphHeight/2 - ringRadiusY*sin}
		marks[vertex] = point{places[vertex].x - 98*cos, places[vertex].y - 66*sin}
	}
	for _, edge := range g.Edges {
		c.edge(places[edge.From], places[edge.To], edge.Focus, g.Directed)
	}
	for i, edge := range g.Edges {
		if edge.Label != "" {
			b := labelPlace(g.Edges, i, places).around(c.width(edge.Label, markStyle)+14, 34)
			c.fill(b, paper)
			c.label(edge.Label, markStyle, b)
		}
	}
	for i, vertex := range g.Vertices {
		c.DrawCircle(places[i].x, places[i].y, vertexRadius)
		c.SetColor(fillOf(vertex))
		c.FillPreserve()
		c.pen(vertex.Focus)
		c.Stroke()
		c.label(vertex.Text, valueStyle, places[i].around(2*vertexRadius, 2*vertexRadius))
		c.label(vertex.Mark, titleStyle, marks[i].around(120, 40))
	}
	c.graphTable(g.Table)
	return nil
}

func (c *canvas) pen(inFocus bool) {
	c.SetColor(faintInk)
	c.SetLineWidth(3)
	if inFocus {
		c.SetColor(warning)
		c.SetLineWidth(7)
	}
}

func (c *canvas) edge(from, to point, inFocus, directed bool) {
	const headLength, headSlope = 26, 0.4
	tip, base := to.towards(from, vertexRadius), to.towards(from, vertexRadius+headLength)
	end := to
	if c.pen(inFocus); directed {
		dx, dy := headSlope*(tip.y-base.y), headSlope*(base.x-tip.x)
		c.MoveTo(tip.x, tip.y)
		c.LineTo(base.x+dx, base.y+dy)
		c.LineTo(base.x-dx, base.y-dy)
		c.Fill()
		end = base
	}
	c.DrawLine(from.x, from.y, end.x, end.y)
	c.Stroke()
}

// labelPlace finds the spot near an edge's middle that is farthest from the lines that cross it.
func labelPlace(edges []task.Edge, index int, places []point) (best point) {
	const enough = 45
	from, to, widest := places[edges[index].From], places[edges[index].To], -1.0
	for _, share := range []float64{0.5, 0.4, 0.6, 0.3, 0.7} {
		spot, room := from.towards(to, share*from.distance(to)), float64(enough)
		for i, other := range edges {
			if a, b := places[other.From], places[other.To]; i != index {
				room = min(room, math.Abs((b.x-a.x)*(spot.y-a.y)-(b.y-a.y)*(spot.x-a.x))/a.distance(b))
			}
		}
		if room > widest {
			best, widest = spot, room
		}
	}
	return best
}

func (c *canvas) graphTable(table [][]task.Cell) {
	for row, cells := range table {
		width := min(math.Floor(innerWidth/float64(len(cells))), graphCellWidth)
		left := (pictureWidth - width*float64(len(cells))) / 2
		for column, cell := range cells {
			b := box{left + width*float64(column), margin + graphHeight + graphRowHeight*float64(row), width, graphRowHeight}
			if c.tile(b, cell); row == 0 || column == 0 {
				c.label(cell.Text, titleStyle, b)
			} else {
				c.label(cell.Text, markStyle, b)
			}
		}
	}
}

// seats gives each vertex its place on the ring. It moves one vertex at a time for as long as that untangles the edges.
func seats(g task.Graph) []int {
	ring := make([]int, len(g.Vertices))
	for i := range ring {
		ring[i] = i
	}
	for least, improved := tangle(g.Edges, ring), true; improved; {
		improved = false
		for from := range ring {
			for to := range ring {
				moved := slices.Insert(slices.Delete(slices.Clone(ring), from, from+1), to, ring[from])
				if cost := tangle(g.Edges, moved); cost < least {
					ring, least, improved = moved, cost, true
				}
			}
		}
	}
	return seatsOn(ring)
}

// seatsOn counts from the first vertex, which stands on the left.
func seatsOn(ring []int) []int {
	seats, first := make([]int, len(ring)), slices.Index(ring, 0)
	for i, vertex := range ring {
		seats[vertex] = (i - first + len(ring)) % len(ring)
	}
	return seats
}

// tangle weighs the crossings of the edges, and their lengths.
func tangle(edges []task.Edge, ring []int) (cost int) {
	seat := seatsOn(ring)
	for i, e := range edges {
		low, high := min(seat[e.From], seat[e.To]), max(seat[e.From], seat[e.To])
		cost += min(high-low, len(ring)-high+low)
		for _, other := range edges[:i] {
			a, b := min(seat[other.From], seat[other.To]), max(seat[other.From], seat[other.To])
			if low < a && a < high && high < b || a < low && low < b && b < high {
				cost += len(ring)
			}
		}
	}
	return cost
}
