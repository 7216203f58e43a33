package vm

import (
	"unsafe"

	"github.com/pontoon/pontoon/internal/value"
)

// Estimates, in bytes.
const (
	headerSize  = 24
	builtinSize = 256
	nodeSize    = 96 // of the core language
	cellSize    = 160
)

// ownSize is the memory of v without the values in it.
func ownSize(v value.Value) int64 {
	const wordSize = int64(wordBytes)
	switch v.Kind() {
	case value.KindPair, value.KindComplex, value.KindParameter, value.KindOpaque:
		return value.PairSize
	case value.KindBignum:
		return 32 + int64(cap(v.Bignum().Bits()))*wordSize
	case value.KindRatio:
		return 64 + int64(cap(v.Ratio().Num().Bits())+cap(v.Ratio().Denom().Bits()))*wordSize
	case value.KindSymbol:
		return 160 + int64(len(v.Symbol().Name()))
	case value.KindString:
		return headerSize + int64(cap(v.Runes()))*value.CharSize
	case value.KindBytevector:
		return headerSize + int64(cap(v.Bytes()))
	case value.KindVector:
		return headerSize + int64(cap(v.Items()))*value.SlotSize
	case value.KindTable:
		return v.Table().Size()
	case value.KindPort:
		return int64(unsafe.Sizeof(*v.Port())) + v.Port().Size()
	case value.KindError:
		return errorSize(v.ErrorObject())
	case value.KindRecordType:
		return 64 + textSize(v.RecordType().Name) + textSize(v.RecordType().Fields...)
	case value.KindBuiltin:
		return builtinSize + textSize(v.Builtin().Name) + textSize(v.Builtin().Params...)
	case value.KindContinuation:
		return int64(unsafe.Sizeof(continuation{}))
	}
	return value.SlotSize
}

func textSize(texts ...string) (size int64) {
	for _, text := range texts {
		size += value.SlotSize + int64(len(text))
	}
	return size
}

func errorSize(e *value.Error) int64 {
	size := int64(unsafe.Sizeof(*e)) + textSize(e.Who, e.Message)
	for _, note := range e.Notes {
		size += value.SlotSize + textSize(note.Text)
	}
	if e.Cause != nil {
		size *= 2 // a cause usually has its own copy of the text
	}
	return size
}
