// Command lua runs a Lua file on gopher-lua, so that it can be timed beside Pontoon.
package main

import (
	"fmt"
	"os"

	lua "github.com/yuin/gopher-lua"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: lua FILE.lua")
		os.Exit(2)
	}
	if err := lua.NewState().DoFile(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
