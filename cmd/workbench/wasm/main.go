//go:build js && wasm

// The workbench's WebAssembly. In a worker it is an engine, and on the page's own thread an assistant.
package main

import (
	"runtime/debug"
	"syscall/js"

	"github.com/pontoon/pontoon/cmd/workbench/internal/assist"
	"github.com/pontoon/pontoon/cmd/workbench/internal/engine"
)

func main() {
	// Scheme makes much garbage, so the heap may grow freely, but only while it is small.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(320 << 20)

	host := js.Global().Get("pontoon")
	jobs := engine.New(func(message []byte) { host.Call("send", string(message)) })
	host.Set("receive", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if err := jobs.Receive([]byte(args[0].String())); err != nil {
			panic(err)
		}
		return nil
	}))
	var assistant assist.Assistant
	host.Set("answer", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return string(assistant.Answer([]byte(args[0].String())))
	}))
	select {}
}
