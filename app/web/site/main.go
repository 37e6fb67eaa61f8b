// Site builds Peel's static web site, and serves it on localhost. Run it from the project's root.
//
//	go run ./app/web/site build [FOLDER]
//	go run ./app/web/site serve [PORT]
//	go run ./app/web/site declare    (prints the view and the intents in TypeScript)
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"

	"peel/app/web/wire"
)

const siteFolder = "fyne-cross/dist/web"

func main() {
	flag.Parse()
	var err error
	switch flag.Arg(0) {
	case "build":
		err = build(cmp.Or(flag.Arg(1), siteFolder))
	case "serve":
		err = serve(siteFolder, cmp.Or(flag.Arg(1), "8000"))
	case "declare":
		_, err = fmt.Print(wire.Declarations())
	default:
		err = errors.New("usage: site build [FOLDER] | serve [PORT] | declare")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}
