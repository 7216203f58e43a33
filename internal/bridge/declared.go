package bridge

import (
	"fmt"
	"reflect"

	"github.com/pontoon/pontoon/internal/value"
)

// Members says which fields and methods of a type scripts get, by their names in Go.
type Members struct {
	// With Limited, they get just those in Only.
	Limited        bool
	Only, ReadOnly []string
	AllReadOnly    bool
}

// A declaredType is a Go type whose values scripts hold as they are.
type declaredType struct {
	name   string
	goType reflect.Type
	// byValue and byPointer are the types of a copy and of a pointer. An interface type has
	// neither, since its values each have a type of their own.
	byValue, byPointer *value.HostType
	isPointer          bool
	Members
	procedures map[string]value.Value
}

// DefineType declares a type, and returns its procedures by name.
func (b *Bridge) DefineType(t reflect.Type, name string, members Members) (map[string]value.Value, error) {
	d := &declaredType{name: name, goType: t, isPointer: t.Kind() == reflect.Pointer, Members: members, procedures: map[string]value.Value{}}
	table, err := b.types.Load(), d.addProcedures()
	if err == nil && table != nil && table.crossings[t] != nil && table.crossings[t].declaredAs != "" {
		// The procedures of the first declaration would stay, and so would all that they allow.
		err = fmt.Errorf("it is defined already, as %q", table.crossings[t].declaredAs)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot define the type %s as %q: %w", t, name, err)
	}
	how := &crossing{d.toScheme, d.toGo, name}
	table = table.with(t, how)
	switch {
	case t.Kind() == reflect.Interface:
	case !d.isPointer:
		d.byValue, d.byPointer = value.HostTypeOf(name, t), value.HostTypeOf(name, reflect.PointerTo(t))
		table = table.with(d.byPointer.Go, &crossing{d.toScheme, (*converter).toPointer, name})
	default:
		if d.byPointer = value.HostTypeOf(name, t); t.Elem().Kind() == reflect.Struct {
			table = table.with(t.Elem(), how)
		}
	}
	b.types.Store(table)
	return d.procedures, nil
}

func (d *declaredType) toScheme(c *converter, x reflect.Value) (value.Value, error) {
	switch x.Kind() {
	case reflect.Pointer:
		return d.typeOf(d.byPointer, x).Of(x), nil
	case reflect.Map, reflect.Func, reflect.Chan:
		if x.IsNil() {
			return value.False, nil
		}
	}
	if x.Type().AssignableTo(d.goType) {
		return d.typeOf(d.byValue, x).Of(x), c.Alloc(int64(x.Type().Size()))
	}
	// Only a pointer to x is of the type. A part of something else is reached where it is.
	if x.CanAddr() {
		return d.toScheme(c, x.Addr())
	}
	fresh := reflect.New(x.Type())
	fresh.Elem().Set(x)
	return d.typeOf(d.byPointer, fresh).Of(fresh), c.Alloc(int64(x.Type().Size()))
}

// typeOf returns known, unless the declared type is an interface.
func (d *declaredType) typeOf(known *value.HostType, x reflect.Value) *value.HostType {
	if known != nil {
		return known
	}
	return value.HostTypeOf(d.name, x.Type())
}

// toGo converts a value that the host did not give out. It takes no association list, which
// would let a script set the fields that the host has withheld.
func (d *declaredType) toGo(c *converter, v value.Value, target reflect.Value) error {
	if kind := target.Kind(); v.IsFalse() && (kind == reflect.Pointer || kind == reflect.Map) {
		target.SetZero()
		return nil
	} else if v.IsString() && c.readsText(target.Type()) {
		return c.parseText(v, target)
	}
	return expected(d.description(), v)
}

func (d *declaredType) description() string { return "a value of type " + d.name }

// held returns v as a Go value, or what that points to, if it is of the type.
func (d *declaredType) held(v value.Value) (reflect.Value, bool) {
	x := hostObject(v)
	if !x.IsValid() || x.Kind() == reflect.Pointer && x.IsNil() {
		return x, false
	}
	return reflect.Indirect(x), x.Type().AssignableTo(d.goType) || d.byPointer != nil && x.Type() == d.byPointer.Go
}
