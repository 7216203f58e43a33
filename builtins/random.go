package builtins

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"math/big"
	"math/rand/v2"

	"github.com/pontoon/pontoon/internal/number"
	"github.com/pontoon/pontoon/internal/value"
)

func randomBuiltins() []*value.Builtin {
	return []*value.Builtin{
		value.Declare("random limit:real [state:obj]", "Returns a random number from 0 to just below limit: an integer for an exact limit, a float for a float. state is a random source to draw from.", random),
		value.Declare("random-integer limit:exact-integer", "Returns a random integer from 0 to limit minus 1.", random),
		value.Declare("random-real", "Returns a random float between 0 and 1, and never either.",
			ofHost(func(h *value.Host) value.Value { return randomFraction(h.Random) })),
		value.Declare("make-random-source", "Returns a new random source, always in the same state.", makeRandomSource),
		value.Declare("random-source? obj", "Tells whether obj is a random source.", predicateOf(func(v value.Value) bool { return opaqueContent[randomSource](v) != nil })),
		value.Declare("random-source-state-ref source:obj", "Returns the state of source, as data that can be written.", withRandomSource(0, randomSourceState)),
		value.Declare("random-source-state-set! source:obj state:obj", "Puts source in a state from random-source-state-ref.", withRandomSource(0, setRandomSourceState)),
		value.Declare("random-source-randomize! source:obj", "Puts source in a state that differs in each run, unless the run has a seed.", withRandomSource(0, randomizeSource)),
		value.Declare("random-source-pseudo-randomize! source:obj i:natural j:natural", "Puts source in a state that depends only on i and j.", withRandomSource(0, pseudoRandomizeSource)),
		value.Declare("%host-random-source", "Returns the source that random uses.",
			ofHost(func(h *value.Host) value.Value { return (&randomSource{generator: h.Random, isHosts: true}).value() })),
		value.Declare("%random-integer limit:exact-integer source:obj", "Is random-integer for a source.", withRandomSource(1, sourceInteger)),
		value.Declare("%random-real source:obj", "Is random-real for a source.", withRandomSource(0, sourceReal)),
	}
}

func random(m value.Machine, args []value.Value) (value.Value, error) {
	if len(args) > 1 && !args[1].IsFalse() {
		return withRandomSource(1, sourceInteger)(m, args)
	}
	return randomBelow(m, m.Host().Random, args[0])
}

func randomBelow(m value.Meter, generator *rand.Rand, limit value.Value) (value.Value, error) {
	switch {
	case limit.IsFixnum() && limit.Fixnum() > 0:
		return value.Fixnum(generator.Int64N(limit.Fixnum())), nil
	case limit.Is(value.KindRatio):
		return value.Value{}, value.WrongType(0, "an exact integer or a float", limit)
	case !number.IsFinite(limit):
		return value.Value{}, value.OutOfRange(0, "a finite limit", limit)
	case number.Sign(limit) <= 0:
		return value.Value{}, value.OutOfRange(0, "a limit above 0", limit)
	}
	return number.Compute(m, func(c number.Calc) value.Value { return c.Random(generator, limit) })
}

func randomFraction(generator *rand.Rand) value.Value {
	const steps = 1 << 53
	return value.Flonum(float64(1+generator.Int64N(steps-1)) / steps)
}

// A randomSource is a generator whose state can be read and set.
type randomSource struct {
	generator *rand.Rand
	state     *rand.PCG // for the host's generator, nil until it is needed
	isHosts   bool
}

func (s *randomSource) CopyFor(c value.Copying) any {
	if s.isHosts {
		return &randomSource{generator: c.Destination().Random, isHosts: true}
	}
	state := *s.state
	return &randomSource{generator: rand.New(&state), state: &state}
}

func (s *randomSource) value() value.Value {
	return (&value.Opaque{TypeName: "random-source", Content: s}).Value()
}

// pcg returns the state. That of the host's generator cannot be read, so the generator is
// first given a new state. It draws that state itself, so seeded runs still repeat.
func (s *randomSource) pcg() *rand.PCG {
	if s.state == nil {
		s.state = rand.NewPCG(s.generator.Uint64(), s.generator.Uint64())
	}
	*s.generator = *rand.New(s.state)
	return s.state
}

func makeRandomSource(value.Machine, []value.Value) (value.Value, error) {
	state := rand.NewPCG(1, 1)
	return (&randomSource{generator: rand.New(state), state: state}).value(), nil
}

// withRandomSource checks that the argument at index is a random source.
func withRandomSource(index int, fn func(value.Machine, *randomSource, []value.Value) (value.Value, error)) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		s := opaqueContent[randomSource](args[index])
		if s == nil {
			return value.Value{}, value.WrongType(index, "a random source", args[index])
		}
		return fn(m, s, args)
	}
}

func sourceInteger(m value.Machine, s *randomSource, args []value.Value) (value.Value, error) {
	return randomBelow(m, s.generator, args[0])
}

func sourceReal(_ value.Machine, s *randomSource, _ []value.Value) (value.Value, error) {
	return randomFraction(s.generator), nil
}

// randomSourceState returns the bytes of the state as one integer, which can be written.
func randomSourceState(_ value.Machine, s *randomSource, _ []value.Value) (value.Value, error) {
	bytes, err := s.pcg().MarshalBinary()
	return value.Integer(new(big.Int).SetBytes(bytes)), err
}

func setRandomSourceState(_ value.Machine, s *randomSource, args []value.Value) (value.Value, error) {
	var state rand.PCG
	if !isNaturalNumber(args[1]) || state.UnmarshalBinary(number.Big(args[1]).Bytes()) != nil {
		return value.Value{}, value.WrongType(1, "a state from random-source-state-ref", args[1])
	}
	*s.pcg() = state
	return value.Unspecified, nil
}

func randomizeSource(m value.Machine, s *randomSource, _ []value.Value) (value.Value, error) {
	s.pcg().Seed(m.Host().Random.Uint64(), m.Host().Random.Uint64())
	return value.Unspecified, nil
}

func pseudoRandomizeSource(m value.Machine, s *randomSource, args []value.Value) (value.Value, error) {
	indices := fmt.Appendf(nil, "%x %x", number.Big(args[1]).Bytes(), number.Big(args[2]).Bytes())
	hash := fnv.New128a()
	hash.Write(indices)
	digest := hash.Sum(nil)
	s.pcg().Seed(binary.BigEndian.Uint64(digest), binary.BigEndian.Uint64(digest[8:]))
	return value.Unspecified, m.Work(len(indices))
}
