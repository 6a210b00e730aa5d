package textsearch

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"egebot/solvers/attachment"
	"egebot/solvers/exam/examtest"
	"egebot/solvers/task"
)

// padding makes a chapter longer than an entry of a table of contents.
var padding = strings.Repeat("Шёл дождь. ", 30)

func docx(t *testing.T, lines ...string) task.File {
	t.Helper()
	data, err := document(lines)
	if err != nil {
		t.Fatal(err)
	}
	return task.File{Name: "10.docx", Data: data}
}

func novel(t *testing.T) task.File {
	return docx(t, "Глава I 3", "Глава II 9",
		"Часть первая", "Глава I", "Сад цвёл, и сад шумел. В саду — садовник."+padding,
		"Глава II", "Город-сад спал. Посадка, засада, сад."+padding,
		"Глава III", "Сад, Сад и досада."+padding,
		"Часть вторая", "Глава I", "Вот сад и рассада."+padding, "Эпилог", "Фасад.")
}

var cases = []examtest.Case{
	{Answer: "3", Texts: []string{
		"Сколько раз в тексте встречается слово «сад» с прописной буквы?",
		"Сколько раз встречается фамилия Сад в начальной форме? Регистр учитывать.",
		"Текст повести И. Бунина «Деревня» представлен в виде файлов различных форматов. Откройте один из файлов и определите, " +
			"сколько раз слово «Сад» встречается в тексте с учётом регистра. Другие формы этого слова не учитывайте.",
	}},
	{Answer: "4", Texts: []string{
		"Сколько раз в главах I и III первой части встречается отдельное слово «сад» или «Сад»?",
		"Найдите количество вхождений слова \"сад\" в первой и третьей главах части 1. Регистр не важен.",
		"Сколько раз в главах I и III первой части встречается слово «сад»? Учитывайте слова как с прописной, так и со строчной буквы.",
	}},
	{Answer: "3", Texts: []string{
		"Сколько раз сочетание букв «сад» встречается в главе II в составе других слов, включая слова с дефисом, но не как отдельное слово?",
	}},
	{Answer: "3", Texts: []string{
		"Сколько раз в главах II–III встречается сочетание букв «сад» не в начале слова? Части слова с дефисом считаются отдельными словами.",
	}},
	{Answer: "2", Texts: []string{"Найдите количество слов, содержащих сочетание букв «сад», во второй части."}},
	{Answer: "4", Texts: []string{
		"Выясните, сколько раз в первых двух главах первой части автор использует слово «сад». Регистр значения не имеет. " +
			"Части слова с дефисом считаются отдельными словами.",
	}},
	{Answer: "2", Texts: []string{
		"Сколько раз в главе I первой части (включая заголовки и сноски) встречаются слова, начинающиеся с «Сад» или «сад», кроме слова «сад»?",
	}},
	{Answer: "1", Texts: []string{
		"Сколько слов, оканчивающихся на «сад», в главе II? Слова с дефисом считаются одним словом. Само слово «сад» не учитывайте.",
		"Сколько раз в главе II встречается слово «сад»? Слова, написанные через дефис, учитывать не нужно.",
		"Сколько раз в главе II встречается слово «сад»? Слова, в которые эти буквы входят как часть, например «город-сад», не учитывайте.",
	}},
	{Answer: "3", Texts: []string{
		"Сколько раз в главе I первой части встречаются слова, начинающиеся с «сад», с учётом регистра? " +
			"Слова, в которых это сочетание стоит не в начале, такие как «досада», не учитывайте.",
	}},
	{Answer: "2", Texts: []string{"Сколько раз в главе II встречается слово «сад», включая сложные слова, соединённые дефисом?"}},
	{Refusal: "many-chapters", Texts: []string{"Сколько раз в главе I встречается слово «сад»?"}},
	{Refusal: "no-chapter", Texts: []string{"Сколько раз в главе IV встречается слово «сад»?"}},
	{Refusal: "no-part", Texts: []string{"Сколько раз в третьей части встречается слово «сад»?"}},
	{Refusal: "absent", Texts: []string{"Сколько раз встречается слово «море»?"}},
	{Refusal: "example", Texts: []string{"Сколько раз встречаются слова с сочетанием букв «сад», например «лесник»?"}},
	{Refusal: "unread", Texts: []string{
		"Сколько раз встречается слово «сад» в любом падеже?",
		"Сколько раз встречается слово «сад» в тексте, кроме главы II?",
	}},
}

func TestRules(t *testing.T) {
	if err := solver.CheckRules(); err != nil {
		t.Error(err)
	}
}

func TestWordings(t *testing.T) { examtest.Wordings(t, solver, cases, novel(t)) }
func TestPrograms(t *testing.T) { examtest.Programs(t, solver, cases, novel(t)) }
func TestPractice(t *testing.T) { examtest.Generator(t, solver, 2) }

func TestWhatIsLeftOpenIsAskedOnlyIfItMatters(t *testing.T) {
	in := task.Input{Text: "Сколько раз в главе II встречается слово «сад»?", Files: []task.File{novel(t)}}
	examtest.OffersFor(t, solver, in, "2", "1")
}

func TestAHyphenThatMakesNoCompoundIsNotAskedAbout(t *testing.T) {
	examtest.Wordings(t, solver, []examtest.Case{
		{Answer: "2", Texts: []string{"Сколько раз встречается слово «не»?", "Сколько раз встречается слово «он»?"}},
		{Answer: "1", Texts: []string{"Сколько раз встречается слово «он»? Другие формы, такие как «он-то», не учитывайте."}},
		{Refusal: "readings", Texts: []string{"Сколько раз встречается слово «кто»?", "Сколько раз встречается слово «то»?"}},
	}, docx(t, "А он-то не знал, кто там. Да я-не спорю, он кто-то другой, то и дело."))
}

func TestLettersThatLookLikeAnEndingOrAreStoredApart(t *testing.T) {
	texts := []string{"Сколько раз встречается сочетание букв «ей»?", "Сколько раз встречается слово «ёлкой»?"}
	examtest.Wordings(t, solver, []examtest.Case{{Answer: "1", Texts: texts}}, docx(t, "Под е\u0308лкои\u0306 руче\u200bи\u0306."))
}

func TestMistakes(t *testing.T) {
	in := task.Input{Text: cases[1].Texts[0], Files: []task.File{novel(t)}}
	examtest.Mistakes(t, solver, in, map[string]string{"7": "10-everywhere", "1": "10-case", "6": "10-between", "40": ""})
}

func TestDoubtfulBooksAreRefused(t *testing.T) {
	for key, c := range map[string]struct {
		where string
		lines []string
	}{
		"no-end":      {"в главе II", []string{"I", padding, "II", "сад " + padding, "Ш", padding, "IV", padding}},
		"collection":  {"в рассказе «Зима»", []string{"Лето", strings.Repeat(padding, 30), "Зима", "сад"}},
		"typed-notes": {"не считая сносок", []string{"сад", "Примечания", "1. Это сад."}},
		"no-volume":   {"в томе 3", []string{"Том 2", "сад"}},
	} {
		in := task.Input{Text: "Сколько раз " + c.where + " встречается слово «сад»?", Files: []task.File{docx(t, c.lines...)}}
		if got := examtest.Refused(t, solver, in).Reason.Key; got != "exam/10-read."+key {
			t.Errorf("want %s, got %s", key, got)
		}
	}
}

func TestFootnotesCountOnlyWhenAsked(t *testing.T) {
	paragraphs := []attachment.Paragraph{{Text: "Старый са\u00adд.", Footnotes: []string{"Это сад, а не парк."}}}
	for footnotes, want := range map[bool]int{false: 1, true: 2} {
		q := query{sought: []string{"сад"}, place: alone, letterCase: exact, footnotes: footnotes}
		b, err := problem{stated: q, readings: []query{q}}.scan(paragraphs)
		if got := q.count(b.hits); err != nil || got != want {
			t.Errorf("with footnotes %v: got %d (%v), want %d", footnotes, got, err, want)
		}
	}
}

func TestAgainstAPlainCount(t *testing.T) {
	dice := rand.New(rand.NewPCG(10, 10))
	vocabulary := strings.Fields("сад Сад сады Садовник досада город-сад сад-огород дом и")
	for range 15 {
		var lines []string
		var whole, inner, capitals int
		chosen := 1 + dice.IntN(3)
		for chapter := 1; chapter <= 4; chapter++ {
			var text string
			for range 120 {
				word := vocabulary[dice.IntN(len(vocabulary))]
				if text += word + []string{" ", ", ", ". ", " — "}[dice.IntN(4)]; chapter != chosen && chapter != 4 {
					continue
				}
				switch lower := strings.ToLower(word); {
				case word == "Сад":
					whole, capitals = whole+1, capitals+1
				case lower == "сад":
					whole++
				case strings.Contains(lower, "сад"):
					inner++
				}
			}
			lines = append(lines, fmt.Sprint("Глава ", chapter), text)
		}
		for sought, want := range map[string]int{
			"слово «сад» без учёта регистра": whole, "слово «сад» с заглавной буквы": capitals,
			"сочетание букв «сад» в составе других слов без учёта регистра": inner,
		} {
			text := fmt.Sprintf("Сколько раз в главах %d и 4 встречается %s? Слово с дефисом считается одним словом.", chosen, sought)
			in := task.Input{Text: text, Files: []task.File{docx(t, lines...)}}
			if got := examtest.Solve(t, solver, in).Answers()[0].Value; got != strconv.Itoa(want) {
				t.Errorf("%s: got %s, want %d", text, got, want)
			}
		}
	}
}
