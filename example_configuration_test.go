package pontoon_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net/netip"
	"time"

	"github.com/pontoon/pontoon"
)

type Backend struct {
	IPv4Addr netip.Addr
	Weight   uint8
}

type ProxySettings struct {
	Port     int
	Timeout  time.Duration
	Backends []Backend
}

const proxyFile = `
(define (backend address) (list (cons 'ipv4-addr address) (cons 'weight weight)))
(list (cons 'timeout "1m30s")
      (cons 'backends (map backend (string-split "10.0.0.1,10.0.0.2" #\,))))`

// A configuration file is a program whose last value is laid over the host's defaults.
func Example_configurationLanguage() {
	load := func(weight int) (ProxySettings, error) {
		settings := ProxySettings{Port: 8080, Timeout: 10 * time.Second}
		in, err := pontoon.New(pontoon.Config{Limits: pontoon.Limits{Steps: 100_000, Memory: 8 << 20}})
		if err == nil {
			err = in.Define("weight", weight)
		}
		if err != nil {
			log.Fatal(err)
		}
		v, err := in.EvalFile(context.Background(), "proxy.scm", []byte(proxyFile))
		if err == nil {
			err = pontoon.Decode(v, &settings)
		}
		return settings, err
	}

	fmt.Println(load(5))
	_, err := load(300)
	if wrong, ok := errors.AsType[*pontoon.ConversionError](err); ok {
		fmt.Println(wrong.Path, "is wrong:", wrong.Problem)
	}
	// Output:
	// {8080 1m30s [{10.0.0.1 5} {10.0.0.2 5}]} <nil>
	// backends[0].weight is wrong: expected an integer from 0 to 255, got 300
}
