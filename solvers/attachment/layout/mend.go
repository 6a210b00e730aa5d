package layout

import (
	"regexp"
	"strings"
)

var (
	banner = regexp.MustCompile(`(?i)^(\d{1,2} )?.{0,12}задание выполняется \S+ использованием` +
		`( прилагаемых( к заданию)?( файлов.{0,3})?)?$`)
	// bannerEnd is the second line of a narrow banner. Its bold italics are often misread.
	bannerEnd = regexp.MustCompile(`^(\S{1,4} )?(прилагаемых )?(к заданию )?\S{5,}$`)

	brokenWord = regexp.MustCompile(`([\p{L}\d]+)[-\x{ad}]$`)
	wordEnd    = regexp.MustCompile(`^[а-яё]+`)
	// Compounds keep their hyphen: «IP-адрес», «27-ричный», «из-за», «какой-либо».
	compoundHead = regexp.MustCompile(`^([^а-яё]+|.|кое|веб)$`)
	compound     = regexp.MustCompile(`-(либо|нибудь)$|^(как|к|ч|гд).{1,4}-то$|^из-(за|под)$|^по-(разному|другому|прежнему)$`)

	// explainedLetter is a letter in doubt that the next words name: «Вперёд ⟦w?⟧ (где n – целое число)».
	explainedLetter = regexp.MustCompile(`⟦\pL{1,2}\?⟧ \(где ([a-z]) `)

	brokenSum = regexp.MustCompile(`[\d)a-zA-Z] ?([-–−+·∙⋅*×=])$`)
)

// mend drops the banner about attached files, and joins a word or a sum that the line's end has cut.
func mend(lines []Line) []Line {
	var mended []Line
	inBanner := false
	for _, line := range lines {
		if inBanner && bannerEnd.MatchString(line.Text) {
			inBanner = false
			continue
		}
		line.Text = explainedLetter.ReplaceAllString(line.Text, "$1 (где $1 ")
		found := banner.FindStringSubmatch(line.Text)
		inBanner = found != nil && !strings.Contains(line.Text, "файлов")
		if found != nil && !line.Margin {
			continue
		} else if found != nil {
			line.Text = strings.TrimSpace(found[1])
		}
		if last := len(mended) - 1; last >= 0 && !line.Margin && !strings.Contains(mended[last].Text+line.Text, "\t") {
			if text, ok := joined(mended[last].Text, line.Text); ok {
				mended[last].Text = text
				continue
			}
		}
		mended = append(mended, line)
	}
	return mended
}

func joined(upper, lower string) (string, bool) {
	const longestWord = 80 // in bytes; only the end of a line matters
	end := upper[max(0, len(upper)-longestWord):]
	if head, tail := brokenWord.FindStringSubmatch(end), wordEnd.FindString(lower); head != nil && tail != "" {
		start := strings.TrimRight(upper, "-\u00ad")
		if compoundHead.MatchString(head[1]) || compound.MatchString(strings.ToLower(head[1])+"-"+tail) {
			start += "-"
		}
		return start + lower, true
	}
	if sign := brokenSum.FindStringSubmatch(end); sign != nil {
		// Russian print repeats the sign on the next line. Two minuses would make a plus.
		if rest, repeated := strings.CutPrefix(lower, sign[1]); repeated {
			return upper + " " + strings.TrimSpace(rest), true
		}
		if lower != "" && strings.ContainsRune("0123456789(", rune(lower[0])) {
			return upper + " " + lower, true
		}
	}
	return "", false
}
