package bridge

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"sync"

	"github.com/pontoon/pontoon/internal/jsondata"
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
	// hostType is nil for an interface type, whose values each have a type of their own.
	hostType  *value.HostType
	isPointer bool
	Members
	procedures map[string]value.Value
}

// DefineType declares a type, and returns its procedures by name.
func (b *Bridge) DefineType(t reflect.Type, name string, members Members) (map[string]value.Value, error) {
	d := &declaredType{name: name, goType: t, Members: members, procedures: map[string]value.Value{}}
	if d.isPointer = t.Kind() == reflect.Pointer; t.Kind() != reflect.Interface {
		d.hostType = value.HostTypeOf(name, t)
	}
	if err := d.addProcedures(); err != nil {
		return nil, fmt.Errorf("cannot define the type %s as %q: %w", t, name, err)
	}
	table := b.types.Load().with(t, &crossing{d.toScheme, d.toGo})
	if d.isPointer && t.Elem().Kind() == reflect.Struct {
		table = table.with(t.Elem(), &crossing{d.addressToScheme, d.toGo})
	}
	b.types.Store(table)
	return d.procedures, nil
}

func (d *declaredType) toScheme(c *converter, x reflect.Value) (value.Value, error) {
	t := d.hostType
	if t == nil {
		t = value.HostTypeOf(d.name, x.Type())
	}
	switch x.Kind() {
	case reflect.Pointer:
		return t.Of(x), nil
	case reflect.Map, reflect.Func, reflect.Chan:
		if x.IsNil() {
			return value.False, nil
		}
	}
	return t.Of(x), c.Alloc(int64(x.Type().Size()))
}

// addressToScheme converts the struct that the declared type points to. One that is a part
// of something else is reached where it is, and any other is copied.
func (d *declaredType) addressToScheme(c *converter, x reflect.Value) (value.Value, error) {
	if x.CanAddr() {
		return d.hostType.Of(x.Addr()), nil
	}
	fresh := reflect.New(x.Type())
	fresh.Elem().Set(x)
	return d.hostType.Of(fresh), c.Alloc(int64(x.Type().Size()))
}

// toGo gets only what is not of the type. Building one from an association list would
// let a script set the fields that the host has withheld.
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
	if !x.IsValid() || !x.Type().AssignableTo(d.goType) || x.Kind() == reflect.Pointer && x.IsNil() {
		return x, false
	}
	return reflect.Indirect(x), true
}

func (d *declaredType) offers(member string) bool {
	return !d.Limited || slices.Contains(d.Only, member)
}

func (d *declaredType) add(name string, builtin *value.Builtin) error {
	if _, taken := d.procedures[name]; taken {
		return fmt.Errorf("two of its procedures would be called %s", name)
	}
	builtin.Name, d.procedures[name] = name, builtin.Value()
	return nil
}

func (d *declaredType) addProcedures() error {
	t := d.goType
	if d.isPointer {
		t = t.Elem()
	}
	switch {
	case d.name == "":
		return errors.New("it needs a name")
	case t.PkgPath() == "" && t.Kind() != reflect.Struct && t.NumMethod() == 0, layoutIsRef(t), t == symbolType,
		t.Kind() == reflect.Interface && (d.isPointer || t.NumMethod() == 0):
		return errors.New("it must be a type of the host's own, or a pointer to one")
	}
	var fields []field
	if t.Kind() == reflect.Struct {
		fields = layoutOf(t).fields
	}
	for _, member := range slices.Concat(d.Only, d.ReadOnly) {
		method, isMethod := d.goType.MethodByName(member)
		if isField := slices.ContainsFunc(fields, func(f field) bool { return f.name == member }); !isField && (!isMethod || !method.IsExported()) {
			return fmt.Errorf("it has no field or method %s that a script could use", member)
		} else if !isField && slices.Contains(d.ReadOnly, member) {
			return fmt.Errorf("%s is a method, so it cannot be read-only; leave it out with Only", member)
		}
	}
	errs := []error{d.add(d.name+"?", value.Declare("predicate obj", "", func(_ value.Machine, args []value.Value) (value.Value, error) {
		_, ok := d.held(args[0])
		return value.Bool(ok), nil
	}))}
	for _, f := range fields {
		if !d.offers(f.name) || !d.Limited && isMutex(t.FieldByIndex(f.index).Type) {
			continue
		}
		errs = append(errs, d.add(d.name+"-"+f.procedureName(), d.onField(f, "", getField)))
		if d.isPointer && !d.AllReadOnly && !slices.Contains(d.ReadOnly, f.name) {
			errs = append(errs, d.add("set-"+d.name+"-"+f.procedureName()+"!", d.onField(f, " obj", setField)))
		}
	}
	for method := range d.goType.Methods() {
		if method.IsExported() && d.offers(method.Name) && (d.Limited || !d.isLocking(method.Name)) {
			errs = append(errs, d.add(d.name+"-"+wellHyphenated(method.Name), d.method(method)))
		}
	}
	return errors.Join(errs...)
}

func isMutex(t reflect.Type) bool {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return t == reflect.TypeFor[sync.Mutex]() || t == reflect.TypeFor[sync.RWMutex]()
}

// isLocking reports whether a method is one of an embedded mutex, with which a script could
// block for ever, or end the process.
func (d *declaredType) isLocking(method string) bool {
	_, ofMutex := reflect.TypeFor[*sync.RWMutex]().MethodByName(method)
	return ofMutex && d.goType.Implements(reflect.TypeFor[sync.Locker]())
}

func (d *declaredType) onField(f field, more string, use func(c *converter, field reflect.Value, args []value.Value) (value.Value, error)) *value.Builtin {
	builtin := value.Declare("field obj"+more, "", func(m value.Machine, args []value.Value) (value.Value, error) {
		object, ok := d.held(args[0])
		if !ok {
			return value.Value{}, value.WrongType(0, d.description(), args[0])
		}
		b := bridgeOf(m)
		return use(b.scriptConverter(m), object.FieldByIndex(f.index), args)
	})
	builtin.Params[0] = d.name
	return builtin
}

func getField(c *converter, field reflect.Value, _ []value.Value) (value.Value, error) {
	v, err := c.toScheme(field, "")
	return v, asSchemeError(err, 0)
}

func setField(c *converter, field reflect.Value, args []value.Value) (value.Value, error) {
	c.takesNil = true
	content := reflect.New(field.Type()).Elem()
	if err := c.toGo(args[1], content); err != nil {
		return value.Value{}, asSchemeError(about(err, "argument 2"), 2)
	}
	field.Set(content)
	return value.Unspecified, nil
}

// method returns a procedure whose first argument is the receiver, which is never nil.
func (d *declaredType) method(method reflect.Method) *value.Builtin {
	fn := method.Func
	if d.goType.Kind() == reflect.Interface {
		params := slices.AppendSeq([]reflect.Type{d.goType}, method.Type.Ins())
		fn = reflect.MakeFunc(reflect.FuncOf(params, slices.Collect(method.Type.Outs()), method.Type.IsVariadic()), func(in []reflect.Value) []reflect.Value {
			if method.Type.IsVariadic() {
				return in[0].Method(method.Index).CallSlice(in[1:])
			}
			return in[0].Method(method.Index).Call(in[1:])
		})
	}
	builtin := procedure("", fn, shapeOf(fn.Type(), 1)).Builtin()
	call := builtin.Fn
	builtin.Params[0], builtin.Fn = d.name, func(m value.Machine, args []value.Value) (value.Value, error) {
		if args[0].IsFalse() || args[0] == jsondata.Null {
			return value.Value{}, value.WrongType(0, d.description(), args[0])
		}
		return call(m, args)
	}
	return builtin
}
