# make setup run    install what is missing, build, and open the window
# make setup test   the same, then run the tests
# docs/architecture.md lists the other targets.

VERSION := 1.0.0
BUILD ?= build
CFLAGS ?= -O2 -g
PREFIX ?= /usr/local
FUZZ_SECONDS ?= 600
FUZZ_READERS ?= scene lecture png

# giflib has no pkg-config file to say where Homebrew keeps it.
ifneq ($(HOMEBREW_PREFIX),)
CPPFLAGS += -isystem $(HOMEBREW_PREFIX)/include
LDFLAGS += -L$(HOMEBREW_PREFIX)/lib
endif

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

.PHONY: all setup libraries run test soak fuzz bench lint mingw format docs install uninstall dist \
        clean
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

SANITIZED = --no-print-directory BUILD=$(BUILD)/sanitized CFLAGS='-O1 -g $(SANITIZERS)'

test: $(BUILD)/hitstep
	@$(MAKE) $(SANITIZED) $(BUILD)/sanitized/hitstep $(BUILD)/sanitized/unit-tests
	@bash src/tests/run.sh $(BUILD)/sanitized $(ONLY)

soak: | libraries
	@$(MAKE) $(SANITIZED) $(BUILD)/sanitized/unit-tests
	HITSTEP_MONKEY=100000 $(BUILD)/sanitized/unit-tests '*monkey*' 2>$(BUILD)/soak.log \
	  || { tail -n 60 $(BUILD)/soak.log; exit 1; }

$(BUILD)/fuzzer: $(BUILD)/obj/tests/fuzz/target.o $(OBJECTS)
	$(LINK) -fsanitize=fuzzer

fuzz: | libraries
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/fuzz CC=clang \
	  CFLAGS='-O1 -g $(SANITIZERS) -fsanitize=fuzzer-no-link' $(BUILD)/fuzz/fuzzer
	bash src/tests/fuzz/run.sh $(BUILD)/fuzz $(FUZZ_SECONDS) $(FUZZ_READERS)

$(BUILD)/bench: $(call objects_of,$(wildcard src/bench/*.c)) $(OBJECTS)
	$(LINK)

$(BUILD)/bare: src/bench/helpers/bare.c | libraries
	@$(COMPILE) $(LDFLAGS) -o $@ $< $(shell pkg-config --libs sdl2)

$(BUILD)/presents.so: src/bench/helpers/presents.c | libraries
	@$(COMPILE) -shared -fPIC -o $@ $< -ldl

bench: $(BUILD)/hitstep $(BUILD)/bench $(BUILD)/bare $(BUILD)/presents.so
	@bash src/bench/run.sh $(BUILD) $(ONLY)

# The layers that need neither SDL nor cairo, compiled for Windows.
mingw: | libraries
	x86_64-w64-mingw32-gcc $(LANGUAGE) $(WARNINGS) -Werror -fsyntax-only \
	  $(call files_in,$(addprefix src/,base sim playback files),*.c)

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

docs: $(BUILD)/hitstep
	sh src/tools/docs.sh $(BUILD)/hitstep

SHARE = $(DESTDIR)$(PREFIX)/share
ICONS = $(SHARE)/icons/hicolor/scalable/apps

install: $(BUILD)/hitstep
	sh src/tools/man.sh $(BUILD)/hitstep >$(BUILD)/hitstep.1
	sed 's|@BINDIR@|$(PREFIX)/bin|' assets/desktop/hitstep.desktop >$(BUILD)/hitstep.desktop
	umask 022 && mkdir -p '$(DESTDIR)$(PREFIX)/bin' '$(SHARE)/man/man1' '$(SHARE)/applications' \
	  '$(ICONS)' '$(SHARE)/doc/hitstep/pictures'
	install -m 755 $(BUILD)/hitstep '$(DESTDIR)$(PREFIX)/bin'
	install -m 644 $(BUILD)/hitstep.1 '$(SHARE)/man/man1'
	install -m 644 $(BUILD)/hitstep.desktop '$(SHARE)/applications'
	install -m 644 assets/desktop/hitstep.svg '$(ICONS)'
	install -m 644 docs/*.md assets/fonts/OFL.txt '$(SHARE)/doc/hitstep'
	install -m 644 docs/pictures/* '$(SHARE)/doc/hitstep/pictures'

uninstall:
	rm -f '$(DESTDIR)$(PREFIX)/bin/hitstep' '$(SHARE)/man/man1/hitstep.1' \
	  '$(SHARE)/applications/hitstep.desktop' '$(ICONS)/hitstep.svg'
	rm -rf '$(SHARE)/doc/hitstep'

dist:
	rm -rf $(BUILD)/hitstep-$(VERSION)
	mkdir -p $(BUILD)/hitstep-$(VERSION)
	cp -R src assets docs Makefile README.md .ci .clang-format .clang-tidy $(BUILD)/hitstep-$(VERSION)
	tar -C $(BUILD) -czf $(BUILD)/hitstep-$(VERSION).tar.gz hitstep-$(VERSION)
	rm -rf $(BUILD)/hitstep-$(VERSION)

clean:
	rm -rf $(BUILD)

-include $(call files_in,$(BUILD)/obj/* $(BUILD)/lint/*,*.d)
