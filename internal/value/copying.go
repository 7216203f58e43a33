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

// CopyWith returns a table of the counterparts of t's keys and values. It can be used
// only after Rehash, which must wait until the keys have all their parts.
func (t *Table) CopyWith(c Copying) *Table {
	copied := &Table{By: t.By, Rules: c.Copy(t.Rules), entries: make([]entry, 0, len(t.buckets)), buckets: make([]link, len(t.buckets))}
	for key, v := range t.All() {
		copied.entries = append(copied.entries, entry{key: c.Copy(key), value: c.Copy(v)})
	}
	return copied
}

// Rehash completes what CopyWith returned.
func (t *Table) Rehash() {
	entries := t.entries
	t.entries = entries[:0]
	for _, e := range entries {
		e.hash, _ = t.hash(e.key)
		t.add(e)
	}
}
