//go:build nosolutions

package scm

import "embed"

// FS is empty in a program that is handed to students, such as the workbench's WebAssembly.
var FS embed.FS
