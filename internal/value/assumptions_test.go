package value

import (
	"math"
	"runtime"
	"strings"
	"testing"
	"unique"
	"unsafe"
	"weak"
)

// Package unsafe promises neither of the things below, so each is held by a test.

func TestAHandleIsAPointerThatKeepsItsValueInterned(t *testing.T) {
	if size := unsafe.Sizeof(unique.Handle[Symbol]{}); size != unsafe.Sizeof(&Symbol{}) {
		t.Fatalf("a Handle has %d bytes, so it is no longer just a pointer", size)
	}
	kept, dropped := Intern(strings.Repeat("kept", 9)), weak.Make(Intern(strings.Repeat("dropped", 9)))
	for range 3 {
		runtime.GC()
	}
	if again := Intern(strings.Repeat("kept", 9)); again != kept || kept.Name() != strings.Repeat("kept", 9) {
		t.Error("a pointer to a symbol does not keep it interned")
	}
	if dropped.Value() != nil {
		t.Error("a symbol that nothing points to is never collected")
	}
}

// WebAssembly may choose any payload for a NaN whose operands have one of their own.
func TestArithmeticMakesNoNaNThatLooksLikeATag(t *testing.T) {
	operands := []float64{0, math.Copysign(0, -1), 1, -1, math.Inf(1), math.Inf(-1), Flonum(math.Float64frombits(^uint64(KindPair))).Flonum()}
	// The second round works on what the first has made.
	for range 2 {
		seen := map[uint64]bool{}
		for _, a := range operands {
			for _, b := range operands {
				for _, result := range []float64{a + b, a - b, a * b, a / b, -a, math.Abs(a), math.Sqrt(a), math.Floor(a), min(a, b), float64(float32(a))} {
					seen[math.Float64bits(result)] = true
				}
			}
		}
		operands = nil
		for bits := range seen {
			operands = append(operands, math.Float64frombits(bits))
			for kind := range KindReturn + 1 {
				if Computed(math.Float64frombits(bits)).Is(kind) {
					t.Errorf("the flonum with the bits %#x is taken for kind %d", bits, kind)
				}
			}
		}
	}
}
