package lineedit

import (
	"fmt"
	"io"
	"strings"

	"github.com/pontoon/pontoon/internal/display"
)

// maxListed bounds the completions that one Tab shows.
const maxListed = 100

// Do answers Tab with at most one candidate, which readline then inserts. Its
// own menu of several can panic, so they are listed here, as a shell does.
func (s *session) Do(line []rune, cursor int) (candidates [][]rune, _ int) {
	var word string
	var endings []string
	if s.request.Complete != nil {
		word, endings = s.request.Complete(string(unmask(line[:cursor])))
	}
	if word == "" {
		return [][]rune{{'\t'}}, 0
	}
	if shared := sharedStart(endings); shared != "" {
		return [][]rune{mask(shared)}, 0
	}
	if len(endings) > 1 {
		asTyped := s.request.Prompt + s.render(line, -1)
		io.WriteString(s.library.Stdout(), asTyped+"\n"+listing(word, endings, s.width()))
	}
	return nil, 0
}

func sharedStart(endings []string) string {
	if len(endings) == 0 {
		return ""
	}
	shared := []rune(endings[0])
	for _, ending := range endings {
		for !strings.HasPrefix(ending, string(shared)) {
			shared = shared[:len(shared)-1]
		}
	}
	return string(shared)
}

func listing(word string, endings []string, width int) string {
	var names []string
	for _, ending := range endings[:min(len(endings), maxListed)] {
		names = append(names, strings.Map(visibleRune, word+ending))
	}
	text := display.Columns(names, width)
	if more := len(endings) - len(names); more > 0 {
		text += fmt.Sprintf("and %d more\n", more)
	}
	return text
}
