# make windows: one file, $(BUILD)/windows/hitstep.exe. make test-windows runs it under Wine.

MINGW := x86_64-w64-mingw32
MINGW_CMAKE := cmake -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=$(MINGW)-gcc \
               -DCMAKE_CXX_COMPILER=$(MINGW)-g++ -DCMAKE_RC_COMPILER=$(MINGW)-windres
FOR_WINDOWS = BUILD=$(BUILD)/windows SYSTEM=windows CC=$(MINGW)-gcc CFLAGS=-O2 \
              LIBRARY_FLAGS='$(call port_flags,windows) -D__USE_MINGW_ANSI_STDIO'

.PHONY: windows windows-libraries test-windows mingw
windows-libraries: port-sources
	+@$(call port_make,windows) -f src/ports/libraries.mk CC=$(MINGW)-gcc CXX=$(MINGW)-g++ \
	  AR=$(MINGW)-ar CMAKE='$(MINGW_CMAKE)'

# When the tests are asked for too, the program is built once, as they want it.
windows: windows-libraries
	+@$(call port_make,windows) $(FOR_WINDOWS) $(BUILD)/windows/hitstep.exe \
	  $(if $(filter test-windows mingw,$(MAKECMDGOALS)),STRICT=yes)

test-windows: windows $(BUILD)/hitstep
	+@$(call port_make,windows) $(FOR_WINDOWS) STRICT=yes $(BUILD)/windows/unit-tests.exe
	@bash src/tests/windows/run.sh $(BUILD) $(ONLY)

mingw: test-windows

ifeq ($(SYSTEM),windows)
WINDOWS_LIBRARIES = -static -s -Wl,--gc-sections $(call port_libraries,windows) -lz \
  $(addprefix -l,user32 gdi32 winmm imm32 ole32 oleaut32 version uuid setupapi shell32)
WINDOWS_TESTS := $(call objects_of,$(wildcard src/tests/unit/*.c src/tests/windows/*.c))
CMOCKA := $(PORTS)/src/cmocka
COMMA := ,

# mingw-w64's own isfinite() and isinf() set this one off.
WARNINGS += -Wno-float-conversion

# Warnings are errors. What was compiled before that was first asked for is compiled again.
ifdef STRICT
WARNINGS += -Werror
$(OBJECTS) $(BUILD)/obj/cli/main.o: $(BUILD)/strict
$(BUILD)/strict:
	@mkdir -p $(@D) && touch $@
endif

$(BUILD)/hitstep.ico: src/ports/windows/icon.sh assets/desktop/hitstep.svg
	@mkdir -p $(@D)
	@sh $^ >$@

$(BUILD)/resources.o: src/ports/windows/hitstep.rc src/ports/windows/hitstep.manifest \
                      $(BUILD)/hitstep.ico Makefile
	@sed 's/@VERSION@/$(VERSION)/; s/@NUMBERS@/$(subst .,$(COMMA),$(VERSION))/' $< >$(BUILD)/hitstep.rc
	@$(MINGW)-windres -I $(BUILD) -I src/ports/windows $(BUILD)/hitstep.rc $@

$(BUILD)/hitstep.exe: $(BUILD)/obj/cli/main.o $(OBJECTS) $(BUILD)/resources.o
	@echo "  LINK $@"
	@$(CC) -mconsole -o $@ $^ -lmingw32 -lSDL2main $(WINDOWS_LIBRARIES)

$(WINDOWS_TESTS): CPPFLAGS += -isystem $(CMOCKA)/include

$(BUILD)/cmocka.o: $(CMOCKA)/src/cmocka.c
	@$(CC) -O1 -w -I$(CMOCKA)/include -DHAVE_SIGNAL_H -DHAVE_INTTYPES_H -DHAVE_MALLOC_H \
	  -DHAVE_STRINGS_H -DHAVE_STRUCT_TIMESPEC -DCMOCKA_THREAD= -c -o $@ $<

$(BUILD)/unit-tests.exe: $(WINDOWS_TESTS) $(METHODS:%=$(BUILD)/obj/plain/%.o) $(OBJECTS) \
                         $(BUILD)/cmocka.o $(BUILD)/resources.o
	@echo "  LINK $@"
	@$(CC) -o $@ $^ $(WINDOWS_LIBRARIES)
endif
