package value

import "unsafe"

// A Table is a hash table.
type Table struct{}

func (t *Table) Value() Value { return Tagged(KindTable, unsafe.Pointer(t)) }
func (v Value) Table() *Table { return (*Table)(v.object(KindTable)) }
