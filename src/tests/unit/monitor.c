#include "tests/unit/monitor.h"
#include "tests/unit/support.h"

#include "export/surfaces.h"
#include "window/chrome.h"

static bool has_size(cairo_surface_t *surface, PixelSize size) {
  return surface != NULL && cairo_image_surface_get_width(surface) == size.width &&
         cairo_image_surface_get_height(surface) == size.height;
}

static unsigned char *pixel_at(cairo_surface_t *surface, int x, int y) {
  return cairo_image_surface_get_data(surface) + y * cairo_image_surface_get_stride(surface) +
         x * 4;
}

/* Copies each part that was drawn on from `drawn` to `shown`, and adds its share to `sent`. */
static void send_changes(Monitor *monitor, PixelSize size) {
  Rect box;
  for (int next = 0; mosaic_next_change(&monitor->backdrop.mosaic, &next, &box);) {
    for (int y = (int)box.y; y < box.y + box.h; y++) {
      memcpy(pixel_at(monitor->shown, (int)box.x, y), pixel_at(monitor->drawn, (int)box.x, y),
             (size_t)box.w * sizeof(uint32_t));
    }
    monitor->sent += box.w * box.h / size.width / size.height;
  }
}

/* Saves both pictures in a new folder, and returns it. They are kept because a long test may not
 * fail in the same way twice. */
static Folder keep_pictures(cairo_surface_t *shown, cairo_surface_t *whole) {
  const Folder folder = folder_make();
  cairo_surface_write_to_png(shown, path_join(folder.path, "shown.png").text);
  cairo_surface_write_to_png(whole, path_join(folder.path, "redrawn.png").text);
  return folder;
}

void monitor_check(const Monitor *monitor, const Session *session) {
  cairo_surface_t *whole = raster_new(session->size);
  chrome_paint(session, PART_STILL, whole, NULL);
  chrome_paint(session, PART_MOVING, whole, NULL);
  for (int y = 0; y < session->size.height; y++) {
    check(memcmp(raster_row(monitor->shown, y), raster_row(whole, y),
                 (size_t)session->size.width * sizeof(uint32_t)) == 0,
          "row %d differs in %s; see %s", y, display_title(session).text,
          keep_pictures(monitor->shown, whole).path);
  }
  cairo_surface_destroy(whole);
}

void monitor_update(Monitor *monitor, Session *session) {
  Redraw redraw = session_take_redraw(session);
  if (!has_size(monitor->drawn, session->size)) {
    cairo_surface_destroy(monitor->drawn);
    cairo_surface_destroy(monitor->shown);
    monitor->drawn = raster_new(session->size);
    monitor->shown = raster_new(session->size);
    redraw = REDRAW_ALL;
  }
  monitor->sent = 0;
  if (redraw != REDRAW_NOTHING) {
    backdrop_draw(&monitor->backdrop, session, chrome_paint, redraw, pixel_at(monitor->drawn, 0, 0),
                  cairo_image_surface_get_stride(monitor->drawn));
    send_changes(monitor, session->size);
  }
}

void monitor_free(Monitor *monitor) {
  backdrop_free(&monitor->backdrop);
  cairo_surface_destroy(monitor->drawn);
  cairo_surface_destroy(monitor->shown);
  *monitor = (Monitor){0};
}
