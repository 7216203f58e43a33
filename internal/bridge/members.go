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

// This file makes the procedures of a declared type.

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
	return t == reflect.TypeFor[sync.Mutex]() || t == reflect.TypeFor[sync.RWMutex]() || t == reflect.TypeFor[sync.Locker]()
}

// isLocking reports whether a method is one of an embedded mutex, with which a script could
// block for ever, or end the process.
func (d *declaredType) isLocking(method string) bool {
	_, ofMutex := reflect.TypeFor[*sync.RWMutex]().MethodByName(method)
	t := d.goType
	if d.isPointer {
		t = t.Elem()
	}
	if !ofMutex || isMutex(t) || t.Kind() != reflect.Struct {
		return ofMutex && isMutex(t)
	}
	return slices.ContainsFunc(reflect.VisibleFields(t), func(f reflect.StructField) bool { return f.Anonymous && isMutex(f.Type) })
}

func (d *declaredType) onField(f field, more string, use func(c *converter, field reflect.Value, args []value.Value) (value.Value, error)) *value.Builtin {
	builtin := value.Declare("field obj"+more, "", func(m value.Machine, args []value.Value) (value.Value, error) {
		object, ok := d.held(args[0])
		if !ok {
			return value.Value{}, value.WrongType(0, d.description(), args[0])
		}
		field := object.FieldByIndex(f.index)
		if kind := field.Kind(); !d.isPointer && (kind == reflect.Struct || kind == reflect.Array) {
			field = reflect.ValueOf(field.Interface()) // The address of a part would let a script change the whole.
		}
		return use(bridgeOf(m).scriptConverter(m), field, args)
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
