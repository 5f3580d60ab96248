/* Reads a scene from the text of a scene file, and writes a scene as such a text. A scene holds all
 * that a simulation depends on: the bodies, the walls, and the collision method of each pane, which
 * is one half of the split screen.
 *
 * A file gives the bodies' velocities in px per frame at one frame rate, the "written" rate. While
 * a scene is open, the user may choose another frame rate, or a speed for the first body to which
 * all starting velocities are scaled. A scene file has no place for those two choices. */
#pragma once

#include "formats/scene_map.h"
#include "sim/moment.h"

/* Makes a scene of ini->items from index `first` on. `first` must be the index of a section header,
 * or ini->count. The caller frees the scene with scene_free. If the items have a mistake or no
 * body, it returns NULL and sets `error`. */
Scene *scene_from_ini(const Ini *ini, int first, Error *error);

/* Makes a scene of a file's `count` bytes, which must be followed by a '\0'. The caller frees the
 * scene with scene_free. If the text has mistakes or no body, it returns NULL and sets `error`,
 * which names `file_name` and the line of one mistake. */
Scene *scene_from_text(const char *file_name, const char *bytes, size_t count, Error *error);

/* Does what scene_from_text does, for a file that may name a map's file or be a bare grid. */
Scene *scene_from_file(const char *file_name, const Text *bytes, const MapSupply *supply,
                       Error *error);

/* Returns the value of the key `map` in a scene file's bytes, which is empty if there is none. Sets
 * *line to that key's line. */
UserText scene_map_file_named(const Text *bytes, int *line);

/* Returns whether a file's bytes are a bare grid of tiles, with no sections. */
bool scene_is_grid(const Text *bytes);

/* Returns "[scene]" or "[body]" if `key` belongs in that section of a scene file, or else NULL. A
 * key that both sections have gives "[scene]". The other sections, such as [left], are not
 * searched. */
const char *scene_section_of_key(const char *key);

/* Returns the scene with only what a file can hold, so without a chosen speed or frame rate. The
 * highlight, which is the frame that answers the caption's question, is dropped if an edit or a
 * choice has changed the simulation. The copy shares the arrays of `scene`, so do not free it, and
 * do not keep it longer than `scene`. */
Scene scene_as_written(const Scene *scene);

/* Appends the scene's file to `text`. Reading that text gives what scene_as_written(scene) does,
 * except that a pane which runs a student's C file comes back with only that file's path. */
void scene_write(const Scene *scene, Text *text);

/* Works the chosen speed and frame rate into each body's own velocity, gravity and jump speed, so
 * that the scene's file gives the same motion. The scene then has no chosen speed, and its written
 * rate is the chosen one. If one of those numbers would be past a file's limits, it returns false,
 * sets `error` and changes nothing. */
bool scene_adopt_speed(Scene *scene, Error *error);

/* Returns a copy of the moment's scene whose file gives the moment's run, with its title, caption,
 * view and camera. The caller frees it. Returns NULL and sets `error` if scene_adopt_speed fails.
 */
Scene *scene_of_run(const Moment *moment, Error *error);

/* Prepares the scene to be saved in `folder`. Each pane that runs a student's C file loses its
 * method, and keeps only the file's path. That path is relative to `folder`, or absolute if the two
 * have no folder in common but the root. Pass a copy if the scene is still to be run. If a path is
 * too long for a scene, it returns false and sets `error`, and the other pane may already have been
 * changed. */
bool scene_name_files_from(Scene *scene, const char *folder, Error *error);
