package printer

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/lexical"
	"github.com/pontoon/pontoon/internal/number"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/value"
)

func (p *printer) atom(v value.Value) {
	switch v.Kind() {
	case value.KindFixnum:
		p.text = strconv.AppendInt(p.text, v.Fixnum(), 10)
	case value.KindFlonum, value.KindBignum, value.KindRatio, value.KindComplex:
		p.number(v)
	case value.KindFalse:
		p.add("#f")
	case value.KindTrue:
		p.add("#t")
	case value.KindNull:
		p.add("()")
	case value.KindDefault:
		p.add("#!default")
	case value.KindChar:
		p.character(v.Char())
	case value.KindSymbol:
		p.symbol(v.Symbol().Name())
	case value.KindString:
		p.string(v.Runes())
	case value.KindBytevector:
		p.bytevector(v.Bytes())
	default:
		p.add("#<")
		p.name(describe(v))
		p.add(">")
	}
}

// describe returns what goes between #< and > for a value that has no notation.
func describe(v value.Value) string {
	switch v.Kind() {
	case value.KindEOF:
		return "eof"
	case value.KindUnspecified:
		return "unspecified"
	case value.KindClosure, value.KindBuiltin, value.KindCaseLambda:
		return strings.TrimSuffix("procedure "+v.Signature().Name, " ")
	case value.KindContinuation:
		return "continuation"
	case value.KindParameter:
		return "parameter"
	case value.KindRecord:
		t, _ := v.Record()
		return typeName(t)
	case value.KindRecordType:
		return "record-type " + typeName(v.RecordType())
	case value.KindTable:
		return "hash-table"
	case value.KindPort:
		return describePort(v.Port())
	case value.KindOpaque:
		return v.Opaque().TypeName
	case value.KindHost:
		return v.HostType().Name
	}
	return "unassigned"
}

func describePort(p *port.Port) string {
	text := "input-port "
	if p.IsOutput() {
		text = "output-port "
	}
	if p.IsBinary() {
		text = "binary-" + text
	}
	if !p.IsOpen() {
		text = "closed " + text
	}
	return text + p.Name()
}

// typeName drops the brackets of a name such as <point>.
func typeName(t *value.RecordType) string {
	if n := len(t.Name); n > 2 && t.Name[0] == '<' && t.Name[n-1] == '>' {
		return t.Name[1 : n-1]
	}
	return t.Name
}

func (p *printer) number(v value.Value) {
	if p.limit > 0 && isHuge(v) {
		p.add(describeHuge(v))
		return
	}
	text, err := number.Format(p.meter, v, 10)
	if p.err = err; p.limit > 0 && len(text) > p.limit {
		text = text[:p.limit/2] + "..." + text[len(text)-p.limit/4:]
	}
	p.add(text)
}

func (p *printer) character(r rune) {
	if !p.display {
		p.add(`#\`)
		if name, ok := lexical.CharName(r); ok {
			p.add(name)
			return
		}
		if !unicode.IsPrint(r) {
			p.add("x" + strconv.FormatInt(int64(r), 16))
			return
		}
	}
	p.text = utf8.AppendRune(p.text, r)
}

func (p *printer) string(runes []rune) {
	if !p.display {
		p.quoted(runes, '"')
		return
	}
	for i := 0; i < len(runes) && p.err == nil; i++ {
		p.text = utf8.AppendRune(p.text, runes[i])
		if i%chunkSize == 0 {
			p.drain()
		}
	}
}

func (p *printer) symbol(name string) {
	if p.limit > 0 {
		name = display.Head(name, p.limit)
	}
	if p.display || p.isPlainSymbol(name) {
		p.add(name)
	} else {
		p.quoted([]rune(name), '|')
	}
}

// isPlainSymbol reports whether name reads back as its symbol.
func (p *printer) isPlainSymbol(name string) bool {
	if name == "" || name == "." || strings.ContainsFunc(name, needsBars) {
		return false
	}
	if p.foldCase && lexical.Fold(name) != name {
		return false
	}
	switch c := name[0]; {
	case c == '#':
		return lexical.IsHashSymbol(name)
	case c == '\'' || c == '`' || c == ',':
		return false
	case c == '+' || c == '-':
		// Other readers take whatever starts like an infinity or a NaN for one.
		if start := strings.ToLower(name[1:min(len(name), 6)]); start == "inf.0" || start == "nan.0" {
			return false
		}
	case c != '.' && (c < '0' || c > '9'):
		return true
	}
	_, isNumber, err := number.Parse(p.meter, name, 10)
	if _, isRefusal := err.(*value.Error); err != nil && !isRefusal {
		p.err = err
	}
	return !isNumber && err == nil
}

func needsBars(r rune) bool {
	return r == '\\' || lexical.IsDelimiter(r) || lexical.IsCurlyQuote(r) || !unicode.IsPrint(r)
}

// quoted prints runes between quotes, with escapes.
func (p *printer) quoted(runes []rune, quote rune) {
	p.text = append(p.text, byte(quote))
	for i := 0; i < len(runes) && p.err == nil; i++ {
		if p.isFull() && len(runes)-i > len("...") {
			p.add("...")
			break
		}
		if r := runes[i]; r == quote || r == '\\' || r == '"' {
			p.text = append(p.text, '\\')
		}
		p.visible(runes[i])
		p.drain()
	}
	p.text = append(p.text, byte(quote))
}

// visible prints r, as an escape if a terminal would act on it or hide it.
func (p *printer) visible(r rune) {
	if unicode.IsPrint(r) {
		p.text = utf8.AppendRune(p.text, r)
	} else {
		p.text = lexical.AppendEscape(p.text, r)
	}
}

// name prints a part of #<...> that the program chose, escaped as it may hold anything.
func (p *printer) name(text string) {
	if p.limit > 0 {
		text = display.Head(text, p.limit)
	}
	for _, r := range text {
		p.visible(r)
	}
}

func (p *printer) bytevector(data []byte) {
	p.add("#u8(")
	for i := 0; i < len(data) && p.err == nil; i++ {
		if i > 0 {
			p.add(" ")
		}
		if p.isFull() {
			p.add("...")
			break
		}
		p.text = strconv.AppendInt(p.text, int64(data[i]), 10)
		p.drain()
	}
	p.add(")")
}
