/* Writes the user's changes to a scene, such as a dragged wall, into the text of its file. Only the
 * values that differ are replaced, so her comments and her way of writing stay. */
#pragma once

#include "formats/scene_file.h"

/* Changes `text` so that it reads as `wanted`, apart from the methods. The text must come from
 * line_edits_text_of, and have sections. `wanted` must have no chosen speed or frame rate. Returns
 * false, and leaves the text as it was, if that cannot be done or the text has a mistake. */
bool scene_patch(Text *text, const Scene *wanted, const MapSupply *supply);

/* Puts sections before the text of a bare grid, so that it has the keys that the user may want to
 * change. `scene` is what the grid reads as with the list `solid`, which may be NULL. The text goes
 * on reading as that. */
void scene_patch_grid(Text *text, const Scene *scene, const char *solid);
