package value

import (
	"iter"
	"math/bits"
	"unsafe"
)

// An Equivalence says which keys of a table are the same.
type Equivalence uint8

const (
	ByEq Equivalence = iota
	ByEqv
	ByEqual
	ByString // ByEqual, where every key must be a string
)

// A Table is a hash table that keeps its keys in the order of insertion, so that
// nothing a program sees depends on addresses. Its zero value is an empty table
// by eq?.
type Table struct {
	By Equivalence
	// Rules is what the prelude keeps with a table: the procedures it was made
	// with, and the index of a custom equivalence.
	Rules Value

	// entries has room for as many as there are buckets, a power of two. The key
	// of a deleted one is Unassigned.
	entries []entry
	buckets []link
	count   int
}

// A link is one more than an index of entries. Zero ends a bucket's chain.
type link uint32

type entry struct {
	key, value Value
	hash       uint32
	next       link
}

const (
	minBuckets = 8
	bucketSize = int(unsafe.Sizeof(entry{}) + unsafe.Sizeof(link(0)))
	// longChain is a length that chains do not reach by chance. Charging only
	// for those keeps step counts the same from run to run.
	longChain = 32
)

func (t *Table) Value() Value { return Tagged(KindTable, unsafe.Pointer(t)) }
func (v Value) Table() *Table { return (*Table)(v.object(KindTable)) }

// Len returns the number of keys.
func (t *Table) Len() int { return t.count }

// Size returns the bytes that t takes, without what its keys and values point to.
func (t *Table) Size() int64 {
	return int64(unsafe.Sizeof(*t)) + int64(len(t.buckets))*int64(bucketSize)
}

// All yields the keys and their values, oldest first. The table must not change
// meanwhile.
func (t *Table) All() iter.Seq2[Value, Value] {
	return func(yield func(Value, Value) bool) {
		for i := range t.entries {
			if e := &t.entries[i]; e.key != Unassigned && !yield(e.key, e.value) {
				return
			}
		}
	}
}

// Slot returns what is stored in place i, for a walk that has to pause. An emptied
// place holds no objects, and ok is false past the last.
func (t *Table) Slot(i int) (key, v Value, ok bool) {
	if i >= len(t.entries) {
		return Value{}, Value{}, false
	}
	return t.entries[i].key, t.entries[i].value, true
}

// Get returns the value of key, and whether it has one.
func (t *Table) Get(m Meter, key Value) (Value, bool, error) {
	at, _, err := t.find(m, key)
	if at == nil {
		return Value{}, false, err
	}
	return t.entries[*at-1].value, true, nil
}

// Set gives key a value. A key that is already there keeps its place.
func (t *Table) Set(m Meter, key, v Value) error {
	at, hash, err := t.find(m, key)
	if err != nil {
		return err
	}
	if at != nil {
		t.entries[*at-1].value = v
		return nil
	}
	if len(t.entries) == len(t.buckets) {
		if err := t.rebuild(m); err != nil {
			return err
		}
	}
	t.add(entry{key: key, value: v, hash: hash})
	return nil
}

// Delete removes key, if it is there.
func (t *Table) Delete(m Meter, key Value) error {
	at, _, err := t.find(m, key)
	if at == nil {
		return err
	}
	e := &t.entries[*at-1]
	*at, *e = e.next, entry{key: Unassigned}
	t.count--
	if len(t.buckets) > minBuckets && t.count < len(t.buckets)/8 {
		return t.rebuild(m)
	}
	return nil
}

// Clear removes every key.
func (t *Table) Clear() { t.entries, t.buckets, t.count = nil, nil, 0 }

// Copy returns a new table with the same content and Rules.
func (t *Table) Copy(m Meter) (*Table, error) {
	duplicate := *t
	if err := duplicate.rebuild(m); err != nil {
		return nil, err
	}
	return &duplicate, nil
}

// isSimple reports whether key is the same only as itself.
func (t *Table) isSimple(key Value) bool { return key.IsFixnum() || key.IsSymbol() || t.By == ByEq }

func simpleHash(key Value) uint32 { return uint32(mix(key.bits + uint64(key.Address()))) }

// hash returns the hash of key, and the work that it took.
func (t *Table) hash(key Value) (hash uint32, work int) {
	if t.isSimple(key) {
		return simpleHash(key), 0
	}
	h := hasher{structural: t.By >= ByEqual}
	h.add(key)
	return uint32(h.sum), h.spent
}

// find returns the hash of key, and the link to its entry or else nil.
func (t *Table) find(m Meter, key Value) (at *link, hash uint32, err error) {
	simple := t.isSimple(key)
	if simple {
		hash = simpleHash(key)
	} else {
		var work int
		hash, work = t.hash(key)
		err = m.Work(work)
	}
	if err != nil || t.count == 0 {
		return nil, hash, err
	}
	at = t.bucket(hash)
	for length := 1; *at != 0; length++ {
		e := &t.entries[*at-1]
		same := e.key == key
		if !same && !simple && e.hash == hash {
			if t.By == ByEqv {
				same = Eqv(e.key, key)
			} else {
				same, err = Equal(m, e.key, key)
			}
		}
		if err == nil && length%longChain == 0 {
			err = m.Work(longChain)
		}
		if err != nil {
			break
		}
		if same {
			return at, hash, nil
		}
		at = &e.next
	}
	return nil, hash, err
}

func (t *Table) bucket(hash uint32) *link { return &t.buckets[hash&uint32(len(t.buckets)-1)] }

func (t *Table) add(e entry) {
	first := t.bucket(e.hash)
	e.next = *first
	t.entries = append(t.entries, e)
	*first = link(len(t.entries))
	t.count++
}

// rebuild moves the entries to new storage with room for at least half as many
// again. If it is stopped, t is as it was.
func (t *Table) rebuild(m Meter) error {
	size := max(minBuckets, 1<<bits.Len(uint(t.count+t.count/2)))
	if err := AllocItems(m, size, bucketSize); err != nil {
		return err
	}
	fresh := Table{By: t.By, Rules: t.Rules, entries: make([]entry, 0, size), buckets: make([]link, size)}
	for i, e := range t.entries {
		if e.key != Unassigned {
			fresh.add(e)
		}
		if i%slotsPerPoll == slotsPerPoll-1 {
			if err := m.Work(slotsPerPoll); err != nil {
				return err
			}
		}
	}
	*t = fresh
	return nil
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
