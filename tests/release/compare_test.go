package release

import (
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
	"testing"
)

// wantJSON allows fields that want lacks. In want, "*" stands for any string
// that is not empty, so that the wording of messages stays free.
func wantJSON(t *testing.T, got, want string) {
	t.Helper()
	var g, w any
	check(t, json.Unmarshal([]byte(got), &g))
	check(t, json.Unmarshal([]byte(want), &w))
	compareJSON(t, "$", g, w)
}

func compareJSON(t *testing.T, path string, got, want any) {
	t.Helper()
	switch want := want.(type) {
	case map[string]any:
		object, _ := got.(map[string]any)
		for key := range want {
			if field, ok := object[key]; ok {
				compareJSON(t, path+"."+key, field, want[key])
			} else {
				t.Errorf("%s has no %s", path, key)
			}
		}
	case []any:
		array, ok := got.([]any)
		if !ok || len(array) != len(want) {
			t.Errorf("%s is %#v, want an array of %d", path, got, len(want))
			return
		}
		for i := range want {
			compareJSON(t, fmt.Sprintf("%s[%d]", path, i), array[i], want[i])
		}
	default:
		if text, _ := got.(string); got != want && (want != "*" || text == "") {
			t.Errorf("%s is %#v, want %#v", path, got, want)
		}
	}
}

// wantColumns allows columns after those of want.
func wantColumns(t *testing.T, got, want string) {
	t.Helper()
	g, err := csv.NewReader(strings.NewReader(got)).ReadAll()
	check(t, err)
	w, err := csv.NewReader(strings.NewReader(want)).ReadAll()
	check(t, err)
	if !slices.EqualFunc(g, w, func(g, w []string) bool { return len(g) >= len(w) && slices.Equal(g[:len(w)], w) }) {
		t.Errorf("got\n%swant rows that start with\n%s", got, want)
	}
}

type element struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Children   []element  `xml:",any"`
}

// wantXML allows more attributes and new kinds of element, and ignores text.
func wantXML(t *testing.T, got, want string) {
	t.Helper()
	var g, w element
	check(t, xml.Unmarshal([]byte(got), &g))
	check(t, xml.Unmarshal([]byte(want), &w))
	compareXML(t, "", g, w)
}

func compareXML(t *testing.T, path string, got, want element) {
	t.Helper()
	path += "/" + want.XMLName.Local
	for _, attribute := range want.Attributes {
		if !slices.Contains(got.Attributes, attribute) {
			t.Errorf("%s has %v, want %v among them", path, got.Attributes, attribute)
		}
	}
	released := []string{"testsuite", "testcase", "failure", "error", "skipped", "system-err"}
	children := slices.DeleteFunc(got.Children, func(e element) bool { return !slices.Contains(released, e.XMLName.Local) })
	if got.XMLName != want.XMLName || len(children) != len(want.Children) {
		t.Errorf("%s is %v, want %v", path, got, want)
		return
	}
	for i := range children {
		compareXML(t, fmt.Sprintf("%s[%d]", path, i), children[i], want.Children[i])
	}
}
