package rewriting

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"slices"
	"sort"
	"strings"
)

// errEndless says that a program is certain never to stop.
var errEndless = errors.New("the program never stops")

type action int

const (
	replace action = iota
	branch
	loop
)

// step is a command of the Editor. A branch has a Body and an Otherwise, and a loop a Body.
type step struct {
	Action          action
	From, To        string
	If              check
	Body, Otherwise []step
}

// check holds if all the looks of any of its groups do.
type check [][]look

// look is «нашлось (Text)», or its denial.
type look struct {
	Text   string
	Absent bool
}

type editor struct {
	program []step
	// everywhere makes a replacement change every occurrence, and not just the first.
	everywhere bool
}

// allSteps lists the commands at every depth.
func allSteps(program []step) []step {
	var all []step
	for _, s := range program {
		all = slices.Concat(all, []step{s}, allSteps(s.Body), allSteps(s.Otherwise))
	}
	return all
}

// sought lists the strings that a program looks for.
func (e editor) sought() []string {
	var texts []string
	for _, s := range allSteps(e.program) {
		if s.Action == replace {
			texts = append(texts, s.From)
		}
		for _, l := range slices.Concat(s.If...) {
			texts = append(texts, l.Text)
		}
	}
	return texts
}

func (e editor) isOneLoop() bool { return len(e.program) == 1 && e.program[0].Action == loop }

// editing is a run of the Editor.
type editing struct {
	editor
	*budget
	// spare is a buffer for the next text.
	text, spare []byte
	// intact counts the last symbols, which no replacement has touched.
	intact int
	// onPass, if set, is called before each pass of an outer loop. It may finish the text.
	onPass func() (isDone bool)
}

func (e editor) run(text string, b *budget) (string, error) {
	run := editing{editor: e, budget: b, text: []byte(text)}
	err := run.perform(e.program, true)
	return string(run.text), err
}

func (e *editing) index(text string) int {
	at := bytes.Index(e.text, []byte(text))
	if e.left -= searchCost + at; at < 0 {
		e.left -= len(e.text)
	}
	return at
}

func (e *editing) holds(c check) bool {
	return slices.ContainsFunc(c, func(group []look) bool {
		return !slices.ContainsFunc(group, func(l look) bool { return e.index(l.Text) >= 0 == l.Absent })
	})
}

func (e *editing) perform(program []step, isOuter bool) (err error) {
	for _, s := range program {
		switch {
		case s.Action == replace:
			err = e.replace(s)
		case s.Action == loop:
			err = e.repeat(s, isOuter)
		case e.holds(s.If):
			err = e.perform(s.Body, false)
		default:
			err = e.perform(s.Otherwise, false)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (e *editing) replace(s step) error {
	switch at := e.index(s.From); {
	case at < 0:
		return nil
	case e.everywhere:
		e.left -= len(e.text) * 4
		e.text, e.spare, e.intact = replaceAll(e.spare[:0], e.text, s), e.text, 0
	default:
		end := at + len(s.From)
		e.left -= (len(e.text) - end) / 32 // moving bytes is far quicker than searching them
		e.intact = min(e.intact, len(e.text)-end)
		e.text = slices.Replace(e.text, at, end, []byte(s.To)...)
	}
	if len(e.text) > maxGrowth {
		return errOverwork
	}
	return nil
}

// replaceAll appends the changed text to out. It takes a run of occurrences
// at one go, which on these strings is several times as fast as bytes.ReplaceAll.
func replaceAll(out, text []byte, s step) []byte {
	from := []byte(s.From)
	for {
		at := bytes.Index(text, from)
		if at < 0 {
			return append(out, text...)
		}
		// A text that equals itself moved by one occurrence is a run of them.
		rest := text[at:]
		count := sort.Search(len(rest)/len(from), func(more int) bool {
			return !bytes.Equal(rest[len(from):(more+1)*len(from)], rest[:more*len(from)])
		})
		out, text = append(append(out, text[:at]...), strings.Repeat(s.To, count)...), rest[count*len(from):]
	}
}

// repeat finds an endless cycle by comparing the string with that of the last pass numbered by a power of two.
func (e *editing) repeat(s step, isOuter bool) error {
	var earlier []byte
	for pass := 1; e.holds(s.If); pass++ {
		if pass > 1 && bytes.Equal(earlier, e.text) {
			return errEndless
		}
		if pass&(pass-1) == 0 {
			earlier = append(earlier[:0], e.text...)
		}
		if isOuter && e.onPass != nil && e.onPass() {
			return nil
		}
		if err := e.spend(searchCost); err != nil {
			return err
		}
		if err := e.perform(s.Body, false); err != nil {
			return err
		}
	}
	return nil
}

// rememberedPasses is how many strings of one run are looked up and kept with its result.
const rememberedPasses = 12

// growing runs the Editor on strings whose one run of a symbol grows by one each time.
//
// While the end of that run is untouched, and as long as anything sought, the
// Editor cannot tell how long the run is. So each string takes up the work where
// the last one's run was about to be used up. After that it often comes to a
// string that an earlier one came to, whose result is known.
type growing struct {
	editor
	symbol         byte
	suffix, ending string
	saved          []byte
	savedIntact    int
	// buffers are kept from one run for the next.
	buffers     [2][]byte
	results     map[[sha256.Size]byte]string
	savedBefore map[string]bool
	// repeats is set once the work is taken up as it was before: no longer string has a new result.
	repeats bool
}

func (e editor) growing(symbol byte, suffix string) *growing {
	needed := len(slices.MaxFunc(e.sought(), func(a, b string) int { return len(a) - len(b) }))
	return &growing{
		editor: e, symbol: symbol, suffix: suffix, ending: strings.Repeat(string(symbol), needed) + suffix,
		results: map[[sha256.Size]byte]string{}, savedBefore: map[string]bool{},
	}
}

func (g *growing) run(text string, b *budget) (string, error) {
	run := editing{editor: g.editor, budget: b, intact: len(text), spare: g.buffers[1]}
	if g.saved == nil {
		run.text = g.buffers[0][:0]
		run.text = append(run.text, text...)
	} else {
		run.text, run.intact = slices.Insert(g.saved, len(g.saved)-len(g.suffix), g.symbol), g.savedIntact+1
		g.saved = nil
	}
	var met [][sha256.Size]byte
	if strings.HasSuffix(text, g.ending) {
		run.onPass = func() bool {
			if run.intact >= len(g.ending) {
				g.saved, g.savedIntact = append(g.saved[:0], run.text...), run.intact
				return false
			}
			if len(met) == rememberedPasses || g.everywhere {
				return false
			}
			met, b.left = append(met, sha256.Sum256(run.text)), b.left-len(run.text)
			result, isKnown := g.results[met[len(met)-1]]
			if isKnown {
				run.text = []byte(result)
			}
			return isKnown
		}
	}
	err := run.perform(g.program, true)
	result := string(run.text)
	g.buffers = [2][]byte{run.text, run.spare}
	for _, each := range met {
		if err == nil && len(result) <= maxAnswer {
			g.results[each] = result
		}
	}
	if g.saved != nil && len(g.saved) <= maxAnswer {
		g.repeats = g.repeats || g.savedBefore[string(g.saved)]
		g.savedBefore[string(g.saved)] = true
	}
	return result, err
}

// sweeps proves that the order of the symbols cannot matter: a marker goes from
// the left to the end, and what it does depends only on the symbol next to it.
// The string may end in a second marker.
func (e editor) sweeps(head, symbols, tail string, b *budget) bool {
	if !e.isOneLoop() || head == "" {
		return false
	}
	marker := head[:1]
	if symbols += head[1:]; strings.Contains(symbols, marker) || tail != "" && tail != marker {
		return false
	}
	if slices.ContainsFunc(e.sought(), func(text string) bool { return len(text) != 2 || text[:1] != marker }) {
		return false
	}
	becomes := map[string]string{}
	for _, s := range allSteps(e.program[0].Body) {
		if s.Action == branch {
			continue
		}
		known, isKnown := becomes[s.From]
		if s.Action == loop || s.From == marker+marker || strings.Count(s.To, marker) != 1 || isKnown && known != s.To {
			return false
		}
		_, pushed, _ := strings.Cut(s.To, marker)
		becomes[s.From], symbols = s.To, symbols+pushed
	}
	for _, symbol := range symbols {
		if result, err := e.run(marker+string(symbol)+tail, b); err != nil || !strings.HasSuffix(result, marker+tail) {
			return false
		}
	}
	return true
}
