# `make windows` builds the Windows program as one file, $(BUILD)/windows/hitstep.exe. `make
# test-windows` tests it under Wine.

MINGW := x86_64-w64-mingw32
FRIBIDI_FLAGS = -isystem $(PORTS)/windows/include/fribidi -DFRIBIDI_LIB_STATIC
FOR_WINDOWS = BUILD=$(BUILD)/windows SYSTEM=windows CC=$(MINGW)-gcc CFLAGS=-O2 NOTICES=$(BUILD)/windows/NOTICES.txt \
              LIBRARY_FLAGS='$(call port_flags,windows) -D__USE_MINGW_ANSI_STDIO $(FRIBIDI_FLAGS)'

.PHONY: windows windows-libraries test-windows mingw
windows-libraries: port-sources
	+@$(call port_make,windows) -f src/ports/libraries.mk HOST=$(MINGW) CC=$(MINGW)-gcc CXX=$(MINGW)-g++ \
	  AR=$(MINGW)-ar RANLIB=$(MINGW)-ranlib

# If the tests are asked for too, the program is built with their STRICT=yes, so that it is built only
# once.
windows: windows-libraries
	+@$(call port_make,windows) $(FOR_WINDOWS) $(BUILD)/windows/hitstep.exe \
	  $(if $(filter test-windows mingw,$(MAKECMDGOALS)),STRICT=yes)

test-windows: windows $(BUILD)/hitstep
	+@$(call port_make,windows) $(FOR_WINDOWS) STRICT=yes $(BUILD)/windows/unit-tests.exe
	@bash src/tests/windows/run.sh $(BUILD) $(ONLY)

mingw: test-windows

ifeq ($(SYSTEM),windows)
WINDOWS_LIBRARIES = -static -s -Wl,--gc-sections $(call port_libraries,windows) -lfribidi \
  $(addprefix -l,user32 gdi32 msimg32 winmm imm32 ole32 oleaut32 version uuid setupapi shell32)
WINDOWS_TESTS := $(call objects_of,$(UNIT_TESTS))
# The name of cmocka's archive depends on its version.
CMOCKA = $(wildcard $(addprefix $(PORTS)/windows/lib/libcmocka,.a -static.a))
COMMA := ,

# mingw-w64's own isfinite() and isinf() trigger this warning.
WARNINGS += -Wno-float-conversion

# With STRICT, warnings are errors. The stamp file makes the first such build compile everything again.
ifdef STRICT
WARNINGS += -Werror
$(OBJECTS) $(BUILD)/obj/cli/main.o: $(BUILD)/strict
$(BUILD)/strict:
	@mkdir -p $(@D) && touch $@
endif

$(BUILD)/hitstep.ico: src/ports/windows/icon.sh assets/desktop/hitstep.svg
	@mkdir -p $(@D)
	@sh $^ $(WHOLE)

$(BUILD)/resources.o: src/ports/windows/hitstep.rc src/ports/windows/hitstep.manifest \
                      $(BUILD)/hitstep.ico Makefile
	@sed 's/@VERSION@/$(VERSION)/; s/@NUMBERS@/$(subst .,$(COMMA),$(VERSION))/' $< >$(BUILD)/hitstep.rc
	@$(MINGW)-windres -I $(BUILD) -I src/ports/windows $(BUILD)/hitstep.rc $@

LINK_PROGRAM = $(CC) -mconsole $(filter %.o,$^) -lmingw32 -lSDL2main $(WINDOWS_LIBRARIES)

# The notices are one of the program's assets, yet they depend on what is linked into it. So a first
# link, without the assets, makes the map from which they are written.
$(NOTICES): $(NOTICE_TOOLS) $(BUILD)/obj/cli/main.o $(filter-out %/obj/assets.o,$(OBJECTS))
	@$(LINK_PROGRAM) -Wl,--defsym=ASSETS=0,-Map=$(BUILD)/linked.map -o $(BUILD)/linked.exe
	@$(call print_notices,windows) $(WHOLE)

$(BUILD)/hitstep.exe: $(BUILD)/obj/cli/main.o $(OBJECTS) $(BUILD)/resources.o
	@echo "  LINK $@"
	@$(LINK_PROGRAM) -o $@

$(BUILD)/unit-tests.exe: $(WINDOWS_TESTS) $(METHODS:%=$(BUILD)/obj/plain/%.o) $(OBJECTS) $(BUILD)/resources.o
	@echo "  LINK $@"
	@$(CC) -o $@ $^ $(CMOCKA) $(WINDOWS_LIBRARIES)
endif
