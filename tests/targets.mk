# Tests, linters and benchmarks. Each public target first installs the packages that it lacks, and
# then builds in a make of its own, so that nothing is compiled before they are there.

FUZZ_SECONDS ?= 10
FUZZ_TARGETS ?= query body expression table multipart map case
SANITIZED := CFLAGS="-O1 -g -fno-omit-frame-pointer"
ADDRESS := -fsanitize=address,undefined -fno-sanitize-recover=all
TEST_LIBS = $(shell pkg-config --libs check) -lcurl $(SERVER_LIBS)
TEST_SOURCES := $(wildcard tests/*/*.c)
LIBRARY_OBJECTS := $(filter-out %/main.o,$(SERVER_OBJECTS))
C_FILES := $(SOURCES) $(TEST_SOURCES) $(wildcard include/*/*.h src/*/*.h src/*/*/*.h tests/*/*.h)
SCRIPTS := $(wildcard .ci/* tests/*/*.sh docs/*/*.sh)
NODE := $(BUILD)/node
WEB_TESTS ?= playground fields board walls maps state check gestures requests address layout firefox readme recipes pictures
export GRIDSOLVE_BUILD := $(abspath $(BUILD))

.PHONY: test test-asan test-tsan test-mutants test-routes test-soak test-web test-openapi test-install \
	test-deploy test-image coverage fuzz lint format openapi bench check-core check-http fuzz-run node-tests \
	lint-all

test: ## the solvers' tests and the server's; SEED=n varies the random ones
	@.ci/require build test
	@$(MAKE) --silent check-core
	@$(MAKE) --silent check-http

test-asan: ## the same under AddressSanitizer, LeakSanitizer and UBSan
	@$(MAKE) test BUILD=$(BUILD)/asan SANITIZE="$(ADDRESS)" $(SANITIZED)

test-tsan: ## the server's tests under ThreadSanitizer
	@.ci/require build test
	@$(MAKE) --silent check-http BUILD=$(BUILD)/tsan SANITIZE=-fsanitize=thread $(SANITIZED)

test-mutants: ## each puzzle's test questions against mutants of sound solutions
	@.ci/require build node
	@$(MAKE) --silent $(PROGRAMS)
	@node --test --test-reporter=spec tests/mutation/questions.test.mjs

test-routes: ## every N up to 1,000 against breadth-first search (minutes); ROUNDS=20000 tries more targets than 500
	@.ci/require build test
	@CK_INCLUDE_TAGS=slow $(MAKE) --silent check-core

test-soak: ## flat memory and descriptors over a million requests (minutes)
	@.ci/require build test
	@CK_INCLUDE_TAGS=slow $(MAKE) --silent check-http

test-web: ## the playground and the pictures, in Chromium with axe-core, and briefly in Firefox
	@.ci/require build test web
	@$(MAKE) --silent node-tests FILES="$(WEB_TESTS:=.test.js)"

test-openapi: ## openapi.yaml against its source, the server, a generated client and Swagger UI
	@.ci/require build web
	@$(MAKE) --silent $(NODE)/openapi.yaml
	@diff -u openapi.yaml $(NODE)/openapi.yaml || \
		{ echo "openapi.yaml differs from docs/openapi: edit there, and run make openapi." >&2; exit 1; }
	@$(MAKE) --silent node-tests FILES="openapi.test.js swagger.test.js"

test-install: ## make dist, install and run, from an archive and from a git URL
	@.ci/require build deploy
	@tests/deploy/install.sh

test-deploy: ## the nginx configuration under load, the metrics, and the other files in docs/deploy
	@.ci/require build deploy node
	@$(MAKE) --silent node-tests FILES=kubernetes.test.js
	@tests/deploy/replicas.sh

test-image: ## build the Dockerfile and ask every route; needs Docker, or root for buildah
	@.ci/require test
	@tests/deploy/image.sh

coverage: ## line and branch coverage of src by those two test programs, with gcovr
	@.ci/require build test coverage
	@mkdir -p $(BUILD)/coverage && find $(BUILD)/coverage -name '*.gcda' -delete
	@$(MAKE) test BUILD=$(BUILD)/coverage CFLAGS="-O0 -g --coverage -fprofile-update=atomic"
	@rm -f $(BUILD)/coverage/obj/src/factor/program.gcno # it is killed, and so writes no counts
	@gcovr --root . --filter src/ --print-summary \
		--html-details $(BUILD)/coverage/index.html $(BUILD)/coverage

fuzz: ## libFuzzer on queries, bodies, expressions, tables, multipart forms, maps and cases, or on those in FUZZ_TARGETS, for FUZZ_SECONDS (10)
	@.ci/require build fuzz
	@$(MAKE) --silent fuzz-run BUILD=$(BUILD)/fuzz CC=clang $(SANITIZED) \
		SANITIZE="$(ADDRESS) -fsanitize=fuzzer-no-link"

lint: ## formatting, linters, strict warnings, types and the direction of includes
	@.ci/require build test lint
	@$(MAKE) --silent lint-all BUILD=$(BUILD)/lint NODE=$(NODE) CFLAGS="-O2 -Werror"

format: ## apply clang-format
	clang-format -i $(C_FILES)

openapi: ## write openapi.yaml from docs/openapi
	@.ci/require node
	@$(MAKE) --silent $(NODE)/openapi.yaml
	cp $(NODE)/openapi.yaml openapi.yaml

bench: ## speed against nginx, PARI, GMP and SciPy (minutes); BENCH=words runs the rows that match
	@.ci/require build bench
	@$(MAKE) --silent all $(patsubst tests/bench/%.c,$(BUILD)/bench-%,$(wildcard tests/bench/*.c))
	@node tests/bench/main.mjs "$(BENCH)"

$(BUILD)/obj/tests/%.o: SOURCE_FLAGS += -Itests
$(BUILD)/obj/tests/%.o: WARNINGS := -Wall -Wextra

$(BUILD)/test-core: $(call objects,tests/core/*.c tests/support/*.c) $(LIBRARY_OBJECTS)
	$(LINK) $(TEST_LIBS)

$(BUILD)/test-http: $(call objects,tests/http/*.c tests/support/*.c)
	$(LINK) $(TEST_LIBS)

$(BUILD)/gridsolve-faulty: $(SERVER_OBJECTS) $(call objects,tests/faults/*.c)
	$(LINK) -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc \
		-Wl,--wrap=__gmp_set_memory_functions $(SERVER_LIBS)

$(BUILD)/fuzz-%: $(BUILD)/obj/tests/fuzz/%.o $(call objects,tests/fuzz/drive.c) $(LIBRARY_OBJECTS)
	$(LINK) -fsanitize=fuzzer $(SERVER_LIBS)

$(BUILD)/bench-%: $(BUILD)/obj/tests/bench/%.o $(LIBRARY_OBJECTS)
	$(LINK) $(SERVER_LIBS)

$(BUILD)/bench-overrun: $(call objects,tests/core/costly.c)

.PRECIOUS: $(BUILD)/obj/%.o

check-core: $(BUILD)/test-core
	$<

check-http: $(BUILD)/test-http $(BUILD)/gridsolve-faulty $(PROGRAMS)
	$<

fuzz-run: $(addprefix $(BUILD)/fuzz-,$(FUZZ_TARGETS))
	for target in $^; do \
		mkdir -p $$target-corpus && \
		$$target -max_total_time=$(FUZZ_SECONDS) -timeout=60 -dict=tests/fuzz/words.dict \
			-artifact_prefix=$$target- $$target-corpus 2>$$target.log || \
			{ tail -n 80 $$target.log; exit 1; }; \
		echo "$$target: $$(tail -n 1 $$target.log)"; \
	done

# Node finds packages above the file that imports them, so its files are copied beside them.
$(NODE)/node_modules: tests/web/package.json tests/web/package-lock.json
	mkdir -p $(NODE)
	cp $^ $(NODE)
	cd $(NODE) && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	touch $@

$(NODE)/openapi.yaml: $(wildcard docs/openapi/*) include/gridsolve/version.h $(NODE)/node_modules
	cp docs/openapi/generate.js $(NODE)
	node $(NODE)/generate.js >$@

node-tests: $(PROGRAMS) $(NODE)/node_modules
	cp tests/web/*.js tests/web/*.ts $(NODE)
	node --test --test-concurrency=1 --test-reporter=spec $(addprefix $(NODE)/,$(FILES))

$(BUILD)/obj/%.tidy: $(BUILD)/obj/%.o .clang-tidy $(wildcard tests/.clang-tidy)
	clang-tidy --quiet $*.c -- $(SOURCE_FLAGS) -Itests >$@.log 2>&1 || { cat $@.log; exit 1; }
	touch $@

lint-all: $(patsubst %.o,%.tidy,$(call objects,$(SOURCES) $(TEST_SOURCES))) $(NODE)/node_modules
	clang-format --dry-run --Werror $(C_FILES)
	.ci/check-includes
	shellcheck -x $(SCRIPTS)
	cp tests/web/eslint.config.js docs/openapi/generate.js $(NODE)
	$(NODE)/node_modules/.bin/eslint --config $(NODE)/eslint.config.js docs/openapi src/web tests
	$(NODE)/node_modules/.bin/tsc --allowJs --checkJs --strict --noEmit --target es2022 \
		--module es2022 --lib es2022,dom,dom.iterable src/web/*.js
	cd $(NODE) && node_modules/.bin/tsc --allowJs --checkJs --strict --noEmit --skipLibCheck \
		--target es2022 --module nodenext --types node generate.js
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
		$(NODE)/node_modules/.bin/redocly lint --extends recommended-strict openapi.yaml
