package expand

import (
	"unsafe"

	"github.com/pontoon/pontoon/eval/internal/abort"
	"github.com/pontoon/pontoon/internal/lexical"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

type shape uint8

const (
	atomShape shape = iota
	identifierShape
	listShape // the empty list too
	vectorShape
)

// A form is a piece of code: a datum that was read, which is taken apart only
// as far as it is looked at, or a list or vector that a macro built.
type form struct {
	shape shape
	built bool // it has no datum yet
	datum value.Value
	span  source.Span
	from  *origin
	// written is the place of the user's template that made a list, if one did.
	written *source.Span

	alias *alias  // of an identifier that a macro inserted
	items []*form // of a list or vector, once opened
	tail  *form   // what ends an improper list; never a list
}

// A name is an identifier's identity: two bind each other if they are ==.
type name struct {
	symbol *value.Symbol
	alias  *alias
}

// An alias renames a template's identifier for one use of its macro. Unless that
// use binds it, it means what the original means where the macro was defined.
type alias struct {
	original name
	scope    *scope
	// A top-level definition of the alias is kept here and not in its module, so that
	// it is freed with the last code that can name it.
	definedIn  *region
	definition binding
	// definesOriginal says that such a definition is one of the original name too.
	definesOriginal bool
}

// An origin is what the parts of one datum share.
type origin struct {
	cars  map[*value.Pair]source.Span
	meter value.Meter // pays for taking it apart
	// result is set if a macro's procedure made the datum.
	result *macroResult
}

func (e *Expander) wrap(f value.Form) *form {
	return (&origin{cars: f.Cars, meter: e.Meter}).wrap(f.Datum, f.Span)
}

func (from *origin) wrap(datum value.Value, span source.Span) *form {
	abort.On(from.meter.Alloc(int64(unsafe.Sizeof(form{}))))
	f := &form{datum: datum, span: span, from: from}
	switch {
	case datum.IsSymbol() && !lexical.IsKeywordArgument(datum.Symbol().Name()):
		f.shape = identifierShape
	case datum.IsVector():
		f.shape = vectorShape
	case datum.IsNull():
		f.shape = listShape
	case datum.IsPair():
		// A circular list stays an atom, which only quote accepts.
		_, end, err := datum.MeteredSpine(from.meter)
		if abort.On(err); !end.IsPair() {
			f.shape = listShape
		}
	}
	if from.result != nil {
		from.result.restore(f)
	}
	return f
}

// buildList returns items ending in tail, which may be nil or any form.
func buildList(items []*form, tail *form, span source.Span) *form {
	if tail != nil && len(items) == 0 {
		return tail
	}
	if tail != nil && tail.shape == listShape {
		items = append(items[:len(items):len(items)], tail.open()...)
		tail = tail.tail
	}
	return &form{shape: listShape, built: true, items: items, tail: tail, span: span}
}

// detached returns f without its parts, for a macro to keep. They would keep their interpreter
// alive, and that could change them while others use the macro.
func (f *form) detached() *form {
	kept := &form{shape: f.shape, span: f.span, written: f.written, alias: f.alias}
	if f.shape == atomShape || f.isIdentifier() {
		kept.datum = freshLiteral(f.datum)
	}
	return kept
}

// open returns the items of a list or vector, and sets tail.
func (f *form) open() []*form {
	if f.items != nil || f.from == nil {
		return f.items
	}
	if f.shape == vectorShape {
		for _, item := range f.datum.Items() {
			f.items = append(f.items, f.from.wrap(item, f.span))
		}
	} else if f.shape == listShape {
		count, end, err := f.datum.MeteredSpine(f.from.meter)
		abort.On(err)
		f.items = make([]*form, 0, count)
		for rest := f.datum; rest.IsPair(); rest = rest.Cdr() {
			span, known := f.from.cars[rest.Pair()]
			if !known {
				span = f.span
			}
			f.items = append(f.items, f.from.wrap(rest.Car(), span))
		}
		if !end.IsNull() {
			f.tail = f.from.wrap(end, f.span)
		}
	}
	return f.items
}

// list returns the items of f if it is a proper list.
func (f *form) list() (items []*form, ok bool) {
	if f.shape != listShape {
		return nil, false
	}
	items = f.open()
	return items, f.tail == nil
}

// head returns the first item of a list, or nil.
func (f *form) head() *form {
	if f.shape != listShape || len(f.open()) == 0 {
		return nil
	}
	return f.items[0]
}

// drop returns a list without its first count items.
func (f *form) drop(count int) *form {
	return buildList(f.open()[count:], f.tail, f.span)
}

func (f *form) isIdentifier() bool { return f != nil && f.shape == identifierShape }
func (f *form) name() name         { return name{f.datum.Symbol(), f.alias} }

// is reports whether f is the identifier text, whatever it is bound to.
func (f *form) is(text string) bool { return f.isIdentifier() && f.datum.Symbol().Name() == text }

// spelling returns an identifier as it was written, before any folding of case.
func (f *form) spelling() string { return f.span.Spelling(f.datum.Symbol().Name()) }

// strip returns f as plain data.
func (e *Expander) strip(f *form) value.Value {
	if !f.built && f.shape != identifierShape && f.from != nil && f.from.result != nil {
		return e.withoutRenamings(f)
	} else if !f.built {
		return f.datum
	}
	defer e.leave(e.enter(f))
	e.spend(f, len(f.open()))
	f.datum, f.built, f.from = f.rebuild(e.strip), false, nil
	return f.datum
}

// rebuild returns an opened list or vector as new data, with its parts converted.
func (f *form) rebuild(convert func(*form) value.Value) value.Value {
	items := make([]value.Value, len(f.items))
	for i, item := range f.items {
		items[i] = convert(item)
	}
	switch {
	case f.shape == vectorShape:
		return value.VectorOf(items)
	case f.tail != nil:
		return value.ListOnto(items, convert(f.tail))
	}
	return value.List(items...)
}
