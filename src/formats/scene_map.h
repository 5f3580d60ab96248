/* Gives a scene the tile map that its file has, and starts bodies in that map. The rows stand under
 * [map], or in a file that the key `map` names. The keys `tile` and `solid` say how to read them. A
 * file may also be a bare grid, which has rows and nothing else. */
#pragma once

#include "base/vocabulary.h"
#include "formats/map_text.h"
#include "formats/syntax/ini.h"

/* GridOptions stand in for the keys that a bare grid cannot have. Either may be NULL. */
typedef struct {
  const char *tile, *solid;
} GridOptions;

/* A MapSupply holds what a scene's map needs from outside the scene's text. It may be zeroed. */
typedef struct {
  const Text *file;      /* The file that the key `map` names has these bytes. */
  const char *file_name; /* Messages call that file by this name. */
  GridOptions grid;
  Text *warnings; /* A line is added here for each warning about the map, unless this is NULL. */
} MapSupply;

/* Returns the keys of [scene] that are about the map: "tile", "solid" and "map". */
Vocabulary scene_map_keys(void);

/* Reads a tile's size, which is one side or else a width and a height. */
bool scene_map_read_tile(const char *text, Vec *size, Error *error);

/* Returns the size as scene_map_read_tile reads it. */
Phrase scene_map_tile_text(Vec size);

/* Returns the rows under [map] and their solid kinds. `rows` is NULL if there is no such section.
 * The result points into `ini` and `solid`. */
MapText scene_map_text(const Ini *ini, UserText *solid);

/* Gives the scene the map that `ini` has, if it has one, and the map's size unless it gives a size.
 * `reading` is for scene_map_start_bodies. After a mistake it returns false and sets `error`. */
bool scene_map_read(const Ini *ini, const MapSupply *supply, Scene *scene, MapReading *reading,
                    Error *error);

/* Gives the scene the map and the size of a bare grid, whose rows are plain text. */
bool scene_map_read_grid(const char *file_name, const char *rows, const MapSupply *supply,
                         Scene *scene, MapReading *reading, Error *error);

/* Starts each body that has no rectangle yet in the next marked cell, or else in the free cell that
 * is nearest to the map's middle. A scene with no bodies first gets one for each mark, or just one.
 * Returns false and sets `error`, with no file or line, if there is no room for them. */
bool scene_map_start_bodies(Scene *scene, const MapReading *reading, Error *error);
