package value

import (
	"math/big"
	"math/bits"
)

// hashBudget is how many objects of a key count towards its hash. They are
// taken in order from the key's unfolding, so that equal cycles agree.
const hashBudget = 1 << 14

// A hasher folds a value into a sum.
type hasher struct {
	sum uint64
	// spent counts objects, and the bulk of strings and the like.
	spent int
	depth int // of the recursion; what lies beyond MaxNesting does not count
	// structural looks inside pairs, vectors, strings and bytevectors.
	structural bool
	// repeatable takes a symbol by its name instead of its address.
	repeatable bool
	identities *Identities // nil if the hash stays inside a table
}

// Hash returns a hash of v that agrees with an equivalence. It is the same in
// every run, unless v holds objects that only their address tells apart.
func Hash(m Meter, identities *Identities, by Equivalence, v Value) (uint32, error) {
	h := hasher{structural: by >= ByEqual, repeatable: true, identities: identities}
	h.add(v)
	return uint32(h.sum), m.Work(h.spent)
}

// mix spreads each bit of word over the result.
func mix(word uint64) uint64 {
	const golden, odd = 0x9e3779b97f4a7c15, 0xd6e8feb86659fd93
	high, low := bits.Mul64(word^odd, golden)
	high, low = bits.Mul64(high^low, odd)
	return high ^ low
}

func (h *hasher) addWord(word uint64) { h.sum = mix(h.sum + word) }

func (h *hasher) add(v Value) {
	for ; h.structural && v.IsPair() && h.spent < hashBudget; v = v.Cdr() {
		h.spent++
		h.addWord(v.bits)
		h.addPart(v.Car())
	}
	if h.spent >= hashBudget {
		return
	}
	h.spent++
	switch kind := v.Kind(); {
	case isNaN(v):
		h.addWord(uint64(KindFlonum))
	case kind == KindBignum:
		h.addInteger(v.Bignum())
	case kind == KindRatio:
		h.addInteger(v.Ratio().Num())
		h.addInteger(v.Ratio().Denom())
	case kind == KindComplex:
		h.add(v.Complex().Real)
		h.add(v.Complex().Imag)
	case kind == KindHost:
		h.addWord(uint64(v.Address()))
	case kind < KindPair:
		h.addWord(v.bits)
	case kind == KindSymbol && h.repeatable:
		addBulk(h, []byte(v.Symbol().name))
	case kind == KindString && h.structural:
		addBulk(h, v.Runes())
	case kind == KindBytevector && h.structural:
		addBulk(h, v.Bytes())
	case h.structural && hasParts(v):
		items := parts(v)
		h.addWord(uint64(len(items)))
		for i := 0; i < len(items) && h.spent < hashBudget; i++ {
			h.addPart(items[i])
		}
	case h.identities != nil:
		h.identities.Used = true
		h.addWord(uint64(h.identities.of(v)))
	default:
		h.addWord(uint64(v.Address()))
	}
}

func (h *hasher) addPart(v Value) {
	if h.depth++; h.depth < MaxNesting() {
		h.add(v)
	} else {
		h.spent++
	}
	h.depth--
}

func (h *hasher) addInteger(n *big.Int) {
	h.addWord(uint64(n.Sign()))
	addBulk(h, n.Bits())
}

// bulkEnds is how much of each end of a huge string or the like is hashed,
// which keeps one hash to a few milliseconds.
const bulkEnds = 1 << 20

func addBulk[T byte | rune | big.Word](h *hasher, items []T) {
	if len(items) > 2*bulkEnds {
		h.addWord(uint64(len(items)))
		addBulk(h, items[:bulkEnds])
		items = items[len(items)-bulkEnds:]
	}
	const multiplier = 0x9fb21c651e98df25
	sum := uint64(len(items))
	for _, item := range items {
		sum = (bits.RotateLeft64(sum, 23) ^ uint64(item)) * multiplier
	}
	h.addWord(sum)
	h.spent += len(items) / bulkPerUnit
}
