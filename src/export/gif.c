/* Pictures to a looping GIF. Each stores only what differs from the one before. */
#include "export/gif.h"

#include "export/surfaces.h"

#include "base/memory.h"
#include "base/number.h"

#include <errno.h>
#include <gif_lib.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { PALETTE_SIZE = 256, PALETTE_CLEAR = 255, PALETTE_CACHE = 1 << 14 };

/* The theme's colours, and the blends of them that smooth edges make. Starts out zeroed. */
typedef struct {
  Colour colours[PALETTE_SIZE];
  int count;
  uint32_t cache[PALETTE_CACHE]; /* A colour, then its index + 1 in the low byte. */
} Palette;

struct GifWriter {
  Output *output;
  GifFileType *gif;
  PixelSize size;
  Palette palette;
  cairo_surface_t *previous;
  double time_owed; /* Delays are whole hundredths of a second: this is what rounding has lost. */
};

typedef struct {
  int left, top, right, bottom; /* The last two are just outside. */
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

static void add_ramp(Palette *palette, Colour from, Colour to, int steps) {
  for (int i = 0; i <= steps; i++) {
    add_colour(palette, colour_mix(from, to, (double)i / steps));
  }
}

static void palette_build(Palette *palette, const Theme *theme) {
  const Colour inks[] = {theme->text,   theme->muted, theme->body, theme->depth, theme->gap,
                         theme->danger, theme->good,  theme->wall, theme->trail, theme->border};
  for (int i = 0; i < COUNT_OF(inks); i++) {
    add_ramp(palette, theme->page, inks[i], 8);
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

static uint8_t palette_nearest(Palette *palette, Colour colour) {
  uint32_t *slot = &palette->cache[(colour * 2654435761U >> 16) % PALETTE_CACHE];
  if (*slot == 0 || *slot >> 8 != colour) {
    *slot = colour << 8 | (uint32_t)(nearest_index(palette, colour) + 1);
  }
  return (uint8_t)((*slot & 0xFF) - 1);
}

static int put_bytes(GifFileType *gif, const GifByteType *bytes, int count) {
  output_write(gif->UserData, bytes, (size_t)count);
  return count;
}

static void note(GifWriter *writer, int result) {
  output_fail_if(writer->output, result != GIF_OK, ENOMEM);
}

static void put_header(GifWriter *writer) {
  static const unsigned char for_ever[] = {1, 0, 0};
  GifColorType colours[PALETTE_SIZE];
  for (int i = 0; i < PALETTE_SIZE; i++) {
    const Colour colour = writer->palette.colours[i];
    colours[i] = (GifColorType){(GifByteType)colour_channel(colour, 0),
                                (GifByteType)colour_channel(colour, 1),
                                (GifByteType)colour_channel(colour, 2)};
  }
  const ColorMapObject map = {.ColorCount = PALETTE_SIZE, .BitsPerPixel = 8, .Colors = colours};
  EGifSetGifVersion(writer->gif, true);
  note(writer, EGifPutScreenDesc(writer->gif, writer->size.width, writer->size.height, 8, 0, &map));
  note(writer, EGifPutExtensionLeader(writer->gif, APPLICATION_EXT_FUNC_CODE));
  note(writer, EGifPutExtensionBlock(writer->gif, 11, "NETSCAPE2.0"));
  note(writer, EGifPutExtensionBlock(writer->gif, sizeof for_ever, for_ever));
  note(writer, EGifPutExtensionTrailer(writer->gif));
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
  note(writer, EGifPutImageDesc(writer->gif, area.left, area.top, width, area.bottom - area.top,
                                false, NULL));
  for (int y = area.top; y < area.bottom; y++) {
    const uint32_t *now = raster_row(raster, y) + area.left;
    const uint32_t *before = writer->previous ? raster_row(writer->previous, y) + area.left : NULL;
    for (int x = 0; x < width; x++) {
      line[x] = before != NULL && now[x] == before[x]
                    ? PALETTE_CLEAR
                    : palette_nearest(&writer->palette, now[x] & 0xFFFFFF);
    }
    note(writer, EGifPutLine(writer->gif, line, width));
  }
  free(line);
}

void gif_add_picture(GifWriter *writer, cairo_surface_t *raster, double seconds) {
  if (writer->gif != NULL) {
    /* Browsers play a delay under 2 hundredths as 10. */
    const int delay = (int)number_clamp(round((seconds + writer->time_owed) * 100), 2, UINT16_MAX);
    writer->time_owed = number_clamp(writer->time_owed + seconds - delay / 100.0, -0.01, 0.01);
    const GraphicsControlBlock control = {DISPOSE_DO_NOT, false, delay, PALETTE_CLEAR};
    GifByteType bytes[4];
    note(writer, EGifPutExtension(writer->gif, GRAPHICS_EXT_FUNC_CODE,
                                  (int)EGifGCBToExtension(&control, bytes), bytes));
    put_pixels(writer, raster, changed_area(writer, raster));
  }
  cairo_surface_destroy(writer->previous);
  writer->previous = raster;
}

void gif_end(GifWriter *writer) {
  if (writer->gif != NULL) {
    note(writer, EGifCloseFile(writer->gif, NULL));
  }
  cairo_surface_destroy(writer->previous);
  free(writer);
}
