package statement

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"egebot/solvers/task"
)

func dump(text string) string {
	g, _ := grammar()
	r := reader{grammar: g, text: text}
	tokens, _, _ := findCast(g, dropCredits(markItems(markHeadings(spellOut(dropStamps(scan(text, gamePart(text))))))))
	facts, _ := r.facts(mend(g, tokens))
	names := strings.Fields("f UNREAD ex or and but item opener piles mf move guard else round proviso end outcome start legend label same given ask format conds claim")
	var b strings.Builder
	for _, f := range facts {
		var w, c []string
		for _, t := range f.tokens {
			w = append(w, t.Text)
		}
		if f.Meaning.ofQuestion() {
			for _, x := range f.Captures {
				c = append(c, x.Name)
			}
		}
		if f.pause == fullStop {
			b.WriteString("¶")
		}
		fmt.Fprintf(&b, "[%s%v %s]", names[min(int(f.Meaning), len(names)-1)], strings.Join(append([]string{""}, c...), ":"), strings.Join(w, " "))
	}
	return b.String()
}

// Lines: want<TAB>text, with \n for breaks; "= frame" sets the frame; "# want" sets want.
func TestZZ(t *testing.T) {
	data, _ := os.ReadFile(os.Getenv("ZZ"))
	frame, want, bad, all := "…", "", 0, 0
	for _, l := range strings.Split(string(data), "\n") {
		l = strings.ReplaceAll(l, `\n`, "\n")
		if l == "" {
			continue
		}
		if f, ok := strings.CutPrefix(l, "= "); ok {
			frame = strings.Replace(f, "RULES", plainRules, 1)
			continue
		}
		if f, ok := strings.CutPrefix(l, "# "); ok {
			want = f
			continue
		}
		text := strings.Replace(frame, "…", l, 1)
		s, err := Read(task.Input{Text: text})
		got, why := refused, ""
		if r, ok := errors.AsType[*task.Refusal](err); ok {
			why = fmt.Sprint(r.Reason)
		} else if err != nil {
			t.Fatal(err)
		} else {
			got = describeQuestions(s)
		}
		all++
		if got != want {
			bad++
			d := dump(text)
			if _, after, ok := strings.Cut(d, "не менее 50]"); ok {
				d = after
			}
			why, _, _ = strings.Cut(strings.TrimPrefix(why, "{stones/reading."), " ")
			if !strings.Contains(got, refused) && want != "?" {
				why = "!!!!WRONG want " + want
			}
			if os.Getenv("S") != "" {
				fmt.Println(got, "<=", strings.TrimPrefix(l, "Найдите наименьшее S, при котором "))
				continue
			}
			if strings.Contains(d, "UNREAD") && os.Getenv("V") == "" && got == refused {
				var u []string
				for _, p := range strings.Split(d, "[UNREAD ")[1:] {
					x, _, _ := strings.Cut(p, "]")
					u = append(u, x)
				}
				fmt.Printf("- %q U: %s\n", l, strings.Join(u, " | "))
			} else {
				fmt.Printf("- %s %s: %s\n", got, why, d)
			}
		}
	}
	fmt.Println("bad", bad, "of", all)
}
