package pontoon

import "github.com/pontoon/pontoon/internal/bridge"

var documents = bridge.NewForDocuments(facade{})

// FromJSON returns a JSON document as Scheme data:
//
//	null       the symbol null
//	an array   a vector
//	an object  an association list with symbol keys, in the order written
//	a number   an exact integer; with a point or an exponent, an inexact number,
//	           unless that would lose digits
//
// The value belongs to no interpreter. Each that is given it takes a copy, and only that copy
// is decoded with the interpreter's converters. The text must be UTF-8.
func FromJSON(data []byte) (Value, error) {
	ref, err := documents.FromJSON(data)
	return Value(ref), err
}

// MarshalJSON undoes [FromJSON]. Besides, a list that is no association list is an array, a
// hash table or a record an object, a symbol a string, and the unspecified value null. The
// host's own values are written by package json. Anything else is a [*ConversionError].
func (v Value) MarshalJSON() ([]byte, error) { return bridge.Ref(v).JSON() }

// UnmarshalJSON sets v as [FromJSON] would.
func (v *Value) UnmarshalJSON(data []byte) (err error) {
	*v, err = FromJSON(data)
	return err
}
