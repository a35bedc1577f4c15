# A thin front for the presets in CMakePresets.json.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)
CTEST = ctest --output-on-failure --no-tests=error -j $(shell getconf _NPROCESSORS_ONLN)
CONFIGURE = cmake --log-level=WARNING --preset
# For `fuzz`: the time for each target. For `bench` and `fuzz`: ONLY picks groups or targets.
FUZZ_SECONDS ?= 180

.PHONY: build demo test studio test-studio sanitize docs dist test-dist lint test-packages bench bench-studio fuzz deb clean

build:
	@scripts/install-packages build
	$(CONFIGURE) release
	cmake --build build --target fewest_program

demo: build
	build/fewest swaps examples/board.txt --to chessboard
	build/fewest swaps examples/prism.txt --to prism
	build/fewest folds examples/map.txt

node_modules: package-lock.json
	@scripts/install-packages test
	npm ci --no-audit --no-fund
	@touch $@

test: node_modules
	@scripts/install-packages build test
	$(CONFIGURE) release -DFEWEST_BUILD_TESTS=ON
	cmake --build build
	$(CTEST) --test-dir build

studio: node_modules
	scripts/build-studio

test-studio: studio build
	@scripts/install-packages test browsers
	node --test tests/studio/*.test.js

# Traces keeps what it had allocated when it is stopped, so its tests cannot look for leaks.
sanitize: node_modules
	@scripts/install-packages build test clang
	$(CONFIGURE) asan
	cmake --build build/asan
	$(CTEST) --test-dir build/asan -E 'web.(page|rules)|Traces'
	ASAN_OPTIONS=detect_leaks=0 $(CTEST) --test-dir build/asan -R Traces
	$(CONFIGURE) tsan
	cmake --build build/tsan
	$(CTEST) --test-dir build/tsan -R Threads

docs: studio
	scripts/build-docs

dist: studio
	scripts/build-dist

test-dist: dist
	scripts/test-dist

lint: node_modules
	scripts/lint

test-packages: build
	scripts/test-packages

bench:
	@scripts/install-packages build bench
	$(CONFIGURE) release -DFEWEST_BUILD_BENCHMARKS=ON
	cmake --build build
	$(PYTHON) -B bench/run.py $(ONLY)

bench-studio: studio build
	for script in bench/*.js; do node $$script || exit; done

fuzz:
	@scripts/install-packages build test clang
	$(CONFIGURE) asan
	cmake --build build/asan --target fuzz_readers
	fuzz/run $(FUZZ_SECONDS) $(ONLY)

deb: build
	@scripts/install-packages package
	cpack --config build/CPackConfig.cmake

clean:
	rm -rf build
