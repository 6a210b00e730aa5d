package task

// Note names a text of the lessons store and carries the facts that fill it.
// The key "stones/hints.idea" is the section "idea" of the file "stones/hints".
type Note struct {
	Key  string
	Args Args
}

// Args holds integers, strings, booleans, nouns, notes, and slices of those.
type Args map[string]any

// Say makes a note. Args may be nil.
func Say(key string, args Args) Note { return Note{Key: key, Args: args} }

// Noun is a player's name or a thing in a pile, in the forms that texts need.
type Noun struct {
	Nom, Gen, Dat, Acc, Ins string
	// Many is the form after "пять"; names have none.
	Many     string
	Feminine bool
}

// String gives the nominative.
func (n Noun) String() string { return n.Nom }
