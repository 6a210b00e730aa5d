package database

import (
	"fmt"
	"math/big"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// plain keeps a key from breaking a line of a copy or a string of the program.
var plain = strings.NewReplacer(";", "_", "'", "_", `\`, "_")

func number(n *big.Rat) string {
	if n == nil {
		return "0"
	}
	return strings.Replace(decimal(n), ",", ".", 1)
}

// Copies has the operations as text. The keys that the small tables give go into the program.
func (w worked) Copies() []task.File {
	return []task.File{{Name: "3-moves.csv", Data: w.asText(w.base.moves)}}
}

func (p problem) asText(moves []move) []byte {
	var out []byte
	for _, m := range moves {
		operation := "Поступление"
		if m.flow == sold {
			operation = "Продажа"
		}
		out = fmt.Appendf(out, "%s;%s;%s;%s;%d;%s\n", m.date.iso(),
			plain.Replace(plainID(p.base.shops[m.shop].id)), plain.Replace(p.base.goods[m.item].article), operation, m.packs, number(m.price))
	}
	return out
}

func (d date) iso() string { return fmt.Sprintf("%04d-%02d-%02d", d.Year, d.Month, d.Day) }

func (w worked) Program() (task.Note, error) {
	const mostKeys = 100
	if len(w.chosenGoods)+len(w.chosenShops) > mostKeys {
		return task.Note{}, task.Refuse("exam/3-teach.no-program", nil)
	}
	var ids, goods []string
	for _, i := range w.chosenShops {
		entry := "'" + plain.Replace(plainID(w.base.shops[i].id)) + "'"
		if w.leader == byDistrict {
			entry += ": '" + plain.Replace(w.base.shops[i].district) + "'"
		}
		ids = append(ids, entry)
	}
	isSized := units[w.measure].base != ""
	for _, i := range w.chosenGoods {
		entry := "'" + plain.Replace(w.base.goods[i].article) + "'"
		if isSized {
			entry += ": " + number(w.perPack(move{item: i}))
		}
		goods = append(goods, entry)
	}
	// The file may have one year only, or the question names it.
	from, to := w.period.From, w.period.To
	for _, m := range w.base.moves {
		if from.Year == 0 && w.period.has(m.date) {
			from.Year, to.Year = m.date.Year, m.date.Year
		}
	}
	return w.say("program", task.Args{
		"IDs": ids, "Keys": goods, "Sized": isSized, "Dated": from.Day != 0, "From": from.iso(), "To": to.iso(), "Whole": w.sum.IsInt(),
	}), nil
}

func (w worked) ProgramSteps() []task.Step {
	program, _ := w.Program()
	return exam.Steps(w.shopsStep(), w.goodsStep(), w.say("by-program", nil), program, w.answer())
}
