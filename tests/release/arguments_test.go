package release

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// counts reads a sample call such as (name required [optional] rest ...).
func counts(parameters []string) (least, most int) {
	most = len(parameters)
	if most >= 2 && parameters[most-1] == "..." {
		parameters, most = parameters[:most-2], math.MaxInt
	}
	for _, parameter := range parameters {
		if !strings.HasPrefix(parameter, "[") {
			least++
		}
	}
	return least, most
}

// The sample call of ,help comes from the procedure's own parameters, so it
// tells what a call accepts without the effects of making one.
func TestNumbersOfArguments(t *testing.T) {
	for file, setup := range map[string]string{"names.txt": "", "assignment.txt": "(import (assignment))\n"} {
		const divider = "end-of-help"
		procedures := slices.DeleteFunc(names(t, file), func(n name) bool { return !n.hasCounts })
		input := setup
		for _, n := range procedures {
			input += fmt.Sprintf(",help %s\n'%s\n", n.text, divider)
		}
		helps := strings.Split(run(t, command(t), input, 0), divider)
		if len(helps) != len(procedures)+1 {
			t.Fatalf("got %d helps for the %d procedures of %s", len(helps)-1, len(procedures), file)
		}
		for i, n := range procedures {
			call := regexp.MustCompile(`\(` + regexp.QuoteMeta(n.text) + `(\s[^()]*)?\)`).FindStringSubmatch(helps[i])
			if call == nil {
				t.Errorf("the help of %s has no sample call: %s", n.text, helps[i])
			} else if least, most := counts(strings.Fields(call[1])); least > n.least || most < n.most {
				t.Errorf("%s no longer takes from %d to %d arguments", call[0], n.least, n.most)
			}
		}
	}
}
