package compile

import (
	"unsafe"
)

// Estimates of memory, in bytes.
const (
	instrSize   = int64(unsafe.Sizeof(Instr{})) + 24 // with its Args
	captureSize = 96
	bodySize    = int64(unsafe.Sizeof(Body{}))
)

// Size returns about how many bytes p takes, without its children and its Lambda.
func (p *Proto) Size() int64 {
	return int64(unsafe.Sizeof(*p)) + int64(cap(p.Code))*instrSize + int64(len(p.Captures))*captureSize/3 + int64(cap(p.Loops))*bodySize
}
