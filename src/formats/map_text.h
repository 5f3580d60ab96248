/* Reads a tile map from its rows, and writes one as rows. formats/syntax/grid.h splits the rows
 * into cells, and this module decides what each kind of cell means. */
#pragma once

#include "sim/scene.h"

/* A MapText holds a map as it is written. It borrows its strings. */
typedef struct {
  const char *file_name; /* Messages name the file that has the rows like this. */
  int first_line;        /* `rows` starts on this line of that file, counted from 1. */
  const char *rows;      /* The rows are plain text, as decode_text makes it. */
  /* `solid` lists the solid kinds, as in "1, 4-7" or "#X". With NULL, every kind is solid but those
   * that mean an empty cell or a start. */
  const char *solid;
} MapText;

/* A MapReading holds all that a map's rows say. */
typedef struct {
  TileMap map;                /* The map's `cell_size` is 0, because the rows do not give it. */
  MapCell starts[MAX_BODIES]; /* The first cells that are marked P or @ are these. */
  int start_count; /* This many cells are marked, which may be more than `starts` holds. */
  int start_line;  /* The last of them is on this line of the file. */
  Phrase warning;  /* The warning is about the kinds of tile. It is empty if all is well. */
  int warning_line;
} MapReading;

/* Fills in `reading`, whose tiles the caller frees. If the rows have a mistake or pass a limit, it
 * returns false and sets `error`, with nothing to free. */
bool map_read(const MapText *text, MapReading *reading, Error *error);

/* Appends the map's rows, each on a line, with '#' for a tile and '.' for an empty cell. */
void map_write(const TileMap *map, Text *rows);

/* Appends the text's own rows, with just those cells respelled in which `wanted` differs. The lines
 * keep their number. Returns false if that cannot be done, as when a tile lies in a new row. */
bool map_respell(const MapText *text, const TileMap *wanted, Text *rows);

/* Returns whether a plain text is a grid of tiles, and not prose or a table of something else. */
bool map_recognise(const char *text);

/* Refuses the start of a file that Tiled or LDtk has saved in its own format, with a message that
 * says how to get a grid out of that program. The bytes must be followed by a '\0'. */
bool map_check_not_foreign(const char *file_name, const char *bytes, Error *error);
