/* This file encodes a GIF with giflib. Each picture stores only the pixels that differ from the
 * picture before, and leaves the rest transparent. */
#include "export/gif.h"

#include "base/memory.h"
#include "base/number.h"
#include "export/surfaces.h"

#include <errno.h>
#include <gif_lib.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
  PALETTE_BITS = 8,
  PALETTE_SIZE = 1 << PALETTE_BITS,
  PALETTE_CLEAR = PALETTE_SIZE - 1, /* The last index stands for a transparent pixel. */
  PALETTE_CACHE = 1 << 14,          /* The cache of nearest colours has this many slots. */
};

/* Knuth's multiplier spreads similar colours over the cache's slots. */
#define HASH_MULTIPLIER 2654435761U

/* A GIF counts delays in hundredths of a second. Browsers play a delay under 2 as one of 10. */
enum { TICKS_PER_SECOND = 100, SHORTEST_DELAY_TICKS = 2 };
#define TICK_SECONDS 0.01

/* A Palette has the theme's colours, and the blends of them that smooth edges make. It starts out
 * zeroed. */
typedef struct {
  Colour colours[PALETTE_SIZE];
  int count;
  /* Each slot has a colour in its top three bytes, and in its low byte 1 more than the index of the
   * nearest palette colour. An empty slot is 0. */
  uint32_t cache[PALETTE_CACHE];
} Palette;

struct GifWriter {
  Output *output;
  GifFileType *gif;
  PixelSize size;
  Palette palette;
  cairo_surface_t *previous; /* The writer owns the latest picture. It is NULL before the first. */
  double time_owed;          /* Rounding the delays has lost this many seconds so far. */
};

/* An Area is a rectangle of pixels. It excludes column `right` and row `bottom`. */
typedef struct {
  int left, top, right, bottom;
} Area;

static void add_colour(Palette *palette, Colour colour) {
  for (int i = 0; i < palette->count; i++) {
    if (palette->colours[i] == colour) {
      return;
    }
  }
  if (palette->count < PALETTE_CLEAR) {
    palette->colours[palette->count++] = colour;
  }
}

/* Adds both colours, and the blends that divide the way between them into `parts` equal parts. */
static void add_ramp(Palette *palette, Colour from, Colour to, int parts) {
  for (int i = 0; i <= parts; i++) {
    add_colour(palette, colour_mix(from, to, (double)i / parts));
  }
}

/* Adds a ramp for each pair of colours that meet at an edge in a picture. The numbers of parts
 * share out the palette's few entries among the ramps. */
static void palette_build(Palette *palette, const Theme *theme) {
  const Colour inks[] = {theme->text,   theme->muted, theme->body, theme->depth, theme->gap,
                         theme->danger, theme->good,  theme->wall, theme->trail, theme->border};
  for (int i = 0; i < COUNT_OF(inks); i++) {
    add_ramp(palette, theme->background, inks[i], 8);
    add_ramp(palette, theme->stage, inks[i], 9);
  }
  add_ramp(palette, theme->ghost, theme->stage, 10);
  add_ramp(palette, theme->wall_hit, theme->depth, 8);
  add_ramp(palette, theme->wall_hit, theme->muted, 4);
  add_ramp(palette, theme->lit, theme->text, 8);
  add_ramp(palette, theme->body, theme->depth, 4);
  add_ramp(palette, theme->body, theme->danger, 4);
  add_ramp(palette, theme->body, theme->wall_hit, 4);
  for (int i = 0; i < OTHER_BODY_COLOURS; i++) {
    add_ramp(palette, theme->other_bodies[i], theme->stage, 10);
  }
}

static int nearest_index(const Palette *palette, Colour colour) {
  int nearest = 0;
  int least = INT_MAX;
  for (int i = 0; i < palette->count; i++) {
    int distance = 0;
    for (int channel = 0; channel < 3; channel++) {
      const int difference =
          colour_channel(colour, channel) - colour_channel(palette->colours[i], channel);
      distance += difference * difference;
    }
    if (distance < least) {
      nearest = i;
      least = distance;
    }
  }
  return nearest;
}

/* Returns the index of the nearest palette colour, from the cache if it is there. */
static uint8_t palette_nearest(Palette *palette, Colour colour) {
  uint32_t *slot = &palette->cache[(colour * HASH_MULTIPLIER >> 16) % PALETTE_CACHE];
  if (*slot == 0 || *slot >> 8 != colour) {
    *slot = colour << 8 | (uint32_t)(nearest_index(palette, colour) + 1);
  }
  return (uint8_t)((*slot & 0xFF) - 1);
}

static int put_bytes(GifFileType *gif, const GifByteType *bytes, int count) {
  output_write(gif->UserData, bytes, (size_t)count);
  return count;
}

/* Records a failure of giflib in the output. put_bytes never reports a failed write to giflib, so
 * the cause is taken to be a lack of memory. */
static void check_giflib(GifWriter *writer, int result) {
  output_fail_if(writer->output, result != GIF_OK, ENOMEM);
}

static void put_header(GifWriter *writer) {
  /* This extension makes the GIF loop. It holds a 1, and a two-byte count, where 0 is for ever. */
  static const char looping[] = "NETSCAPE2.0";
  static const unsigned char for_ever[] = {1, 0, 0};
  GifColorType colours[PALETTE_SIZE];
  for (int i = 0; i < PALETTE_SIZE; i++) {
    const Colour colour = writer->palette.colours[i];
    colours[i] = (GifColorType){(GifByteType)colour_channel(colour, 0),
                                (GifByteType)colour_channel(colour, 1),
                                (GifByteType)colour_channel(colour, 2)};
  }
  const ColorMapObject map = {
      .ColorCount = PALETTE_SIZE, .BitsPerPixel = PALETTE_BITS, .Colors = colours};
  EGifSetGifVersion(writer->gif, true);
  check_giflib(writer, EGifPutScreenDesc(writer->gif, writer->size.width, writer->size.height,
                                         PALETTE_BITS, 0, &map));
  check_giflib(writer, EGifPutExtensionLeader(writer->gif, APPLICATION_EXT_FUNC_CODE));
  check_giflib(writer, EGifPutExtensionBlock(writer->gif, sizeof looping - 1, looping));
  check_giflib(writer, EGifPutExtensionBlock(writer->gif, sizeof for_ever, for_ever));
  check_giflib(writer, EGifPutExtensionTrailer(writer->gif));
}

GifWriter *gif_begin(Output *output, PixelSize size, const Theme *theme) {
  GifWriter *writer = memory_alloc(1, sizeof *writer);
  writer->output = output;
  writer->size = size;
  palette_build(&writer->palette, theme);
  writer->gif = EGifOpen(output, put_bytes, NULL);
  output_fail_if(output, writer->gif == NULL, ENOMEM);
  if (writer->gif != NULL) {
    put_header(writer);
  }
  return writer;
}

/* Returns the smallest area that holds every pixel that differs from the picture before. If none
 * does, it returns a single pixel, because a GIF's picture cannot be empty. */
static Area changed_area(const GifWriter *writer, cairo_surface_t *raster) {
  const PixelSize size = writer->size;
  if (writer->previous == NULL) {
    return (Area){0, 0, size.width, size.height};
  }
  Area area = {size.width, size.height, 0, 0};
  for (int y = 0; y < size.height; y++) {
    const uint32_t *now = raster_row(raster, y);
    const uint32_t *before = raster_row(writer->previous, y);
    if (memcmp(now, before, (size_t)size.width * sizeof *now) == 0) {
      continue;
    }
    int left = 0;
    int right = size.width;
    while (now[left] == before[left]) {
      left++;
    }
    while (now[right - 1] == before[right - 1]) {
      right--;
    }
    area =
        (Area){int_min(area.left, left), int_min(area.top, y), int_max(area.right, right), y + 1};
  }
  return area.right > 0 ? area : (Area){0, 0, 1, 1};
}

static void put_pixels(GifWriter *writer, cairo_surface_t *raster, Area area) {
  const int width = area.right - area.left;
  GifPixelType *line = memory_alloc((size_t)width, 1);
  check_giflib(writer, EGifPutImageDesc(writer->gif, area.left, area.top, width,
                                        area.bottom - area.top, false, NULL));
  for (int y = area.top; y < area.bottom; y++) {
    const uint32_t *now = raster_row(raster, y) + area.left;
    const uint32_t *before = writer->previous ? raster_row(writer->previous, y) + area.left : NULL;
    for (int x = 0; x < width; x++) {
      line[x] = before != NULL && now[x] == before[x]
                    ? PALETTE_CLEAR
                    : palette_nearest(&writer->palette, now[x] & 0xFFFFFF);
    }
    check_giflib(writer, EGifPutLine(writer->gif, line, width));
  }
  free(line);
}

void gif_add_picture(GifWriter *writer, cairo_surface_t *raster, double seconds) {
  if (writer->gif != NULL) {
    const int delay = (int)number_clamp(round((seconds + writer->time_owed) * TICKS_PER_SECOND),
                                        SHORTEST_DELAY_TICKS, UINT16_MAX);
    const double owed = writer->time_owed + seconds - (double)delay / TICKS_PER_SECOND;
    writer->time_owed = number_clamp(owed, -TICK_SECONDS, TICK_SECONDS);
    const GraphicsControlBlock control = {DISPOSE_DO_NOT, false, delay, PALETTE_CLEAR};
    GifByteType bytes[4];
    check_giflib(writer, EGifPutExtension(writer->gif, GRAPHICS_EXT_FUNC_CODE,
                                          (int)EGifGCBToExtension(&control, bytes), bytes));
    put_pixels(writer, raster, changed_area(writer, raster));
  }
  cairo_surface_destroy(writer->previous);
  writer->previous = raster;
}

void gif_end(GifWriter *writer) {
  if (writer->gif != NULL) {
    check_giflib(writer, EGifCloseFile(writer->gif, NULL));
  }
  cairo_surface_destroy(writer->previous);
  free(writer);
}
