package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
)

// tuneCollector trades memory for speed while the heap is small, and goes back
// on that as it grows. Scheme programs make much garbage and keep little.
func tuneCollector() {
	if os.Getenv("GOGC") == "" {
		retune(tuning{})
	}
}

// A tuning is the collector's percentage, and the live heap that it was chosen for.
type tuning struct {
	percent int
	live    int64
}

// retune sets the collector's percentage, and runs again after the next collection.
func retune(last tuning) {
	next := tuning{percent: 400}
	if last.percent != 0 {
		next.live = readMetric("/gc/heap/live:bytes")
	}
	// While the heap keeps growing there is little garbage, so collecting often gains nothing.
	if isGrowing := next.live > last.live+last.live/4; next.live > 256<<20 && !isGrowing {
		next.percent = 40
	} else if next.live > 48<<20 {
		next.percent = 150
	}
	if next.percent != last.percent {
		debug.SetGCPercent(next.percent)
	}
	// Go would collect without a pause if the live heap came close to its limit.
	if limit := softLimit.Load(); limit > 0 {
		debug.SetMemoryLimit(max(limit, next.live+next.live/2))
	}
	runtime.AddCleanup(new([32]byte), retune, next)
}

// softLimit is the memory limit that limitCollector gave Go, or 0.
var softLimit atomic.Int64

// limitCollector makes Go collect garbage before the process is much larger than what a
// program may hold. The room above that is for garbage, and for Pontoon itself.
func limitCollector(maxMemory int64) {
	if maxMemory > 0 && os.Getenv("GOMEMLIMIT") == "" {
		softLimit.Store(max(maxMemory+maxMemory/4, maxMemory+12<<20))
		debug.SetMemoryLimit(softLimit.Load())
	}
}

func heapInUse() int64 { return readMetric("/memory/classes/heap/objects:bytes") }

func readMetric(name string) int64 {
	sample := []metrics.Sample{{Name: name}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}
