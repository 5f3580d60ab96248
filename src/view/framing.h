/* The framing says which part of the world a pane shows, and how large. A pane is one half of the
 * split screen. It has one of these framings:
 *
 * - A camera that the user has set, by the wheel, an option or a slide, is always obeyed.
 * - The code view frames all that the body does in the frame that is shown.
 * - The whole view is the scene's own camera, or else the whole world.
 * - Where all of a tile map would make the first body tiny, the pane follows that body instead.
 * - The close-up takes the place of either where the snapshot has a site, the spot of an event,
 * that would be too small to read in the whole view. It shows the body, the position that the body
 * tried and the wall's face. If a gap would still be too narrow to see, or if neither it nor the
 * depth could be read, the close-up shows only the corner of the body.
 *
 * The framing depends on nothing but the snapshot and the pane's size. Two panes of one size always
 * get the same scale. They also show the same part of the world, unless their bodies are too far
 * apart for that. */
#pragma once

#include "playback/snapshot.h"
#include "view/pane_layout.h"

/* Sets the pane's `camera`, `transform`, `edge_band`, `is_close` and `overview`. Its `index` and
 * `field` must be set already. A camera or the whole view is fitted `margin` canvas units inside
 * the field. */
void framing_aim(PaneLayout *pane, const Snapshot *snapshot, double margin);

/* Returns the part of the world, in px, that the whole view shows. That is the scene's own camera
 * or its world, widened to take in where the bodies start and, if the axes are shown, the origin.
 */
Rect framing_whole(const Snapshot *snapshot);

/* Gives `pane` the framing of `from`. Both must have the same field. */
void framing_copy(PaneLayout *pane, const PaneLayout *from);

/* Gives `pane` a framing that lies between that of `from` and its own, for a camera that glides
 * from one to the other. A `share` of 0 is the framing of `from`, and 1 is the pane's own. Both
 * must have the same field. */
void framing_blend(PaneLayout *pane, const PaneLayout *from, double share);
