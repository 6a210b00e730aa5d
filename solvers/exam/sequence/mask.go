package sequence

import (
	"path"
	"regexp"
	"strings"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

const maskText grammar.Category[string] = "Mask"

var maskPattern = regexp.MustCompile(`^\d+[?*][\d?*]{0,20}`)

func readMask(text *grammar.Text, at int) []grammar.Match[string] {
	start := text.Tokens[at].Start
	// A mask that begins with a star has lost it to the scanner.
	if found := maskPattern.FindString(text.Source[start:]); found != "" && !strings.HasSuffix(text.Source[:start], "*") {
		return []grammar.Match[string]{{Value: found, End: start + len(found)}}
	}
	return nil
}

// fitsMask takes a number and the mask's characters. Its node is named by the mask.
var fitsMask = &expr.Op{
	Name: "wildcards", Out: expr.BoolType, Math: expr.Call("fnmatch(str({0}), '{x}')"), Preamble: "from fnmatch import fnmatch",
	Compile: func(args []expr.Func) expr.Func {
		var mask []byte
		for _, char := range args[1](&expr.Env{}).Items() {
			code, _ := char.Int64()
			mask = append(mask, byte(code))
		}
		return func(env *expr.Env) expr.Value {
			number := args[0](env)
			if !number.IsWhole() {
				return expr.Undefined
			}
			fits, _ := path.Match(string(mask), number.String()) // digits and wildcards make no bad pattern
			return expr.Bool(fits)
		}
	},
}

var maskRules = grammar.Join(maskText.Custom(readMask), condition.Property.Rules([]grammar.Rule[*expr.Expr]{{
	Pattern: `(удовлетворя* | соответству* | (подход* | подходящ~) под) маск~ mask:Mask`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		var codes []int64
		for _, char := range maskText.Of(p, "mask") {
			codes = append(codes, int64(char))
		}
		return &expr.Expr{Op: fitsMask, Name: maskText.Of(p, "mask"), Args: []*expr.Expr{condition.It, expr.Const(expr.Ints(codes...))}}, nil
	},
	Examples: []string{"удовлетворяет маске 4?1*"}, NearMisses: []string{"удовлетворяет маске 41"},
}}))

func maskWords(e *expr.Expr, gender condition.Gender) (*expr.Expr, task.Note) {
	if e.Op != fitsMask {
		return nil, task.Note{}
	}
	return e.Args[0], task.Say("exam/17-read.mask", task.Args{"Mask": e.Name, "Plural": gender == condition.Plural})
}
