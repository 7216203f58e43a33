package pontoon_test

import (
	"context"
	"fmt"
	"log"
	"slices"

	"github.com/pontoon/pontoon"
)

type Sprite struct {
	Name string
	X    int
}

const level = `
(define (walk sprite distance)
  (do ((step 0 (+ step 1))) ((= step distance))
    (set-sprite-x! sprite (+ (sprite-x sprite) 1))
    (wait 1)))

(spawn "hare" (lambda (me) (walk me 1) (wait 2) (walk me 1)))
(spawn "tortoise" (lambda (me) (walk me 3)))
(spawn "glitch" (lambda (me) (wait 1) (let loop () (loop))))`

// A game gives each sprite a coroutine, and resumes those that are due in each frame. The
// limits are for one resume, so a script that never waits costs only its own sprite.
func Example_gameLoop() {
	ctx := context.Background()
	check := func(err error) {
		if err != nil {
			log.Fatal(err)
		}
	}
	type actor struct {
		sprite *Sprite
		script *pontoon.Coroutine
		due    int
	}
	var actors []*actor

	in, err := pontoon.New(pontoon.Config{Limits: pontoon.Limits{Steps: 10_000}})
	check(err)
	check(pontoon.DefineType[*Sprite](in, "sprite", pontoon.ReadOnly("Name")))
	check(in.Define("wait", func(frames int) error { return pontoon.Yield(frames) }))
	check(in.Define("spawn", func(name string, behaviour pontoon.Value) error {
		script, err := in.Coroutine(behaviour)
		if err == nil {
			actors = append(actors, &actor{sprite: &Sprite{Name: name}, script: script})
		}
		return err
	}))
	_, err = in.EvalFile(ctx, "level.scm", []byte(level))
	check(err)

	for frame := 0; len(actors) > 0; frame++ {
		actors = slices.DeleteFunc(actors, func(a *actor) bool {
			if a.due > frame {
				return false
			}
			yielded, done, err := a.script.Resume(ctx, a.sprite)
			switch {
			case err != nil:
				fmt.Printf("frame %d: %s is removed: %v\n", frame, a.sprite.Name, err)
			case done:
				fmt.Printf("frame %d: %s stops at %d\n", frame, a.sprite.Name, a.sprite.X)
			default:
				frames, err := pontoon.As[int](yielded)
				check(err)
				a.due = frame + frames
			}
			return done
		})
	}
	// Output:
	// frame 1: glitch is removed: level.scm:9:52: step limit exceeded: the limit is 10000
	// frame 3: tortoise stops at 3
	// frame 4: hare stops at 2
}
