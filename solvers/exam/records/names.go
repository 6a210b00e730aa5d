package records

import (
	"fmt"
	"strings"

	"egebot/solvers/exam/measure"
	"egebot/solvers/grammar"
)

var nameRules = grammar.Join(nouns, names, subjects)

var nouns = grammar.Synonyms(map[string]string{
	// Record is a usual name of what is stored. Any other noun will do too, if the statement goes on to describe it.
	"Record": `идентификатор~ | парол~ | номер~ | код~ | ключ~ | логин~ | шифр~ | артикул~ | токен~ | штрихкод~ | id | запис~ | метк~
		| сообщени~ | структур~ | состав~ | год~ | месяц~ | день | дня | днем | имя | имен~ | маркировк~ | маркер~ | никнейм~ | промокод~
		| индекс~ | блок~ | (пин | штрих | трек | хеш | хэш | vin | qr) (код~ | номер~)`,
	// Holder is a usual name of what a record is about.
	"Holder": `пользовател~ | объект~ | сотрудник~ | издели~ | товар~ | клиент~ | участник~ | ученик~ | студент~ | абонент~ | работник~`,
	"Card":   `{Adjective} (пропуск~ | карт~ | карточк~ | бейдж~ | чип~)`,
	"Each":   `кажд~ | 1 | весь | вся | все | всех | всего | всей | всем | люб~`,
	"Kind": `Each | эт~ | этот | данн~ | собственно | сам~ | буквенно | закодированн~ | использованн~ | выданн~ | полученн~
		| Neutral`,
	"Owner": `[Each] [уже] {Kind} (NounPhrase | Record)`,
	"Data":  `[все | всех | вся | всей] (сведени~ | данн~ | информаци~ | записей | список | списк~)`,
	"About": `о | об | обо`,
	"Extra": `[его | ее | их] [некотор~ | эт~] (дополнительн~ | содержательн~ | служебн~ | доп [.] | проч~ | остальн~)
		(сведени~ | данн~ | информаци~)`,
	// PerOne says that an amount is that of one record.
	"PerOne":  `(на | для | About | у) (кажд~ | 1) !Record NounPhrase | (на | About) кажд~ Record | (на | для | About) !Plural Holder`,
	"Besides": `(кроме | помимо) (этого | него | Name) | вместе с (Name | ним) | к Name | дополнительно | еще`,
	"It":      `он | она | оно | его | ее | него | нем | ней | котор~ | чего | кажд~ (из (которых | них) | &Takes)`,

	"Loaded": `Record | Symbol | Alphabet | Upper | Lower | Latin | Russian | букв~ | цифр~ | регистр~ | сведени~ | данн~ | информаци~
		| описани~ | элемент~ | специальн~ | символьн~ | значн~ | посимвольн~ | хранени~ | баз~ | список | списк~
		| натуральн~ | Radix | Holds | Assign | Used | Epithet Unbroken {Kind} Record`,
})

// stem cuts the ending off a noun, so that its forms give one name.
func stem(noun string) string {
	for ending := range strings.FieldsSeq("иями ами ями иях иям ием ов ев ей ам ям ах ях ом ем ой ий ия ии ие ию а я у ю е и ы о ь") {
		if cut, ok := strings.CutSuffix(noun, ending); ok && len(cut) >= len("код") {
			return cut
		}
	}
	return noun
}

func mention(name string) measure.Facts {
	return measure.Facts{List: []measure.Fact{{Role: field, Of: name}}}
}

func nthPart(n int64) string { return fmt.Sprint("част ", n) }

// A name is the stem of a noun, and perhaps of a word that tells it from others: «код подразделен».
var names = grammar.Join(
	grammar.Category[measure.Facts]("Name").Rules([]grammar.Rule[measure.Facts]{{
		Pattern: `!((его | ее | их) Storage) [его | ее | их] {Kind} [personal:личн~] {Kind} [f:Long] {Kind} (head:(Record | !Holder !Card Head)
			| head:количеств~ &эт~)
			(Unbroken {Kind} qualifier:(Head | блока) Attributes | !(Unbroken {Kind} Head)) [для (входа | доступа | авторизации) [(в | к
			| на) NounPhrase]]`,
		Build: func(p grammar.Parts) (measure.Facts, error) {
			qualifier := stem(p.Text("qualifier"))
			if p.Has("personal") {
				qualifier = "личн"
			}
			said := mention(strings.TrimSpace(strings.ReplaceAll(stem(p.Text("head")), " ", "") + " " + qualifier))
			said.List = append(said.List, measure.Sentence.Of(p, "f").List...)
			return said, nil
		},
		Examples:   []string{"каждый серийный номер", "личный код сотрудника", "12-символьный тег"},
		NearMisses: []string{"резервный код"},
	}, {
		Pattern:  `[вся] n:Ordinal (част~ | пол~ | групп~) [Record] | (часть | поле | поля) n:Number`,
		Build:    func(p grammar.Parts) (measure.Facts, error) { return mention(nthPart(p.Number("n"))), nil },
		Examples: []string{"вторая часть", "поле 2"},
	}}),
	measure.Table("Long", gives(length, `v:Count (символьн~ | значн~)`, "12-символьный")),
	grammar.Category[measure.Facts]("Whole").Rules([]grammar.Rule[measure.Facts]{{
		Pattern: `(Data | [вся | всей] запис~) (About | для | по) !(всех | {Kind} Plural) Owner | описани~ [Each] !Plural Holder
			| (кажд~ | 1) {Kind} Holder | [кажд~] описани~ в целом | (вся | всей | все | всех) Data на Card`,
		Build:    grammar.Is(mention(whole)),
		Examples: []string{"сведений о каждом пользователе", "описание объекта"}, NearMisses: []string{"сведений о пользователях"},
	}}),
	grammar.Category[measure.Facts]("Addition").Rules([]grammar.Rule[measure.Facts]{{
		Pattern: `Extra [PerOne]`, Build: grammar.Is(mention(string(extra))), Examples: []string{"дополнительных сведений об одном клиенте"},
	}}),
)

var subjects = grammar.Join(
	// With a pronoun, a clause is about the last thing named.
	measure.Table("Subject",
		says(`[описани~] f:Name [же] [в целом | целиком] | It`, "код изделия в целом", "который"),
		says(`(как | и) f:Name (так и | ',' и) f:Name`, "как логин, так и пароль"),
	),
	measure.Table("Stored", says(`[For] (f:Subject | f:Whole | f:Addition) | для (его | ее | их) Storage`, "для хранения каждого кода")),
	measure.Table("CountedLot",
		about(count, `!1 f:Many [Different] (f:Name | {Kind} Holder Attributes | Card | описаний | человек)`, "2000 серийных номеров"),
		about(count, `f:Name [для | About] !1 f:Many {Kind} !Record NounPhrase`, "идентификаторов 2048 пользователей"),
	),
	measure.Table("Lot",
		says(`[[Data] About | Data [из | для] | баз~ [данных] (из | на | с)] [всех] f:CountedLot [(построенных | составленных) по (такой
			| этой) схеме]`,
			"сведений о 50 пользователях", "списка из 5200 кодов"),
		says(`Data '(' Name и Extra About f:CountedLot`, "данных (код и дополнительная информация) о 30 объектах"),
		says(`[Data [About]] &(все | всех | {Kind} Plural) (Name | Owner) [(1 | кажд~) Head] | (всех | всей | все | вся) Data | Data About них
			| [всю | всей | вся] баз~ [данных]`,
			"сведений о пользователях", "всех записей"),
	),
)

// about makes a rule whose facts are about the fields that it names.
func about(role measure.Role, pattern string, examples ...string) grammar.Rule[measure.Facts] {
	return measure.Then(gives(role, pattern, examples...), func(facts []measure.Fact) ([]measure.Fact, error) {
		if !measure.Has(facts, field) {
			return facts, nil
		}
		var placed []measure.Fact
		for _, name := range facts {
			for _, fact := range facts {
				switch {
				case name.Role != field || fact.Role == field:
					continue
				case fact.Role == part:
					fact.Trait = name.Of
				case fact.Of == "":
					fact.Of = name.Of
				}
				placed = append(placed, fact)
			}
		}
		return placed, nil
	})
}
