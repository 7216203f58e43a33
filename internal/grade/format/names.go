package format

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/pontoon/pontoon/internal/grade"
)

// A Namer gives each student a file name of their own in one folder.
type Namer struct {
	// Portable asks for names that Windows and macOS also take, and tell apart.
	Portable bool
	taken    map[string]bool
}

// Name returns the student's name with an extension, changed only as far as it must be.
func (n *Namer) Name(r *grade.Report, extension string) string {
	return n.claim(strings.Map(func(c rune) rune {
		if c == '/' || c == 0 || n.Portable && (!unicode.IsGraphic(c) || strings.ContainsRune(`<>:"\|?*`, c)) {
			return '_'
		}
		return c
	}, r.Student), extension)
}

func (n *Namer) claim(stem, extension string) string {
	const maxBytes = 255
	if n.taken == nil {
		n.taken = map[string]bool{}
	}
	for number, ending := 2, extension; ; number, ending = number+1, fmt.Sprintf(" (%d)%s", number, extension) {
		name := strings.ToValidUTF8(stem[:min(len(stem), maxBytes-len(ending))], "") + ending
		key := name
		if n.Portable {
			key = strings.ToLower(name)
		}
		if !n.taken[key] {
			n.taken[key] = true
			return name
		}
	}
}
