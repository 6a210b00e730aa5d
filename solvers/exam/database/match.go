package database

import (
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// indexes lists the places of the rows that fit.
func indexes[T any](rows []T, fits func(T) bool) []int {
	var found []int
	for i, row := range rows {
		if fits(row) {
			found = append(found, i)
		}
	}
	return found
}

func notFound(what, name string) error {
	return task.Refuse("exam/3-read.no-"+what, task.Args{"Name": exam.Quote(name)})
}

// anyOf joins what each name finds. A name that finds nothing is refused.
func anyOf[T any](rows []T, what string, names []string, fits func(row T, name string) bool) ([]int, error) {
	var all []int
	for _, name := range names {
		found := indexes(rows, func(row T) bool { return fits(row, name) })
		if found == nil {
			return nil, notFound(what, name)
		}
		all = append(all, found...)
	}
	return slices.Compact(slices.Sorted(slices.Values(all))), nil
}

// findShops keeps the shops that pass every filter.
func (q query) findShops(shops []shop) ([]int, error) {
	// An avenue may be called a street, unless a street has the same name.
	hasKind := func(at street) bool { return at.kind == "" || at.kind == q.streets.Kind }
	isExact := map[string]bool{}
	for _, name := range q.streets.Names {
		isExact[name] = slices.ContainsFunc(shops, func(s shop) bool {
			return hasKind(streetOf(s.address)) && sameName(streetOf(s.address).name, name)
		})
	}
	isOn := func(s shop, name string) bool {
		at := streetOf(s.address)
		return sameName(at.name, name) && (hasKind(at) || !isExact[name]) && (q.streets.House == 0 || q.streets.House == at.house)
	}
	chosen := indexes(shops, func(shop) bool { return true })
	for _, narrow := range []struct {
		what  string
		names []string
		fits  func(shop, string) bool
	}{
		{"district", q.districts, func(s shop, name string) bool { return sameName(s.district, name) }},
		{"shop", q.shopIDs, func(s shop, id string) bool { return plainID(s.id) == id }},
		{"street", q.streets.Names, isOn},
	} {
		if narrow.names == nil {
			continue
		}
		found, err := anyOf(shops, narrow.what, narrow.names, narrow.fits)
		if err != nil {
			return nil, err
		}
		if chosen = slices.DeleteFunc(chosen, func(i int) bool { return !slices.Contains(found, i) }); len(chosen) == 0 {
			return nil, task.Refuse("exam/3-read.two-places", nil)
		}
	}
	return chosen, nil
}

// findGoods gives each set of goods that the question may mean.
func (q query) findGoods(goods []item) ([][]int, error) {
	senses := [][]int{indexes(goods, func(item) bool { return true })}
	var err error
	if q.articles != nil {
		senses[0], err = anyOf(goods, "article", q.articles, func(it item, article string) bool { return it.article == article })
	} else if q.goods != "" {
		senses, err = q.named(goods)
	}
	if err != nil {
		return nil, err
	}
	for _, narrow := range []struct {
		what, name string
		of         func(item) string
	}{
		{"department", q.department, func(it item) string { return it.department }},
		{"supplier", q.supplier, func(it item) string { return it.supplier }},
	} {
		if narrow.name == "" {
			continue
		}
		for i, sense := range senses {
			senses[i] = slices.DeleteFunc(sense, func(at int) bool { return !sameName(narrow.of(goods[at]), narrow.name) })
			if len(senses[i]) == 0 {
				return nil, notFound(narrow.what, narrow.name)
			}
		}
	}
	return slices.CompactFunc(senses, slices.Equal), nil
}

// named reads «чая и кофе» as two names only if no product has both words.
func (q query) named(goods []item) ([][]int, error) {
	if senses := sensesOf(goods, q.goods, q.allKinds); len(senses) > 0 {
		return senses, nil
	}
	var all []int
	for name := range strings.SplitSeq(q.goods, " и ") {
		senses := sensesOf(goods, name, q.allKinds)
		if len(senses) != 1 {
			return nil, notFound("goods", q.goods)
		}
		all = append(all, senses[0]...)
	}
	return [][]int{slices.Compact(slices.Sorted(slices.Values(all)))}, nil
}

// sensesOf goes from the narrowest sense to the widest: the very name, all that
// are such a thing, and all that are also called so, as «крем-мыло» is soap.
func sensesOf(goods []item, name string, allKinds bool) [][]int {
	asked := wordsOf(name)
	if len(asked) == 0 {
		return nil
	}
	isNoun := func(word string) bool { return !adjective.MatchString(word) && hasWord(subject(asked), word) }
	isCalled := func(it item) bool {
		own := wordsOf(it.name)
		return hasAll(own, asked) && hasAll(subject(own), subject(asked)[:1]) && slices.ContainsFunc(subject(own), isNoun)
	}
	senses := slices.DeleteFunc([][]int{
		indexes(goods, func(it item) bool { return !allKinds && sameName(it.name, name) }),
		indexes(goods, func(it item) bool { return isCalled(it) && isNoun(headOf(wordsOf(it.name))) }),
		indexes(goods, isCalled),
	}, func(sense []int) bool { return sense == nil })
	senses = slices.CompactFunc(senses, slices.Equal)
	// A department is meant if no goods are called so, and may be if it is unclear which are.
	if department := indexes(goods, func(it item) bool { return sameName(it.department, name) }); department != nil && len(senses) != 1 {
		senses = append(senses, department)
	}
	return senses
}
