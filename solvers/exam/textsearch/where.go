package textsearch

import "egebot/solvers/grammar"

const (
	// work is «повести А. Куприна «Поединок»».
	work grammar.Category[facts] = "Work"
	// section is «глав II и IV первой части».
	section grammar.Category[facts] = "Section"
	// where is all that tells which text is searched.
	where grammar.Category[facts] = "Where"
	index grammar.Category[int64] = "Index"
)

var works = grammar.Join(grammar.Synonyms(map[string]string{
	"File": `[прилагаем~ | приложенн~ | данн~] [текстов~] (файл~ | документ~) [FileName {[и | или] FileName}] | FileName`,
	"Genre": `[фантастическ~ | историческ~ | сатирическ~ | литературн~ | художественн~]
		(произведени~ | роман~ [- эпопе~ | в стихах] | повест~ [- сказк~] | рассказ~ | поэм~ | комеди~ [в стихах] | пьес~ | сказк~ | книг~
		| драм~ | трагеди~ | очерк~ | новелл~ | стать~ | стихотворени~ | басн~ | сборник~ [рассказов | повестей] | цикл~ рассказов)`,
	"Initial": `&Capital Letter [.]`,
	"Author":  `[братьев | [русского] (писателя | поэта) | автора] OneName [и OneName]`,
	"OneName": `[Initial [и] [Initial]] Name [Tight - Name] [Name [Name]] | Name Initial [Initial]`,
}), work.Rules([]grammar.Rule[facts]{{
	Pattern:  `[эт~ | данн~ | указанн~ | все~ | всего | всей] Genre [Author] [title:Title [Author]] | [Author] title:Title [Author]`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Title: title.Of(p, "title")}, nil },
	Examples: []string{"повести Н. В. Гоголя «Нос»", "романа «Обломов» Ивана Гончарова"}, NearMisses: []string{"романа Глава"},
}}), where.Rules([]grammar.Rule[facts]{{
	Pattern: `([полн~ | всем | весь] текст~ [File] | File) {part:Section} [part:Work {part:Section}]
		| part:Section {part:Section} [part:Work] | part:Work [[в | во] part:Section {part:Section}]`,
	Build:    mergeScope,
	Examples: []string{"тексте глав I и III второй части романа «Идиот»", "пятой главе", "повести"},
}}))

// maxChapter bounds a range of chapters.
const maxChapter = 500

func chapters(p grammar.Parts) (facts, error) {
	var f facts
	for _, n := range p.Numbers("n") {
		f.Chapters = append(f.Chapters, int(n))
	}
	return f, nil
}

func chapterRange(p grammar.Parts) (facts, error) {
	return chaptersFrom(p.Number("from"), p.Number("to"))
}

func chaptersFrom(first, last int64) (facts, error) {
	var f facts
	for n := first; n <= last; n++ {
		f.Chapters = append(f.Chapters, int(n))
	}
	if len(f.Chapters) < 2 {
		return f, grammar.ErrNoSense
	}
	return f, nil
}

var scopes = grammar.Join(index.Rules([]grammar.Rule[int64]{{
	Pattern: `n:(Roman | Number | Ordinal)`,
	Build: func(p grammar.Parts) (int64, error) {
		if n := p.Number("n"); n >= 1 && n <= maxChapter {
			return n, nil
		}
		return 0, grammar.ErrNoSense
	},
	Examples: []string{"XIV", "ХI", "7", "третьей"}, NearMisses: []string{"IIX", "0"},
}}), section.Rules([]grammar.Rule[facts]{{
	Pattern:  `глав~ [№ | с номер~] n:Index {(, | и) [глав~] n:Index} | n:Index {[глав~] (, | и) [в | во] n:Index} глав~`,
	Build:    chapters,
	Examples: []string{"глав II, V и IX", "второй и пятой главах"}, NearMisses: []string{"глав II–V"},
}, {
	Pattern: `глав~ (from:Index - to:Index | (с | со) from:Index по to:Index) [включительно]
		| (с | со) from:Index по to:Index глав~ [включительно]`,
	Build:    chapterRange,
	Examples: []string{"глав II–V", "главах с 3 по 6 включительно"},
}, {
	Pattern:  `первых n:Number глав~ | n:Number первых глав~`,
	Build:    func(p grammar.Parts) (facts, error) { return chaptersFrom(1, min(p.Number("n"), maxChapter)) },
	Examples: []string{"первых трёх главах"},
}, {
	Pattern:  `(част~ | истори~) n:Index | n:Index (част~ | истори~)`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Part: int(p.Number("n"))}, nil },
	Examples: []string{"второй части", "третьей истории"},
}, {
	Pattern:  `том~ n:Index | n:Index том~`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Volume: int(p.Number("n"))}, nil },
	Examples: []string{"тома 3"},
}}))

// mergeScope takes one list of chapters only: two would belong to different parts.
func mergeScope(p grammar.Parts) (facts, error) {
	parts, lists := section.All(p, "part"), 0
	for _, part := range parts {
		if part.Chapters != nil {
			lists++
		}
	}
	if lists > 1 {
		return facts{}, grammar.ErrNoSense
	}
	return grammar.Merge(parts...)
}
