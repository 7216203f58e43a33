package number

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/pontoon/pontoon/internal/value"
)

var calc = Calc{unmetered}

// A sampler draws numbers that crowd the edges of each representation.
type sampler struct{ *rand.Rand }

func newSampler() sampler { return sampler{rand.New(rand.NewPCG(7, 11))} }

func (s sampler) bits(count int) *big.Int {
	return Big(calc.Random(s.Rand, calc.shiftLeft(one, count)))
}

func (s sampler) integer() value.Value {
	n := s.bits(s.IntN(300))
	if s.IntN(3) > 0 {
		edges := []uint{0, 1, 31, 32, 53, 62, 63, 64, 128}
		n = new(big.Int).Lsh(big.NewInt(1), edges[s.IntN(len(edges))])
		n.Add(n, big.NewInt(s.Int64N(5)-2))
	}
	return value.Integer(negateIf(s.IntN(2) == 0, n))
}

func (s sampler) rational() value.Value {
	if d := s.integer(); d != zero && s.IntN(3) > 0 {
		return value.Rational(new(big.Rat).SetFrac(Big(s.integer()), Big(d)))
	}
	return s.integer()
}

func (s sampler) flonum() value.Value {
	if s.IntN(2) == 0 {
		return calc.Inexact(s.rational())
	}
	return value.Flonum(math.Float64frombits(s.Uint64()))
}

func (s sampler) real() value.Value {
	if s.IntN(2) == 0 {
		return s.flonum()
	}
	return s.rational()
}

func ratOf(x value.Value) *big.Rat {
	if x.IsFlonum() {
		return new(big.Rat).SetFloat64(x.Flonum())
	}
	n, d := fraction(x)
	return new(big.Rat).SetFrac(Big(n), Big(d))
}

// expect also checks that got is in its one right representation.
func expect(t *testing.T, operation string, got, want value.Value, operands ...value.Value) {
	t.Helper()
	if got.Kind() != want.Kind() || show(got) != show(want) {
		for _, operand := range operands {
			operation += " " + show(operand)
		}
		t.Fatalf("(%.300s) is %.100s, want %.100s", operation, show(got), show(want))
	}
}

func TestIntegersAgreeWithMathBig(t *testing.T) {
	s := newSampler()
	for _, test := range []struct {
		name    string
		ours    func(Calc, value.Value, value.Value) value.Value
		theirs  func(z, x, y *big.Int) *big.Int
		divides bool
	}{
		{"+", Calc.Add, (*big.Int).Add, false},
		{"-", Calc.Subtract, (*big.Int).Sub, false},
		{"*", Calc.Multiply, (*big.Int).Mul, false},
		{"and", Calc.And, (*big.Int).And, false},
		{"or", Calc.Or, (*big.Int).Or, false},
		{"xor", Calc.Xor, (*big.Int).Xor, false},
		{"gcd", Calc.GCD, func(z, x, y *big.Int) *big.Int { return z.GCD(nil, nil, x, y) }, false},
		{"quotient", Calc.Quotient, (*big.Int).Quo, true},
		{"remainder", Calc.Remainder, (*big.Int).Rem, true},
	} {
		for range 5000 {
			if a, b := s.integer(), s.integer(); b != zero || !test.divides {
				expect(t, test.name, test.ours(calc, a, b), value.Integer(test.theirs(new(big.Int), Big(a), Big(b))), a, b)
			}
		}
	}
}

func TestRatiosAgreeWithMathBig(t *testing.T) {
	s := newSampler()
	for range 5000 {
		a, b := s.rational(), s.rational()
		x, y := ratOf(a), ratOf(b)
		expect(t, "+", calc.Add(a, b), value.Rational(new(big.Rat).Add(x, y)), a, b)
		expect(t, "-", calc.Subtract(a, b), value.Rational(new(big.Rat).Sub(x, y)), a, b)
		expect(t, "*", calc.Multiply(a, b), value.Rational(new(big.Rat).Mul(x, y)), a, b)
		if b != zero {
			expect(t, "/", calc.Divide(a, b), value.Rational(new(big.Rat).Quo(x, y)), a, b)
		}
		expect(t, "floor", calc.Floor(a), value.Integer(new(big.Int).Div(x.Num(), x.Denom())), a)
	}
}

func TestFloorDivisionAndShifts(t *testing.T) {
	s := newSampler()
	for range 5000 {
		a, b, count := s.integer(), s.integer(), value.Int(s.IntN(200)-100)
		expect(t, "shift", calc.Shift(a, count), calc.Floor(calc.Multiply(a, calc.Expt(two, count))), a, count)
		if b != zero {
			q, r := calc.FloorDivide(a, b)
			expect(t, "floor/", calc.Add(calc.Multiply(q, b), r), a, a, b)
			expect(t, "modulo", calc.Modulo(a, b), r, a, b)
			expect(t, "floor of the remainder's share", calc.Floor(calc.Divide(r, b)), zero, a, b)
		}
	}
}

func TestComparisonIsExact(t *testing.T) {
	s := newSampler()
	for range 10000 {
		a, b := s.real(), s.real()
		if s.IntN(2) == 0 {
			b = calc.Inexact(a)
		}
		if IsFinite(a) && IsFinite(b) && calc.Compare(a, b) != OrderOf(ratOf(a).Cmp(ratOf(b))) {
			t.Fatalf("%s and %s are in the wrong order", show(a), show(b))
		}
	}
}

func TestFlonumsConvertExactly(t *testing.T) {
	s := newSampler()
	for range 5000 {
		if x := s.flonum(); IsFinite(x) {
			expect(t, "exact", calc.Exact(x), value.Rational(ratOf(x)), x)
			expect(t, "inexact", calc.Inexact(calc.Exact(x)), x, x)
		}
	}
}

func TestFormatReadsBack(t *testing.T) {
	s := newSampler()
	for range 5000 {
		z, radix := s.real(), 10
		if s.IntN(4) == 0 {
			z = calc.Rectangular(z, s.real())
		}
		if s.IntN(2) == 0 {
			radix = 2 + s.IntN(MaxRadix-1)
		}
		text := calc.format(z, radix)
		back, ok, err := Parse(unmetered, text, radix)
		if !ok || err != nil {
			t.Fatalf("%s in radix %d does not read back: %v", text, radix, err)
		}
		expect(t, "read back", back, z, value.Int(radix))
	}
}

func TestRootsUndoPowers(t *testing.T) {
	s := newSampler()
	for range 1500 {
		q, degree := calc.Abs(s.rational()), value.Int(2+s.IntN(9))
		expect(t, "root", calc.Expt(calc.Expt(q, degree), calc.Divide(one, degree)), q, q, degree)
		n := calc.Abs(s.integer())
		root, _ := calc.IntegerSqrt(n)
		expect(t, "exact-integer-sqrt", root, value.Integer(new(big.Int).Sqrt(Big(n))), n)
		z := calc.Rectangular(calc.Add(q, one), s.rational())
		expect(t, "sqrt", calc.Sqrt(calc.Square(z)), z, z)
	}
}

func TestWholePowersOfFlonumsAreCorrectlyRounded(t *testing.T) {
	s := newSampler()
	for range 500 {
		x, n := value.Flonum(0.5+s.Float64()), value.Int(s.IntN(2000)-1000)
		expect(t, "expt", calc.Expt(x, n), calc.Inexact(calc.Expt(calc.Exact(x), n)), x, n)
	}
}

func TestRationalizeFindsTheSmallestDenominator(t *testing.T) {
	s := newSampler()
	for range 500 {
		x := calc.Divide(value.Int(s.IntN(2000)), value.Int(1+s.IntN(500)))
		tolerance := calc.Divide(one, value.Int(2+s.IntN(500)))
		for d := one; ; d = calc.Add(d, one) {
			first := calc.Divide(calc.Ceiling(calc.Multiply(calc.Subtract(x, tolerance), d)), d)
			if calc.Compare(first, calc.Add(x, tolerance)) != Greater {
				expect(t, "rationalize", calc.Rationalize(x, tolerance), first, x, tolerance)
				break
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"-1/2", "#e1.5e3", "#x#i-a.8", "+inf.0-i", "1@2"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if z, ok, err := Parse(&budget{left: 100000}, text, 10); ok && err == nil {
			expect(t, "read back", parse(t, show(z)), z)
		}
	})
}
