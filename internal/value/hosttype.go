package value

import (
	"reflect"
	"sync"
	"sync/atomic"
)

// A HostType is a type of an embedding program, under the name that scripts know. A pointer
// is its own value, and so is always eq? to itself. Any other value is a pointer to a copy.
type HostType struct {
	Name string
	Go   reflect.Type
	// number is the payload of its values.
	number uint32
}

// hostTypes interns the types for the whole process, since values cross between interpreters.
var hostTypes struct {
	// byNumber is read without the lock, so it only grows.
	byNumber atomic.Pointer[[]*HostType]
	sync.Mutex
	byName map[HostType]*HostType
}

// HostTypeOf returns the one HostType with this name and Go type.
func HostTypeOf(name string, goType reflect.Type) *HostType {
	hostTypes.Lock()
	defer hostTypes.Unlock()
	if hostTypes.byName == nil {
		hostTypes.byName = map[HostType]*HostType{}
		hostTypes.byNumber.Store(new([]*HostType))
	}
	key := HostType{Name: name, Go: goType}
	if hostTypes.byName[key] == nil {
		t := &HostType{name, goType, uint32(len(hostTypes.byName))}
		hostTypes.byName[key] = t
		hostTypes.byNumber.Store(new(append(*hostTypes.byNumber.Load(), t)))
	}
	return hostTypes.byName[key]
}

// Of returns x, which is of type t and no nil pointer, as a value.
func (t *HostType) Of(x reflect.Value) Value {
	if t.Go.Kind() != reflect.Pointer {
		copied := reflect.New(t.Go)
		copied.Elem().Set(x)
		x = copied
	}
	return TaggedWith(KindHost, x.UnsafePointer(), t.number)
}

// HostType returns the type of a value of KindHost.
func (v Value) HostType() *HostType { return (*hostTypes.byNumber.Load())[v.Payload()] }

// HostObject returns what a value of KindHost was made of. It must not be set.
func (v Value) HostObject() reflect.Value {
	t := v.HostType().Go
	if t.Kind() != reflect.Pointer {
		return reflect.NewAt(t, v.pointer).Elem()
	}
	pointer := reflect.NewAt(t.Elem(), v.pointer)
	if pointer.Type() != t {
		return pointer.Convert(t) // The pointer type has a name of its own.
	}
	return pointer
}
