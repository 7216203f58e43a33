package builtins

import (
	"fmt"
	"unicode/utf8"

	"github.com/pontoon/pontoon/internal/value"
)

func bytevectorType() *arrayType[byte] {
	return &arrayType[byte]{
		noun: "bytevector", itemSize: 1,
		items: value.Value.Bytes, make: func(count int) value.Value { return value.BytevectorOf(make([]byte, count)) },
		box:   func(b byte) value.Value { return value.Int(int(b)) },
		unbox: func(v value.Value) byte { return byte(v.Int()) },
	}
}

func bytevectorBuiltins() []*value.Builtin {
	t := bytevectorType()
	return []*value.Builtin{
		value.Declare("bytevector? obj", "Whether obj is a bytevector.", hasKind(value.KindBytevector)),
		value.Declare("make-bytevector length:index [byte]", "A new bytevector of length bytes, each byte or else 0.", t.filled),
		value.Declare("bytevector byte...", "A new bytevector of the arguments.", t.ofArguments),
		value.Declare("bytevector-length bytevector", "The number of bytes in bytevector.", t.length),
		value.Declare("bytevector-u8-ref bytevector index:exact-integer", "The byte of bytevector at index, counting from 0.", t.ref),
		value.Declare("bytevector-u8-set! bytevector index:exact-integer byte", "Stores byte in bytevector at index.", t.set),
		value.Declare("bytevector-copy bytevector"+optionalRange, "A new bytevector of the bytes of bytevector.", t.copyRange),
		value.Declare("bytevector-copy! to:bytevector at:exact-integer from:bytevector"+optionalRange, "Copies bytes of from into to, starting at the index at. The two may overlap.", t.copyInto),
		value.Declare("bytevector-append bytevector...", "A new bytevector of the bytes of all the bytevectors.", t.join),
		value.Declare("utf8->string bytevector"+optionalRange, "The string that the bytes encode in UTF-8.", decodeUTF8),
		value.Declare("string->utf8 string"+optionalRange, "A new bytevector that encodes string in UTF-8.",
			func(m value.Machine, args []value.Value) (value.Value, error) {
				runes, err := sliceArguments(args[0].Runes(), args, 1)
				if err != nil {
					return value.Value{}, err
				}
				encoded, err := encodeUTF8(m, runes)
				return value.BytevectorOf(encoded), err
			}),
	}
}

func decodeUTF8(m value.Machine, args []value.Value) (value.Value, error) {
	encoded := args[0].Bytes()
	at, end, err := rangeArguments(args, 1, len(encoded))
	if err != nil {
		return value.Value{}, err
	}
	// There are at most as many characters as bytes.
	_, runes, err := stringType().allocate(m, end-at)
	runes = runes[:0]
	for at < end && err == nil {
		r, size := utf8.DecodeRune(encoded[at:end])
		if r == utf8.RuneError && size == 1 {
			return value.Value{}, value.OutOfRange(0, "valid UTF-8", args[0]).Hint(fmt.Sprintf("the fault is at index %d", at))
		}
		runes, at, err = append(runes, r), at+size, meterLoop(m, len(runes))
	}
	return value.StringOf(runes), err
}

func encodeUTF8(m value.Meter, runes []rune) ([]byte, error) {
	size := 0
	err := inBlocks(m, len(runes), func(start, end int) {
		for _, r := range runes[start:end] {
			size += max(1, utf8.RuneLen(r))
		}
	})
	if err != nil {
		return nil, err
	}
	_, encoded, err := bytevectorType().allocate(m, size)
	if err != nil {
		return nil, err
	}
	return appendUTF8(m, encoded[:0], runes)
}

// appendUTF8 meters the work of encoding. The caller has charged for the memory.
func appendUTF8(m value.Meter, encoded []byte, runes []rune) ([]byte, error) {
	err := inBlocks(m, len(runes), func(start, end int) {
		for _, r := range runes[start:end] {
			encoded = utf8.AppendRune(encoded, r)
		}
	})
	return encoded, err
}
