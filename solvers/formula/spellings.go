package formula

import (
	"cmp"
	"slices"
	"strings"
)

// signs gives each normal sign its other spellings, with spaces between them.
// The empty sign is markup.
var signs = map[string]string{
	"+": `＋`, "-": `– — − ‒ ― ‐ ‑`, "*": `· ∙ ⋅ × ✕ ∗ • \cdot \times \ast`, "/": `÷ ∕ ⁄ \div`, "//": ``, "%": `\%`,
	"^": `** ˆ`, "_": ``, "!": ``, "&": `\& &amp;`, "mod": `\bmod \mod`,
	"=": `==`, "≠": `!= <> \ne \neq`, "<": `\lt &lt;`, ">": `\gt &gt;`,
	"≤": `<= ⩽ ≦ \le \leq \leqslant`, "≥": `>= ⩾ ≧ \ge \geq \geqslant`,
	"∈": `∊ ϵ \in`, "∉": `\notin \not\in`,
	"¬": `⌐ ￢ \neg \lnot`, "∧": `˄ ⋀ Λ /\ && \land \wedge`, "∨": `˅ ⋁ \/ \lor \vee`,
	"→": `-> –> —> => ⇒ ⟶ ⟹ ➝ \to \rightarrow \Rightarrow \longrightarrow \implies`,
	"≡": `↔ ⇔ <-> <=> \equiv \leftrightarrow \Leftrightarrow \iff`, "⊕": `\oplus`,
	"(": ``, ")": ``, "[": ``, "]": ``, "{": `\{`, "}": `\}`, "|": `∣ \vert \lvert \rvert`,
	"⌊": `\lfloor`, "⌋": `\rfloor`, ",": ``, ";": ``,
	`\frac`: `\dfrac \tfrac \cfrac`, `\overline`: `\bar`,
	"": `$ \( \) \[ \] \, \; \: \! ~ ` + "`" + ` \left \right \big \Big \bigl \bigr \quad \displaystyle`,
}

// wrappers are TeX commands that only choose a font for what is in their braces.
const wrappers = `\text \textit \textbf \mathrm \mathit \mathbf \operatorname \mbox`

// words gives the signs that are spelt out. A sign of several lexemes has spaces.
var words = map[string]string{
	"плюс": "+", "минус": "-", "умножить на": "*", "умноженное на": "*", "разделить на": "/", "делить на": "/",
	"в степени": "^", "в квадрате": "^ 2", "в кубе": "^ 3",
	"равно": "=", "не равно": "≠", "меньше": "<", "больше": ">",
	"меньше или равно": "≤", "больше или равно": "≥", "принадлежит": "∈", "не принадлежит": "∉", "равносильно": "≡",
	"левая круглая скобка": "(", "правая круглая скобка": ")", "левая квадратная скобка": "[",
	"правая квадратная скобка": "]", "левая фигурная скобка": "{", "правая фигурная скобка": "}",
	"дробь: числитель:": `\frac {`, ", знаменатель:": "} {", "конец дроби": "}",
	"НЕ": "¬", "И": "∧", "ИЛИ": "∨", "not": "¬", "and": "∧", "or": "∨", "xor": "⊕",
	"NOT": "¬", "AND": "∧", "OR": "∨", "XOR": "⊕", "mod": "mod", "div": "div", "MOD": "mod", "DIV": "div",
}

// spelling is one way to write some signs.
type spelling struct {
	written string
	signs   []string
	isWords bool
}

// spellings is by first character, with the longest first.
var spellings = indexSpellings()

func indexSpellings() map[rune][]spelling {
	index := map[rune][]spelling{}
	add := func(s spelling) {
		first := []rune(s.written)[0]
		index[first] = append(index[first], s)
	}
	for sign, others := range signs {
		for written := range strings.FieldsSeq(others) {
			add(spelling{written: written, signs: strings.Fields(sign)})
		}
		if _, isWord := words[sign]; sign != "" && !isWord {
			add(spelling{written: sign, signs: []string{sign}})
		}
	}
	for written, sign := range words {
		add(spelling{written, strings.Fields(sign), true})
	}
	for _, list := range index {
		slices.SortFunc(list, func(a, b spelling) int { return cmp.Compare(len(b.written), len(a.written)) })
	}
	return index
}

// Each pair of alphabets has the same letters in the same order.
const (
	raised, raisedPlain   = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿˣʸᵏᵐ", "0123456789+-()nxykm"
	lowered, loweredPlain = "₀₁₂₃₄₅₆₇₈₉ₓₚₙ", "0123456789xpn"
	cyrillic, latin       = "АВСЕНКМОРТХУасеорху", "ABCEHKMOPTXYaceopxy"
)

// translate gives the plain twin of a character, or 0.
func translate(r rune, alphabet, plain string) byte {
	i := 0
	for _, each := range alphabet {
		if each == r {
			return plain[i]
		}
		i++
	}
	return 0
}
