package bridge

import (
	"cmp"
	"fmt"
	"math/big"
	"reflect"
	"slices"
	"unicode/utf8"

	"github.com/pontoon/pontoon/internal/value"
)

// allToScheme converts arguments or results, as role says.
func (c *converter) allToScheme(xs []reflect.Value, role string) (vs []value.Value, err error) {
	vs = make([]value.Value, len(xs))
	for i, x := range xs {
		if vs[i], err = c.toScheme(x, ""); err != nil {
			return nil, about(err, "%s %d", role, i+1)
		}
	}
	return vs, nil
}

// toScheme converts x. If that is a func, name is what errors call it.
func (c *converter) toScheme(x reflect.Value, name string) (value.Value, error) {
	if err := c.descend(); err != nil {
		return value.Value{}, err
	}
	defer func() { c.depth-- }()
	if custom := c.types.crossingOf(x); custom != nil {
		return custom.toScheme(c, x)
	}
	switch kind := x.Kind(); {
	case kind == reflect.Invalid:
		return value.False, nil
	case kind == reflect.Bool:
		return value.Bool(x.Bool()), nil
	case x.CanInt():
		return value.Fixnum(x.Int()), nil
	case x.CanUint() && int64(x.Uint()) >= 0:
		return value.Fixnum(int64(x.Uint())), nil
	case x.CanUint():
		return value.Integer(new(big.Int).SetUint64(x.Uint())), c.Alloc(value.PairSize)
	case x.CanFloat():
		return value.Flonum(x.Float()), nil
	case x.CanComplex():
		z := &value.Complex{Real: value.Flonum(real(x.Complex())), Imag: value.Flonum(imag(x.Complex()))}
		return z.Value(), c.Alloc(value.PairSize)
	case x.Type() == symbolType:
		return c.fromSymbol(x.String())
	case kind == reflect.String:
		return c.fromString(x.String())
	case kind == reflect.Slice, kind == reflect.Array:
		return c.fromSlice(x)
	case kind == reflect.Map:
		return c.fromMap(x)
	case kind != reflect.Struct && x.IsNil():
		return value.False, nil
	case kind == reflect.Interface && c.types.crossingOf(x.Elem()) != nil:
	case isOpaque(x.Type()):
		return Opaque(x.Interface()).value, c.Alloc(2*value.PairSize + int64(x.Type().Size()))
	case kind == reflect.Struct:
		return c.fromStruct(x)
	case kind == reflect.Func:
		const size = 512
		return procedure(name, x, shapeOf(x.Type(), 0)), c.Alloc(size)
	}
	return c.toScheme(x.Elem(), name)
}

// textChunkSize is how many bytes of text are converted between two looks at the meter.
const textChunkSize = 1 << 16

func (c *converter) fromString(text string) (value.Value, error) {
	count := utf8.RuneCountInString(text)
	if err := c.Alloc(value.PairSize + int64(count)*value.CharSize); err != nil {
		return value.Value{}, err
	}
	runes := make([]rune, 0, count)
	for offset, r := range text {
		if r == utf8.RuneError {
			if _, size := utf8.DecodeRuneInString(text[offset:]); size == 1 {
				return value.Value{}, &mismatch{problem: fmt.Sprintf("the string is not UTF-8 at byte %d; pass a []byte", offset)}
			}
		}
		if runes = append(runes, r); len(runes)%textChunkSize == 0 {
			if err := c.Work(textChunkSize / 64); err != nil {
				return value.Value{}, err
			}
		}
	}
	return value.StringOf(runes), nil
}

func (c *converter) fromSymbol(name string) (value.Value, error) {
	if !utf8.ValidString(name) {
		return value.Value{}, &mismatch{problem: "the symbol is not UTF-8"}
	}
	return value.Sym(name), c.Alloc(int64(len(name)))
}

func (c *converter) fromSlice(x reflect.Value) (value.Value, error) {
	if isBytes(x.Type()) {
		if err := c.Alloc(value.PairSize + int64(x.Len())); err != nil {
			return value.Value{}, err
		}
		if x.Kind() == reflect.Array {
			addressable := reflect.New(x.Type()).Elem()
			addressable.Set(x)
			x = addressable
		}
		return value.BytevectorOf(slices.Clone(x.Bytes())), nil
	}
	if err := value.AllocItems(c, x.Len(), value.PairSize); err != nil {
		return value.Value{}, err
	}
	var list value.ListBuilder
	for i := range x.Len() {
		item, err := c.toScheme(x.Index(i), "")
		if err != nil {
			return value.Value{}, within(err, "[%d]", i)
		}
		list.Add(item)
	}
	return list.List(), nil
}

// fromMap sorts keys that have an order, so that a script's runs repeat.
func (c *converter) fromMap(x reflect.Value) (value.Value, error) {
	type entry struct{ key, content reflect.Value }
	if err := value.AllocItems(c, x.Len()+1, 2*value.PairSize); err != nil {
		return value.Value{}, err
	}
	entries := make([]entry, 0, x.Len())
	for key, content := range x.Seq2() {
		entries = append(entries, entry{key, content})
		if err := c.Work(1); err != nil {
			return value.Value{}, err
		}
	}
	var stopped error
	slices.SortFunc(entries, func(a, b entry) int {
		if stopped != nil {
			return 0
		}
		stopped = c.Work(1)
		return compareKeys(a.key, b.key)
	})
	if stopped != nil {
		return value.Value{}, stopped
	}
	table := &value.Table{By: value.ByEqual, Rules: value.False}
	for i, e := range entries {
		key, err := c.toScheme(e.key, "")
		if err != nil {
			return value.Value{}, within(err, "[a key]")
		}
		content, err := c.toScheme(e.content, "")
		if err == nil {
			err = table.Set(c, key, content)
		}
		if err == nil && table.Len() <= i {
			err = &mismatch{problem: "two keys are the same in Scheme"}
		}
		if err != nil {
			return value.Value{}, atKey(err, key)
		}
	}
	return table.Value(), nil
}

func compareKeys(a, b reflect.Value) int {
	if a.Kind() == reflect.Interface {
		a, b = a.Elem(), b.Elem()
	}
	switch {
	case a.Kind() != b.Kind():
		return cmp.Compare(a.Kind(), b.Kind())
	case a.Kind() == reflect.String:
		return cmp.Compare(a.String(), b.String())
	case a.CanInt():
		return cmp.Compare(a.Int(), b.Int())
	case a.CanUint():
		return cmp.Compare(a.Uint(), b.Uint())
	case a.CanFloat():
		return cmp.Compare(a.Float(), b.Float())
	}
	return 0
}

func (c *converter) fromStruct(x reflect.Value) (value.Value, error) {
	l := c.types.layoutOf(x.Type())
	switch {
	case l.isRef:
		return c.adopt(x.Convert(refType).Interface().(Ref))
	case x.Type() == bigIntType:
		n := x.Interface().(big.Int)
		return value.Integer(new(big.Int).Set(&n)), c.Alloc(bigSize(&n))
	case x.Type() == bigRatType:
		r := x.Interface().(big.Rat)
		return value.Rational(new(big.Rat).Set(&r)), c.Alloc(bigSize(r.Num()) + bigSize(r.Denom()))
	}
	if err := value.AllocItems(c, len(l.fields), 2*value.PairSize); err != nil {
		return value.Value{}, err
	}
	var list value.ListBuilder
	for _, f := range l.fields {
		content, err := c.toScheme(x.FieldByIndex(f.index), f.key.Symbol().Name())
		if err != nil {
			return value.Value{}, within(err, ".%s", f.key.Symbol().Name())
		}
		list.Add(value.Cons(f.key, content))
	}
	return list.List(), nil
}
