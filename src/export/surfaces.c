#include "export/surfaces.h"

#include "base/memory.h"
#include "formats/png_read.h"
#include "view/picture.h"

#include <cairo-svg.h>
#include <errno.h>
#include <png.h>
#include <stdlib.h>

enum {
  BYTES_PER_PIXEL = 4,
  BITS_PER_CHANNEL = 8,
  FULL_CHANNEL = 255,
  ALPHA_SHIFT = 3 * BITS_PER_CHANNEL,
  COMPRESSION_LEVEL = 3, /* zlib's levels go from 1, the fastest, to 9, the smallest. */
};

static cairo_surface_t *raster_in(cairo_format_t format, PixelSize size) {
  static const cairo_user_data_key_t owner;
  /* The pixels are allocated here, so that running out of memory gives an error message. cairo
   * would only give a blank picture. */
  uint32_t *pixels = memory_alloc((size_t)size.width * (size_t)size.height, sizeof *pixels);
  cairo_surface_t *raster = cairo_image_surface_create_for_data(
      (unsigned char *)pixels, format, size.width, size.height, size.width * BYTES_PER_PIXEL);
  cairo_surface_set_user_data(raster, &owner, pixels, free);
  return raster;
}

cairo_surface_t *raster_new(PixelSize size) {
  return raster_in(CAIRO_FORMAT_RGB24, size);
}

cairo_surface_t *raster_new_clear(PixelSize size) {
  return raster_in(CAIRO_FORMAT_ARGB32, size);
}

cairo_surface_t *raster_of(const Snapshot *snapshot, PixelSize size, Fonts *fonts) {
  cairo_surface_t *raster = raster_new(size);
  picture_draw(raster, size, snapshot, fonts, NULL);
  return raster;
}

const uint32_t *raster_row(cairo_surface_t *raster, int y) {
  const void *row =
      cairo_image_surface_get_data(raster) + y * cairo_image_surface_get_stride(raster);
  return row;
}

static void put_png_bytes(png_structp png, png_bytep bytes, size_t count) {
  if (!output_write(png_get_io_ptr(png), bytes, count)) {
    png_longjmp(png, 1);
  }
}

static void flush_nothing(png_structp png) {
  (void)png;
}

static bool has_alpha(cairo_surface_t *raster) {
  return cairo_image_surface_get_format(raster) == CAIRO_FORMAT_ARGB32;
}

/* cairo keeps each pixel's colour multiplied by its alpha, and a PNG does not. */
static void divide_by_alpha(cairo_surface_t *raster) {
  uint32_t *pixels = (void *)cairo_image_surface_get_data(raster);
  const int count = cairo_image_surface_get_width(raster) * cairo_image_surface_get_height(raster);
  for (uint32_t *pixel = pixels; pixel < pixels + count; pixel++) {
    const uint32_t alpha = *pixel >> ALPHA_SHIFT;
    if (alpha > 0 && alpha < FULL_CHANNEL) {
      uint32_t divided = alpha << ALPHA_SHIFT;
      for (int shift = 0; shift < ALPHA_SHIFT; shift += BITS_PER_CHANNEL) {
        divided |= ((*pixel >> shift & FULL_CHANNEL) * FULL_CHANNEL + alpha / 2) / alpha << shift;
      }
      *pixel = divided;
    }
  }
}

/* Tells libpng the order of a pixel's bytes. A pixel is the number 0xAARRGGBB, so that order
 * depends on the machine. */
static void set_byte_order(png_structp png, bool with_alpha) {
  const bool is_little_endian = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;
  if (is_little_endian) {
    png_set_bgr(png);
  }
  if (!with_alpha) {
    png_set_filler(png, 0, is_little_endian ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
  } else if (!is_little_endian) {
    png_set_swap_alpha(png);
  }
}

/* Returns false after an error, which libpng reports by a jump back to the setjmp. */
static bool encode_png(png_structp png, png_infop info, cairo_surface_t *raster,
                       const Text *bookmark) {
  if (setjmp(png_jmpbuf(png)) != 0) {
    return false;
  }
  char key[] = PNG_BOOKMARK_KEY;
  const png_text chunk = {
      .compression = PNG_ITXT_COMPRESSION_NONE, .key = key, .text = bookmark->data};
  png_set_text(png, info, &chunk, 1);
  const int height = cairo_image_surface_get_height(raster);
  png_set_IHDR(png, info, (png_uint_32)cairo_image_surface_get_width(raster), (png_uint_32)height,
               BITS_PER_CHANNEL, has_alpha(raster) ? PNG_COLOR_TYPE_RGB_ALPHA : PNG_COLOR_TYPE_RGB,
               PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  /* Flat colours compress well without filters, and several times as fast. */
  png_set_filter(png, 0, PNG_FILTER_NONE);
  png_set_compression_level(png, COMPRESSION_LEVEL);
  png_write_info(png, info);
  set_byte_order(png, has_alpha(raster));
  for (int y = 0; y < height; y++) {
    png_write_row(png, (png_const_bytep)raster_row(raster, y));
  }
  png_write_end(png, info);
  return true;
}

void png_write_raster(Output *output, cairo_surface_t *raster, Text bookmark) {
  if (has_alpha(raster)) {
    divide_by_alpha(raster);
  }
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct(png);
  png_set_write_fn(png, output, put_png_bytes, flush_nothing);
  output_fail_if(output, info == NULL || !encode_png(png, info, raster, &bookmark), ENOMEM);
  png_destroy_write_struct(&png, &info);
  cairo_surface_destroy(raster);
  text_free(&bookmark);
}

/* Passes cairo's bytes to the output. It never tells cairo of a failure, because the output keeps
 * the cause and cairo would lose it. */
static cairo_status_t put_vector_bytes(void *output, const unsigned char *bytes, unsigned count) {
  output_write(output, bytes, count);
  return CAIRO_STATUS_SUCCESS;
}

/* Sets the PDF's title, without malformed bytes and Unicode's noncharacters. A single one of those
 * would make cairo give up the whole file. */
static void set_title(cairo_surface_t *surface, const char *title) {
  Text kept = {0};
  while (*title != '\0') {
    const uint32_t character = utf8_next(&title);
    const bool is_noncharacter =
        (character & 0xFFFE) == 0xFFFE || (character >= 0xFDD0 && character <= 0xFDEF);
    if (character != UTF8_INVALID && !is_noncharacter) {
      text_add(&kept, utf8_encode(character).text);
    }
  }
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, text_string(&kept));
  text_free(&kept);
}

cairo_surface_t *vector_pdf_begin(Output *output, const char *title, double width, double height) {
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream(put_vector_bytes, output, width, height);
  /* pdfLaTeX warns of any later version. */
  cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_5);
  set_title(surface, title);
  return surface;
}

cairo_surface_t *vector_svg_begin(Output *output, PixelSize size) {
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream(put_vector_bytes, output, size.width, size.height);
  cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
  return surface;
}

void vector_end(Output *output, cairo_surface_t *surface) {
  cairo_surface_finish(surface);
  output_fail_if(output, cairo_surface_status(surface) != CAIRO_STATUS_SUCCESS, EIO);
  cairo_surface_destroy(surface);
}
