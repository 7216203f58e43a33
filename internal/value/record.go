package value

import "unsafe"

// A RecordType describes the records of one define-record-type.
type RecordType struct {
	Name   string
	Fields []string
	// Sealed keeps the fields out of print, as for promises.
	Sealed bool
	// ByFields makes equal? compare the fields.
	ByFields bool
	// Parent, if not nil, has the first of the fields, and its accessors work on them.
	Parent *RecordType
}

// Includes reports whether v is a record of type t, or of one that descends from it.
func (t *RecordType) Includes(v Value) bool {
	if !v.Is(KindRecord) {
		return false
	}
	actual, _ := v.Record()
	for actual != t && actual != nil {
		actual = actual.Parent
	}
	return actual != nil
}

func (t *RecordType) Value() Value      { return Tagged(KindRecordType, unsafe.Pointer(t)) }
func (v Value) RecordType() *RecordType { return (*RecordType)(v.object(KindRecordType)) }

// New returns a record with every field 0. A record is one array: its type,
// then its fields.
func (t *RecordType) New() Value {
	slots := make([]Value, 1+len(t.Fields))
	slots[0] = t.Value()
	return Tagged(KindRecord, unsafe.Pointer(&slots[0]))
}

// Record returns the type of a record and its fields, not a copy.
func (v Value) Record() (*RecordType, []Value) {
	first := (*Value)(v.object(KindRecord))
	t := first.RecordType()
	return t, unsafe.Slice(first, 1+len(t.Fields))[1:]
}

// A RecordProcedure is what one of a record type's procedures does.
type RecordProcedure struct {
	Type  *RecordType
	Role  RecordRole
	Field int
}

// A RecordRole tells a record type's procedures apart.
type RecordRole uint8

const (
	RecordAccessor RecordRole = iota
	RecordModifier
	RecordPredicate
	RecordConstructor // of every field, in order
)
