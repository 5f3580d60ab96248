# The browser and Windows. Each port builds its libraries, then calls the Makefile again with its
# own compiler, SYSTEM and BUILD. docs/ports.md describes them.

# Another folder lets several checkouts share the libraries.
PORTS ?= $(BUILD)/ports
PORT_SOURCES := libsdl2 libsdl2-ttf cairo pixman freetype harfbuzz libpng1.6 giflib utf8proc cmocka

# Each takes the port's name.
port_flags = -isystem $(PORTS)/$(1)/include -isystem $(PORTS)/$(1)/include/SDL2 -DUTF8PROC_STATIC \
             -DCAIRO_WIN32_STATIC_BUILD
port_libraries = -L$(PORTS)/$(1)/lib -lttf -lcairo -lharfbuzz -lpixman -lfreetype -lpng -lgif -lutf8proc -lSDL2
port_make = $(MAKE) --no-print-directory PORTS=$(PORTS) PORT=$(1)

.PHONY: port-sources
port-sources: | libraries
	@sh src/ports/fetch.sh $(PORTS)/src $(PORT_SOURCES)

include src/ports/web/web.mk
include src/ports/windows/windows.mk

# make dist packs each port that is named with it, or was built before, which it brings up to date.
web_PROGRAM := $(BUILD)/web/hitstep.html
web_BESIDE := $(BUILD)/web/hitstep-compiler.js
windows_PROGRAM := $(BUILD)/windows/hitstep.exe
PACKED := $(foreach port,web windows,$(if $(filter $(port),$(MAKECMDGOALS))$(wildcard $($(port)_PROGRAM)),$(port)))

# So does make docs, for the lab's picture.
docs: $(if $(filter web,$(PACKED)),docs-web)

.PHONY: dist-ports dist-web dist-windows
dist-ports: $(PACKED:%=dist-%)

dist-web dist-windows: dist-%: %
	sh src/ports/notices.sh $* $(PORTS)/src $(VERSION) $(NPM) >$(BUILD)/$*/NOTICES.txt
	rm -f $(BUILD)/hitstep-$(VERSION)-$*.zip
	zip -q -9 -j $(BUILD)/hitstep-$(VERSION)-$*.zip $($*_PROGRAM) $($*_BESIDE) $(BUILD)/$*/NOTICES.txt
