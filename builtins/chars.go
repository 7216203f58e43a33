package builtins

import (
	"cmp"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/pontoon/pontoon/internal/value"
)

func charBuiltins() []*value.Builtin {
	return slices.Concat([]*value.Builtin{
		value.Declare("char? obj", "Whether obj is a character.", hasKind(value.KindChar)),
		value.Declare("char->integer char", "The Unicode code point of char.",
			func(m value.Machine, args []value.Value) (value.Value, error) {
				return value.Int(int(args[0].Char())), nil
			}),
		value.Declare("integer->char code:exact-integer", "The character with a Unicode code point.", charOfCode),
		value.Declare("char-alphabetic? char", "Whether char is a letter.", charTest(func(r rune) bool {
			return unicode.IsLetter(r) || r >= utf8.RuneSelf && unicode.In(r, unicode.Nl, unicode.Other_Alphabetic)
		})),
		value.Declare("char-numeric? char", "Whether char is a decimal digit, in any script.", charTest(unicode.IsDigit)),
		value.Declare("char-whitespace? char", "Whether char is a space, a tab, a line break or the like.", charTest(unicode.IsSpace)),
		value.Declare("char-upper-case? char", "Whether char is in upper case.", charTest(func(r rune) bool {
			return unicode.IsUpper(r) || unicode.Is(unicode.Other_Uppercase, r)
		})),
		value.Declare("char-lower-case? char", "Whether char is in lower case.", charTest(func(r rune) bool {
			return unicode.IsLower(r) || unicode.Is(unicode.Other_Lowercase, r)
		})),
		value.Declare("char-upcase char", "The upper-case form of char, or char if it has none.", charMapping(unicode.ToUpper)),
		value.Declare("char-downcase char", "The lower-case form of char, or char if it has none.", charMapping(unicode.ToLower)),
		value.Declare("char-foldcase char", "The form of char in which differences of case are gone.", charMapping(foldChar)),
		value.Declare("digit-value char", "The value of a decimal digit in any script, or #f.",
			func(m value.Machine, args []value.Value) (value.Value, error) {
				return digitBelow(10, args[0].Char()), nil
			}),
		value.Declare("char->digit char [radix:exact-integer]", "The value of char as a digit in radix, by default 10, or #f.", charToDigit),
		value.Declare("digit->char digit:exact-integer [radix:exact-integer]", "The character for digit in radix, by default 10, or #f.", digitToChar),
	},
		orderingBuiltins("char", "char", "characters", func(m value.Meter, a, b value.Value) (int, error) {
			return cmp.Compare(a.Char(), b.Char()), nil
		}),
		orderingBuiltins("char-ci", "char", "characters, ignoring case,", func(m value.Meter, a, b value.Value) (int, error) {
			return cmp.Compare(foldChar(a.Char()), foldChar(b.Char())), nil
		}))
}

func charTest(test func(rune) bool) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		return value.Bool(test(args[0].Char())), nil
	}
}

func charMapping(mapping func(rune) rune) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		return value.Char(mapping(args[0].Char())), nil
	}
}

func charOfCode(m value.Machine, args []value.Value) (value.Value, error) {
	if !inBounds(args[0], 0, unicode.MaxRune) {
		return value.Value{}, outsideBounds(args, 0, "a Unicode code point", 0, unicode.MaxRune)
	}
	r := rune(args[0].Int())
	if !utf8.ValidRune(r) {
		return value.Value{}, value.OutOfRange(0, "a code point that is not a surrogate (55296 to 57343)", args[0])
	}
	return value.Char(r), nil
}

// foldChar is Unicode's simple case folding.
func foldChar(r rune) rune {
	switch {
	case r == 'İ' || r == 'ı': // these pair with i and I only in Turkic languages
		return r
	case unicode.Is(unicode.Cherokee, r): // the one script that folds to upper case
		return unicode.ToUpper(r)
	}
	return unicode.ToLower(unicode.ToUpper(r))
}

const radixDigits = "0123456789abcdefghijklmnopqrstuvwxyz"

// digitBelow returns the value of r as a digit in radix, or False.
func digitBelow(radix int, r rune) value.Value {
	digit := radix
	switch {
	case 'a' <= r && r <= 'z':
		digit = 10 + int(r-'a')
	case 'A' <= r && r <= 'Z':
		digit = 10 + int(r-'A')
	case unicode.IsDigit(r):
		// Unicode keeps digits in runs from zero to nine, some of them adjacent.
		first := r
		for unicode.IsDigit(first - 1) {
			first--
		}
		digit = int(r-first) % 10
	}
	if digit >= radix {
		return value.False
	}
	return value.Int(digit)
}

func charToDigit(m value.Machine, args []value.Value) (value.Value, error) {
	radix, err := radixArgument(args)
	return digitBelow(radix, args[0].Char()), err
}

func digitToChar(m value.Machine, args []value.Value) (value.Value, error) {
	radix, err := radixArgument(args)
	if !inBounds(args[0], 0, radix-1) {
		return value.False, err
	}
	return value.Char(rune(radixDigits[args[0].Int()])), nil
}
