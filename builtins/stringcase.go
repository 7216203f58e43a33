package builtins

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/pontoon/pontoon/internal/value"
)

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
		err = meterLoop(m, i)
	}
	return folded, err
}

// convertCase maps ASCII text a character at a time. Any other text goes to a
// caser, since there the length may change and neighbours matter.
func convertCase(m value.Meter, runes []rune, ascii func(rune) rune, caser func() cases.Caser) ([]rune, error) {
	_, converted, err := stringType().allocate(m, len(runes))
	for i := 0; i < len(converted) && err == nil; i++ {
		if runes[i] >= utf8.RuneSelf {
			return transformRunes(m, converted[:0], runes, caser())
		}
		converted[i], err = ascii(runes[i]), meterLoop(m, i)
	}
	return converted, err
}

const (
	// casePieceLength is about how many characters a caser is given at once.
	casePieceLength = 4096
	// maxCaseGrowth is the most by which a change of case multiplies a text's length.
	maxCaseGrowth = 3
)

// transformRunes appends the transformed runes to result.
func transformRunes(m value.Meter, result, runes []rune, caser cases.Caser) ([]rune, error) {
	for len(runes) > 0 {
		// The lower case of a sigma depends on whether it ends a word, and a caser forgets
		// that context between calls. So a piece ends only where no sigma can be affected.
		end := min(casePieceLength, len(runes))
		for end < len(runes) && !(shieldsSigma(runes[end-1]) && shieldsSigma(runes[end])) {
			if err := meterLoop(m, end); err != nil {
				return nil, err
			}
			end++
		}
		if err := value.AllocItems(m, end, maxCaseGrowth*utf8.UTFMax); err != nil {
			return nil, err
		}
		// Without the space, the caser misses a final sigma that only punctuation follows.
		piece := []byte(string(runes[:end]) + " ")
		converted := make([]byte, maxCaseGrowth*len(piece))
		size, _, err := caser.Transform(converted, piece, true)
		if err == nil {
			err = m.Work(end)
		}
		if err != nil {
			return nil, err
		}
		result, runes = append(result, bytes.Runes(converted[:size-1])...), runes[end:]
	}
	return result, nil
}

// shieldsSigma reports whether r is not a sigma, and hides what lies beyond it from the
// rule that chooses a sigma's form.
func shieldsSigma(r rune) bool {
	return r != 'Σ' && unicode.In(r, unicode.Lu, unicode.Ll, unicode.Lo, unicode.N, unicode.White_Space)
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
