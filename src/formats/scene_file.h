/* Reads a scene from the text of a scene file, and writes a scene as such a text. A scene holds all
 * that a simulation depends on: the bodies, the walls, and the collision method of each pane, which
 * is one half of the split screen.
 *
 * While a scene is open, the user may choose another speed or frame rate for it. A scene file has
 * no place for those choices. It holds only the bodies' own velocities, and the "written" frame
 * rate at which they are given. */
#pragma once

#include "formats/syntax/ini.h"
#include "sim/scene.h"

/* Makes a scene of ini->items from index `first` on. `first` must be the index of a section header,
 * or ini->count. The caller frees the scene with scene_free. If the items have a mistake or no
 * body, it returns NULL and sets `error`. */
Scene *scene_from_ini(const Ini *ini, int first, Error *error);

/* Makes a scene of a file's `count` bytes, which must be followed by a '\0'. The caller frees the
 * scene with scene_free. If the text has mistakes or no body, it returns NULL and sets `error`,
 * which names `file_name` and the line of one mistake. */
Scene *scene_from_text(const char *file_name, const char *bytes, size_t count, Error *error);

/* Returns "[scene]" or "[body]" if `key` belongs in that section of a scene file, or else NULL. A
 * key that both sections have gives "[scene]". */
const char *scene_section_of_key(const char *key);

/* Returns the scene with only what a file can hold, so without a chosen speed or frame rate. Its
 * highlighted frame is dropped if a change to the scene has made that out of date. The copy shares
 * the arrays of `scene`, so do not free it, and do not keep it longer than `scene`. */
Scene scene_as_written(const Scene *scene);

/* Appends the scene's file to `text`. Reading that text gives a scene equal to
 * scene_as_written(scene). */
void scene_write(const Scene *scene, Text *text);

/* Works the chosen speed and frame rate into each body's own velocity, gravity and jump, so that
 * the scene's file gives the same motion. If one of those numbers would be past a file's limits, it
 * returns false, sets `error` and changes nothing. After a success, the scene has no chosen speed,
 * and its written rate is the chosen one. */
bool scene_adopt_speed(Scene *scene, Error *error);

/* Changes the scene so that it can be saved in `folder`. Each pane that runs a student's C file is
 * left with only the path that leads from `folder` to that file. The scene then no longer runs the
 * file, so pass a copy. Returns false and sets `error` if such a path is too long for a scene. */
bool scene_name_files_from(Scene *scene, const char *folder, Error *error);
