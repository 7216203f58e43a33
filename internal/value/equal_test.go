package value

import (
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

// A budget is a Meter that allows some work and no more.
type budget struct{ left int }

var errSpent = errors.New("budget spent")

func (b *budget) Alloc(int64) error { return nil }

func (b *budget) Work(units int) error {
	if b.left -= units; b.left < 0 {
		return errSpent
	}
	return nil
}

func powerOfTwo(exponent uint) Value { return Integer(new(big.Int).Lsh(big.NewInt(1), exponent)) }

func vectorOf(items ...Value) Value { return VectorOf(items) }

// nest wraps v depth times.
func nest(depth int, v Value, wrap func(Value) Value) Value {
	for range depth {
		v = wrap(v)
	}
	return v
}

// ring returns a circular list of length elements, all 1 but the last.
func ring(length int, last Value) Value {
	end := Cons(last, Null)
	end.Pair().Cdr = nest(length-1, end, func(v Value) Value { return Cons(Int(1), v) })
	return end.Cdr()
}

func TestEqvAndEqual(t *testing.T) {
	third := func() Value { return Rational(big.NewRat(1, 3)) }
	unit := func(imag Value) Value { return (&Complex{Int(0), imag}).Value() }
	for name, c := range map[string]struct {
		a, b       Value
		eqv, equal bool
	}{
		"bignums":          {powerOfTwo(99), powerOfTwo(99), true, true},
		"other bignums":    {powerOfTwo(99), powerOfTwo(98), false, false},
		"ratios":           {third(), third(), true, true},
		"complex":          {unit(third()), unit(third()), true, true},
		"inexact complex":  {unit(Int(1)), unit(Flonum(1)), false, false},
		"exactness":        {Int(0), Flonum(0), false, false},
		"zeros":            {Flonum(0), Flonum(math.Copysign(0, -1)), false, false},
		"NaNs":             {Flonum(math.NaN()), Computed(math.Copysign(math.NaN(), -1)), true, true},
		"tag-like fixnum":  {Int(^int(KindBignum)), powerOfTwo(99), false, false},
		"strings":          {NewString("aλ"), NewString("aλ"), false, true},
		"bytevectors":      {BytevectorOf([]byte{1}), BytevectorOf([]byte{1}), false, true},
		"pair and vector":  {Cons(Int(1), Int(2)), vectorOf(Int(1), Int(2)), false, false},
		"empty vectors":    {List(vectorOf(), Int(1)), List(vectorOf(), Int(1)), false, true},
		"after empty":      {List(vectorOf(), Int(1)), List(vectorOf(), Int(2)), false, false},
		"rings":            {ring(3, Int(1)), ring(1000, Int(1)), false, true},
		"rings that part":  {ring(5000, Int(2)), ring(5001, Int(2)), false, false},
		"ring and its lap": {ring(2, Int(1)), List(Int(1), Int(1)), false, false},
	} {
		for _, pair := range [][2]Value{{c.a, c.b}, {c.b, c.a}} {
			equal, err := Equal(Unmetered{}, pair[0], pair[1])
			if eqv := Eqv(pair[0], pair[1]); eqv != c.eqv || equal != c.equal || err != nil {
				t.Errorf("%s: got eqv %v, equal %v, %v", name, eqv, equal, err)
			}
		}
		for by, same := range map[Equivalence]bool{ByEqv: c.eqv, ByEqual: c.equal} {
			x, _ := Hash(Unmetered{}, nil, by, c.a)
			if y, _ := Hash(Unmetered{}, nil, by, c.b); same && x != y {
				t.Errorf("%s: the hashes by equivalence %d differ", name, by)
			}
		}
	}
}

func TestEqualIsLinearOnDeepAndSharedData(t *testing.T) {
	depth := 1_000_000
	if testing.Short() {
		depth = 20_000
	}
	for name, c := range map[string]struct {
		depth int
		wrap  func(Value) Value
	}{
		"cars":           {depth, func(v Value) Value { return List(v) }},
		"cdrs":           {depth, func(v Value) Value { return Cons(Null, v) }},
		"shared pairs":   {1000, func(v Value) Value { return Cons(v, v) }},
		"shared vectors": {1000, func(v Value) Value { return vectorOf(v, v, v) }},
	} {
		a := Cons(nest(c.depth, Null, c.wrap), Int(1))
		b := Cons(nest(c.depth, Null, c.wrap), Int(1))
		for _, want := range []bool{true, false} {
			if got, err := Equal(&budget{100 * c.depth}, a, b); got != want || err != nil {
				t.Errorf("%s: got %v, %v; want %v", name, got, err, want)
			}
			b.Pair().Cdr = Int(2)
		}
		if _, err := Equal(&budget{c.depth / 2}, a, b); err != errSpent {
			t.Errorf("%s: the meter did not stop it: %v", name, err)
		}
	}
}

// bisimilar is equal? on pairs, remembering every comparison.
func bisimilar(a, b Value, seen map[[2]Value]bool) bool {
	if !a.IsPair() || !b.IsPair() || seen[[2]Value{a, b}] {
		return a == b || seen[[2]Value{a, b}]
	}
	seen[[2]Value{a, b}] = true
	return bisimilar(a.Car(), b.Car(), seen) && bisimilar(a.Cdr(), b.Cdr(), seen)
}

func TestEqualOnRandomGraphs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	outcomes := map[bool]int{}
	for range 500 {
		// Three copies of one graph, whose edges lead into any copy, then perhaps a flaw.
		const copies = 3
		size := 1 + random.IntN(40)
		nodes := make([]Pair, copies*size)
		for i := range size {
			car, cdr := random.IntN(size+size/3), random.IntN(size)
			for c := range copies {
				node := &nodes[c*size+i]
				node.Cdr = nodes[random.IntN(copies)*size+cdr].Value()
				if car < size {
					node.Car = nodes[random.IntN(copies)*size+car].Value()
				}
			}
		}
		if random.IntN(2) == 0 {
			nodes[random.IntN(len(nodes))].Cdr = Null
		}
		a, b := nodes[0].Value(), nodes[size].Value()
		want := bisimilar(a, b, map[[2]Value]bool{})
		if got, err := Equal(Unmetered{}, a, b); got != want || err != nil {
			t.Fatalf("got %v, %v; want %v", got, err, want)
		}
		outcomes[want]++
	}
	if outcomes[true] < 50 || outcomes[false] < 50 {
		t.Errorf("the graphs are lopsided: %v", outcomes)
	}
}

func smallTree() Value { return List(Sym("+"), List(Int(1), NewString("x")), vectorOf(Flonum(2))) }

func TestEqualDoesNotAllocateForSmallValues(t *testing.T) {
	a, b := smallTree(), smallTree()
	if n := testing.AllocsPerRun(10, func() { Equal(Unmetered{}, a, b) }); n != 0 {
		t.Errorf("got %v allocations", n)
	}
}

func BenchmarkEqual(b *testing.B) {
	x, y := smallTree(), smallTree()
	for b.Loop() {
		Equal(Unmetered{}, x, y)
	}
}

func TestPlainlyDifferingValuesAreNotEqual(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var some func(depth int) Value
	some = func(depth int) Value {
		atoms := []Value{
			Int(1), Fixnum(int64(Null.bits)), Fixnum(int64(Sym("a").bits)), Null, Sym("a"), Sym("b"), Char('a'), NewString(""), NewString("aba"), NewString("aca"),
			NewString("abc"), powerOfTwo(70), Flonum(1), Flonum(math.NaN()), Computed(math.Copysign(math.NaN(), -1)), vectorOf(Int(1)),
		}
		if depth == 0 || random.IntN(2) == 0 {
			return atoms[random.IntN(len(atoms))]
		}
		return Cons(some(depth-1), some(depth-1))
	}
	equal, plain := 0, 0
	for range 20000 {
		a, b := some(2), some(2)
		same, _ := Equal(Unmetered{}, a, b)
		switch differ := PlainlyDiffer(a, b); {
		case same && differ:
			t.Fatalf("%v and %v are equal, but were said to differ", a, b)
		case same:
			equal++
		case differ:
			plain++
		}
	}
	if equal < 100 || plain < 15000 {
		t.Errorf("%d were equal and %d plainly differed", equal, plain)
	}
	if PlainlyDiffer(ring(3, Int(1)), ring(5, Int(1))) {
		t.Error("two endless lists of 1 were said to differ")
	}
}
