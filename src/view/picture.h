/* The whole picture of a snapshot. The still part is the same in every frame of a run, so the
 * window draws it once and keeps it. */
#pragma once

#include "canvas/canvas.h"
#include "view/layout.h"

const Theme *picture_theme(const Snapshot *snapshot);

void picture_draw_still(Canvas *canvas, const Snapshot *snapshot, const Layout *layout);

/* `slowdown` is the window's pace, or 1 for none. */
void picture_draw_moving(Canvas *canvas, const Snapshot *snapshot, const Layout *layout,
                         int slowdown);

/* As a slide. A scene that has shrunk for the run's close-ups has the room if this frame has none.
 */
Layout picture_layout(const Snapshot *snapshot, PixelSize size);

/* Both parts, as a slide, onto any cairo surface. `log` may be NULL. */
void picture_draw(cairo_surface_t *surface, PixelSize size, const Snapshot *snapshot, Fonts *fonts,
                  TextLog *log);

/* One pane's stage alone and without words, for the gallery. */
void picture_draw_thumbnail(Canvas *canvas, Rect box, const Snapshot *snapshot);
