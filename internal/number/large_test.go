package number

import (
	"errors"
	"math/big"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/internal/value"
)

var errSpent = errors.New("the budget is spent")

// A budget is a meter that fails after some work.
type budget struct{ left int }

func (b *budget) Alloc(bytes int64) error { return b.Work(int(bytes / value.SlotSize)) }

func (b *budget) Work(units int) error {
	if b.left -= units; b.left < 0 {
		return errSpent
	}
	return nil
}

// large returns an integer of about this many words, at times nearly all ones,
// which is where estimates of a quotient go wrong.
func (s sampler) large(size int) *big.Int {
	count := size*wordBits - s.IntN(wordBits)
	n := s.bits(count)
	if s.IntN(3) == 0 {
		n.Sub(new(big.Int).Lsh(big.NewInt(1), uint(count)), s.bits(70))
	}
	return negateIf(s.IntN(2) == 0, n)
}

func same(t *testing.T, operation string, got, want *big.Int) {
	t.Helper()
	if got.Cmp(want) != 0 {
		t.Errorf("%s is wrong, for a result of %d bits", operation, want.BitLen())
	}
}

func TestPiecewiseProductsAndQuotients(t *testing.T) {
	s := newSampler()
	for _, size := range [][2]int{{3000, 3000}, {7001, 3500}, {900, 20000}, {20000, 900}, {6000, 9000}} {
		x, y := s.large(size[0]), s.large(size[1])
		product := new(big.Int).Mul(x, y)
		same(t, "product", calc.product(x, y), product)
		for _, offset := range []int64{-1, 0, 1} {
			n := new(big.Int).Add(product, big.NewInt(offset))
			q, r := calc.quoRem(n, y)
			wantQ, wantR := new(big.Int).QuoRem(n, y, new(big.Int))
			same(t, "quotient", q, wantQ)
			same(t, "remainder", r, wantR)
		}
	}
}

func TestLargeGCD(t *testing.T) {
	s := newSampler()
	for _, size := range [][3]int{{2500, 2500, 2}, {4000, 1700, 300}, {2, 2, 3000}, {900, 900, 1800}} {
		common := s.large(size[2])
		x, y := new(big.Int).Mul(s.large(size[0]), common), new(big.Int).Mul(s.large(size[1]), common)
		same(t, "gcd", Big(calc.GCD(value.Integer(x), value.Integer(y))), new(big.Int).GCD(nil, nil, x, y))
	}
}

func TestReduceKeepsTheDivisor(t *testing.T) {
	s := newSampler()
	for range 300 {
		common := s.large(2)
		a, b := new(big.Int).Mul(s.large(2+s.IntN(30)), common), new(big.Int).Mul(s.large(2+s.IntN(30)), common)
		x, y := ordered(euclidRow{n: magnitudeOf(a)}, euclidRow{n: magnitudeOf(b)})
		x, _ = calc.reduce(x, y, 0)
		same(t, "gcd", x.n, new(big.Int).GCD(nil, nil, a, b))
	}
}

func TestLongNumerals(t *testing.T) {
	s := newSampler()
	numbers := []*big.Int{s.large(500), s.large(3000)}
	for _, length := range []int{pieceDigits - 1, pieceDigits, 2 * pieceDigits, 5 * pieceDigits} {
		power := calc.power(big.NewInt(10), length)
		numbers = append(numbers, power, new(big.Int).Add(power, big.NewInt(7)), new(big.Int).Sub(power, big.NewInt(1)))
	}
	for _, n := range numbers {
		for _, radix := range []int{2, 10, 36} {
			if calc.format(value.Integer(n), radix) != n.Text(radix) {
				t.Errorf("%d bits are written wrongly in radix %d", n.BitLen(), radix)
			}
			back, _, _ := Parse(unmetered, n.Text(radix), radix)
			same(t, "parse", Big(back), n)
		}
	}
}

func TestTooLargeIsRefusedBeforeTheWork(t *testing.T) {
	huge, largest := value.Fixnum(1e12), calc.shiftLeft(one, MaxBits-1)
	literal := func(text string) func(Calc) value.Value {
		return func(c Calc) value.Value {
			v, _, err := Parse(c.meter, text, 10)
			check(err)
			return v
		}
	}
	for name, formula := range map[string]func(Calc) value.Value{
		"power":          func(c Calc) value.Value { return c.Expt(two, huge) },
		"bignum power":   func(c Calc) value.Value { return c.Expt(two, largest) },
		"just too large": func(c Calc) value.Value { return c.Expt(two, value.Int(MaxBits)) },
		"ratio power":    func(c Calc) value.Value { return c.Expt(parse(t, "3/1000"), value.Int(-2000000)) },
		"complex power":  func(c Calc) value.Value { return c.Expt(parse(t, "3/5+4/5i"), huge) },
		"product":        func(c Calc) value.Value { return c.Square(largest) },
		"sum":            func(c Calc) value.Value { return c.Add(largest, largest) },
		"shift":          func(c Calc) value.Value { return c.Shift(one, largest) },
		"exponent":       literal("#e1e1000000000"),
		"tiny exponent":  literal("#e1e-1000000000"),
		"digits":         literal(strings.Repeat("9", 1300000)),
	} {
		if _, err := Compute(&budget{left: 200000}, formula); err == nil || !strings.Contains(err.Error(), "too large") {
			t.Errorf("%s: got error %v", name, err)
		}
	}
}

func TestGCDLimit(t *testing.T) {
	s := newSampler()
	a, b := value.Integer(s.bits(2*maxGCDBits)), value.Integer(s.bits(2*maxGCDBits))
	if _, err := Compute(&budget{left: 2e6}, func(c Calc) value.Value { return c.Divide(a, b) }); err == nil || !strings.Contains(err.Error(), "too large") {
		t.Errorf("got error %v", err)
	}
	expect(t, "/", calc.Divide(calc.Multiply(a, value.Int(355)), calc.Multiply(a, value.Int(113))), parse(t, "355/113"))
}

// longOperations work on numbers of about this many bits.
func longOperations(size int) map[string]func(Calc) value.Value {
	s := newSampler()
	a, b, half := value.Integer(s.bits(size)), value.Integer(s.bits(size/4)), value.Integer(s.bits(size/2))
	digits := strings.Repeat("7", size*3/10)
	return map[string]func(Calc) value.Value{
		"multiply": func(c Calc) value.Value { return c.Square(half) },
		"quotient": func(c Calc) value.Value { return c.Quotient(a, half) },
		"gcd":      func(c Calc) value.Value { return c.GCD(a, b) },
		"sqrt":     func(c Calc) value.Value { return c.Sqrt(a) },
		"expt":     func(c Calc) value.Value { return c.Expt(value.Int(3), value.Int(size*5/8)) },
		"format":   func(c Calc) value.Value { return value.Int(len(c.format(a, 10))) },
		"parse":    func(c Calc) value.Value { return c.digitsValue(digits, 10) },
	}
}

func TestLongOperationsStopWhenTheMeterSays(t *testing.T) {
	for name, formula := range longOperations(MaxBits - 1) {
		meter := &budget{left: 300000}
		if _, err := Compute(meter, formula); err != errSpent {
			t.Errorf("%s: got error %v", name, err)
		}
		if meter.left < -1e6 {
			t.Errorf("%s asked for %d units at once", name, -meter.left)
		}
	}
}

func TestFixnumOperandsDoNotAllocate(t *testing.T) {
	n, small := value.Integer(newSampler().bits(1000)), value.Int(239)
	for name, test := range map[string]struct {
		operate func(Calc, value.Value, value.Value) value.Value
		most    float64 // a header and its digits
	}{
		"+": {Calc.Add, 2}, "-": {Calc.Subtract, 2}, "*": {Calc.Multiply, 2},
		"quotient": {Calc.Quotient, 2}, "modulo": {Calc.Modulo, 0}, "max": {Calc.Max, 0},
	} {
		got := testing.AllocsPerRun(20, func() {
			Compute(unmetered, func(c Calc) value.Value { return test.operate(c, n, small) })
		})
		if got > test.most {
			t.Errorf("%s allocates %v times, want at most %v", name, got, test.most)
		}
	}
}

func BenchmarkAtTheLimit(b *testing.B) {
	for name, formula := range longOperations(MaxBits - 1) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				formula(calc)
			}
		})
	}
}

func BenchmarkBignumWithFixnum(b *testing.B) {
	n, small := value.Integer(newSampler().bits(10000)), value.Int(239)
	for b.Loop() {
		calc.Add(calc.Multiply(calc.Quotient(n, small), small), calc.Remainder(n, small))
	}
}
