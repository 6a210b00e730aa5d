package lessons

import (
	"regexp"
	"testing"
)

var (
	verbatim = regexp.MustCompile(`(?s)<code>.*?</code>|<pre>.*?</pre>`)
	// A tap sends a command alone, and one in code is copied whole.
	cutByTap = regexp.MustCompile(`/(hint|practice|lesson|play|explain|answer|solve|newclass) (\d|olymp|\{\{\.)`)
)

func TestCommandsInTextsCanBeTapped(t *testing.T) {
	for _, sections := range Builtin().files {
		for _, each := range sections() {
			if found := cutByTap.FindString(verbatim.ReplaceAllString(each.source, "")); found != "" {
				t.Error(each.faultf("a tap on %q loses the argument: write it as /hint_5, or put it in <code>", found))
			}
		}
	}
}
