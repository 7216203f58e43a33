package bridge

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
)

// length counts the items of v, if it is a vector or a proper list.
func (c *converter) length(v value.Value) (count int, ok bool, err error) {
	if v.IsVector() {
		return len(v.Items()), true, nil
	}
	count, end, err := v.MeteredSpine(c)
	return count, end.IsNull() && err == nil, err
}

func (c *converter) toSlice(v value.Value, target reflect.Value) error {
	t := target.Type()
	if isBytes(t) && v.Is(value.KindBytevector) {
		err := c.resize(target, len(v.Bytes()), v)
		if err == nil {
			copy(target.Bytes(), v.Bytes())
		}
		return err
	}
	count, ok, err := c.length(v)
	switch {
	case err != nil:
		return err
	case !ok && isBytes(t):
		return expected("a bytevector", v)
	case !ok:
		return expected("a list or a vector", v)
	}
	if err := c.resize(target, count, v); err != nil {
		return err
	}
	for i, rest := 0, v; i < count; i++ {
		var item value.Value
		if v.IsVector() {
			item = v.Items()[i]
		} else {
			item, rest = rest.Car(), rest.Cdr()
		}
		if err := c.toGo(item, target.Index(i)); err != nil {
			return within(err, "[%d]", i)
		}
	}
	return nil
}

// resize makes a slice for the items of v, or checks that an array suits them.
func (c *converter) resize(target reflect.Value, count int, v value.Value) error {
	if target.Kind() == reflect.Array {
		if count != target.Len() {
			return expected(display.Plural(target.Len(), "element"), v)
		}
		return nil
	}
	err := value.AllocItems(c, count, max(1, int(target.Type().Elem().Size())))
	if err == nil {
		target.Set(reflect.MakeSlice(target.Type(), count, count))
	}
	return err
}

// eachEntry visits a hash table or an association list.
func (c *converter) eachEntry(v value.Value, visit func(key, content value.Value) error) error {
	if v.Is(value.KindTable) {
		for key, content := range v.Table().All() {
			if err := visit(key, content); err != nil {
				return err
			}
		}
		return nil
	}
	if _, ok, err := c.length(v); err != nil {
		return err
	} else if !ok || v.IsVector() {
		return expected("an association list or a hash table", v)
	}
	for i := 0; v.IsPair(); i, v = i+1, v.Cdr() {
		if !v.Car().IsPair() {
			return within(expected("a pair of a key and a value", v.Car()), "[%d]", i)
		}
		if err := visit(v.Car().Car(), v.Car().Cdr()); err != nil {
			return err
		}
	}
	return nil
}

func atKey(err error, key value.Value) error { return within(err, "[%s]", printer.Brief(key)) }

func repeatedKey(key value.Value) error {
	return &mismatch{problem: "the key " + printer.Brief(key) + " occurs twice"}
}

// toKey is toGo, except that a symbol will do for a string.
func (c *converter) toKey(key value.Value, target reflect.Value) error {
	if key.IsSymbol() && c.readsText(target.Type()) {
		key = value.NewString(key.Symbol().Name())
	} else if key.IsSymbol() && target.Kind() == reflect.String {
		target.SetString(key.Symbol().Name())
		return c.Work(1 + target.Len()/64)
	}
	err := c.toGo(key, target)
	if err == nil && !target.Comparable() {
		return expected("a key that Go can compare", key)
	}
	return err
}

func (c *converter) toMap(v value.Value, target reflect.Value) error {
	t := target.Type()
	if err := c.Alloc(8 * int64(t.Key().Size()+t.Elem().Size()+value.SlotSize)); err != nil {
		return err
	}
	defaults := reflect.ValueOf(target.Interface())
	target.Set(reflect.MakeMap(t))
	goKey, goContent := reflect.New(t.Key()).Elem(), reflect.New(t.Elem()).Elem()
	err := c.eachEntry(v, func(key, content value.Value) error {
		if err := c.Alloc(2 * int64(t.Key().Size()+t.Elem().Size())); err != nil {
			return err
		}
		goKey.SetZero()
		goContent.SetZero()
		if err := c.toKey(key, goKey); err != nil {
			return within(err, "[a key]")
		}
		if byDefault := defaults.MapIndex(goKey); byDefault.IsValid() {
			goContent.Set(byDefault)
		}
		if err := c.toGo(content, goContent); err != nil {
			return atKey(err, key)
		}
		before := target.Len()
		if target.SetMapIndex(goKey, goContent); target.Len() == before {
			return repeatedKey(key)
		}
		return nil
	})
	for key, content := range defaults.Seq2() {
		if !target.MapIndex(key).IsValid() {
			target.SetMapIndex(key, content)
		}
	}
	return err
}

func (c *converter) toFields(v value.Value, target reflect.Value, l *layout) error {
	seen := make([]bool, len(l.fields))
	return c.eachField(v, func(key, content value.Value) error {
		i := slices.IndexFunc(l.fields, func(f field) bool { return f.key == key })
		if key.IsString() && len(key.Runes()) < textChunkSize {
			i = l.findLoosely(key.Text())
		} else if i < 0 && key.IsSymbol() && key.Symbol().Interned() && len(key.Symbol().Name()) < textChunkSize {
			i = l.findLoosely(key.Symbol().Name())
		}
		switch {
		case i < 0:
			return expected(l.keys(), key)
		case seen[i]:
			return repeatedKey(key)
		}
		seen[i] = true
		field := target.FieldByIndex(l.fields[i].index)
		if content.IsFalse() && isFalseOnlyIfNil(field.Type()) {
			field.SetZero()
		} else if err := c.toGo(content, field); err != nil {
			return within(err, ".%s", keyName(key))
		}
		return nil
	})
}

// keyName returns the text of a symbol or a string.
func keyName(key value.Value) string {
	if key.IsSymbol() {
		return key.Symbol().Name()
	}
	return key.Text()
}

func isSealed(record value.Value) bool {
	recordType, _ := record.Record()
	return recordType.Sealed
}

// eachField is eachEntry, but also visits a record.
func (c *converter) eachField(v value.Value, visit func(key, content value.Value) error) error {
	if !v.Is(value.KindRecord) {
		return c.eachEntry(v, visit)
	} else if isSealed(v) {
		return expected("an association list, a hash table or a record", v)
	}
	recordType, contents := v.Record()
	for i, name := range recordType.Fields {
		if err := visit(value.Sym(name), contents[i]); err != nil {
			return err
		}
	}
	return nil
}

func (l *layout) keys() string {
	keys := make([]string, len(l.fields))
	for i, f := range l.fields {
		keys[i] = f.procedureName()
	}
	return fmt.Sprintf("one of the keys (%s)", strings.Join(keys, " "))
}
