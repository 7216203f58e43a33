package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// tuneCollector trades memory for speed while the heap is small, and goes back
// on that as it grows. Scheme programs make much garbage and keep little.
func tuneCollector() {
	if os.Getenv("GOGC") == "" {
		retune(0)
	}
}

// retune sets the collector's percentage, and runs again after the next collection.
func retune(current int) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	percent := 400
	if current != 0 {
		metrics.Read(live)
		switch bytes := live[0].Value.Uint64(); {
		case bytes > 256<<20:
			percent = 40
		case bytes > 48<<20:
			percent = 150
		}
	}
	if percent != current {
		debug.SetGCPercent(percent)
	}
	runtime.AddCleanup(new([32]byte), retune, percent)
}
