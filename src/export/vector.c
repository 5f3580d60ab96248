#include "export/vector.h"

#include <cairo-svg.h>
#include <errno.h>

/* Never tells cairo of a failure: the output keeps the cause, and cairo would only lose it. */
static cairo_status_t put_bytes(void *output, const unsigned char *bytes, unsigned count) {
  output_write(output, bytes, count);
  return CAIRO_STATUS_SUCCESS;
}

cairo_surface_t *vector_pdf_begin(Output *output, double width, double height) {
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(put_bytes, output, width, height);
  /* pdfLaTeX warns of any later version. */
  cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_5);
  return surface;
}

cairo_surface_t *vector_svg_begin(Output *output, PixelSize size) {
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream(put_bytes, output, size.width, size.height);
  cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
  return surface;
}

void vector_end(Output *output, cairo_surface_t *surface) {
  cairo_surface_finish(surface);
  if (cairo_surface_status(surface) != CAIRO_STATUS_SUCCESS && output->failure == 0) {
    output->failure = EIO;
  }
  cairo_surface_destroy(surface);
}
