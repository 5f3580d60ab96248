# make setup run    install what is missing, build, and open the window
# make setup test   the same, then run the tests
# docs/architecture.md lists the other targets.

VERSION := 1.0.0
BUILD ?= build
CFLAGS ?= -O2 -g

PACKAGES := sdl2 SDL2_ttf cairo cairo-ft cairo-pdf cairo-svg libpng fontconfig harfbuzz
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
SANITIZERS := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
# With fused multiply-adds, another compiler or processor would give other numbers.
LANGUAGE := -std=c11 -ffp-contract=off -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -Isrc \
            -DHITSTEP_VERSION='"$(VERSION)"'

# Asked at first use, not now: `make setup` may not have installed them yet.
LIBRARY_FLAGS = $(eval LIBRARY_FLAGS := \
  $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(PACKAGES))))$(LIBRARY_FLAGS)
LIBRARIES = $(shell pkg-config --libs $(PACKAGES)) -lgif -lm
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(LIBRARY_FLAGS) $(CPPFLAGS) $(CFLAGS)
LINK = @echo "  LINK $@"; $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBRARIES)

files_in = $(sort $(wildcard $(foreach depth,/ /*/ /*/*/,$(addsuffix $(depth)$(2),$(1)))))
objects_of = $(patsubst src/%.c,$(BUILD)/obj/%.o,$(1))

LAYERS := $(addprefix src/,base sim playback files canvas view export app)
SOURCES := $(filter-out src/app/main.c,$(call files_in,$(LAYERS),*.c))
ALL_C := $(call files_in,src,*.c)
ASSETS := $(sort $(wildcard assets/fonts/*.ttf assets/scenes/*.ini assets/scenes/order.txt assets/lectures/*.lecture \
                            src/sim/methods/*.c))
OBJECTS := $(call objects_of,$(SOURCES)) $(BUILD)/obj/assets.o
SETUP := $(filter setup,$(MAKECMDGOALS))
NEEDS = CC='$(CC)' CPPFLAGS='$(CPPFLAGS)' sh src/tools/setup.sh

.PHONY: all setup libraries run test lint format clean
.DELETE_ON_ERROR:

all: $(BUILD)/hitstep

setup:
	@$(NEEDS) install $(MAKECMDGOALS)

libraries: | $(SETUP)
	@$(NEEDS) check $(filter-out setup all,$(MAKECMDGOALS))

run: $(BUILD)/hitstep
	$(BUILD)/hitstep $(ARGS)

$(BUILD)/hitstep: $(BUILD)/obj/app/main.o $(OBJECTS)
	$(LINK)

$(BUILD)/obj/%.o: src/%.c Makefile | libraries
	@mkdir -p $(@D)
	@echo "  CC $<"
	@$(COMPILE) -MMD -MP -c -o $@ $<

# The folders are prerequisites so that a removed file is noticed.
$(BUILD)/assets.c: src/tools/embed.sh $(ASSETS) $(sort $(dir $(ASSETS))) Makefile | libraries
	@mkdir -p $(@D)
	@sh src/tools/embed.sh $(ASSETS) >$@

$(BUILD)/obj/assets.o: $(BUILD)/assets.c
	@mkdir -p $(@D)
	@$(COMPILE) -c -o $@ $<

$(BUILD)/unit-tests: $(call objects_of,$(wildcard src/tests/unit/*.c)) $(OBJECTS)
	$(LINK) $(shell pkg-config --libs cmocka)

test: $(BUILD)/hitstep
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/sanitized CFLAGS='-O1 -g $(SANITIZERS)' \
	  $(BUILD)/sanitized/hitstep $(BUILD)/sanitized/unit-tests
	@bash src/tests/run.sh $(BUILD)/sanitized $(ONLY)

lint: $(patsubst src/%.c,$(BUILD)/lint/%.ok,$(ALL_C)) | libraries
	clang-format --dry-run --Werror $(ALL_C) $(call files_in,src,*.h)
	shellcheck -x $(call files_in,src,*.sh) .ci/run

$(BUILD)/lint/%.ok: src/%.c .clang-tidy Makefile | libraries
	@mkdir -p $(@D)
	@echo "  LINT $<"
	@$(COMPILE) -Werror -MMD -MP -MT $@ -MF $(@:.ok=.d) -c -o $(@:.ok=.o) $<
	@clang-tidy --quiet $< -- $(LANGUAGE) $(WARNINGS) $(LIBRARY_FLAGS) $(CPPFLAGS) \
	  >$(@:.ok=.log) 2>&1 || { cat $(@:.ok=.log); exit 1; }
	@touch $@

format:
	clang-format -i $(ALL_C) $(call files_in,src,*.h)

clean:
	rm -rf $(BUILD)

-include $(call files_in,$(BUILD)/obj/* $(BUILD)/lint/*,*.d)
