package grammar

import (
	"errors"
	"fmt"
	"slices"
)

// Check compiles the grammar and tries every rule on its examples and near
// misses. Each grammar has a test that calls it.
func (g *Grammar) Check() error {
	built, err := g.compile()
	if err != nil {
		return err
	}
	var faults []error
	for _, r := range built.rules {
		if len(r.examples) == 0 && !r.isSynonyms {
			faults = append(faults, fmt.Errorf("%s has no example", r))
		}
		for _, example := range r.examples {
			if !built.reads(r, example) {
				faults = append(faults, fmt.Errorf("%s does not read %q", r, example))
			}
		}
		for _, nearMiss := range r.nearMisses {
			if built.reads(r, nearMiss) {
				faults = append(faults, fmt.Errorf("%s reads the near miss %q", r, nearMiss))
			}
		}
	}
	return errors.Join(faults...)
}

func (g *compiled) reads(r *rule, source string) bool {
	p, found := g.parser(source, scan(source, g.words)), &memo{}
	p.apply(r, 0, found)
	return slices.Contains(p.rulesAt(nil, r.category, 0), r) && slices.ContainsFunc(found.parses, p.reachesEnd)
}
