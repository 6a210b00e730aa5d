package programs

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

const (
	anOperation grammar.Category[operation] = "Operation"
	aCommand    grammar.Category[command]   = "Command"
	// anOperand is what is added or taken away, and a guard the test of «если число чётно».
	anOperand grammar.Category[*expr.Expr] = "Operand"
	aGuard    grammar.Category[*expr.Expr] = "Guard"
)

var commandWords = grammar.Synonyms(map[string]string{
	"Executor": `[эт~ | данн~] исполнител~ [Name] | калькулятор~ | автомат~`,
	"Name":     `(Capital | !Digits Number &Tight) {Tight [-] (Word | Number)} [Capital]`,
	"OnScreen": `[записанн~ | котор~ записано] на экране`,
	"It":       `его | [эт~ | текущ~ | исходн~ | данн~] числ~ [OnScreen]`,
	"Plus":     `прибав* | добав*`,
	"Minus":    `вычесть | вычти | вычит* | отним* | отнять`,
	"Turn":     `преобразу* | преобразов* | перевод* | перевед* | перевести | превращ* | превратить`,
	"Label":    `Digits | а | б | в | с | г | d | д | е`,
	"Split":    `раздел* | подел* | дел*`,
	"Dropped": `нацело | целочисленно | [с | и | при этом] (отбрас* | отброс*) (остатк~ | остаток [от деления] | дробн~ част~)
		| [при этом] (остаток [от деления] | дробная часть) отбрас* | (с округлением | округляя [результат]) (вниз | в меньшую сторону)`,
	"Quotient": `цел~ част~ [частного | результата] [от | при] [его] делени~ | неполн~ частн~ (от | при) делени~
		| (частн~ | результат~) [от] целочисленного деления`,
	"Heading": `(у (Executor | него | Name | которого) [есть | име*]
		| [Executor | он] (име* | (уме* | может) выполнять | выполня* | понимает | знает)
		| (Executor | ему) доступны | [в] систем~ команд Executor [состоит из | включает | содержит | входят | есть]
		| Executor Turn числ~ [OnScreen] (с помощью | при помощи | используя))
		[всего | только] [следующ~ | так~]`,
	"Offered": `[некоторый] Executor [за [1] (шаг | ход)] [может | умеет]
		| [если] [за [1] (шаг | ход)] [с числом | к числу | число | его | с ним] (можно | разрешено | разрешается)
		[за [1] (шаг | ход)] [только] | он (может | умеет)`,
	"Actions": `[с помощью | при помощи | используя | с | если | (разрешены | доступны) [только]]
		(команд~ | операци~ | действи~ | ходы | шаги)`,
	"Signed": `+ | - Tight | '*'`,
	"Marked": `[котор~] (присвоен~ | обознач* | пронумерован~ | име* &номер~) [заглавн~] [латинск~] [номер~ | букв~ | цифр~]`,
})

// doing builds an operation on the captured by, or else on a number that its verb names.
func doing(op *expr.Op, otherwise int64) func(grammar.Parts) (operation, error) {
	return func(p grammar.Parts) (operation, error) {
		by := cmp.Or(anOperand.Of(p, "by"), expr.Num(otherwise))
		if n, isFixed := by.Int64(); op != expr.Add && op != expr.Sub && op != nil && (!isFixed || n < 2) {
			return operation{}, grammar.ErrNoSense
		}
		return operation{Op: op, By: by}, nil
	}
}

var operations = grammar.Join(anOperand.Rules([]grammar.Rule[*expr.Expr]{{
	// An operand is never negative, as the horizon relies on that.
	Pattern: `[величину] by:Quantity [включая 1 и само число]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		by, err := condition.Settle(condition.Quantity.Of(p, "by"))
		if n, _ := condition.Quantity.Of(p, "by").Int64(); err == nil && condition.Bound(by, onScreen.Name) &&
			(0 < n && n <= maxNumber || by.Uses(expr.Digits, expr.Divisors) && !by.Uses(expr.Sub, expr.Div, expr.Mean)) {
			return by, nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"3", "сумму его цифр"}, NearMisses: []string{"-3", "0", "сумму чисел"},
}, {
	Pattern: `единиц~`, Build: grammar.Is(expr.Num(1)), Examples: []string{"единицу"},
}, {
	Pattern: `двойк~`, Build: grammar.Is(expr.Num(2)), Examples: []string{"двойку"},
}, {
	Pattern: `тройк~`, Build: grammar.Is(expr.Num(3)), Examples: []string{"тройку"},
}}), anOperation.Rules([]grammar.Rule[operation]{{
	Pattern: `(Plus [к (It | нему)] | увелич* [It] на | +) by:Operand [к (It | нему)]`,
	Build:   doing(expr.Add, 0), Examples: []string{"прибавь 2", "увеличивает число на экране на 2", "+1"},
}, {
	Pattern: `(Minus [(из | от) (It | него)] | уменьш* [It] на | - Tight) by:Operand [из (It | него)]`,
	Build:   doing(expr.Sub, 0), Examples: []string{"вычесть единицу", "-3"},
}, {
	Pattern: `(умнож* | домнож*) [It] на by:Operand [его] | увелич* [It] в by:Operand раз~ | ('*' | х Tight) by:Operand
		| (удво* | удва* | удвой) [It]`,
	Build: doing(expr.Mul, 2), Examples: []string{"умножь на 3", "увеличивает его вдвое", "удвой", "х3"},
}, {
	Pattern: `(утро* | утра* | утрой) [It]`,
	Build:   func(grammar.Parts) (operation, error) { return operation{Op: expr.Mul, By: expr.Num(3)}, nil }, Examples: []string{"утроить"},
}, {
	Pattern: `(возвести | возвед* | возвод*) [It] (в | во) (квадрат | cube:(куб | степень 3 | %3 степень) | степень 2 | %2 степень)`,
	Build: func(p grammar.Parts) (operation, error) {
		return operation{Op: expr.Pow, By: expr.Num(map[bool]int64{false: 2, true: 3}[p.Has("cube")])}, nil
	},
	Examples: []string{"возведи в квадрат", "возводит число в третью степень"},
}, {
	Pattern: `(найти | найди | наход* | взять | возьми | бер* | вычисл* | получ* | замен* [It] [на]) Quotient [It] на by:Operand
		| (Dropped Split [It] | Split [It] Dropped [It]) (на by:Operand | пополам)
		| Split [It] (на by:Operand | пополам) Dropped {Dropped} | // by:Operand`,
	Build: doing(expr.Quot, 2),
	Examples: []string{
		"взять целую часть от деления на 3", "делит на 3 нацело, отбрасывая остаток", "//2"}, NearMisses: []string{"делит на 3"},
}, {
	Pattern: `Split [It] (на by:Operand | пополам) | уменьш* [It] в by:Operand раз~ | / by:Operand`,
	Build:   doing(expr.Div, 2), Examples: []string{"раздели на 2", "уменьшить втрое"},
}, {
	Pattern: `Plus [к It] (предыдущее [число] | число (меньшее на 1 | на 1 меньшее))`,
	Build:   grammar.Is(operation{Op: expr.Mul, By: expr.Num(2), Plus: -1}), Examples: []string{"прибавь предыдущее"},
}, {
	Pattern: `Plus [к It] (следующее [число] | число (большее на 1 | на 1 большее))`,
	Build:   grammar.Is(operation{Op: expr.Mul, By: expr.Num(2), Plus: 1}), Examples: []string{"прибавляет к числу число, большее на 1"},
}, {
	Pattern: `(Turn | замен*) [число] х (в | на) [число] n:Digits ['*'] х [+ plus:Digits | - minus:Digits]`,
	Build: func(p grammar.Parts) (operation, error) {
		return affine(operation{Op: expr.Mul, By: expr.Num(p.Number("n"))}, p)
	},
	Examples: []string{"переводит число x в 2x + 1"},
}}))

// affine adds the captured plus or minus to a multiplication.
func affine(o operation, p grammar.Parts) (operation, error) {
	if by, _ := o.By.Int64(); o.Op != expr.Mul || by < 2 || max(by, p.Number("plus"), p.Number("minus")) > maxNumber {
		return o, grammar.ErrNoSense
	}
	o.Plus += p.Number("plus") - p.Number("minus")
	return o, nil
}

// listOf gives the captured list of commands, of which a heading has promised count, or 0.
func listOf(p grammar.Parts, count int64) (facts, error) {
	if gluedSigns.MatchString(p.Raw("")) {
		return facts{}, grammar.ErrNoSense
	}
	list := aCommand.All(p, "list")
	// A lone command is no task, and neither signs nor quoted names are joined by a word.
	inWords := slices.ContainsFunc(p.Raws("list"), func(text string) bool { return !strings.ContainsAny(text, "+-−*/") })
	f := facts{Count: count, MayBeJoined: p.Has("and") && len(list) > 2 && inWords && !strings.Contains(p.Raw(""), "» и «")}
	for _, c := range list {
		f.Commands = append(f.Commands, labelled{Command: c})
	}
	return f, nil
}

// gluedSigns finds «*2+1», which may be one command or two.
var gluedSigns = regexp.MustCompile(`[*×·xх]\d+[-−+]\d`)

var commands = grammar.Join(aGuard.Rules([]grammar.Rule[*expr.Expr]{{
	Pattern: `[только] (если | когда) test:Condition`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if test := condition.Condition.Of(p, "test"); condition.Bound(test, onScreen.Name) {
			return test, nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"если число чётное", "только если оно кратно 3"},
}, {
	Pattern:  `(только | лишь) (для | к | над | с) things:Things`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return numberTest(p, "things") },
	Examples: []string{"только для чётного числа", "лишь к числам, кратным 3"}, NearMisses: []string{"только для чисел"},
}}), aCommand.Rules([]grammar.Rule[command]{{
	Pattern: `do:Operation [test:Guard]`,
	Build: func(p grammar.Parts) (command, error) {
		return command{{anOperation.Of(p, "do"), aGuard.Of(p, "test")}}, nil
	},
	Examples: []string{"вычти 3", "раздели на 3, если число кратно 3"},
}, {
	Pattern: `test:Guard [то] do:Operation [[а] (иначе | в противном случае | если нет [то]) other:Operation]`,
	Build: func(p grammar.Parts) (command, error) {
		c := command{{anOperation.Of(p, "do"), aGuard.Of(p, "test")}}
		if p.Has("other") {
			c = append(c, branch{anOperation.Of(p, "other"), expr.Negation(c[0].If)})
		}
		return c, nil
	},
	Examples: []string{"если число нечётно, то прибавь 3, иначе раздели на 2"},
}}), sentence.Rules([]grammar.Rule[facts]{{
	Pattern:  `(Heading [count:Number] команд~ [Marked] | Start команд~ [Executor]) [: | .] [list:Command {[.] [and:и] list:Command}]`,
	Build:    func(p grammar.Parts) (facts, error) { return listOf(p, p.Number("count")) },
	Examples: []string{"У исполнителя Шаг есть три команды, которым присвоены номера", "команды +1, *2"},
}, {
	Pattern: `(Offered [либо | или] | [есть | даны | Heading] [count:Number] Actions | Start | , &Signed)
		list:Command {[and:и | или | либо] list:Command} !([и | или | либо] Command)
		[[And] rule:Rule {[And] rule:Rule} | если rule:Rule {And rule:Rule} End]`,
	Build: func(p grammar.Parts) (facts, error) {
		f, err := listOf(p, p.Number("count"))
		if err != nil || len(f.Commands) < 2 {
			return facts{}, grammar.ErrNoSense
		}
		return grammar.Merge(append(aClause.All(p, "rule"), f)...)
	},
	Examples: []string{
		"Автомат за один шаг либо увеличивает число на 2, либо утраивает его", "+1, *2", "прибавить 3, умножить на 2",
		"если можно +1 и х3 и нельзя попадать в 12", "с помощью операций +2 и *3",
	},
	NearMisses: []string{"+1, *2+1", "нельзя +1 и *2"},
}, {
	Pattern: `label:Label [.] (do:Command | first:Operation (и | [а] затем) (Plus plus:Number | Minus minus:Number)
		| сдела* (четн~ | нечетн~))`,
	Build: func(p grammar.Parts) (f facts, err error) {
		c := aCommand.Of(p, "do")
		if p.Has("first") {
			c = command{{}}
			c[0].operation, err = affine(anOperation.Of(p, "first"), p)
		}
		return facts{Commands: []labelled{{p.Text("label"), c}}}, err
	},
	Examples:   []string{"A. Прибавить 1", "2) умножь на 2 и вычти 1", "3. Сделай нечётное"},
	NearMisses: []string{"1. Прибавь 1 и вычти 2"},
}, {
	// The verb may be left out after the first command: «вторая — на 3».
	Pattern: `[а | и] (выполняя [команду] nth:Ordinal [из них | команду] | nth:Ordinal [из них | [его] команда | из [этих] команд]
		| (команда | выполняя команду | по команде) [номер | с номером] label:Label) [Executor]
		(do:Command {к числу to:Number прибавляется added:Number} [и т [.] д] | на by:Operand | times:в by:Operand раз~)`,
	Build: func(p grammar.Parts) (facts, error) {
		for i, to := range p.Numbers("to") {
			result, _ := aCommand.Of(p, "do")[0].tree().Eval(expr.Given{onScreen.Name: expr.Int(to)}).Int64()
			if result != to+p.Numbers("added")[i] {
				return facts{}, grammar.ErrNoSense
			}
		}
		d := description{labelled{labelOf(p), aCommand.Of(p, "do")}, anOperand.Of(p, "by"), p.Has("times"), p.Raw("")}
		return facts{Described: []description{d}}, nil
	},
	Examples: []string{"Выполняя первую из них, исполнитель умножает число на 2", "а вторая — на 3", "Первая его команда вычитает 1"},
}, {
	Pattern: `[а | и | причем] (команд~ [номер] label:Label | nth:Ordinal команд~) [может [быть] | можно]
		(выполн* | исполн* | примен* | выполнен~ | исполнен~ | применен~ | применим~ | доступн~) &(только | лишь) test:Guard`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Guards: []guarded{{labelOf(p), aGuard.Of(p, "test")}}}, nil
	},
	Examples: []string{"Команда B может быть исполнена только для чётного числа", "вторую команду можно применять, только если число больше 5"},
}, {
	Pattern: `, (а | и) (команд~ [номер] label:Label | nth:Ordinal [команд~]) Dash &(только | лишь) test:Guard`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Guards: []guarded{{labelOf(p), aGuard.Of(p, "test")}}}, nil
	},
	Examples: []string{", а команда C — только если число кратно 3"},
}, {
	Pattern: `при делении Dropped`,
	Build:   grammar.Is(facts{Division: expr.Quot}), Examples: []string{"При делении остаток отбрасывается"},
}, {
	Pattern: `деление (выполня* | возможно | примен*) [только] (если | когда) (It | оно) дел* (без остатка | нацело)`,
	Build:   grammar.Is(facts{Division: expr.Div}), Examples: []string{"Деление возможно, только если число делится без остатка"},
}}))
