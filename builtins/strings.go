package builtins

import (
	"cmp"
	"slices"

	"github.com/pontoon/pontoon/internal/value"
)

func stringType() *arrayType[rune] {
	return &arrayType[rune]{
		noun: "string", itemSize: value.CharSize, blank: ' ',
		items: value.Value.Runes, make: value.MakeString, box: value.Char, unbox: value.Value.Char,
	}
}

func stringBuiltins() []*value.Builtin {
	t := stringType()
	return slices.Concat([]*value.Builtin{
		value.Declare("string? obj", "Whether obj is a string.", hasKind(value.KindString)),
		value.Declare("make-string length:index [char]", "A new string of length characters, each char or else a space.", t.filled),
		value.Declare("string-length string", "The number of characters in string.", t.length),
		value.Declare("string-null? string", "Whether string is empty.",
			func(m value.Machine, args []value.Value) (value.Value, error) {
				return value.Bool(len(args[0].Runes()) == 0), nil
			}),
		value.Declare("string-ref string index:exact-integer", "The character of string at index, counting from 0.", t.ref),
		value.Declare("string-set! string index:exact-integer char", "Stores char in string at index.", t.set),
		value.Declare("substring string start:exact-integer [end:exact-integer]", "A new string of the characters from start up to, but not including, end.", t.copyRange),
		value.Declare("string-head string end:exact-integer", "A new string of the characters before end.", t.head),
		value.Declare("string-tail string start:exact-integer", "A new string of the characters from start on.", t.copyRange),
		value.Declare("string-append string...", "A new string of the characters of all the strings.", t.join),
		value.Declare("string->list string"+optionalRange, "A new list of the characters of string.", t.toList),
		value.Declare("list->string list:obj", "A new string of the characters in list.", t.fromList("a list of characters", value.Value.IsChar)),
		value.Declare("string-copy string"+optionalRange, "A new string of the characters of string.", t.copyRange),
		value.Declare("string-copy! to:string at:exact-integer from:string"+optionalRange, "Copies characters of from into to, starting at the index at. The two may overlap.", t.copyInto),
		value.Declare("string-fill! string char"+optionalRange, "Stores char in each position of string.", t.fill),
		value.Declare("string-pad-left string length:index [char]", "A new string of length characters: string, padded with char or cut on the left.", padString(true)),
		value.Declare("string-pad-right string length:index [char]", "A new string of length characters: string, padded with char or cut on the right.", padString(false)),
		value.Declare("string-prefix? prefix:string string", "Whether string starts with prefix.",
			func(m value.Machine, args []value.Value) (value.Value, error) {
				found, err := occursAt(m, args[0].Runes(), args[1].Runes(), 0)
				return value.Bool(found), err
			}),
		value.Declare("string-suffix? suffix:string string", "Whether string ends with suffix.",
			func(m value.Machine, args []value.Value) (value.Value, error) {
				suffix, text := args[0].Runes(), args[1].Runes()
				found, err := occursAt(m, suffix, text, len(text)-len(suffix))
				return value.Bool(found), err
			}),
		value.Declare("string-search-forward pattern:string string [start:exact-integer]", "The first index from start at which pattern occurs in string, or #f.", searchString),
		value.Declare("%check-string-range string"+optionalRange, "An error unless the range lies within string.",
			func(m value.Machine, args []value.Value) (value.Value, error) {
				_, err := sliceArguments(args[0].Runes(), args, 1)
				return value.Unspecified, err
			}),
		value.Declare("string-upcase string", "A new string in upper case.", caseConverter(upperRunes)),
		value.Declare("string-downcase string", "A new string in lower case.", caseConverter(lowerRunes)),
		value.Declare("string-foldcase string", "A new string in which differences of case are gone.", caseConverter(foldedRunes)),
	},
		orderingBuiltins("string", "string", "strings", func(m value.Meter, a, b value.Value) (int, error) {
			return compareRunes(m, a.Runes(), b.Runes())
		}),
		orderingBuiltins("string-ci", "string", "strings, ignoring case,", compareFolded))
}

func compareRunes(m value.Meter, a, b []rune) (int, error) {
	for i := range min(len(a), len(b)) {
		if err := meterLoop(m, i); err != nil || a[i] != b[i] {
			return cmp.Compare(a[i], b[i]), err
		}
	}
	return cmp.Compare(len(a), len(b)), nil
}

func occursAt(m value.Meter, pattern, text []rune, at int) (bool, error) {
	if at < 0 || len(pattern) > len(text)-at {
		return false, nil
	}
	sign, err := compareRunes(m, pattern, text[at:at+len(pattern)])
	return sign == 0, err
}

func searchString(m value.Machine, args []value.Value) (value.Value, error) {
	pattern, text := args[0].Runes(), args[1].Runes()
	at, _, err := rangeArguments(args, 2, len(text))
	for ; err == nil && at+len(pattern) <= len(text); at++ {
		if found, err := occursAt(m, pattern, text, at); found || err != nil {
			return value.Int(at), err
		}
		err = meterLoop(m, at)
	}
	return value.False, err
}

func padString(onLeft bool) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		padded, err := stringType().filled(m, args[1:])
		if err != nil {
			return value.Value{}, err
		}
		to, from := padded.Runes(), args[0].Runes()
		kept := min(len(to), len(from))
		if onLeft {
			to, from = to[len(to)-kept:], from[len(from)-kept:]
		}
		return padded, copyItems(m, to, from[:kept])
	}
}
