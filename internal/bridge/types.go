package bridge

import (
	"cmp"
	"context"
	"math/big"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/pontoon/pontoon/internal/value"
)

var (
	refType     = reflect.TypeFor[Ref]()
	bigIntType  = reflect.TypeFor[big.Int]()
	bigRatType  = reflect.TypeFor[big.Rat]()
	errorType   = reflect.TypeFor[error]()
	symbolType  = reflect.TypeFor[Symbol]()
	contextType = reflect.TypeFor[context.Context]()
)

// A Symbol is the name of a symbol.
type Symbol string

// A layout is how a struct type is converted.
type layout struct {
	fields []field
	// isRef marks the public package's Value.
	isRef bool
	// opaque says that the struct has fields, but none that Scheme can see.
	opaque bool
	// embedded has the structs whose fields are among these.
	embedded []reflect.Type
}

type field struct {
	name  string
	key   value.Value // a symbol
	index []int
	// tagged says that a tag chose the key.
	tagged bool
}

// procedureName is the field's part of its accessor's name.
func (f field) procedureName() string {
	if f.tagged {
		return f.key.Symbol().Name()
	}
	return wellHyphenated(f.name)
}

// layouts caches a *layout for each reflect.Type.
var layouts sync.Map

func layoutOf(t reflect.Type) *layout {
	if known, ok := layouts.Load(t); ok {
		return known.(*layout)
	}
	l := &layout{isRef: t.ConvertibleTo(refType)}
	l.addFields(t, nil, nil)
	l.opaque = len(l.fields) == 0 && t.NumField() > 0 && !l.isRef && t != bigIntType && t != bigRatType
	layouts.Store(t, l)
	return l
}

// layoutOf leaves an embedded struct whole if it has a crossing, which may withhold its fields.
func (table *typeTable) layoutOf(t reflect.Type) *layout {
	l := layoutOf(t)
	if slices.ContainsFunc(l.embedded, func(t reflect.Type) bool { return table.crossingTo(t) != nil }) {
		l = &layout{}
		l.addFields(t, nil, table)
	}
	return l
}

// addFields flattens the embedded structs that table lacks. Of fields with one key, the outermost stays.
func (l *layout) addFields(t reflect.Type, path []int, table *typeTable) {
	for f := range t.Fields() {
		index := slices.Concat(path, f.Index)
		// Options in the manner of encoding/json are no part of the key.
		key, _, _ := strings.Cut(f.Tag.Get("scheme"), ",")
		if f.Anonymous && key == "" && f.Type.Kind() == reflect.Struct && len(layoutOf(f.Type).fields) > 0 && table.crossingTo(f.Type) == nil {
			l.embedded = append(l.embedded, f.Type)
			l.addFields(f.Type, index, table)
			continue
		}
		if !f.IsExported() || key == "-" {
			continue
		}
		added := field{f.Name, value.Sym(cmp.Or(key, hyphenated(f.Name))), index, key != ""}
		if i := l.find(added.key.Symbol().Name()); i < 0 {
			l.fields = append(l.fields, added)
		} else if len(index) < len(l.fields[i].index) {
			l.fields[i] = added
		}
	}
}

func (l *layout) find(key string) int {
	return slices.IndexFunc(l.fields, func(f field) bool { return f.key.Symbol().Name() == key })
}

// findLoosely is find, except that a key that no tag chose may have any case and be divided
// anywhere. A name such as IPv4Addr does not show where its words start, and JSON has other habits.
func (l *layout) findLoosely(key string) int {
	if i := l.find(key); i >= 0 {
		return i
	}
	joined := func(name string) string { return strings.ReplaceAll(strings.ReplaceAll(name, "-", ""), "_", "") }
	key = joined(key)
	return slices.IndexFunc(l.fields, func(f field) bool { return !f.tagged && strings.EqualFold(joined(f.name), key) })
}

// versionedInitials matches a version after initials, as in IPv4 and UUIDv7.
var versionedInitials = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\p{Lu}{2}v\d`) })

// wellHyphenated is hyphenated, but gives ipv4-addr for IPv4Addr. The keys of structs
// cannot be mended so, because scripts look them up.
func wellHyphenated(name string) string {
	return hyphenated(versionedInitials().ReplaceAllStringFunc(name, strings.ToUpper))
}

// hyphenated turns UnitPrice into unit-price, and HTTPPort into http-port.
func hyphenated(name string) string {
	var key strings.Builder
	letters := []rune(name)
	for i, letter := range letters {
		if i > 0 && unicode.IsUpper(letter) {
			// The s of a plural, as in UserIDs, starts no word.
			startsWord := i+1 < len(letters) && unicode.IsLower(letters[i+1]) && string(letters[i+1:]) != "s"
			if startsWord || !unicode.IsUpper(letters[i-1]) {
				key.WriteByte('-')
			}
		}
		key.WriteRune(unicode.ToLower(letter))
	}
	return key.String()
}

func layoutIsRef(t reflect.Type) bool { return t.Kind() == reflect.Struct && layoutOf(t).isRef }

// takesSymbols reports whether a symbol can become a value of the type.
func takesSymbols(t reflect.Type) bool {
	return t == symbolType || layoutIsRef(t) || t.Kind() == reflect.Interface && t.NumMethod() == 0
}

// isOpaque reports whether values of a type cross as they are, not as a copy.
func isOpaque(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Chan, reflect.UnsafePointer:
		return true
	case reflect.Interface:
		return t.NumMethod() > 0
	case reflect.Pointer:
		return t.Elem().Kind() == reflect.Struct && layoutOf(t.Elem()).opaque
	case reflect.Struct:
		return layoutOf(t).opaque
	}
	return false
}

// isFalseOnlyIfNil reports whether #f stands for nil of a type, and for nothing else.
func isFalseOnlyIfNil(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Func, reflect.Chan:
		return true
	case reflect.Interface:
		return t.NumMethod() > 0
	case reflect.Pointer:
		return t.Elem().Kind() == reflect.Struct && !layoutOf(t.Elem()).isRef
	}
	return false
}

func isBytes(t reflect.Type) bool { return t.Elem().Kind() == reflect.Uint8 }

// A funcShape is a func type without its context and its error.
type funcShape struct {
	takesContext, variadic, canFail bool
	params, results                 []reflect.Type
	// contextAt is the place of the context: 1 in a method, and otherwise 0.
	contextAt int
	// ownError says that it fails with a type of its own, such as *fs.PathError.
	ownError bool
}

func shapeOf(t reflect.Type, contextAt int) funcShape {
	s := funcShape{params: slices.Collect(t.Ins()), results: slices.Collect(t.Outs()), variadic: t.IsVariadic(), contextAt: contextAt}
	if s.takesContext = len(s.params) > contextAt && s.params[contextAt] == contextType; s.takesContext {
		s.params = slices.Delete(s.params, contextAt, contextAt+1)
	}
	last := len(s.results) - 1
	if last < 0 {
		return s
	}
	final := s.results[last]
	if s.canFail = final.Implements(errorType) && (final.Kind() == reflect.Pointer || final.Kind() == reflect.Interface); s.canFail {
		s.results, s.ownError = s.results[:last], final != errorType
	}
	return s
}
