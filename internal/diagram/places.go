package diagram

import "github.com/pontoon/pontoon/internal/value"

// Places keep frames still through a series of pictures of one run, such as a stepper's. A frame
// stays in the furthest place that it has had to take, so if every picture has been through
// Reserve until nothing changed, none moves a frame. The zero value is ready for use.
type Places struct {
	taken   map[placeKey]shelfPlace
	changes int
}

// A placeKey has the numbers of a frame and of the one that it hangs from.
type placeKey struct{ frame, above int }

// deepestPlace bounds a picture in which each frame outlives the one before it, and so starts further on.
const deepestPlace = 3000

// Reserve makes room in env.Places for a picture, without drawing it, and reports whether that changed any place.
func (env Environment) Reserve(m value.Meter) (bool, error) {
	before, s := env.Places.changes, gather(env)
	_, err := newLayout(env, s, usualSpacing, env.RowLength).frameBlock(m, s, s.global)
	return env.Places.changes != before, err
}

// add puts a frame's block on the shelves, and returns its corner.
func (p *Places) add(key placeKey, below *shelves, b block) point {
	place := below.addNoSoonerThan(p.taken[key], b)
	if place != p.taken[key] && place.corner.y <= deepestPlace {
		if p.taken == nil {
			p.taken = map[placeKey]shelfPlace{}
		}
		p.taken[key] = place
		p.changes++
	}
	return place.corner
}
