package bridge

import (
	"math/big"
	"reflect"
	"strings"

	"github.com/pontoon/pontoon/internal/jsondata"
	"github.com/pontoon/pontoon/internal/value"
)

// toGo converts v and stores it in target, which is zero unless it holds defaults.
func (c *converter) toGo(v value.Value, target reflect.Value) error {
	if err := c.descend(); err != nil {
		return err
	}
	defer func() { c.depth-- }()
	t := target.Type()
	if storeHostValue(v, target) {
		return nil
	} else if c.meansNil(v, t) {
		target.SetZero()
		return nil
	} else if custom := c.types.crossingTo(t); custom != nil {
		return custom.toGo(c, v, target)
	} else if v.IsString() && c.readsText(t) {
		return c.parseText(v, target)
	}
	return c.toGoByKind(v, target)
}

// storeHostValue stores what the host gave out as v, or what that points to, if it fits.
func storeHostValue(v value.Value, target reflect.Value) bool {
	switch x := hostObject(v); {
	case !x.IsValid():
		return false
	case x.Type().AssignableTo(target.Type()):
		target.Set(x)
	case v.Kind() == value.KindHost && x.Kind() == reflect.Pointer && x.Type().Elem() == target.Type():
		target.Set(x.Elem())
	default:
		return false
	}
	return true
}

// meansNil reports whether v stands for the nil of a type, where it could be nothing else.
func (c *converter) meansNil(v value.Value, t reflect.Type) bool {
	switch {
	case v == jsondata.Null && t.Kind() == reflect.Pointer:
		return !takesSymbols(t.Elem())
	case v == jsondata.Null:
		return t.Kind() == reflect.Slice || t.Kind() == reflect.Map || isFalseOnlyIfNil(t)
	case v.IsFalse() && c.takesNil:
		return t.Kind() == reflect.Map || isFalseOnlyIfNil(t)
	}
	return false
}

func (c *converter) toGoByKind(v value.Value, target reflect.Value) error {
	t := target.Type()
	switch kind := t.Kind(); {
	case kind == reflect.Bool:
		if v != value.True && v != value.False {
			return expected("a boolean", v)
		}
		target.SetBool(v == value.True)
		return nil
	case target.CanInt():
		return toInt(v, target)
	case target.CanUint():
		return toUint(v, target)
	case target.CanFloat():
		return toFloat(v, target)
	case target.CanComplex():
		return toComplex(v, target)
	case t == symbolType:
		if !v.IsSymbol() {
			return expected("a symbol", v)
		}
		target.SetString(v.Symbol().Name())
		return nil
	case kind == reflect.String:
		return c.toString(v, target)
	case kind == reflect.Slice, kind == reflect.Array:
		return c.toSlice(v, target)
	case kind == reflect.Map:
		return c.toMap(v, target)
	case kind == reflect.Func:
		return c.toFunc(v, target)
	case isOpaque(t):
		return expected("a host value of type "+t.String(), v)
	case kind == reflect.Struct:
		return c.toStruct(v, target)
	case kind == reflect.Pointer:
		return c.toPointer(v, target)
	}
	return c.toAny(v, target)
}

func (c *converter) toString(v value.Value, target reflect.Value) error {
	if !v.IsString() {
		return expected("a string", v)
	}
	var text strings.Builder
	runes := v.Runes()
	if err := c.Alloc(int64(len(runes))); err != nil {
		return err
	}
	text.Grow(len(runes))
	for i, r := range runes {
		if text.WriteRune(r); i%textChunkSize == textChunkSize-1 {
			if err := c.Work(textChunkSize / 64); err != nil {
				return err
			}
		}
	}
	target.SetString(text.String())
	return c.Alloc(int64(text.Len() - len(runes)))
}

func (c *converter) toPointer(v value.Value, target reflect.Value) error {
	t := target.Type().Elem()
	if v.IsFalse() && t.Kind() != reflect.Bool && t != bigIntType && t != bigRatType {
		target.SetZero()
		return nil
	}
	if err := c.Alloc(int64(t.Size())); err != nil {
		return err
	}
	fresh := reflect.New(t)
	if !target.IsNil() {
		fresh.Elem().Set(target.Elem()) // The defaults themselves must not change.
	}
	target.Set(fresh)
	return c.toGo(v, fresh.Elem())
}

func (c *converter) toStruct(v value.Value, target reflect.Value) error {
	l := c.types.layoutOf(target.Type())
	switch {
	case l.isRef && c.onlyData:
		return expected("plain data", v)
	case l.isRef:
		target.Set(reflect.ValueOf(c.bridge.Ref(v)).Convert(target.Type()))
		return nil
	case target.Type() == bigIntType:
		target.SetZero() // A default shares its digits with the original.
		return c.toBigInt(v, target.Addr().Interface().(*big.Int))
	case target.Type() == bigRatType:
		target.SetZero()
		return c.toBigRat(v, target.Addr().Interface().(*big.Rat))
	}
	return c.toFields(v, target, l)
}

// toAny gives v its natural Go type.
func (c *converter) toAny(v value.Value, target reflect.Value) error {
	if _, holdsNil := hostContent(v); holdsNil || v == value.Unspecified || v == jsondata.Null && c.overDefaults {
		target.SetZero()
		return nil
	}
	t, err := c.naturalType(v)
	if err != nil {
		return err
	}
	if t == nil && c.onlyData {
		return expected("plain data", v)
	} else if t == nil {
		target.Set(reflect.ValueOf(c.bridge.facade.Value(c.bridge.Ref(v))))
		return c.Alloc(int64(refType.Size()))
	}
	natural := reflect.New(t).Elem()
	if c.overDefaults && !target.IsNil() && target.Elem().Type() == t {
		natural.Set(target.Elem())
	}
	c.depth-- // this is still the same value
	err = c.toGo(v, natural)
	c.depth++
	if target.Set(natural); err != nil {
		return err
	}
	return c.Alloc(int64(t.Size()))
}

// naturalType is nil for a value that has none.
func (c *converter) naturalType(v value.Value) (reflect.Type, error) {
	switch v.Kind() {
	case value.KindTrue, value.KindFalse:
		return reflect.TypeFor[bool](), nil
	case value.KindSymbol:
		return symbolType, nil
	case value.KindFixnum:
		return reflect.TypeFor[int64](), nil
	case value.KindBignum:
		return reflect.TypeFor[*big.Int](), nil
	case value.KindRatio:
		return reflect.TypeFor[*big.Rat](), nil
	case value.KindFlonum:
		return reflect.TypeFor[float64](), nil
	case value.KindComplex:
		return reflect.TypeFor[complex128](), nil
	case value.KindString:
		return reflect.TypeFor[string](), nil
	case value.KindBytevector:
		return reflect.TypeFor[[]byte](), nil
	case value.KindNull, value.KindPair, value.KindVector:
		if _, ok, err := c.length(v); !ok {
			return nil, err
		} else if c.overDefaults && !v.IsVector() && isObject(v) {
			return reflect.TypeFor[map[string]any](), nil
		}
		return reflect.TypeFor[[]any](), nil
	case value.KindTable:
		for key := range v.Table().All() {
			if err := c.Work(1); err != nil || !key.IsString() && !(key.IsSymbol() && c.overDefaults) {
				return nil, err
			}
		}
		return reflect.TypeFor[map[string]any](), nil
	}
	return nil, nil
}
