package compile

import (
	"unsafe"

	"github.com/pontoon/pontoon/internal/value"
)

// Estimates of memory, in bytes.
const (
	instrSize   = int64(unsafe.Sizeof(Instr{})) + 24 // with its Args
	captureSize = 96
)

// Size returns about how many bytes p takes, without its children and its Lambda.
func (p *Proto) Size() int64 {
	return int64(unsafe.Sizeof(*p)) + int64(cap(p.Code))*instrSize + int64(len(p.Captures))*captureSize/3
}

// A stop is the panic by which a meter's error leaves the compiler.
type stop struct{ err error }

func obey(err error) {
	if err != nil {
		panic(stop{err})
	}
}

func compileOutermost(m value.Meter, p *Proto) (compiled *Proto, err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case stop:
			err = thrown.err
		default:
			panic(thrown)
		}
	}()
	return compileProcedure(m, p, nil), nil
}
