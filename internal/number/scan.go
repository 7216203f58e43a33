package number

import "strings"

// A notation is a way to write a real number.
type notation uint8

const (
	absent notation = iota // a part left out, which is the exact 0
	integerNotation
	ratioNotation
	pointNotation // with a point or an exponent
	infinity
	notANumber
)

// A realSyntax is a real number as written.
type realSyntax struct {
	notation         notation
	signed, negative bool
	digits           string // without the point
	exponent         int64  // of the radix, adjusted for the point
	denominator      string
}

// A numberSyntax has real and imaginary parts, or a magnitude and an angle.
type numberSyntax struct {
	first, second realSyntax
	polar         bool
}

// A scanner checks the syntax of a number, and computes nothing, so that a
// symbol is never refused as too large a number.
type scanner struct {
	rest      string
	radix     int
	exactness byte // 'e', 'i' or 0
}

func (s *scanner) number() (n numberSyntax, ok bool) {
	if !s.prefixes() {
		return n, false
	}
	start := s.rest
	if n.first, ok = s.real(); ok {
		switch {
		case s.rest == "":
			return n, true
		case s.take("@") != 0:
			n.polar = true
			n.second, ok = s.real()
			return n, ok && s.rest == ""
		}
		if n.second, ok = s.imaginary(); ok {
			return n, true
		}
	}
	s.rest, n.first = start, realSyntax{}
	n.second, ok = s.imaginary()
	return n, ok
}

func (s *scanner) prefixes() bool {
	hasRadix := false
	for s.take("#") != 0 {
		const radixLetters = "bodx"
		switch letter := s.take(radixLetters + "ei"); {
		case (letter == 'e' || letter == 'i') && s.exactness == 0:
			s.exactness = letter
		case strings.IndexByte(radixLetters, letter) >= 0 && !hasRadix:
			s.radix, hasRadix = [...]int{2, 8, 10, 16}[strings.IndexByte(radixLetters, letter)], true
		default:
			return false
		}
	}
	return true
}

// imaginary scans a signed imaginary part that ends the text.
func (s *scanner) imaginary() (r realSyntax, ok bool) {
	if s.rest == "" || lower(s.rest[len(s.rest)-1]) != 'i' {
		return r, false
	}
	if s.rest = s.rest[:len(s.rest)-1]; s.rest == "+" || s.rest == "-" {
		s.rest += "1"
	}
	r, ok = s.real()
	return r, ok && r.signed && s.rest == ""
}

func (s *scanner) real() (r realSyntax, ok bool) {
	sign := s.take("+-")
	r.signed, r.negative = sign != 0, sign == '-'
	switch {
	case r.signed && s.takeWord("inf.0"):
		r.notation = infinity
		return r, s.exactness != 'e'
	case r.signed && s.takeWord("nan.0"):
		r.notation = notANumber
		return r, s.exactness != 'e'
	}
	r.notation, r.digits = integerNotation, s.digits()
	if s.take("/") != 0 {
		r.notation, r.denominator = ratioNotation, s.digits()
		return r, r.digits != "" && strings.TrimLeft(r.denominator, "0") != ""
	}
	if s.take(".") != 0 {
		places := s.digits()
		r.notation, r.digits, r.exponent = pointNotation, r.digits+places, -int64(len(places))
	}
	if s.radix == 10 && s.take("esfdl") != 0 {
		exponent, ok := s.exponent()
		r.notation, r.exponent = pointNotation, r.exponent+exponent
		return r, ok && r.digits != ""
	}
	return r, r.digits != ""
}

func (s *scanner) exponent() (exponent int64, ok bool) {
	const pastAnyLimit = 1 << 50
	sign, digits := s.take("+-"), s.digits()
	for i := range len(digits) {
		exponent = min(exponent*10+int64(digits[i]-'0'), pastAnyLimit)
	}
	if sign == '-' {
		exponent = -exponent
	}
	return exponent, digits != ""
}

func (s *scanner) digits() string {
	end := 0
	for end < len(s.rest) && digitValue(s.rest[end]) < s.radix {
		end++
	}
	digits := s.rest[:end]
	s.rest = s.rest[end:]
	return digits
}

// take consumes and returns the next byte, in lower case, if it is one of
// choices. Otherwise it returns 0.
func (s *scanner) take(choices string) byte {
	if s.rest == "" || strings.IndexByte(choices, lower(s.rest[0])) < 0 {
		return 0
	}
	taken := lower(s.rest[0])
	s.rest = s.rest[1:]
	return taken
}

func (s *scanner) takeWord(word string) bool {
	found := len(s.rest) >= len(word) && strings.EqualFold(s.rest[:len(word)], word)
	if found {
		s.rest = s.rest[len(word):]
	}
	return found
}

func lower(b byte) byte {
	if 'A' <= b && b <= 'Z' {
		return b + 'a' - 'A'
	}
	return b
}

func digitValue(b byte) int {
	switch b = lower(b); {
	case '0' <= b && b <= '9':
		return int(b - '0')
	case 'a' <= b && b <= 'z':
		return int(b-'a') + 10
	}
	return MaxRadix
}
