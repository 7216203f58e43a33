package lineedit

import (
	"os"

	"golang.org/x/sys/windows"
)

// EnableEscapes makes a terminal obey escape sequences, and reports whether it can.
func EnableEscapes(screen *os.File) bool {
	handle := windows.Handle(screen.Fd())
	var mode uint32
	return windows.GetConsoleMode(handle, &mode) == nil &&
		windows.SetConsoleMode(handle, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}

// suspend does nothing, as Windows has no job control.
func suspend(*os.File) {}
