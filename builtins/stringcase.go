package builtins

import (
	"bufio"
	"bytes"
	"io"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/transform"

	"github.com/pontoon/pontoon/internal/value"
)

func stringCaseBuiltins() []*value.Builtin {
	return []*value.Builtin{
		value.Declare("string-upcase string", "A new string in upper case.", caseConverter(upperRunes)),
		value.Declare("string-downcase string", "A new string in lower case.", caseConverter(lowerRunes)),
		value.Declare("string-foldcase string", "A new string in which differences of case are gone.", caseConverter(foldedRunes)),
	}
}

func caseConverter(convert func(value.Meter, []rune) ([]rune, error)) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		runes, err := convert(m, args[0].Runes())
		return value.StringOf(runes), err
	}
}

func upperRunes(m value.Meter, runes []rune) ([]rune, error) {
	return convertCase(m, runes, unicode.ToUpper, func() cases.Caser { return cases.Upper(language.Und) })
}

func lowerRunes(m value.Meter, runes []rune) ([]rune, error) {
	return convertCase(m, runes, unicode.ToLower, func() cases.Caser { return cases.Lower(language.Und) })
}

func foldedRunes(m value.Meter, runes []rune) ([]rune, error) {
	folded, err := convertCase(m, runes, unicode.ToLower, func() cases.Caser { return cases.Fold() })
	// cases.Fold swaps the case of Cherokee, where Unicode asks for upper case.
	for i := 0; i < len(folded) && err == nil; i++ {
		if folded[i] >= utf8.RuneSelf {
			folded[i] = foldChar(folded[i])
		}
		err = pace(m, i)
	}
	return folded, err
}

// convertCase maps ASCII text a character at a time. Any other text goes to a
// caser, since there the length may change and neighbours matter.
func convertCase(m value.Meter, runes []rune, ascii func(rune) rune, caser func() cases.Caser) ([]rune, error) {
	converted, err := stringType().allocate(m, len(runes))
	for i := 0; i < len(converted) && err == nil; i++ {
		if runes[i] >= utf8.RuneSelf {
			return transformRunes(m, converted[:0], runes, caser())
		}
		converted[i], err = ascii(runes[i]), pace(m, i)
	}
	return converted, err
}

// transformRunes appends the transformed runes to result.
func transformRunes(m value.Meter, result, runes []rune, t transform.Transformer) ([]rune, error) {
	encoded, err := encodeUTF8(m, runes)
	if err != nil {
		return nil, err
	}
	transformed := bufio.NewReaderSize(transform.NewReader(bytes.NewReader(encoded), t), stride)
	for {
		r, _, err := transformed.ReadRune()
		if err == io.EOF {
			return result, nil
		}
		if err == nil && len(result) == cap(result) {
			err = value.AllocItems(m, len(result), 2*value.CharSize)
		}
		if err == nil {
			err = pace(m, len(result))
		}
		if err != nil {
			return nil, err
		}
		result = append(result, r)
	}
}

func compareFolded(m value.Meter, a, b value.Value) (int, error) {
	x, err := foldedRunes(m, a.Runes())
	if err != nil {
		return 0, err
	}
	y, err := foldedRunes(m, b.Runes())
	if err != nil {
		return 0, err
	}
	return compareRunes(m, x, y)
}
