package expr

// Operators that run a body over a list. They are applied by [Op.Bind].
var (
	Filter = &Op{Name: "filter", Out: ListType, loop: filter, Math: Call("[{x} for {x} in {0} if {1}]")}
	Map    = &Op{Name: "map", Out: ListType, loop: mapItems, Math: Call("[{1} for {x} in {0}]")}
	All    = &Op{Name: "all", Out: BoolType, loop: all, Math: Call("all({1} for {x} in {0})")}
	// MaxBy and MinBy give the item with the extreme body. They are Undefined
	// where different items tie.
	MaxBy = &Op{Name: "maxby", loop: extremeBy(1), Math: Call("max({0}, key=lambda {x}: {1})")}
	MinBy = &Op{Name: "minby", loop: extremeBy(-1), Math: Call("min({0}, key=lambda {x}: {1})")}
)

func filter(items []Value, body func(Value) Value) Value {
	var kept []Value
	for _, item := range items {
		switch passes := body(item); {
		case !passes.IsDefined():
			return Undefined
		case passes.IsTrue():
			kept = append(kept, item)
		}
	}
	return List(kept)
}

// countPassing is the Count of a Filter, with no list made.
func countPassing(items []Value, body func(Value) Value) Value {
	var count int64
	for _, item := range items {
		switch passes := body(item); {
		case !passes.IsDefined():
			return Undefined
		case passes.IsTrue():
			count++
		}
	}
	return Int(count)
}

func mapItems(items []Value, body func(Value) Value) Value {
	mapped := make([]Value, len(items))
	for i, item := range items {
		if mapped[i] = body(item); !mapped[i].IsDefined() {
			return Undefined
		}
	}
	return List(mapped)
}

func all(items []Value, body func(Value) Value) Value {
	result := Bool(true)
	for _, item := range items {
		switch passes := body(item); {
		case !passes.IsDefined():
			result = Undefined
		case !passes.IsTrue():
			return passes
		}
	}
	return result
}

func extremeBy(direction int) func([]Value, func(Value) Value) Value {
	return func(items []Value, body func(Value) Value) Value {
		chosen, best, tied := Undefined, Undefined, false
		for i, item := range items {
			key := body(item)
			if !key.IsDefined() {
				return Undefined
			}
			switch order := direction * Compare(key, best); {
			case i == 0 || order > 0:
				chosen, best, tied = item, key, false
			case order == 0 && Compare(item, chosen) != 0:
				tied = true
			}
		}
		if tied {
			return Undefined
		}
		return chosen
	}
}
