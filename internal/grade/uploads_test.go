package grade

import (
	"archive/zip"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/pontoon/pontoon/internal/grade/archive"
)

func TestWhatIsReadInVainIsLimited(t *testing.T) {
	f := &files{uploads: map[string]archive.Entry{}, unpacked: map[string][]byte{}}
	text := strings.Repeat(" ", maxFileBytes)
	const budget = maxWastedBytes / maxFileBytes
	for i := range budget + 1 {
		name := fmt.Sprint(i)
		f.uploads[name] = archive.Entry{Name: name, Open: func() (io.ReadCloser, error) {
			return io.NopCloser(io.MultiReader(strings.NewReader(text), iotest.ErrReader(zip.ErrChecksum))), nil
		}}
		want := zip.ErrChecksum
		if i == budget {
			want = errUnpacked
		}
		if _, err := f.openOwn(name); err != want {
			t.Fatalf("file %d gave %v, want %v", i, err, want)
		}
	}
}
