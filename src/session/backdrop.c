#include "session/backdrop.h"

#include <stdlib.h>

void backdrop_draw(Backdrop *backdrop, const Session *session, Painter *paint, Redraw redraw,
                   void *pixels, int pitch) {
  Underlay *underlay = &backdrop->underlay;
  const PixelSize size = session->size;
  cairo_surface_t *surface = cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_RGB24,
                                                                 size.width, size.height, pitch);
  if (backdrop->swaps_red_and_blue) {
    canvas_swap_red_and_blue(surface);
  }
  if (redraw == REDRAW_ALL || pixels != underlay->pixels || size.width != underlay->size.width ||
      size.height != underlay->size.height) {
    paint(session, PART_STILL, surface, NULL);
    underlay_start(underlay, pixels, pitch, size);
  } else {
    underlay_restore(underlay);
  }
  canvas_keep_underlay(surface, underlay);
  paint(session, PART_MOVING, surface, NULL);
  cairo_surface_destroy(surface);
}

void backdrop_free(Backdrop *backdrop) {
  free(backdrop->underlay.tiles);
}
