package cli

import "github.com/pontoon/pontoon/internal/osfiles"

// Files is every file that the user may use.
type Files = osfiles.Files
