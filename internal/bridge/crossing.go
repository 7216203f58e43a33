package bridge

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/pontoon/pontoon/internal/value"
)

// A crossing takes the place of the usual conversion of one Go type.
type crossing struct {
	toScheme func(c *converter, x reflect.Value) (value.Value, error)
	toGo     func(c *converter, v value.Value, target reflect.Value) error
	// declaredAs is the name of a declared type, and is empty for a converter.
	declaredAs string
}

// A typeTable has the crossings of an interpreter. It never changes, so snapshots share it.
// The nil table is empty.
type typeTable struct {
	crossings map[reflect.Type]*crossing
	// interfaces lists the declared interface types, which hold for all that implement them.
	interfaces []reflect.Type
}

func (table *typeTable) with(t reflect.Type, how *crossing) *typeTable {
	larger := &typeTable{crossings: map[reflect.Type]*crossing{}}
	if table != nil {
		maps.Copy(larger.crossings, table.crossings)
		larger.interfaces = slices.Clip(table.interfaces)
	}
	if larger.crossings[t] = how; t.Kind() == reflect.Interface {
		larger.interfaces = append(larger.interfaces, t)
	}
	return larger
}

// crossingTo returns how a value becomes a t, or nil. A declared interface counts for the
// structs that implement it, so that no script can build one.
func (table *typeTable) crossingTo(t reflect.Type) *crossing {
	if table == nil {
		return nil
	} else if how := table.crossings[t]; how != nil || t.Kind() != reflect.Struct {
		return how
	}
	return table.byInterface(t)
}

// crossingOf returns nil for a nil x, which is #f whatever its type. For an x of an interface
// type it is the content that counts.
func (table *typeTable) crossingOf(x reflect.Value) *crossing {
	if table == nil || !x.IsValid() || x.Kind() == reflect.Interface || x.Kind() == reflect.Pointer && x.IsNil() {
		return nil
	} else if how := table.crossings[x.Type()]; how != nil {
		return how
	}
	return table.byInterface(x.Type())
}

func (table *typeTable) byInterface(t reflect.Type) *crossing {
	for _, declared := range table.interfaces {
		if (t.Implements(declared) || t.Kind() == reflect.Struct && reflect.PointerTo(t).Implements(declared)) && !layoutIsRef(t) {
			return table.crossings[declared]
		}
	}
	return nil
}

// DefineConverter has values of type t cross as values of type standIn do. Either func may be nil.
func (b *Bridge) DefineConverter(t, standIn reflect.Type, out, in func(reflect.Value) (reflect.Value, error)) error {
	if t == standIn || t.Kind() == reflect.Interface || layoutIsRef(t) {
		return fmt.Errorf("cannot convert %s by way of %s: it must be a concrete type of the host's, and another one", t, standIn)
	}
	apply := func(convert func(reflect.Value) (reflect.Value, error), from reflect.Value) (to reflect.Value, err error) {
		if convert == nil {
			return to, &mismatch{problem: "the host converts " + t.String() + " only the other way"}
		}
		err = guarded(func() (err error) { to, err = convert(from); return err })
		return to, err
	}
	b.types.Store(b.types.Load().with(t, &crossing{
		toScheme: func(c *converter, x reflect.Value) (value.Value, error) {
			converted, err := apply(out, x)
			if err != nil {
				return value.Value{}, err
			}
			return c.toScheme(converted, "")
		},
		toGo: func(c *converter, v value.Value, target reflect.Value) error {
			if v.IsFalse() && isFalseOnlyIfNil(t) {
				target.SetZero()
				return nil
			}
			defer func(before bool) { c.onlyData = before }(c.onlyData)
			c.onlyData = true
			from := reflect.New(standIn).Elem()
			if err := c.toGo(v, from); err != nil {
				return err
			}
			converted, err := apply(in, from)
			if err == nil {
				target.Set(converted)
			}
			return err
		},
	}))
	return nil
}
