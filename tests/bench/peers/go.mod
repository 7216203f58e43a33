module github.com/pontoon/pontoon/tests/bench/peers

go 1.26.0

require (
	github.com/pontoon/pontoon v0.0.0
	github.com/yuin/gopher-lua v1.1.2
)

require (
	golang.org/x/image v0.48.0 // indirect
	golang.org/x/sys v0.50.0 // indirect
	golang.org/x/text v0.44.0 // indirect
)

replace github.com/pontoon/pontoon => ../../..
