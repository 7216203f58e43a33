//go:build !nosolutions

package scm

import "embed"

// FS holds a file for each topic, and assignment.scm, which loads them all.
//
//go:embed *.scm
var FS embed.FS
