package prompt

import (
	"context"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/steps"
	"github.com/pontoon/pontoon/internal/substitution"
)

// showSteps prints the steps of ,step, or leaves them for browseSteps if there are keys to read.
// Beside a stopped program, the interpreter can be used only during the entry itself.
func (r *Loop) showSteps(ctx context.Context, stepper *substitution.Stepper) error {
	if !r.TakesKeys() || r.session.InDebugger() {
		return steps.Print(ctx, r.Console, stepper)
	}
	r.stepper = stepper
	return nil
}

// browseSteps follows each entry, outside it so that --timeout does not count the time between keys.
func (r *Loop) browseSteps(entryErr error) error {
	stepper := r.stepper
	if r.stepper = nil; stepper == nil || entryErr != nil {
		return entryErr
	} else if r.session.InDebugger() {
		return r.debugger.Aside(context.Background(), func(context.Context) error { return steps.Browse(r.Console, stepper) })
	}
	if r.debugger != nil {
		defer r.debugger.Cancel() // Ctrl-C among the steps must not stop the next entry.
	}
	return steps.Browse(r.Console, stepper)
}
