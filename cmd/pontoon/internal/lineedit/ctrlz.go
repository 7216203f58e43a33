package lineedit

import "io"

// A windowsConsole reads a raw Windows console. Go reports each Ctrl-Z there as
// the end of the input and then reads on, so this drops the key instead.
type windowsConsole struct{ keys io.Reader }

// maxCtrlZs is more than a held key repeats in half a minute. So many ends in a
// row mean that the console is gone.
const maxCtrlZs = 1000

func (c windowsConsole) Read(into []byte) (int, error) {
	for range maxCtrlZs {
		if n, err := c.keys.Read(into); n > 0 || err != io.EOF {
			return n, err
		}
	}
	return 0, io.EOF
}
