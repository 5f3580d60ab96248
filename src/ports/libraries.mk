# The libraries, cross-built from Debian's sources into $(PORTS)/$(PORT)/. The port's own makefile
# calls this with PORT (web or windows), CC, CXX, AR and CMAKE, once fetch.sh has run.
# All but SDL2 are compiled straight from their lists of files.

FROM := $(PORTS)/src
TO := $(PORTS)/$(PORT)
HEADERS := $(TO)/include

include $(FROM)/pixman/pixman/Makefile.sources
include $(FROM)/cairo/src/Makefile.sources

NAMES := ttf harfbuzz cairo pixman freetype png gif utf8proc

png_FILES := $(patsubst $(FROM)/%,%,$(filter-out %/pngtest.c,$(wildcard $(FROM)/libpng1.6/png*.c)))
gif_FILES := $(patsubst %,giflib/%.c,egif_lib gifalloc gif_err gif_hash openbsd-reallocarray)
utf8proc_FILES := utf8proc/utf8proc.c
utf8proc_FLAGS := -DUTF8PROC_STATIC
freetype_FILES := $(patsubst %,freetype/src/base/ft%.c,system init debug base bbox glyph bitmap stroke \
                    synth mm type1 fstype) \
                  $(foreach part,truetype cff psaux pshinter sfnt psnames smooth raster,freetype/src/$(part)/$(part).c)
freetype_FLAGS := -DFT2_BUILD_LIBRARY '-DFT_CONFIG_MODULES_H=<freetype_modules.h>'
pixman_FILES := $(libpixman_sources:%=pixman/pixman/%)
pixman_FLAGS := -DPACKAGE=pixman -DPIXMAN_NO_TLS
cairo_FILES := $(addprefix cairo/src/,$(sort $(cairo_sources) $(cairo_pdf_sources) $(cairo_svg_sources) \
                 cairo-png.c cairo-ft-font.c))
# No locks here or in HarfBuzz: only the main thread draws, and the thread that encodes a PNG has
# its finished surface to itself.
cairo_FLAGS := -DCAIRO_NO_MUTEX -DCAIRO_WIN32_STATIC_BUILD -DSIZEOF_VOID_P=__SIZEOF_POINTER__ \
               -DSIZEOF_INT=4 -DSIZEOF_LONG=__SIZEOF_LONG__ -DSIZEOF_LONG_LONG=8 \
               $(addprefix -DHAVE_,STDINT_H UNISTD_H UINT64_T ZLIB CXX11_ATOMIC_PRIMITIVES \
                 FT_LOAD_SFNT_TABLE FT_GET_X11_FONT_FORMAT FT_GLYPHSLOT_EMBOLDEN FT_GLYPHSLOT_OBLIQUE \
                 FT_GET_VAR_DESIGN_COORDINATES FT_DONE_MM_VAR)
harfbuzz_FILES := harfbuzz/src/harfbuzz.cc
harfbuzz_FLAGS := -Os -DHAVE_FREETYPE -DHB_MINI -DHB_NO_MT -fno-exceptions -fno-rtti -fno-threadsafe-statics
ttf_FILES := libsdl2-ttf/SDL_ttf.c
ttf_FLAGS := -DTTF_USE_HARFBUZZ=1

SDL_OFF := AUDIO RENDER JOYSTICK HAPTIC HIDAPI POWER SENSOR LOCALE OPENGL OPENGLES VULKAN DIRECTX SHARED TEST

pixman_FILES += pixman/pixman/pixman-sse2.c

ifeq ($(PORT),windows)
pixman_FLAGS += -DUSE_SSE2
else
# Emscripten turns SSE2 into WebAssembly's own vectors. There is no processor to ask for it, so
# pixman's SSE2 code takes the name of the function that would ask.
pixman_FILES := $(filter-out %/pixman-x86.c,$(pixman_FILES))
pixman_FLAGS += -msimd128 -msse2 -D_pixman_implementation_create_sse2=_pixman_x86_get_implementations
# The page takes the browser's events itself, so it needs of SDL only what SDL2_ttf does.
SDL_OFF += VIDEO THREADS LOADSO FILESYSTEM
# Debian's zlib has no build for the browser. web/zlib_by_stb.c stands in, behind zlib's own header.
ZLIB_HEADERS := /usr/include/zlib.h /usr/include/zconf.h
endif

FLAGS = -O2 -w -DNDEBUG -ffunction-sections -fdata-sections -fno-strict-aliasing -I$(HEADERS) -I$(HEADERS)/SDL2

$(TO)/done: $(NAMES:%=$(TO)/lib/lib%.a) $(TO)/lib/libSDL2.a
	@touch $@

# Every public header in one folder. FreeType is to read no compressed fonts.
$(HEADERS)/done:
	@mkdir -p $(@D)
	@cp -R src/ports/config/*.h $(ZLIB_HEADERS) $(FROM)/freetype/include/* $(FROM)/harfbuzz/src/hb*.h \
	  $(FROM)/libpng1.6/png.h $(FROM)/libpng1.6/pngconf.h $(FROM)/giflib/gif_lib.h \
	  $(FROM)/utf8proc/utf8proc.h $(FROM)/libsdl2-ttf/SDL_ttf.h $(FROM)/pixman/pixman/pixman.h \
	  $(FROM)/pixman/pixman/pixman-version.h \
	  $(addprefix $(FROM)/cairo/,cairo-version.h $(patsubst %,src/cairo%.h,-deprecated -ft -pdf -svg) src/cairo.h) $(@D)
	@cp $(FROM)/libpng1.6/scripts/pnglibconf.h.prebuilt $(@D)/pnglibconf.h
	@sed -i '/^#define FT_CONFIG_OPTION_USE_\(ZLIB\|LZW\|BZIP2\|PNG\|BROTLI\)/d' $(@D)/freetype/config/ftoption.h
	@touch $@

$(TO)/lib/libSDL2.a:
	@echo "  BUILD SDL2 for $(PORT)"
	@mkdir -p $(TO)
	+@{ $(CMAKE) -S $(FROM)/libsdl2 -B $(TO)/sdl -DCMAKE_BUILD_TYPE=MinSizeRel $(SDL_OFF:%=-DSDL_%=OFF) \
	      -DCMAKE_INSTALL_PREFIX=$(abspath $(TO)) -DCMAKE_INSTALL_LIBDIR=lib \
	      -DCMAKE_C_FLAGS='-ffunction-sections -fdata-sections' && $(MAKE) -C $(TO)/sdl install; } \
	  >$(TO)/sdl.log 2>&1 || { tail -n 30 $(TO)/sdl.log; exit 1; }

define library
$(TO)/lib/lib$(1).a: $($(1)_FILES:%=$(TO)/obj/%.o)
	@echo "  BUILD $(1) for $(PORT)"
	@mkdir -p $$(@D)
	@rm -f $$@ && $(AR) rcs $$@ $$^

$($(1)_FILES:%=$(TO)/obj/%.o): FLAGS += $($(1)_FLAGS)
endef
$(foreach name,$(NAMES),$(eval $(call library,$(name))))

$(ttf_FILES:%=$(TO)/obj/%.o): | $(TO)/lib/libSDL2.a

$(TO)/obj/%.c.o: $(FROM)/%.c | $(HEADERS)/done
	@mkdir -p $(@D)
	@$(CC) $(FLAGS) -c -o $@ $<

$(TO)/obj/%.cc.o: $(FROM)/%.cc | $(HEADERS)/done
	@mkdir -p $(@D)
	@$(CXX) $(FLAGS) -c -o $@ $<
