/* These functions draw the whole picture of a snapshot, which holds all that is shown at one moment
 * of a simulation. A picture usually has a heading and one or two panes. Each pane shows the same
 * scene under one collision method.
 *
 * A picture is drawn in two parts. The still part seldom changes from frame to frame, so the window
 * keeps it until it does. The moving part is drawn over it. In this header, a slide is any picture
 * without the window's controls, as it is saved to a file. It need not be a lecture's. */
#pragma once

#include "canvas/canvas.h"
#include "view/layout.h"

/* Returns the light or the dark theme, whichever the snapshot asks for. */
const Theme *picture_theme(const Snapshot *snapshot);

/* Draws the part that usually stays the same from frame to frame, such as the background, the
 * titles, the walls and a chart. It covers the whole canvas. In the code view the camera follows
 * the body, so there the walls belong to the moving part. */
void picture_draw_still(Canvas *canvas, const Snapshot *snapshot, const Layout *layout);

/* Draws the part that changes from frame to frame, such as the bodies, their measurements and the
 * frame number. The still part must already be on the canvas. `slowdown` says how many times slower
 * than real time the window plays, which the heading mentions. Pass 1 for no slow motion. */
void picture_draw_moving(Canvas *canvas, const Snapshot *snapshot, const Layout *layout,
                         int slowdown);

/* Lays the snapshot out as a slide of `size` pixels, and draws both parts on any kind of cairo
 * surface. Each line of text that is drawn is added to `log`, unless that is NULL. */
void picture_draw(cairo_surface_t *surface, PixelSize size, const Snapshot *snapshot, Fonts *fonts,
                  TextLog *log);

/* Draws one pane's walls, bodies and marks in `box`, with thin lines, no words and no background.
 * The gallery, which is the menu of scenes, shows such thumbnails. If the snapshot shows one pane,
 * that one is drawn. Of two, the left is drawn, unless a body passes through a wall only in the
 * right. */
void picture_draw_thumbnail(Canvas *canvas, Rect box, const Snapshot *snapshot);
