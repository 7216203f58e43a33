package value

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTableAgainstMap(t *testing.T) {
	for by, key := range map[Equivalence]func(int) Value{
		ByEq:     func(n int) Value { return Sym(strconv.Itoa(n)) },
		ByEqv:    func(n int) Value { return powerOfTwo(uint(n)) },
		ByEqual:  func(n int) Value { return List(Sym("k"), vectorOf(Int(n/7)), Flonum(float64(n%7))) },
		ByString: func(n int) Value { return NewString(strconv.Itoa(n)) },
	} {
		random := rand.New(rand.NewPCG(3, uint64(by)))
		table, model, order := &Table{By: by}, map[int]Value{}, []int{}
		for step := range 20_000 {
			n := random.IntN(300)
			want, present := model[n]
			if got, found, err := table.Get(Unmetered{}, key(n)); got != want || found != present || err != nil {
				t.Fatalf("by %d, step %d: got %v, %v, %v; want %v, %v", by, step, got, found, err, want, present)
			}
			// The table fills and drains by turns.
			if filling := step/2000%2 == 0; filling == (random.IntN(20) > 0) {
				must(t, table.Set(Unmetered{}, key(n), Int(step)))
				if model[n] = Int(step); !present {
					order = append(order, n)
				}
			} else {
				must(t, table.Delete(Unmetered{}, key(n)))
				delete(model, n)
				order = slices.DeleteFunc(order, func(other int) bool { return other == n })
			}
			var got []Value
			for _, v := range table.All() {
				got = append(got, v)
			}
			if table.Len() != len(order) || !slices.EqualFunc(got, order, func(v Value, n int) bool { return v == model[n] }) {
				t.Fatalf("by %d, step %d: wrong content or order", by, step)
			}
		}
	}
}

func TestTableTakesCircularAndDeepKeys(t *testing.T) {
	for name, key := range map[string]func(variant int) Value{
		"ring": func(variant int) Value { return ring(3+variant, Int(1)) },
		"deep": func(int) Value { return nest(100_000, Null, func(v Value) Value { return vectorOf(List(v)) }) },
		"knot": func(int) Value {
			p := &Pair{}
			p.Car, p.Cdr = p.Value(), p.Value()
			return p.Value()
		},
	} {
		table := &Table{By: ByEqual}
		must(t, table.Set(&budget{2 * hashBudget}, key(0), True))
		if _, found, err := table.Get(Unmetered{}, key(1)); !found || err != nil {
			t.Errorf("%s: got %v, %v", name, found, err)
		}
	}
}

func TestHashSpreadsSimilarKeys(t *testing.T) {
	const keys, buckets = 1024, 1024
	for name, key := range map[string]func(int) Value{
		"multiples": func(n int) Value { return Fixnum(int64(n) << 40) },
		"flonums":   func(n int) Value { return Flonum(float64(n)) },
		"points":    func(n int) Value { return Cons(Int(n/32), Int(n%32)) },
		"list ends": func(n int) Value { return ListOnto(make([]Value, 500), List(Int(n))) },
		"depths":    func(n int) Value { return nest(n, Null, func(v Value) Value { return List(v) }) },
		"strings":   func(n int) Value { return NewString(strings.Repeat("a", n) + "b" + strings.Repeat("a", keys-n)) },
	} {
		used := map[uint32]bool{}
		for n := range keys {
			hash, err := Hash(Unmetered{}, nil, ByEqual, key(n))
			must(t, err)
			used[hash%buckets] = true
		}
		// A random function fills 647 buckets, give or take 10.
		if len(used) < 600 {
			t.Errorf("%s: only %d buckets are used", name, len(used))
		}
	}
}

func TestHashDoesNotDependOnAddresses(t *testing.T) {
	x, _ := Hash(Unmetered{}, nil, ByEqual, List(Sym("a"), True, Char('x')))
	if y, _ := Hash(Unmetered{}, nil, ByEqual, List(Uninterned("a").Value(), True, Char('x'))); x != y {
		t.Errorf("got %d and %d", x, y)
	}
}

func TestTableShrinksAndSurvivesAStop(t *testing.T) {
	table := &Table{}
	for n := range 1024 {
		must(t, table.Set(Unmetered{}, Int(n), True))
	}
	full := table.Size()
	if err := table.Set(&budget{300}, Int(-1), True); err != errSpent || table.Len() != 1024 {
		t.Fatalf("growing: got %v and %d keys", err, table.Len())
	}
	duplicate, err := table.Copy(Unmetered{})
	must(t, err)
	for n := range 1024 {
		must(t, table.Delete(Unmetered{}, Int(n)))
	}
	if table.Len() != 0 || table.Size() > full/50 || duplicate.Len() != 1024 {
		t.Errorf("got %d keys in %d of %d bytes, and %d in the copy", table.Len(), table.Size(), full, duplicate.Len())
	}
}

func BenchmarkTable(b *testing.B) {
	for _, size := range []int{10_000, 100_000} {
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			for b.Loop() {
				table := &Table{By: ByEqual}
				for n := range size {
					table.Set(Unmetered{}, Int(n), True)
					table.Get(Unmetered{}, Int(n/2))
				}
			}
		})
	}
}
