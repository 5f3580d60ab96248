/* A tile map is a grid of equal cells, of which some are solid. A solid cell is called a tile, and
 * is a wall of its own. The grid's top-left corner is that of the world. Rows and columns count
 * from 0, and the tiles are numbered from 0 in rows from the top left. Lengths are in px. */
#pragma once

#include "base/geometry.h"
#include "base/text.h"

enum {
  MAX_TILES = 20000,      /* A map has at most this many solid cells. */
  MAX_MAP_CELLS = 500000, /* A map has at most this many cells, so that its rows fit into a file. */
  NO_TILE = -1,           /* A tile's number has this value where there is no tile. */
};

typedef struct {
  int row, column;
} MapCell;

/* A TileMap owns its `tiles`. A zeroed one has no rows, and stands for no map. */
typedef struct {
  Vec cell_size;
  int rows, columns;
  MapCell *tiles; /* These cells are solid. They are in the order of their numbers. */
  int tile_count;
} TileMap;

/* Returns a copy that has its own tiles. The caller frees those with free(). */
TileMap tile_map_copy(const TileMap *map);

bool tile_map_equal(const TileMap *a, const TileMap *b);

/* Returns the width and the height of the whole grid. */
Vec tile_map_size(const TileMap *map);

/* Returns the rectangle of a cell, which need not be solid or even in the grid. */
static inline Rect tile_map_rect(const TileMap *map, MapCell cell) {
  const Vec size = map->cell_size;
  return rect(cell.column * size.x, cell.row * size.y, size.x, size.y);
}

/* Returns the cell that has the point. For a point outside the grid, that cell is outside too. */
MapCell tile_map_cell_at(const TileMap *map, Vec point);

/* Returns the number of the tile in that cell, or NO_TILE if the cell is empty. */
int tile_map_find(const TileMap *map, MapCell cell);

/* Returns the lowest number, from `first` on, of a tile whose cell has a point of `area`. Returns
 * NO_TILE if there is none. The time that this takes hardly depends on the size of the map. */
int tile_map_next_in(const TileMap *map, Rect area, int first);

/* Makes a cell solid or empty. Neither its row nor its column may be negative. The grid grows to
 * take the cell in. If that would pass MAX_TILES or MAX_MAP_CELLS, this returns false, sets `error`
 * and changes nothing. */
bool tile_map_set(TileMap *map, MapCell cell, bool is_solid, Error *error);

/* Returns false, and sets `error`, if a map of this size would pass MAX_TILES or MAX_MAP_CELLS. */
bool tile_map_check_limits(int rows, int columns, int tile_count, Error *error);
