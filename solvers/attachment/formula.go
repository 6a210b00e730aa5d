package attachment

import (
	"slices"
	"strings"

	"egebot/solvers/attachment/layout"
)

// formulaText writes a formula of Word (OMML), or of LibreOffice or a web page
// (MathML), on one line. What gone reports is left out.
func formulaText(n *node, gone func(*node) bool) string {
	is := func(names ...string) bool { return slices.Contains(names, n.name) }
	if is("t", "mi", "mn", "mo", "mtext") {
		return strings.Map(visibleSign, n.content())
	}
	var parts []string
	for _, child := range n.children {
		if child.name != "" && !strings.HasSuffix(child.name, "Pr") && !strings.HasPrefix(child.name, "annotation") && !gone(child) {
			parts = append(parts, formulaText(child, gone))
		}
	}
	switch {
	case is("sSup", "msup") && len(parts) == 2:
		return raisable(parts[0]) + scripted("^", parts[1])
	case is("sSub", "msub") && len(parts) == 2:
		return parts[0] + scripted("_", parts[1])
	case is("sSubSup", "msubsup") && len(parts) == 3:
		return parts[0] + scripted("_", parts[1]) + scripted("^", parts[2])
	case strings.Join(parts, "") == "":
		return ""
	case is("f", "mfrac") && len(parts) == 2 && n.child("fPr", "type").attr("val") != "noBar":
		return "(" + layout.Grouped(parts[0]) + "/" + layout.Grouped(parts[1]) + ")"
	case is("msqrt"), is("rad") && len(parts) == 2 && parts[0] == "":
		return "√(" + strings.Join(parts, "") + ")"
	case is("f", "rad", "mroot", "nary", "bar", "acc", "sPre", "limLow", "limUpp", "mover", "munder", "munderover", "menclose"):
		return layout.Lost
	case is("eqArr", "m", "mtable"):
		return strings.Join(parts, "; ")
	case is("mr", "mtr", "func"):
		return strings.Join(parts, " ")
	case is("mfenced"):
		return setOr(n, "open", "(") + strings.Join(parts, ",") + setOr(n, "close", ")")
	case is("d"):
		sign := func(name, usual string) string { return setOr(n.child("dPr", name), "val", usual) }
		return sign("begChr", "(") + strings.Join(parts, sign("sepChr", "|")) + sign("endChr", ")")
	}
	return joinFactors(parts)
}

func neverGone(*node) bool { return false }

// joinFactors keeps what follows a power from running into its exponent.
func joinFactors(parts []string) string {
	var text strings.Builder
	last := ""
	for _, part := range parts {
		if part == "" {
			continue
		}
		if strings.ContainsAny(last, "^_") && layout.Grouped(part[:1]) == part[:1] {
			text.WriteByte(' ')
		}
		text.WriteString(part)
		last = part
	}
	return text.String()
}

// raisable brackets a base that is itself a power.
func raisable(base string) string {
	if strings.Contains(base, "^") && !strings.HasPrefix(base, "(") {
		return "(" + base + ")"
	}
	return base
}

func scripted(sign, text string) string {
	if text = strings.TrimSpace(text); text == "" {
		return ""
	}
	return sign + layout.Grouped(text)
}

// visibleSign drops the unseen marks of a product and of a function's argument.
func visibleSign(r rune) rune {
	if '\u2061' <= r && r <= '\u2064' {
		return -1
	}
	return r
}

// setOr reads an attribute that may be set to nothing.
func setOr(n *node, name, usual string) string {
	if n != nil {
		for _, attr := range n.attrs {
			if attr.Name.Local == name {
				return attr.Value
			}
		}
	}
	return usual
}
