package value

// A Copying is the copying of one interpreter's values into a snapshot, or out of one.
type Copying interface {
	// Copy returns the counterpart of v, whose parts may be filled in only later.
	Copy(v Value) Value
	// Destination is the host of the copies.
	Destination() *Host
}

// A Copyable is the content of an opaque value that a snapshot can hold.
type Copyable interface {
	// CopyFor returns the content of the copy, or nil if the value itself can be shared.
	CopyFor(c Copying) any
}

// Identities keep the hash of an object the same in a snapshot's interpreters, where it has
// another address, since a program may have filed the object under that hash.
type Identities struct {
	// Used says that the program has hashed an address.
	Used   bool
	former map[Value]uintptr
}

func (ids *Identities) of(v Value) uintptr {
	if address, copied := ids.former[v]; copied {
		return address
	}
	return v.Address()
}

// Pass gives a copy the identity that its original has in from.
func (ids *Identities) Pass(from *Identities, original, copied Value) {
	if from.Used {
		if ids.Used = true; ids.former == nil {
			ids.former = map[Value]uintptr{}
		}
		ids.former[copied] = from.of(original)
	}
}
