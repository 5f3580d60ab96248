#include "canvas/fonts.h"

#include "base/memory.h"
#include "base/number.h"

#include <stdlib.h>

enum { CACHED_LINES = 2048, MASK_MEMORY = 8 << 20 };

typedef struct {
  char *text;
  FontStyle style;
  int pixels, width;
  cairo_surface_t *mask;
} Line;

struct Fonts {
  FontFiles *files;
  Line lines[CACHED_LINES];
  long mask_bytes;
};

Fonts *fonts_open(Error *error) {
  FontFiles *files = font_files_open(error);
  if (files == NULL) {
    return NULL;
  }
  Fonts *fonts = memory_alloc(1, sizeof *fonts);
  fonts->files = files;
  return fonts;
}

static void drop_masks(Fonts *fonts) {
  for (Line *line = fonts->lines; line < fonts->lines + CACHED_LINES; line++) {
    cairo_surface_destroy(line->mask);
    line->mask = NULL;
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
  font_files_close(fonts->files);
  free(fonts);
}

FontFiles *fonts_files(const Fonts *fonts) {
  return fonts->files;
}

int fonts_run_width(Fonts *fonts, const TextRun *run, int pixels) {
  TTF_Font *font = font_files_font(fonts->files, run, pixels);
  int width = 0;
  if (font != NULL) {
    char *text = memory_copy_part(run->text, run->length);
    TTF_SizeUTF8(font, text, &width, NULL);
    free(text);
  }
  return width;
}

static Line *cached_line(Fonts *fonts, FontStyle style, int pixels, const char *text) {
  uint32_t hash = 2166136261U + (uint32_t)pixels * FONT_COUNT + style;
  for (const char *at = text; *at != '\0'; at++) {
    hash = (hash * 16777619U) ^ (unsigned char)*at;
  }
  Line *line = &fonts->lines[(hash ^ hash >> 15) % CACHED_LINES];
  if (line->text && line->style == style && line->pixels == pixels &&
      string_equal(line->text, text)) {
    return line;
  }
  free(line->text);
  cairo_surface_destroy(line->mask);
  *line = (Line){.text = memory_copy_string(text), .style = style, .pixels = pixels};
  TextRun runs[MAX_RUNS];
  const int count = font_files_split(fonts->files, style, text, runs);
  for (int i = 0; i < count; i++) {
    line->width += fonts_run_width(fonts, &runs[i], pixels);
  }
  return line;
}

int fonts_width(Fonts *fonts, FontStyle style, int pixels, const char *line) {
  return cached_line(fonts, style, pixels, line)->width;
}

static int baseline_for(int pixels) {
  return pixels * 6 / 5;
}

/* Returns the run's width. */
static int render_run(Fonts *fonts, const TextRun *run, int pixels, cairo_surface_t *mask, int x) {
  TTF_Font *font = font_files_font(fonts->files, run, pixels);
  const SDL_Color white = {255, 255, 255, 255};
  const SDL_Color black = {0, 0, 0, 255};
  char *text = memory_copy_part(run->text, run->length);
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

static cairo_surface_t *render_line(Fonts *fonts, const Line *line) {
  const int height = line->pixels * 8 / 5 + 1;
  cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, line->width, height);
  if (cairo_surface_status(mask) != CAIRO_STATUS_SUCCESS) {
    return NULL;
  }
  TextRun runs[MAX_RUNS];
  const int count = font_files_split(fonts->files, line->style, line->text, runs);
  for (int i = 0, x = 0; i < count; i++) {
    x += render_run(fonts, &runs[i], line->pixels, mask, x);
  }
  cairo_surface_mark_dirty(mask);
  cairo_surface_set_device_offset(mask, 0, baseline_for(line->pixels));
  fonts->mask_bytes += (long)line->width * height;
  return mask;
}

cairo_surface_t *fonts_mask(Fonts *fonts, FontStyle style, int pixels, const char *line) {
  if (fonts->mask_bytes > MASK_MEMORY) {
    drop_masks(fonts);
  }
  Line *cached = cached_line(fonts, style, pixels, line);
  if (cached->mask == NULL && cached->width > 0) {
    cached->mask = render_line(fonts, cached);
  }
  return cached->mask;
}
