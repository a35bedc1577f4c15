# A thin front for the presets in CMakePresets.json.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)
CTEST = ctest --output-on-failure --no-tests=error -j $(shell getconf _NPROCESSORS_ONLN)

.PHONY: build demo test sanitize bench fuzz clean

build:
	@scripts/install-packages build
	cmake --preset release --log-level=WARNING
	cmake --build build --target fewest_program

demo: build
	build/fewest swaps examples/board.txt --to chessboard
	build/fewest swaps examples/prism.txt --to prism
	build/fewest folds examples/map.txt

test:
	@scripts/install-packages build test
	cmake --preset release --log-level=WARNING -DFEWEST_BUILD_TESTS=ON
	cmake --build build
	$(CTEST) --test-dir build

sanitize:
	@scripts/install-packages build test clang
	cmake --preset asan --log-level=WARNING
	cmake --build build/asan
	$(CTEST) --test-dir build/asan

# ONLY="maps strips" picks groups.
bench:
	@scripts/install-packages build bench
	cmake --preset release --log-level=WARNING -DFEWEST_BUILD_BENCHMARKS=ON
	cmake --build build
	$(PYTHON) -B bench/run.py $(ONLY)

clean:
	rm -rf build

# SECONDS for each target; ONLY="grid-mtx plan" picks targets.
SECONDS ?= 180
fuzz:
	@scripts/install-packages build test clang
	cmake --preset asan --log-level=WARNING
	cmake --build build/asan --target fuzz_readers
	fuzz/run $(SECONDS) $(ONLY)
