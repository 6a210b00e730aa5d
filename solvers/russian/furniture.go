package russian

import "strings"

// maxFurniture is the length in bytes of the longest header or footer.
const maxFurniture = 260

// blankFurniture overwrites the headers, footers and numbers of pages with
// spaces, so that all else keeps its offsets.
func blankFurniture(text string) string {
	if !strings.Contains(text, "\n") {
		return text
	}
	lines := strings.SplitAfter(text, "\n")
	changed := false
	blank := func(i int) { lines[i], changed = strings.Repeat(" ", len(lines[i])-1)+"\n", true }
	for i := 0; i < len(lines); i++ {
		// A page break is a run of such lines and empty ones, with one number.
		from, found, numbered := i, false, false
		for ; i < len(lines); i++ {
			line := strings.TrimSpace(lines[i])
			if is, hasNumber := furniture(line); is {
				found, numbered = true, numbered || hasNumber
				blank(i)
			} else if line != "" {
				break
			}
		}
		turned := strings.Contains(strings.Join(lines[from:min(i+1, len(lines))], ""), "\f")
		if (found || turned) && !numbered && from > 0 && pageNumber(strings.TrimSpace(lines[from-1])) {
			blank(from - 1)
		}
	}
	if !changed {
		return text
	}
	return strings.Join(lines, "")
}

func pageNumber(line string) bool {
	return line != "" && len(line) <= 3 && strings.Trim(line, "0123456789") == ""
}

// furniture reports a header or a footer, and whether it holds the page's number.
func furniture(line string) (is, numbered bool) {
	if line == "" || len(line) > maxFurniture {
		return false, false
	}
	bare := strings.Trim(line, "0123456789 \t/")
	numbered = bare != line
	switch {
	case isAddress(bare) && !strings.Contains(bare, " "):
		return true, numbered
	case strings.HasPrefix(bare, "©"), strings.HasPrefix(line, "Копирование не допускается"):
		return true, false
	case strings.HasPrefix(bare, "Демонстрационный вариант"), strings.HasPrefix(bare, "Единый государственный экзамен"),
		strings.Contains(line, " класс") && (strings.HasPrefix(bare, "Информатика") || strings.HasPrefix(bare, "ИНФОРМАТИКА")):
		return true, numbered
	}
	return false, false
}
