
#include "export/surfaces.h"
#include "formats/png_read.h"

#include <errno.h>
#include <png.h>

static void put_bytes(png_structp png, png_bytep bytes, size_t count) {
  if (!output_write(png_get_io_ptr(png), bytes, count)) {
    png_longjmp(png, 1);
  }
}

static void flush_nothing(png_structp png) {
  (void)png;
}

/* libpng jumps back here on an error. */
static bool encode(png_structp png, png_infop info, cairo_surface_t *raster, const Text *bookmark) {
  if (setjmp(png_jmpbuf(png)) != 0) {
    return false;
  }
  char key[] = PNG_BOOKMARK_KEY;
  const png_text chunk = {
      .compression = PNG_ITXT_COMPRESSION_NONE, .key = key, .text = bookmark->data};
  png_set_text(png, info, &chunk, 1);
  const int height = cairo_image_surface_get_height(raster);
  png_set_IHDR(png, info, (png_uint_32)cairo_image_surface_get_width(raster), (png_uint_32)height,
               8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
               PNG_FILTER_TYPE_DEFAULT);
  /* Flat colours compress well without filters, and several times as fast. */
  png_set_filter(png, 0, PNG_FILTER_NONE);
  png_set_compression_level(png, 3);
  png_write_info(png, info);
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
  png_set_bgr(png);
  png_set_filler(png, 0, PNG_FILLER_AFTER);
#else
  png_set_filler(png, 0, PNG_FILLER_BEFORE);
#endif
  for (int y = 0; y < height; y++) {
    png_write_row(png, (png_const_bytep)raster_row(raster, y));
  }
  png_write_end(png, info);
  return true;
}

void png_write_raster(Output *output, cairo_surface_t *raster, Text bookmark) {
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct(png);
  png_set_write_fn(png, output, put_bytes, flush_nothing);
  output_fail_if(output, info == NULL || !encode(png, info, raster, &bookmark), ENOMEM);
  png_destroy_write_struct(&png, &info);
  cairo_surface_destroy(raster);
  text_free(&bookmark);
}
