// Package pace lets a long loop report its progress, and be stopped, at little cost.
package pace

const stepsPerPoll = 4096

// A Counter calls Poll once in every few thousand steps. A nil Poll is allowed.
type Counter struct {
	Poll  func(steps int) error
	steps int
}

// Step counts one step. An error comes from Poll, and should end the loop.
func (c *Counter) Step() error {
	c.steps++
	if c.steps < stepsPerPoll {
		return nil
	}
	return c.report()
}

func (c *Counter) report() error {
	c.steps = 0
	if c.Poll == nil {
		return nil
	}
	return c.Poll(stepsPerPoll)
}
