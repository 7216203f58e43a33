package number

import (
	"strings"
	"testing"

	"github.com/pontoon/pontoon/internal/value"
)

var unmetered value.Unmetered

func parse(t testing.TB, text string) value.Value {
	t.Helper()
	v, ok, err := Parse(unmetered, text, 10)
	if !ok || err != nil {
		t.Fatalf("Parse(%.40q): ok %v, error %v", text, ok, err)
	}
	return v
}

func show(v value.Value) string { return Calc{unmetered}.format(v, 10) }

func TestParseThenFormat(t *testing.T) {
	for text, want := range map[string]string{
		"0": "0", "-0": "0", "+17": "17", "007": "7",
		"9223372036854775808": "9223372036854775808", "-9223372036854775808": "-9223372036854775808",
		"6/4": "3/2", "-6/3": "-2", "0/5": "0",
		".5": "0.5", "-.25": "-0.25", "7.": "7.0", "1e2": "100.0", "5e-1": "0.5", "3E+2": "300.0",
		"1s2": "100.0", "1F2": "100.0", "1d2": "100.0", "1L2": "100.0",
		"1e6": "1000000.0", "1e7": "1e7", "25e9": "2.5e10", "12345678.": "12345678.0", "1e21": "1e21", "1e-4": "0.0001", "0.000015": "1.5e-5",
		"5e-324": "5e-324", "1e400": "+inf.0", "-1e-400": "-0.0", "-0.0": "-0.0", "#i-0": "-0.0",
		"1e99999999999999999999999": "+inf.0", "#e0e99999999999999999999999": "0",
		"+INF.0": "+inf.0", "-inf.0": "-inf.0", "+NaN.0": "+nan.0", "-nan.0": "+nan.0",
		"#xFF": "255", "#X-a/c": "-5/6", "#b101": "5", "#o17": "15", "#d10": "10", "#x1e2": "482", "#b1.1": "1.5",
		"#e#x10": "16", "#x#I10": "16.0", "#e1.25": "5/4", "#e1e3": "1000", "#E-1.5e-2": "-3/200", "#i1/4": "0.25",
		"+i": "+i", "-I": "-i", "1+i": "1+i", "0+2i": "+2i", "1/2-3/4i": "1/2-3/4i", "3+0i": "3", "3+0.0i": "3+0.0i",
		"1e2+1e-2i": "100.0+0.01i", "+inf.0i": "+inf.0i", "-inf.0+nan.0i": "-inf.0+nan.0i", "#i+i": "+1.0i",
		"#e1.5+2.5i": "3/2+5/2i", "#x10+11i": "16+17i", "2@0": "2", "2@0.0": "2.0+0.0i", "#e2@0.0": "2",
		"1" + strings.Repeat("0", 2000) + "e-2000":       "1.0",
		"0." + strings.Repeat("0", 200000) + "25e200001": "2.5",
	} {
		if got := show(parse(t, text)); got != want {
			t.Errorf("%.40s reads as %s, want %s", text, got, want)
		}
	}
}

func TestNotNumbers(t *testing.T) {
	for _, text := range append(strings.Fields(`+ - . ... +. 1+ -1+ -e5 e5 .e5 1e 1e+ 1/ /2 1/0 1/-2 1/2e3 1.5/2 1..2
		i 3i 1+2 1+2ii +i+i 1@ @1 1@2i 1@+i inf.0 +inf +inf.1 +inf.0x # #x #e #x#x1 #e#i1 #q1 #b2 #xg 1#e #e+inf.0
		#e+nan.0 1_000 0x10 --1 １ #e1e1000000000x`), "", " 1", "1 ", "1\x00", "#\x001") {
		if v, ok, err := Parse(unmetered, text, 10); ok || err != nil {
			t.Errorf("Parse(%q) = %v, %v, %v; want no number", text, v, ok, err)
		}
	}
}

func TestFormatInRadix(t *testing.T) {
	for _, test := range []struct {
		number string
		radix  int
		want   string
	}{
		{"255", 16, "ff"}, {"-5/6", 2, "-101/110"}, {"0.625", 2, "0.101"}, {"255.0", 16, "ff.0"},
		{"#i1/3", 3, "0.1"}, {"+i", 16, "+i"}, {"+i", 36, "0+1i"}, {"18446744073709551616", 16, "10000000000000000"},
	} {
		if got, err := Format(unmetered, parse(t, test.number), test.radix); got != test.want || err != nil {
			t.Errorf("%s in radix %d is %q, %v; want %q", test.number, test.radix, got, err, test.want)
		}
	}
}
