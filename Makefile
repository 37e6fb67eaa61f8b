# nodynamic keeps the HEIC and AVIF decoders from preferring older system libraries.
TAGS := nodynamic

.PHONY: run build test lint bench reference docs package web test-web

run: build
	bin/peel $(ARGS)

build:
	@.ci/packages build
	go build -tags $(TAGS) -o bin/peel .

# The ci tag swaps Fyne's window for one that needs no display.
test:
	@.ci/packages test
	go test -timeout 40m -tags ci,$(TAGS) ./...
	go test -timeout 40m -tags ci,$(TAGS) -race ./app/runner ./app/lesson ./app/workspace ./app/gui ./app/figure/...
ifeq ($(shell uname -s),Linux)
	go test -count 1 -tags ci,desktop,$(TAGS) -run RealWindow ./app/gui/...
ifeq ($(shell uname -m),x86_64)
	GOARCH=arm64 CGO_ENABLED=0 go test -exec qemu-aarch64 ./models/numeric/...
endif
endif

lint:
	@.ci/packages build
	go vet -tags $(TAGS),desktop,formats ./...
	GOARCH=arm64 CGO_ENABLED=0 go vet ./models/numeric/...
	go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0 run

bench:
	@.ci/packages test
	bench/run $(ARGS)

# Rewrites the values that the lessons' tests expect, with NumPy. ARGS may name lessons.
reference:
	cd bench && peers=$$(./install) && OPENBLAS_NUM_THREADS=1 "$$peers/bin/python" -m reference $(ARGS)

# Rewrites docs/lessons from the lessons' declarations.
docs:
	go run -tags $(TAGS) ./docs/generate

# Writes the static site to fyne-cross/dist/web. `go run ./app/web/site serve` serves it on localhost.
web:
	CGO_ENABLED=0 go run -tags $(TAGS) ./app/web/site build

# Checks the page's script, runs the WebAssembly loops under Node.js, and drives the site in Chromium.
test-web: web
	@.ci/packages web
	GOOS=js GOARCH=wasm go vet -tags simd128,$(TAGS) . ./app/web/... ./app/input/photo/format ./assets
	GOOS=js GOARCH=wasm go test -timeout 10m -tags simd128 -exec "node '$(CURDIR)/models/numeric/internal/loops/wasm/run.js'" \
		$(addprefix ./models/numeric/,matrix vector fourier internal/loops)
	cd app/web && npm ci && npm run lint && npm test

package:
	@.ci/packages package
	fyne-cross/package
