package number

import (
	"encoding/binary"
	"math/rand/v2"

	"github.com/pontoon/pontoon/internal/value"
)

// Random returns a uniform choice from zero up to, but not including, a
// positive limit: an exact integer or a finite flonum. A seed gives the same
// choices on every processor.
func (c Calc) Random(source *rand.Rand, limit value.Value) value.Value {
	switch {
	case limit.IsFixnum():
		return value.Fixnum(source.Int64N(limit.Fixnum()))
	case limit.IsFlonum():
		for {
			// With a tiny limit, the product can round up to it.
			if x := source.Float64() * limit.Flonum(); x < limit.Flonum() {
				return value.Flonum(x)
			}
		}
	}
	size := bitLength(limit)
	bytes := make([]byte, (size+63)/64*8)
	for {
		n := c.newInt(words(limit.Bignum()) + 1)
		for i := 0; i < len(bytes); i += 8 {
			binary.BigEndian.PutUint64(bytes[i:], source.Uint64())
		}
		if n.SetBytes(bytes).Rsh(n, uint(8*len(bytes)-size)).Cmp(limit.Bignum()) < 0 {
			return normalize(n)
		}
	}
}
