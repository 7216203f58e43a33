package bridge

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"slices"

	"github.com/pontoon/pontoon/internal/jsondata"
	"github.com/pontoon/pontoon/internal/number"
	"github.com/pontoon/pontoon/internal/value"
)

// JSON returns the value as JSON.
func (r Ref) JSON() ([]byte, error) {
	var w jsonWriter
	err := r.convert(func(c *converter, v value.Value) error {
		w.converter = c
		return w.value(v)
	})
	if err != nil {
		return nil, err
	}
	return w.withHostValues(r.owner)
}

type jsonWriter struct {
	*converter
	out []byte
	// The host's values are written last, with the interpreter unlocked, since they may hold its values.
	gaps []gap
}

type gap struct {
	at      int
	content any
}

var errCircular = errors.New("the value is circular, by way of one of the host's")

func (w *jsonWriter) withHostValues(owner *Bridge) ([]byte, error) {
	const maxNesting = 1000
	if len(w.gaps) == 0 {
		return w.out, nil
	} else if owner != nil {
		defer owner.marshalling.Add(-1)
		if owner.marshalling.Add(1) > maxNesting {
			return nil, errCircular
		}
	}
	var whole []byte
	done := 0
	for _, gap := range w.gaps {
		encoded, err := json.Marshal(gap.content)
		if errors.Is(err, errCircular) {
			return nil, errCircular
		} else if err = cmp.Or(err, w.Alloc(int64(len(encoded)))); err != nil {
			return nil, err
		}
		whole, done = append(append(whole, w.out[done:gap.at]...), encoded...), gap.at
	}
	return append(whole, w.out[done:]...), nil
}

func (w *jsonWriter) add(text string) error {
	w.out = append(w.out, text...)
	return w.Alloc(int64(len(text)))
}

func (w *jsonWriter) marshal(x any) error {
	encoded, err := json.Marshal(x)
	if err != nil {
		return err
	}
	return w.add(string(encoded))
}

func (w *jsonWriter) value(v value.Value) error {
	if err := w.descend(); err != nil {
		return err
	}
	defer func() { w.depth-- }()
	if content, ok := hostContent(v); ok {
		w.gaps = append(w.gaps, gap{len(w.out), content})
		return w.Alloc(value.PairSize)
	}
	switch {
	case v == jsondata.Null, v == value.Unspecified:
		return w.add("null")
	case v == value.True, v == value.False:
		return w.marshal(v == value.True)
	case number.IsReal(v):
		return w.number(v)
	case v.IsString():
		return w.marshal(v.Text())
	case v.IsSymbol():
		return w.marshal(v.Symbol().Name())
	case v.Is(value.KindBytevector):
		return w.marshal(v.Bytes())
	case v.IsVector():
		return w.array(v.Items())
	case v.Is(value.KindTable), v.Is(value.KindRecord) && !isSealed(v):
		return w.object(v)
	}
	if _, isList, err := w.length(v); err != nil {
		return err
	} else if !isList && v.IsPair() {
		return expected("a list, or a pair in an association list whose keys are all symbols", v)
	} else if !isList {
		return expected("a value that JSON can hold", v)
	}
	if !isObject(v) {
		return w.array(slices.Collect(v.Elements()))
	}
	return w.object(v)
}

// isObject reports whether a proper list is an association list with symbol keys.
func isObject(list value.Value) bool {
	for item := range list.Elements() {
		if !item.IsPair() || !item.Car().IsSymbol() {
			return false
		}
	}
	return true
}

func (w *jsonWriter) array(items []value.Value) error {
	w.out = append(w.out, '[')
	for i, item := range items {
		if err := w.value(item); err != nil {
			return within(err, "[%d]", i)
		}
		w.out = append(w.out, ',')
	}
	return w.close("]")
}

func (w *jsonWriter) object(v value.Value) error {
	w.out = append(w.out, '{')
	err := w.eachField(v, func(key, content value.Value) error {
		var name string
		var err error
		if key.IsFixnum() {
			name, err = number.Format(w, key, 10)
		} else {
			err = w.toKey(key, reflect.ValueOf(&name).Elem())
		}
		if err == nil {
			err = w.marshal(name)
		}
		if err != nil {
			return within(err, "[a key]")
		}
		w.out = append(w.out, ':')
		err = w.value(content)
		w.out = append(w.out, ',')
		return within(err, ".%s", name)
	})
	if err != nil {
		return err
	}
	return w.close("}")
}

func (w *jsonWriter) close(bracket string) error {
	w.out = bytes.TrimSuffix(w.out, []byte(","))
	return w.add(bracket)
}

// number writes a ratio exactly if its decimals end, and otherwise as the nearest flonum.
func (w *jsonWriter) number(v value.Value) error {
	if v.Is(value.KindRatio) {
		if decimals, ends := v.Ratio().FloatPrec(); ends {
			return w.add(v.Ratio().FloatString(decimals))
		}
		v = value.Flonum(number.Float(v))
	}
	if v.IsFlonum() && (math.IsInf(v.Flonum(), 0) || math.IsNaN(v.Flonum())) {
		return expected("a finite number", v)
	}
	text, err := number.Format(w, v, 10)
	if err != nil {
		return err
	}
	return w.add(text)
}
