#include "formats/map_text.h"

#include "base/excerpt.h"
#include "base/memory.h"
#include "base/number.h"
#include "formats/syntax/grid.h"
#include "os/encoding.h"

#include <stdlib.h>
#include <string.h>

enum {
  MOST_NAMED_KINDS = 8, /* A warning names this many kinds of tile. */
  LONGEST_KIND = 12,    /* A warning shows this many characters of each kind. */
  /* A list of solid kinds has at most this many entries. */
  MOST_LISTED_KINDS = MAX_USER_TEXT,
};

typedef struct {
  GridKind first, last;
} KindRange;

/* A Legend says what each kind of cell means in one grid. */
typedef struct {
  KindRange solid[MOST_LISTED_KINDS];
  int solid_count;
  bool lists_solid;   /* Only the kinds in `solid` are solid. */
  bool has_minus_one; /* The grid writes -1 for an empty cell, so 0 is a kind of tile. */
  GridKind point, space, letter_p, at_sign;
} Legend;

typedef enum { CELL_EMPTY, CELL_SOLID, CELL_START } CellMeaning;

/* Adds one word of a list of solid kinds. That is a range such as "4-7", or else one kind of a grid
 * that is a list, or else as many kinds as it has characters. */
static void list_word(Legend *legend, const char *word, int length, GridForm form) {
  const char *dash = length > 2 ? memchr(word + 1, '-', (size_t)length - 2) : NULL;
  if (dash != NULL) {
    const KindRange range = {grid_kind_of(word, (int)(dash - word)),
                             grid_kind_of(dash + 1, (int)(word + length - dash - 1))};
    if (grid_kind_is_number(range.first) && grid_kind_is_number(range.last)) {
      legend->solid[legend->solid_count++] = range;
      return;
    }
  }
  for (const char *at = word; at < word + length;) {
    const char *end = form == GRID_LIST ? word + length : utf8_skip(at, 1);
    const GridKind kind = grid_kind_of(at, (int)(end - at));
    legend->solid[legend->solid_count++] = (KindRange){kind, kind};
    at = end;
  }
}

static void list_solid(Legend *legend, const char *solid, GridForm form) {
  const UserText list = user_text_of(solid);
  const char *separators = form == GRID_LIST ? " ,;{}[]" : " ,";
  for (const char *at = list.text; *(at += strspn(at, separators)) != '\0';) {
    const char *close = (*at == '"' || *at == '\'') && at[1] != '\0' ? strchr(at + 2, *at) : NULL;
    const char *start = close != NULL ? at + 1 : at;
    const char *end = close != NULL ? close : at + strcspn(at, separators);
    list_word(legend, start, (int)(end - start), form);
    at = close != NULL ? close + 1 : end;
  }
}

static void make_legend(Legend *legend, const Grid *grid, const char *solid) {
  *legend = (Legend){.lists_solid = solid != NULL,
                     .point = grid_kind_of(".", 1),
                     .space = grid_kind_of(" ", 1),
                     .letter_p = grid_kind_of("P", 1),
                     .at_sign = grid_kind_of("@", 1)};
  if (solid != NULL) {
    list_solid(legend, solid, grid->form);
  }
  for (int i = 0; i < grid->count; i++) {
    legend->has_minus_one = legend->has_minus_one || grid->cells[i].kind == -1;
  }
}

static bool is_plainly_empty(const Legend *legend, GridKind kind) {
  return kind == legend->point || kind == legend->space || kind == (legend->has_minus_one ? -1 : 0);
}

static CellMeaning meaning_of(const Legend *legend, GridKind kind) {
  for (int i = 0; i < legend->solid_count; i++) {
    if (kind >= legend->solid[i].first && kind <= legend->solid[i].last) {
      return CELL_SOLID;
    }
  }
  if (kind == legend->letter_p || kind == legend->at_sign) {
    return CELL_START;
  }
  return legend->lists_solid || is_plainly_empty(legend, kind) ? CELL_EMPTY : CELL_SOLID;
}

static int line_of(const MapText *text, const GridCell *cell) {
  return text->first_line + grid_line_at(text->rows, cell->offset);
}

static UserText spelling_of(const MapText *text, const GridCell *cell) {
  const int most_bytes = 4 * LONGEST_KIND;
  return user_text_cut(
      phrase("%.*s", int_min(cell->length, most_bytes), text->rows + cell->offset).text,
      LONGEST_KIND);
}

/* Warns if the map's tiles are of several kinds, as some may be coins or ladders, unless a list
 * says which are solid. With a list, it warns if that fits no cell. */
static void warn_of_kinds(const MapText *text, const Grid *grid, const Legend *legend,
                          MapReading *reading) {
  const GridCell *firsts[MOST_NAMED_KINDS + 1];
  int count = 0;
  for (int i = 0; i < grid->count && count < COUNT_OF(firsts); i++) {
    const GridKind kind = grid->cells[i].kind;
    int known = 0;
    while (known < count && firsts[known]->kind != kind) {
      known++;
    }
    if (known == count && !is_plainly_empty(legend, kind) &&
        meaning_of(legend, kind) != CELL_START) {
      firsts[count++] = &grid->cells[i];
    }
  }
  Phrase kinds = {0};
  for (int i = 0; i < count && i < MOST_NAMED_KINDS; i++) {
    phrase_add(&kinds, "%s'%s'", i > 0 ? ", " : "", spelling_of(text, firsts[i]).text);
  }
  phrase_add(&kinds, count > MOST_NAMED_KINDS ? " and more" : "");
  if (!legend->lists_solid && count > 1) {
    reading->warning = phrase("the map has the kinds %s, and all count as solid; list the solid "
                              "ones under [scene], as in 'solid = %s'",
                              kinds.text, spelling_of(text, firsts[0]).text);
    reading->warning_line = line_of(text, firsts[1]);
  } else if (legend->lists_solid && reading->map.tile_count == 0 && count > 0) {
    reading->warning =
        phrase("no cell is of a kind that 'solid' lists; the map has %s", kinds.text);
    reading->warning_line = line_of(text, firsts[0]);
  }
}

static bool read_cells(const MapText *text, const Grid *grid, MapReading *reading, Error *error) {
  Legend legend;
  TileMap *map = &reading->map;
  const GridCell *last_start = NULL;
  make_legend(&legend, grid, text->solid);
  for (const GridCell *cell = grid->cells; cell < grid->cells + grid->count; cell++) {
    const CellMeaning meaning = meaning_of(&legend, cell->kind);
    if (meaning == CELL_SOLID) {
      APPEND(map->tiles, map->tile_count, (MapCell){cell->row, cell->column});
    } else if (meaning == CELL_START) {
      reading->starts[int_min(reading->start_count++, MAX_BODIES - 1)] =
          (MapCell){cell->row, cell->column};
      last_start = cell;
    }
  }
  map->rows = grid->rows;
  map->columns = grid->columns;
  reading->start_line = last_start != NULL ? line_of(text, last_start) : 0;
  warn_of_kinds(text, grid, &legend, reading);
  if (tile_map_check_limits(map->rows, map->columns, map->tile_count, error)) {
    return true;
  }
  if (map->tile_count > MAX_TILES && !legend.lists_solid && reading->warning.text[0] != '\0') {
    fail(error, "%s; %s", error->text, reading->warning.text);
  }
  return blame_line(error, text->file_name, text->first_line);
}

bool map_read(const MapText *text, MapReading *reading, Error *error) {
  Grid grid;
  *reading = (MapReading){0};
  bool read = grid_parse(&grid, text->rows, error);
  if (!read) {
    blame_line(error, text->file_name, text->first_line + error->line);
  } else if (grid.count == 0) {
    fail(error, "the map has no rows");
    read = blame_line(error, text->file_name, int_max(1, text->first_line - 1));
  } else if (!read_cells(text, &grid, reading, error)) {
    free(reading->map.tiles);
    *reading = (MapReading){0};
    read = false;
  }
  grid_free(&grid);
  return read;
}

void map_write(const TileMap *map, Text *rows) {
  char *line = memory_alloc((size_t)map->columns + 1, 1);
  line[map->columns] = '\n';
  for (int row = 0, tile = 0; row < map->rows; row++) {
    memset(line, '.', (size_t)map->columns);
    for (; tile < map->tile_count && map->tiles[tile].row == row; tile++) {
      line[map->tiles[tile].column] = '#';
    }
    text_add_bytes(rows, line, (size_t)map->columns + 1);
  }
  free(line);
}

/* Returns how the grid's first tile is spelled or, without `of_tile`, its first empty cell. */
static UserText usual_spelling(const MapText *text, const Grid *grid, const Legend *legend,
                               bool of_tile) {
  for (const GridCell *cell = grid->cells; cell < grid->cells + grid->count; cell++) {
    const CellMeaning meaning = meaning_of(legend, cell->kind);
    if (cell->length > 0 &&
        (of_tile ? meaning == CELL_SOLID
                 : meaning == CELL_EMPTY && is_plainly_empty(legend, cell->kind) &&
                       cell->kind != legend->space)) {
      return spelling_of(text, cell);
    }
  }
  if (grid->form == GRID_LIST) {
    return user_text_of(of_tile ? "1" : "0");
  }
  return user_text_of(of_tile ? "#" : ".");
}

/* Returns the first plain gap between two cells of a row, such as ", ". A gap with a comment or a
 * line break in it is passed over. */
static Phrase usual_gap(const MapText *text, const Grid *grid) {
  for (int i = 1; i < grid->count && grid->form == GRID_LIST; i++) {
    const int from = grid->cells[i - 1].offset + grid->cells[i - 1].length;
    const int length = grid->cells[i].offset - from;
    if (grid->cells[i].column > 0 && (int)strspn(text->rows + from, " ,;\"'") >= length) {
      return phrase("%.*s", length, text->rows + from);
    }
  }
  return phrase("%s", grid->form == GRID_LIST ? ", " : "");
}

static void respell_cells(const MapText *text, const Grid *grid, const TileMap *wanted,
                          Text *rows) {
  Legend legend;
  make_legend(&legend, grid, text->solid);
  const UserText spellings[] = {usual_spelling(text, grid, &legend, false),
                                usual_spelling(text, grid, &legend, true)};
  const Phrase gap = usual_gap(text, grid);
  int copied = 0;
  for (int i = 0; i < grid->count; i++) {
    const GridCell *cell = &grid->cells[i];
    const bool is_solid = tile_map_find(wanted, (MapCell){cell->row, cell->column}) != NO_TILE;
    const bool differs = is_solid != (meaning_of(&legend, cell->kind) == CELL_SOLID);
    const int end = cell->offset + cell->length;
    text_add_bytes(rows, text->rows + copied, (size_t)((differs ? cell->offset : end) - copied));
    text_add(rows, differs ? spellings[is_solid].text : "");
    copied = end;
    /* A short row grows as far as its last tile. */
    const bool ends_row = i + 1 == grid->count || cell[1].row != cell->row;
    for (int next = cell->column + 1, column = next; ends_row && column < wanted->columns;
         column++) {
      for (; next <= column && tile_map_find(wanted, (MapCell){cell->row, column}) != NO_TILE;
           next++) {
        text_addf(rows, "%s%s", gap.text, spellings[next == column].text);
      }
    }
  }
  text_add(rows, text->rows + copied);
}

bool map_respell(const MapText *text, const TileMap *wanted, Text *rows) {
  Grid grid;
  MapReading again = {0};
  Error error;
  Text respelled = {0};
  bool is_right = grid_parse(&grid, text->rows, &error);
  if (is_right) {
    MapText result = *text;
    respell_cells(text, &grid, wanted, &respelled);
    result.rows = text_string(&respelled);
    is_right = map_read(&result, &again, &error);
    again.map.cell_size = wanted->cell_size;
    is_right = is_right && tile_map_equal(&again.map, wanted);
  }
  text_add(rows, is_right ? respelled.data : "");
  free(again.map.tiles);
  text_free(&respelled);
  grid_free(&grid);
  return is_right;
}

static int compare_kinds(const void *a, const void *b) {
  const GridKind first = ((const GridCell *)a)->kind;
  const GridKind second = ((const GridCell *)b)->kind;
  return (first > second) - (first < second);
}

/* Returns the share of the cells that are of the three commonest kinds. It reorders the cells. */
static double share_of_commonest(Grid *grid) {
  int most[3] = {0};
  qsort(grid->cells, (size_t)grid->count, sizeof(GridCell), compare_kinds);
  for (int first = 0, end = 0; first < grid->count; first = end) {
    while (end < grid->count && grid->cells[end].kind == grid->cells[first].kind) {
      end++;
    }
    for (int i = 0, count = end - first; i < COUNT_OF(most); i++) {
      const int larger = int_max(count, most[i]);
      count = int_min(count, most[i]);
      most[i] = larger;
    }
  }
  return (double)(most[0] + most[1] + most[2]) / grid->count;
}

/* A level is mostly air and wall, so three kinds make up at least this share of its cells. In prose
 * they make up less than half. */
#define LEAST_COMMON_SHARE 0.7

bool map_recognise(const char *text) {
  Grid grid;
  Error error;
  const bool is_sound = grid_parse(&grid, text, &error);
  bool has_only_numbers = true;
  for (int i = 0; i < grid.count; i++) {
    has_only_numbers = has_only_numbers && grid_kind_is_number(grid.cells[i].kind);
  }
  const bool is_grid =
      grid.rows > 1 && ((grid.is_array && (!is_sound || grid.form == GRID_STRINGS)) ||
                        has_only_numbers || share_of_commonest(&grid) >= LEAST_COMMON_SHARE);
  grid_free(&grid);
  return is_grid;
}

bool map_check_not_foreign(const char *file_name, const char *bytes, Error *error) {
  const char *start = bytes + encoding_mark_size(bytes);
  start += strspn(start, " \t\r\n");
  if (*start != '<' && *start != '{' && !string_starts_with(start, "return {")) {
    return true;
  }
  if (strstr(start, "\"LDtk") != NULL || strstr(start, "\"layerInstances\"") != NULL) {
    return fail(error,
                "%s is in LDtk's own format, which hitstep does not read. In LDtk, turn on “Super "
                "simple export” in the project's settings, and save. Then open the .csv file of "
                "the IntGrid layer that has the walls, in the folder 'simplified'.",
                file_name);
  }
  return strstr(start, "tilewidth") == NULL ||
         fail(error,
              "%s is in Tiled's own format, which hitstep does not read. In Tiled, open the map, "
              "and choose File, “Export As…” and CSV. That gives a .csv file for each tile layer. "
              "Open the one that has the walls.",
              file_name);
}
