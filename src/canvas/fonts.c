#include "canvas/fonts.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/number.h"
#include "canvas/vector_text.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

enum {
  OPEN_FONTS = 48,       /* At most this many fonts are open. Each size counts as a font. */
  CACHED_LINES = 2048,   /* The cache of lines has this many slots. */
  MASK_MEMORY = 8 << 20, /* All masks are dropped once this many bytes of them have been made. */
};

/* An OpenFont is a typeface that SDL2_ttf has opened at one size. */
typedef struct {
  TTF_Font *font; /* NULL means that the slot is free. */
  const Typeface *typeface;
  int pixels;
  unsigned long long last_use; /* The Fonts' `uses` had this value when the font was last used. */
} OpenFont;

/* A Line is one slot of the cache. It holds a line of text in one style and size. */
typedef struct {
  char *text; /* The slot owns the text. NULL means that the slot is free. */
  FontStyle style;
  int pixels, width;
  LineMask mask; /* The mask has no surface until that is needed. */
} Line;

struct Fonts {
  FontPicker *picker;
  OpenFont open[OPEN_FONTS];
  unsigned long long uses; /* `uses` grows by one whenever an open font is used. */
  Line lines[CACHED_LINES];
  long mask_bytes; /* Masks of this many bytes have been made since all were last dropped. */
};

Fonts *fonts_open(Error *error) {
  if (TTF_Init() != 0) {
    fail(error, "cannot start SDL2_ttf: %s", TTF_GetError());
    return NULL;
  }
  Fonts *fonts = memory_alloc(1, sizeof *fonts);
  fonts->picker = font_picker_new();
  return fonts;
}

static void drop_masks(Fonts *fonts) {
  for (Line *line = fonts->lines; line < fonts->lines + CACHED_LINES; line++) {
    cairo_surface_destroy(line->mask.surface);
    line->mask.surface = NULL;
  }
  fonts->mask_bytes = 0;
}

void fonts_close(Fonts *fonts) {
  if (fonts == NULL) {
    return;
  }
  drop_masks(fonts);
  for (int i = 0; i < CACHED_LINES; i++) {
    free(fonts->lines[i].text);
  }
  for (int i = 0; i < OPEN_FONTS && fonts->open[i].font != NULL; i++) {
    TTF_CloseFont(fonts->open[i].font);
  }
  font_picker_free(fonts->picker);
  free(fonts);
  TTF_Quit();
}

/* Returns the typeface opened at this size, or NULL if SDL2_ttf cannot read it. If all slots are in
 * use, the font that has gone unused for longest is closed. */
static TTF_Font *sized_font(Fonts *fonts, const Typeface *typeface, int pixels) {
  OpenFont *oldest = fonts->open;
  for (OpenFont *open = fonts->open; open < fonts->open + OPEN_FONTS; open++) {
    if (open->font != NULL && open->typeface == typeface && open->pixels == pixels) {
      open->last_use = ++fonts->uses;
      return open->font;
    }
    if (open->last_use < oldest->last_use) {
      oldest = open;
    }
  }
  unsigned size = 0;
  const char *bytes = hb_blob_get_data(typeface->file, &size);
  TTF_Font *font =
      TTF_OpenFontIndexRW(SDL_RWFromConstMem(bytes, (int)size), 1, pixels, typeface->index);
  if (font != NULL) {
    /* Unhinted text keeps its proportions at every size. */
    TTF_SetFontHinting(font, TTF_HINTING_NONE);
    if (oldest->font != NULL) {
      TTF_CloseFont(oldest->font);
    }
    *oldest = (OpenFont){font, typeface, pixels, ++fonts->uses};
  }
  return font;
}

/* Tells SDL2_ttf the span's script and direction, which it needs to shape the letters. */
static void set_script(TTF_Font *font, const Span *span) {
#if SDL_TTF_VERSION_ATLEAST(2, 20, 0)
  char script[sizeof "Latn"] = {0};
  hb_tag_to_string(hb_script_to_iso15924_tag(span->script), script);
  TTF_SetFontScriptName(font, script);
  TTF_SetFontDirection(font, span->right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
#else
  /* SDL2_ttf 2.0.18 has one setting for all fonts. */
  (void)font;
  TTF_SetScript((int)span->script);
  TTF_SetDirection(span->right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
#endif
}

/* Returns a font that is set up for the span, or NULL if SDL2_ttf cannot read its file. The font is
 * valid until the next call. */
static TTF_Font *font_for(Fonts *fonts, const Span *span, int pixels) {
  TTF_Font *font = sized_font(fonts, span->typeface, pixels);
  if (font != NULL) {
    set_script(font, span);
  }
  return font;
}

static int span_width(Fonts *fonts, const Span *span, int pixels) {
  TTF_Font *font = font_for(fonts, span, pixels);
  int width = 0;
  if (font != NULL) {
    char *text = memory_copy_part(span->text, span->length);
    TTF_SizeUTF8(font, text, &width, NULL);
    free(text);
  }
  return width;
}

/* Returns the line's slot in the cache. If the slot held another line, this one replaces it and is
 * measured. */
static Line *cached_line(Fonts *fonts, FontStyle style, int pixels, const char *text) {
  const uint64_t hash =
      hash_with_bytes(hash_with(hash_with(0, style), (uint64_t)pixels), text, strlen(text));
  Line *line = &fonts->lines[hash % CACHED_LINES];
  if (line->text && line->style == style && line->pixels == pixels &&
      string_equal(line->text, text)) {
    return line;
  }
  free(line->text);
  cairo_surface_destroy(line->mask.surface);
  *line =
      (Line){.text = memory_copy_string(text), .style = style, .pixels = pixels, .mask.hash = hash};
  Span spans[MAX_SPANS];
  const int count = font_picker_split(fonts->picker, style, text, spans);
  for (int i = 0; i < count; i++) {
    line->width += span_width(fonts, &spans[i], pixels);
  }
  return line;
}

int fonts_width(Fonts *fonts, FontStyle style, int pixels, const char *line) {
  return cached_line(fonts, style, pixels, line)->width;
}

/* Returns the row of the baseline in the image that a line is first rendered into. That image
 * leaves 1.2 times the font size above the baseline, for tall letters and accents. */
static int baseline_for(int pixels) {
  return pixels * 6 / 5;
}

/* Returns the height of the image that a line is first rendered into. That image leaves 0.4 times
 * the font size below the baseline. */
static int height_for(int pixels) {
  return pixels * 8 / 5 + 1;
}

/* Renders the span into the mask from column `x` on. Returns how many columns it filled. */
static int render_span(Fonts *fonts, const Span *span, int pixels, cairo_surface_t *mask, int x) {
  TTF_Font *font = font_for(fonts, span, pixels);
  const SDL_Color white = {255, 255, 255, 255};
  const SDL_Color black = {0, 0, 0, 255};
  char *text = memory_copy_part(span->text, span->length);
  /* In a shaded surface each byte is how much of the pixel the glyph covers. */
  SDL_Surface *shaded = font ? TTF_RenderUTF8_Shaded(font, text, white, black) : NULL;
  free(text);
  if (shaded == NULL) {
    return 0;
  }
  const int top = baseline_for(pixels) - TTF_FontAscent(font);
  const int width = int_min(shaded->w, cairo_image_surface_get_width(mask) - x);
  const int bottom = int_min(shaded->h, cairo_image_surface_get_height(mask) - top);
  for (int y = int_max(0, -top); y < bottom && width > 0; y++) {
    memcpy(cairo_image_surface_get_data(mask) + (top + y) * cairo_image_surface_get_stride(mask) +
               x,
           (const Uint8 *)shaded->pixels + y * shaded->pitch, (size_t)width);
  }
  /* sdl2-compat 2.32.56 leaks the pixels of SDL2_ttf's surfaces unless some call has seen the
   * surface before it is freed. This one changes nothing. */
  SDL_SetSurfaceBlendMode(shaded, SDL_BLENDMODE_NONE);
  SDL_FreeSurface(shaded);
  return int_max(0, width);
}

/* Returns whether row `y` of the mask is all zeros: the first byte is, and each equals the next. */
static bool is_blank(cairo_surface_t *mask, int y) {
  const unsigned char *row =
      cairo_image_surface_get_data(mask) + y * cairo_image_surface_get_stride(mask);
  return row[0] == 0 && memcmp(row, row + 1, (size_t)cairo_image_surface_get_width(mask) - 1) == 0;
}

/* Makes the line's mask from `whole`, without the blank rows at the top and bottom. A smaller mask
 * is faster, because cairo reads all of it each time that the line is drawn. */
static void keep_ink(Line *line, cairo_surface_t *whole) {
  int top = 0;
  int end = cairo_image_surface_get_height(whole);
  while (top + 1 < end && is_blank(whole, top)) {
    top++;
  }
  while (top + 1 < end && is_blank(whole, end - 1)) {
    end--;
  }
  line->mask.top = top - baseline_for(line->pixels);
  line->mask.surface = cairo_image_surface_create(CAIRO_FORMAT_A8, line->width, end - top);
  cairo_t *cairo = cairo_create(line->mask.surface);
  cairo_set_source_surface(cairo, whole, 0, -top);
  cairo_paint(cairo);
  cairo_destroy(cairo);
}

LineMask fonts_mask(Fonts *fonts, FontStyle style, int pixels, const char *line) {
  if (fonts->mask_bytes > MASK_MEMORY) {
    drop_masks(fonts);
  }
  Line *slot = cached_line(fonts, style, pixels, line);
  if (slot->mask.surface != NULL || slot->width == 0) {
    return slot->mask;
  }
  cairo_surface_t *whole =
      cairo_image_surface_create(CAIRO_FORMAT_A8, slot->width, height_for(pixels));
  if (cairo_surface_status(whole) == CAIRO_STATUS_SUCCESS) {
    Span spans[MAX_SPANS];
    const int count = font_picker_split(fonts->picker, style, line, spans);
    for (int i = 0, x = 0; i < count; i++) {
      x += render_span(fonts, &spans[i], pixels, whole, x);
    }
    cairo_surface_mark_dirty(whole);
    keep_ink(slot, whole);
    fonts->mask_bytes += (long)slot->width * cairo_image_surface_get_height(slot->mask.surface);
  }
  cairo_surface_destroy(whole);
  return slot->mask;
}

void fonts_draw_vector(Fonts *fonts, cairo_t *cairo, Vec start, FontStyle style, int pixels,
                       const char *line) {
  Span spans[MAX_SPANS];
  const int count = font_picker_split(fonts->picker, style, line, spans);
  for (int i = 0; i < count; i++) {
    const int width = span_width(fonts, &spans[i], pixels);
    vector_text_draw(cairo, fonts->picker, &spans[i], start, pixels, width);
    start.x += width;
  }
}

bool fonts_take_warning(Fonts *fonts, Phrase *warning) {
  return font_picker_take_warning(fonts->picker, warning);
}
