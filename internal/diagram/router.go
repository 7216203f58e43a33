package diagram

import (
	"math"
	"slices"

	"github.com/pontoon/pontoon/internal/value"
)

// pitch is the distance in pixels between the lines of the lattice that arrows follow.
const pitch = 8

// An arrow leaves and meets a box square on, by a straight stretch of this length.
const stub = 2 * pitch

// manyLinks is more than a slide has room for. Beyond it, speed matters more than neatness.
const manyLinks = 80

// What a route pays, where one step along the lattice costs 1.
const (
	bendCost     = 8
	crossingCost = 30
	// secondHalfCost is for arriving at a pair's cdr, which a reader may take for the target.
	secondHalfCost = 20
	// undersideCost is for arriving there from below, where the arrow seems to point at the cdr's value.
	undersideCost = 40
	// overlapCost is for running along an arrow that leads elsewhere, which is a last resort.
	overlapCost = 400
)

// A gate is a point on the edge of a box where an arrow may leave or arrive.
type gate struct {
	at      point
	outward point
	cost    int // of arriving here
}

// directions is in clockwise order, so the even ones are level.
var directions = [4]point{rightwards, downwards, leftwards, upwards}

// A spot is one point of the lattice.
type spot struct {
	// frame is the frame that the spot is in or next to, counted from 1. Only the
	// pointers of that frame may use it.
	frame int16
	// onEdge keeps those pointers from turning along the frame's border.
	onEdge, isBlocked bool
	// leadsTo identifies the target of the level arrow here, and of the upright one.
	leadsTo [2]int32
}

// A router finds for each link the cheapest way round the boxes and the text, by
// A* search. A state of the search is a spot and the direction of arrival there.
type router struct {
	columns, rows int
	spots         []spot
	// haste multiplies the estimate of the way that is left. Above 1, a search looks at far
	// fewer spots, and may settle for a way that is not the cheapest.
	haste int
	// For each state: the least cost so far, or 0, or settled, and the direction before its last step.
	costs    []int32
	cameFrom []int8
	touched  []int32
}

// routeLinks turns the links into arrows. It gives up on a crowded picture that can be spread out.
func (l *layout) routeLinks(m value.Meter) error {
	r := &router{columns: l.width/pitch + 1, rows: l.height/pitch + 1, haste: 1}
	if len(l.links) > manyLinks {
		r.haste = 4
	}
	const bytesPerSpot = 32
	if err := value.AllocItems(m, r.columns*r.rows, bytesPerSpot); err != nil {
		return err
	}
	r.spots = make([]spot, r.columns*r.rows)
	r.costs, r.cameFrom = make([]int32, len(directions)*len(r.spots)), make([]int8, len(directions)*len(r.spots))
	frameIDs := r.addObstacles(l)

	targetOf := func(k link) rect {
		if k.frame != nil {
			return l.frameRects[k.frame]
		}
		return l.nodeRects[k.node]
	}
	// The arrows to frames choose first, and then the direct ones. Within each group the
	// short ones do, which have least choice.
	rank := func(k link) int {
		distance, longest := targetOf(k).distanceTo(k.start), l.width+l.height
		switch {
		case k.frame != nil:
			return distance
		case k.isDirect:
			return longest + distance
		}
		return 2*longest + distance
	}
	slices.SortStableFunc(l.links, func(a, b link) int { return rank(a) - rank(b) })
	targetIDs := map[rect]int32{}
	for _, k := range l.links {
		target := targetOf(k)
		if targetIDs[target] == 0 {
			targetIDs[target] = int32(len(targetIDs) + 1)
		}
		// Each link's first exit is kept for it, so that earlier arrows cannot shut it in.
		exit := k.exits[0]
		r.occupy([]point{exit.at, exit.at.moved(exit.outward, stub)}, targetIDs[target])
	}
	for _, k := range l.links {
		target := targetOf(k)
		trip := trip{router: r, target: target, id: targetIDs[target], frame: frameIDs[k.inside]}
		path, err := trip.search(m, k.exits, k.entrances(target))
		if err != nil {
			return err
		}
		if l.isCrowded = r.occupy(path, trip.id) || l.isCrowded; l.isCrowded && l.spacing < maxSpacing {
			return nil
		}
		path[0] = k.start
		l.arrows = append(l.arrows, arrow{path: path, toFrame: k.frame != nil, hasDot: k.frame == nil || k.start != k.exits[0].at})
	}
	for _, s := range r.spots {
		if level, upright := s.leadsTo[0], s.leadsTo[1]; level > 0 && upright > 0 && level != upright {
			l.crossings++
		}
	}
	return nil
}

// entrances returns where a link may arrive at its target.
func (k link) entrances(target rect) (gates []gate) {
	if k.frame != nil {
		for x := target.left + stub; x <= target.right-stub; x += pitch {
			gates = append(gates, gate{at: point{x, target.bottom}, outward: downwards})
		}
		for y := target.top + stub; y <= target.bottom-stub; y += pitch {
			gates = append(gates, gate{at: point{target.right, y}, outward: rightwards})
		}
		return gates
	}
	first := point{target.left + side/2, target.top + side/2}
	second := first.moved(rightwards, side)
	if k.node.kind == procedureNode {
		return slices.Concat(gatesAround(first, upwards, leftwards), gatesAround(second, rightwards))
	}
	gates = gatesAround(second, upwards, downwards)
	gates[0].cost, gates[1].cost = secondHalfCost, undersideCost
	return append(gates, gatesAround(first, upwards, leftwards)...)
}

// addObstacles marks what the layout has so far, and returns the number of each frame.
func (r *router) addObstacles(l *layout) map[*frameFigure]int16 {
	block := func(s *spot) { s.isBlocked = true }
	frameIDs := map[*frameFigure]int16{}
	for _, b := range l.boxes {
		if b.kind != frameBox {
			r.each(b.grown(pitch), block)
			continue
		}
		id := int16(len(frameIDs) + 1)
		frameIDs[b.frame] = id
		r.each(b.grown(pitch), func(s *spot) { s.frame, s.onEdge = id, true })
		r.each(b.grown(-2*pitch), func(s *spot) { s.onEdge = false })
	}
	for _, text := range l.labels {
		r.each(rect{text.left - 10, text.top - 4, text.right + 10, text.bottom + 4}, block)
	}
	for _, k := range l.links {
		if k.inside != nil {
			r.each(rectAt(k.start, 0, 0).grown(pitch), block)
		}
	}
	// No link may join one of the straight arrows, so these get a target that no link has.
	for _, a := range l.arrows {
		r.occupy(a.path, -1)
	}
	return frameIDs
}

func (r *router) each(area rect, visit func(*spot)) {
	for y := onLattice(area.top); y <= area.bottom; y += pitch {
		for x := onLattice(area.left); x <= area.right; x += pitch {
			visit(&r.spots[r.index(point{x, y})])
		}
	}
}

func (r *router) index(p point) int { return p.y/pitch*r.columns + p.x/pitch }

// occupy records an arrow's path, and reports whether it runs along one that leads elsewhere.
func (r *router) occupy(path []point, target int32) (overlaps bool) {
	for i, to := range path[1:] {
		from := path[i]
		axis := slices.Index(directions[:], from.towards(to)) % 2
		r.each(rect{min(from.x, to.x), min(from.y, to.y), max(from.x, to.x), max(from.y, to.y)}, func(s *spot) {
			overlaps = overlaps || s.leadsTo[axis] != 0 && s.leadsTo[axis] != target
			s.leadsTo[axis] = target
		})
	}
	return overlaps
}

// A trip is the search for one arrow's way.
type trip struct {
	*router
	target rect
	id     int32 // of the target. Arrows to the same one may join.
	frame  int16 // that the arrow starts in, or 0
	// queue holds the states to go on from, by the least that a whole way through them can cost.
	queue [][]int32
	// bound is the first part of the queue that may not be empty.
	bound int
}

// settled is the cost of a state that the search has gone on from, and will not come back to.
const settled = -1

// noStep stands for the direction before a state where the search began.
const noStep = -1

// toll returns what other arrows make it cost to pass a point in a direction.
func (t *trip) toll(p point, direction int) int {
	leadsTo := t.spots[t.index(p)].leadsTo
	cost := 0
	if along := leadsTo[direction%2]; along == t.id {
		return 0
	} else if along != 0 {
		cost += overlapCost * t.haste
	}
	if across := leadsTo[(direction+1)%2]; across != 0 && across != t.id {
		cost += crossingCost
	}
	return cost
}

func (t *trip) state(p point, direction int) int { return t.index(p)*len(directions) + direction }

func (t *trip) unpack(state int) (p point, direction int) {
	index := state / len(directions)
	return point{index % t.columns * pitch, index / t.columns * pitch}, state % len(directions)
}

func (t *trip) estimate(p point) int { return max(0, t.target.distanceTo(p)-stub) / pitch * t.haste }

// reach notes a way to a state, if it is the best so far.
func (t *trip) reach(p point, direction, cost, cameFrom int) {
	state := t.state(p, direction)
	if known := t.costs[state]; known == 0 {
		t.touched = append(t.touched, int32(state))
	} else if int(known) <= cost {
		return
	}
	t.costs[state], t.cameFrom[state] = int32(cost), int8(cameFrom)
	bound := cost + t.estimate(p)
	if bound >= len(t.queue) {
		t.queue = append(t.queue, make([][]int32, bound+1-len(t.queue))...)
	}
	t.queue[bound], t.bound = append(t.queue[bound], int32(state)), min(t.bound, bound)
}

// mayStep reports whether the arrow may go from one spot to a neighbouring point. Once
// it has left its frame, it may not come back in.
func (t *trip) mayStep(from spot, to point) bool {
	if to.x < pitch || to.y < pitch || to.x/pitch >= t.columns-1 || to.y/pitch >= t.rows-1 {
		return false
	}
	next := t.spots[t.index(to)]
	return !next.isBlocked && (next.frame == 0 || next.frame == t.frame && from.frame == t.frame)
}

// search returns the corners of the cheapest path from an exit to an entrance.
func (t *trip) search(m value.Meter, exits, entrances []gate) ([]point, error) {
	defer t.forget()
	for _, exit := range exits {
		direction := slices.Index(directions[:], exit.outward)
		if outside := exit.at.moved(exit.outward, stub); t.mayStep(spot{frame: t.frame}, outside) {
			t.reach(outside, direction, 1+t.toll(exit.at.moved(exit.outward, pitch), direction)+t.toll(outside, direction), noStep)
		}
	}
	entranceAt := map[point]gate{}
	for _, entrance := range entrances {
		entranceAt[entrance.at.moved(entrance.outward, stub)] = entrance
	}
	best, bestState := math.MaxInt, 0
	for ; t.bound < min(best, len(t.queue)); t.bound++ {
		steps := 0
		for ; len(t.queue[t.bound]) > 0; steps++ {
			last := len(t.queue[t.bound]) - 1
			state := int(t.queue[t.bound][last])
			t.queue[t.bound] = t.queue[t.bound][:last]
			p, direction := t.unpack(state)
			cost := int(t.costs[state])
			if cost == settled {
				continue // A cheaper way to this state was found after it was queued.
			}
			t.costs[state] = settled
			if t.estimate(p) == 0 {
				if entrance, ok := entranceAt[p]; ok && directions[direction] != entrance.outward {
					inward := slices.Index(directions[:], p.towards(entrance.at))
					if total := cost + entrance.cost + t.stepCost(p, direction, inward); total < best {
						best, bestState = total, state
					}
				}
			}
			t.goOn(p, direction, cost)
		}
		if err := m.Work(steps); err != nil {
			return nil, err
		}
	}
	if best == math.MaxInt {
		return nil, value.NewError("an arrow of the diagram found no way to its target")
	}
	end, _ := t.unpack(bestState)
	return t.pathTo(bestState, entranceAt[end].at), nil
}

func (t *trip) stepCost(p point, arrival, departure int) int {
	cost := 1 + t.toll(p.moved(directions[departure], pitch), departure)
	// To join an arrow with the same target, or to follow it round a corner, adds no ink.
	if departure != arrival && t.spots[t.index(p)].leadsTo[departure%2] != t.id {
		cost += bendCost + t.toll(p, departure)
	}
	return cost
}

// goOn tries a step straight on, to the right and to the left. A pointer crosses its
// frame's edge square on, and never at the top.
func (t *trip) goOn(p point, direction, cost int) {
	here := t.spots[t.index(p)]
	for _, turn := range [...]int{1, 3, 0} {
		next := (direction + turn) % len(directions)
		mayTake := !here.onEdge || turn == 0 && directions[next] != upwards
		if to := p.moved(directions[next], pitch); mayTake && t.mayStep(here, to) {
			t.reach(to, next, cost+t.stepCost(p, direction, next), direction)
		}
	}
}

// pathTo follows the search back from its last state.
func (t *trip) pathTo(state int, tip point) []point {
	path := []point{tip}
	p, direction := t.unpack(state)
	if p.towards(tip) != directions[direction] {
		path = append(path, p)
	}
	for {
		before := int(t.cameFrom[t.state(p, direction)])
		if before == noStep {
			path = append(path, p.moved(directions[direction], -stub))
			slices.Reverse(path)
			return path
		}
		if p = p.moved(directions[direction], -pitch); before != direction {
			path, direction = append(path, p), before
		}
	}
}

// forget clears what a search has noted, for the next one.
func (r *router) forget() {
	for _, state := range r.touched {
		r.costs[state] = 0
	}
	r.touched = r.touched[:0]
}
