#include "sim/tile_map.h"

#include "base/memory.h"
#include "base/number.h"

#include <math.h>
#include <string.h>

TileMap tile_map_copy(const TileMap *map) {
  TileMap copy = *map;
  copy.tiles = memory_copy(map->tiles, (size_t)map->tile_count, sizeof(MapCell));
  return copy;
}

bool tile_map_equal(const TileMap *a, const TileMap *b) {
  return a->cell_size.x == b->cell_size.x && a->cell_size.y == b->cell_size.y &&
         a->rows == b->rows && a->columns == b->columns && a->tile_count == b->tile_count &&
         (a->tile_count == 0 ||
          memcmp(a->tiles, b->tiles, (size_t)a->tile_count * sizeof(MapCell)) == 0);
}

Vec tile_map_size(const TileMap *map) {
  return vec(map->columns * map->cell_size.x, map->rows * map->cell_size.y);
}

/* Returns the row or the column that has the coordinate. One that is far outside any map is brought
 * nearer, so that it fits into an int. */
static int index_at(double coordinate, double side) {
  return (int)floor(number_clamp(coordinate / side, -1, MAX_MAP_CELLS));
}

MapCell tile_map_cell_at(const TileMap *map, Vec point) {
  return (MapCell){index_at(point.y, map->cell_size.y), index_at(point.x, map->cell_size.x)};
}

static bool comes_before(MapCell a, MapCell b) {
  return a.row < b.row || (a.row == b.row && a.column < b.column);
}

/* Returns the lowest number, from `first` on, of a tile that does not come before the cell. Returns
 * the number of tiles if there is none. */
static int first_from(const TileMap *map, MapCell cell, int first) {
  int end = map->tile_count;
  while (first < end) {
    const int middle = (first + end) / 2;
    if (comes_before(map->tiles[middle], cell)) {
      first = middle + 1;
    } else {
      end = middle;
    }
  }
  return first;
}

int tile_map_find(const TileMap *map, MapCell cell) {
  const int tile = first_from(map, cell, 0);
  return tile < map->tile_count && !comes_before(cell, map->tiles[tile]) ? tile : NO_TILE;
}

int tile_map_next_in(const TileMap *map, Rect area, int first) {
  if (first >= map->tile_count) {
    return NO_TILE;
  }
  const MapCell low = tile_map_cell_at(map, rect_corner(area));
  const MapCell high = tile_map_cell_at(map, vec(rect_end(area, AXIS_X), rect_end(area, AXIS_Y)));
  for (int tile = first; tile < map->tile_count && map->tiles[tile].row <= high.row;) {
    const MapCell cell = map->tiles[tile];
    if (cell.row >= low.row && cell.column >= low.column && cell.column <= high.column) {
      return tile;
    }
    const int row = int_max(low.row, cell.column > high.column ? cell.row + 1 : cell.row);
    tile = first_from(map, (MapCell){row, low.column}, tile + 1);
  }
  return NO_TILE;
}

bool tile_map_check_limits(int rows, int columns, int tile_count, Error *error) {
  if ((double)rows * columns > MAX_MAP_CELLS) {
    return fail(error, "the map has %d by %d cells; the limit is %d cells", columns, rows,
                MAX_MAP_CELLS);
  }
  return tile_count <= MAX_TILES ||
         fail(error, "the map has %d solid tiles; the limit is %d", tile_count, MAX_TILES);
}

bool tile_map_set(TileMap *map, MapCell cell, bool is_solid, Error *error) {
  const bool was_solid = tile_map_find(map, cell) != NO_TILE;
  const int tile = first_from(map, cell, 0);
  const size_t later = (size_t)(map->tile_count - tile);
  if (was_solid && !is_solid) {
    memmove(map->tiles + tile, map->tiles + tile + 1, (later - 1) * sizeof(MapCell));
    map->tile_count--;
  } else if (is_solid && !was_solid) {
    const int rows = int_max(map->rows, cell.row + 1);
    const int columns = int_max(map->columns, cell.column + 1);
    if (!tile_map_check_limits(rows, columns, map->tile_count + 1, error)) {
      return false;
    }
    map->rows = rows;
    map->columns = columns;
    map->tiles = memory_resize(map->tiles, (size_t)++map->tile_count, sizeof(MapCell));
    memmove(map->tiles + tile + 1, map->tiles + tile, later * sizeof(MapCell));
    map->tiles[tile] = cell;
  }
  return true;
}
