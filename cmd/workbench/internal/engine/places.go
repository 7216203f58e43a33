package engine

import (
	"context"
	"slices"

	"github.com/pontoon/pontoon/internal/value"
)

// reservePlaces looks through the steps that have been run, so that each frame starts where it can stay
// when those before it grow. Of a long run it takes the first steps, and a sample of the others.
func (s *environmentSteps) reservePlaces() {
	const firstSteps, samples, mostLayouts = 300, 50, 600
	_, first, last := s.debugger.Numbers()
	var steps []int64
	for step := last; step >= first; step-- {
		if step < first+firstSteps || (last-step)%max(1, (last-first)/samples) == 0 {
			steps = append(steps, step)
		}
	}
	procedures := map[value.Value]value.Procedure{}
	// A frame that is pushed on pushes others, perhaps at a step that the round has passed.
	for layouts, hasChanged := 0, true; hasChanged && layouts < mostLayouts; layouts += len(steps) {
		hasChanged = false
		for _, step := range steps {
			if s.page.yield(); s.page.job.Err() != nil {
				return
			}
			s.debugger.GoTo(step)
			// Any failure comes again when the step is drawn, and is reported then.
			s.debugger.Aside(context.Background(), func(context.Context) error {
				env := s.diagram()
				env.Environments = remembering{env.Environments, procedures}
				changed, err := env.Reserve(value.Unmetered{})
				hasChanged = hasChanged || changed
				return err
			})
		}
		slices.Reverse(steps)
	}
}

// remembering describes each procedure once, since that is half the work of a layout.
type remembering struct {
	value.Environments
	procedures map[value.Value]value.Procedure
}

func (r remembering) Procedure(v value.Value) (described value.Procedure, isUsers bool) {
	if described, isUsers = r.procedures[v]; !isUsers {
		if described, isUsers = r.Environments.Procedure(v); isUsers {
			r.procedures[v] = described
		}
	}
	return described, isUsers
}
