package attachment

import "strings"

// symbolFont has the signs of the Symbol font whose codes mean something else in other fonts.
var symbolFont = map[rune]rune{
	0x22: '∀', 0x24: '∃', 0x2D: '–', 0x40: '≅', 0x5E: '⊥', 0x7E: '~',
	0xA2: '′', 0xA3: '≤', 0xA5: '∞', 0xAB: '↔', 0xAC: '←', 0xAD: '↑', 0xAE: '→', 0xAF: '↓',
	0xB0: '°', 0xB1: '±', 0xB3: '≥', 0xB4: '×', 0xB7: '•', 0xB8: '÷', 0xB9: '≠', 0xBA: '≡', 0xBB: '≈', 0xBC: '…', 0xBE: '–',
	0xC4: '⊗', 0xC5: '⊕', 0xC6: '∅', 0xC7: '∩', 0xC8: '∪', 0xC9: '⊃', 0xCC: '⊂', 0xCD: '⊆', 0xCE: '∈', 0xCF: '∉',
	0xD6: '√', 0xD7: '·', 0xD8: '¬', 0xD9: '∧', 0xDA: '∨', 0xDB: '⇔', 0xDC: '⇐', 0xDE: '⇒', 0xE5: '∑',
}

// symbolLetters are what the Symbol font shows for A–Z and a–z.
var symbolLetters = []rune("ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖαβχδεφγηιϕκλμνοπθρστυϖωξψζ")

// privateUse is where Word keeps the 256 codes of a font of signs.
const privateUse = 0xF000

// symbolSign gives the sign of the Symbol font that a private code stands for.
func symbolSign(r rune) rune {
	if r < privateUse || r > privateUse+0xFF {
		return r
	}
	code := r - privateUse
	switch sign, known := symbolFont[code]; {
	case known:
		return sign
	case 'A' <= code && code <= 'Z':
		return symbolLetters[code-'A']
	case 'a' <= code && code <= 'z':
		return symbolLetters[code-'a'+26]
	case strings.ContainsRune(" !#%&()*+,./0123456789:;<=>?[]_{|}", code):
		return code
	}
	return r
}

// inFont gives the characters that a text shows when it is set in a font.
func inFont(text, font string) string {
	font = strings.ToLower(strings.Trim(font, `'" `))
	return strings.Map(func(r rune) rune {
		code := r &^ privateUse
		switch {
		case r > 0xFF && (r < privateUse || r > privateUse+0xFF), r < ' ', r == '\u00a0':
			return r
		case font == "symbol":
			return symbolSign(code + privateUse)
		case !strings.HasPrefix(font, "wingdings"):
			return symbolSign(r)
		case code == ' ':
			return ' '
		case code == 0xE0 || code == 0xE8: // Word turns a typed --> into one of these
			return '→'
		}
		return '\uFFFC'
	}, text)
}
