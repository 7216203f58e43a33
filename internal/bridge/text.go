package bridge

import (
	"encoding"
	"fmt"
	"reflect"
	"time"

	"github.com/pontoon/pontoon/internal/number"
	"github.com/pontoon/pontoon/internal/value"
)

var (
	durationType    = reflect.TypeFor[time.Duration]()
	unmarshalerType = reflect.TypeFor[encoding.TextUnmarshaler]()
)

// maxParsedLength bounds the text that a type parses for itself, since that cannot be interrupted.
const maxParsedLength = 1 << 16

// readsText reports whether a string becomes a t by being parsed. A string type takes
// the text as it is, except over defaults, because hosts have relied on that.
func (c *converter) readsText(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Pointer:
		return isOpaque(t) && t.Implements(unmarshalerType)
	case reflect.String:
		if !c.overDefaults {
			return false
		}
	}
	return t == durationType || reflect.PointerTo(t).Implements(unmarshalerType)
}

func (c *converter) parseText(v value.Value, target reflect.Value) error {
	if len(v.Runes()) > maxParsedLength {
		return expected(fmt.Sprintf("at most %d characters for a %s", maxParsedLength, target.Type()), v)
	}
	if err := c.Work(len(v.Runes()) / 16); err != nil {
		return err
	}
	if t := target.Type(); t == bigIntType || t == bigRatType {
		// Go's own parser could make a huge number of a short text, with no limit to stop it.
		exact, ok, err := number.Parse(c, "#e"+v.Text(), 10)
		if err != nil {
			return err
		} else if !ok {
			return expected("a number", v)
		}
		return c.toGoByKind(exact, target)
	}
	parsed := reflect.New(target.Type())
	receiver := parsed
	if target.Kind() == reflect.Pointer {
		receiver = reflect.New(target.Type().Elem())
		parsed.Elem().Set(receiver)
	}
	err := guarded(func() (err error) {
		if duration, ok := receiver.Interface().(*time.Duration); ok {
			*duration, err = time.ParseDuration(v.Text())
			return err
		}
		return receiver.Interface().(encoding.TextUnmarshaler).UnmarshalText([]byte(v.Text()))
	})
	target.Set(parsed.Elem())
	return err
}
