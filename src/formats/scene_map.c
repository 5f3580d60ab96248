#include "formats/scene_map.h"

#include "base/number.h"
#include "formats/syntax/decode.h"
#include "formats/syntax/quantity.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A tile has sides of this many px unless the scene says otherwise. */
#define USUAL_TILE 32.0
/* A body that the map starts has this share of a tile's shorter side as its width and height. */
#define BODY_SHARE 0.75
/* Such a body moves to the right by this share of the tile's shorter side in each frame, which is 7
 * px for a usual tile. A tile is no whole number of such moves, so most hits have both a depth and
 * a gap. */
#define SPEED_SHARE (7 / USUAL_TILE)

Vocabulary scene_map_keys(void) {
  static const char *const keys[] = {"tile", "solid", "map"};
  return VOCABULARY_OF(keys);
}

bool scene_map_read_tile(const char *text, Vec *size, Error *error) {
  static const Quantity sides = {"tile", NULL, MEASURE_LENGTH, 1, 2, 1, MAX_SIDE, false};
  const int count = quantity_read(&sides, text, 1, size->on, error);
  if (count == 1) {
    size->y = size->x;
  }
  return count > 0;
}

Phrase scene_map_tile_text(Vec size) {
  return size.x == size.y ? phrase("%s", EXACT(size.x))
                          : phrase("%s, %s", EXACT(size.x), EXACT(size.y));
}

static const IniItem *scene_key(const Ini *ini, const char *key) {
  return ini_find_item(ini, ini_find_section(ini, "scene"), key);
}

/* Returns whether the text starts with a word, and so is a comment and no list of kinds. */
static bool starts_with_word(const char *text) {
  text += strspn(text, " ");
  return is_letter(text[0]) && text[1] >= 'a' && text[1] <= 'z';
}

/* Returns the value of the key `solid`. The commonest solid kind is '#', so here that starts a
 * comment only after the first kind, and only if a word follows it. */
static UserText solid_list(const IniItem *item) {
  Text list = {0};
  text_add(&list, item->value);
  if (item->comment_mark != '\0') {
    text_addf(&list, " %c%s", item->comment_mark, item->comment);
  }
  const char *first = list.data + strspn(list.data, " ");
  for (size_t i = strlen(item->value); i < list.length; i++) {
    const char *at = list.data + i;
    if (at > first && at[-1] == ' ' && (*at == '#' || *at == ';') && starts_with_word(at + 1)) {
      list.data[i] = '\0';
      break;
    }
  }
  const UserText value = user_text_of(first);
  text_free(&list);
  return value;
}

MapText scene_map_text(const Ini *ini, UserText *solid) {
  const int section = ini_find_section(ini, "map");
  const IniItem *item = scene_key(ini, "solid");
  MapText text = {.file_name = ini->file_name};
  if (section >= 0) {
    text.first_line = ini->items[section].line + 1;
    text.rows = ini->items[section].rows;
  }
  if (item != NULL) {
    *solid = solid_list(item);
    text.solid = solid->text;
  }
  return text;
}

/* Refuses a key that stands among the rows, where it would silently become a row of tiles. */
static bool check_no_key(const MapText *text, Error *error) {
  int line = text->first_line;
  for (const char *at = text->rows; *at != '\0'; line++) {
    at += strspn(at, " ");
    const size_t length = strcspn(at, " =:\n");
    const char *mark = at + length + strspn(at + length, " ");
    const Phrase key = phrase("%.*s", (int)length, at);
    if ((*mark == '=' || *mark == ':') && !string_equal(key.text, "map") &&
        vocabulary_find(scene_map_keys(), key.text) >= 0) {
      fail(error, "every line under [map] is a row; '%s' belongs under [scene]", key.text);
      return blame_line(error, text->file_name, line);
    }
    at += strcspn(at, "\n");
    at += *at == '\n';
  }
  return true;
}

static void warn(const MapSupply *supply, const char *file_name, int line, const char *cause) {
  if (supply->warnings != NULL) {
    text_addf(supply->warnings, "%s:%d: warning: %s\n", file_name, line, cause);
  }
}

/* Reads the rows into the scene, with tiles of this size. The world gets the map's size. */
static bool take_map(const MapText *text, Vec tile, const MapSupply *supply, Scene *scene,
                     MapReading *reading, Error *error) {
  if (!check_no_key(text, error) || !map_read(text, reading, error)) {
    return false;
  }
  scene->map = reading->map;
  scene->map.cell_size = tile;
  scene->size = tile_map_size(&scene->map);
  if (reading->warning.text[0] != '\0') {
    warn(supply, text->file_name, reading->warning_line, reading->warning.text);
  }
  if (vec_larger_component(scene->size) > MAX_SIDE) {
    fail(error, "the map is %s by %s px; the limit for a side is %d", EXACT(scene->size.x),
         EXACT(scene->size.y), MAX_SIDE);
    return blame_line(error, text->file_name, text->first_line);
  }
  return true;
}

/* Sets *rows to the plain text of the file that the key `map` names. */
static bool decode_map_file(const MapSupply *supply, Text *rows, Error *error) {
  if (supply->file == NULL) {
    return fail(error, "only a scene's own file can name a map's file; put the rows under [map]");
  }
  if (!map_check_not_foreign(supply->file_name, text_string(supply->file), error)) {
    return false;
  }
  if (!decode_text(text_string(supply->file), supply->file->length, rows)) {
    return fail(error, "%s is not plain text", supply->file_name);
  }
  return !ini_has_section(text_string(rows)) ||
         fail(error, "%s has sections, as a scene does; a map's file has only rows",
              supply->file_name);
}

/* Checks that the map's keys and its section fit together, and reads the tile's size. */
static bool read_map_keys(const Ini *ini, const MapText *text, Vec *tile, Error *error) {
  const IniItem *file = scene_key(ini, "map");
  const IniItem *size = scene_key(ini, "tile");
  const IniItem *solid = scene_key(ini, "solid");
  const IniItem *needy = size != NULL ? size : solid;
  if (file != NULL && text->rows != NULL) {
    fail(error, "the scene has rows under [map] already; keep either those or this file");
    return ini_blame(ini, file->line, error);
  }
  if (file == NULL && text->rows == NULL && needy != NULL) {
    fail(error, "'%s' is about a map, but the scene has no [map] and no 'map = FILE'", needy->key);
    return ini_blame(ini, needy->line, error);
  }
  if (solid != NULL && string_equal(text->solid, "")) {
    fail(error, "'solid' needs the kinds that are solid, as in 'solid = #X' or 'solid = 1, 4-7'");
    return ini_blame(ini, solid->line, error);
  }
  return size == NULL || scene_map_read_tile(size->value, tile, error) ||
         ini_blame(ini, size->line, error);
}

/* Returns whether a [body] section gives its own `rect`, so that the map's marks may go unused. */
static bool places_own_body(const Ini *ini) {
  return ini_find_item(ini, ini_find_section(ini, "body"), "rect") != NULL;
}

bool scene_map_read(const Ini *ini, const MapSupply *supply, Scene *scene, MapReading *reading,
                    Error *error) {
  UserText solid;
  MapText text = scene_map_text(ini, &solid);
  const IniItem *file = scene_key(ini, "map");
  const Vec size = scene->size;
  Vec tile = vec(USUAL_TILE, USUAL_TILE);
  Text rows = {0};
  *reading = (MapReading){0};
  bool read = read_map_keys(ini, &text, &tile, error);
  if (read && file != NULL) {
    read = decode_map_file(supply, &rows, error) || ini_blame(ini, file->line, error);
    text = (MapText){supply->file_name, 1, text_string(&rows), text.solid};
  }
  read = read && (text.rows == NULL || take_map(&text, tile, supply, scene, reading, error));
  if (read && reading->start_count > 1 && places_own_body(ini)) {
    warn(supply, text.file_name, reading->start_line,
         "P and @ mark where a body starts, and count as empty; if they are tiles, list them in "
         "'solid'");
  }
  if (scene_key(ini, "size") != NULL) {
    scene->size = size;
  }
  text_free(&rows);
  return read;
}

bool scene_map_read_grid(const char *file_name, const char *rows, const MapSupply *supply,
                         Scene *scene, MapReading *reading, Error *error) {
  const MapText text = {file_name, 1, rows, supply->grid.solid};
  Vec tile = vec(USUAL_TILE, USUAL_TILE);
  return (supply->grid.tile == NULL || scene_map_read_tile(supply->grid.tile, &tile, error)) &&
         take_map(&text, tile, supply, scene, reading, error);
}

static double shorter_side(const TileMap *map) {
  return fmin(map->cell_size.x, map->cell_size.y);
}

/* Returns the rectangle of a body that stands on the bottom of the cell, in its middle. */
static Rect body_in(const TileMap *map, MapCell cell) {
  const Rect room = tile_map_rect(map, cell);
  const double side = fmax(1, floor(BODY_SHARE * shorter_side(map)));
  return rect(room.x + floor((room.w - side) / 2), rect_end(room, AXIS_Y) - side, side, side);
}

static bool is_free(const Scene *scene, Rect box) {
  bool is_clear = rect_contains(scene_world(scene), box) && !scene_meets_wall(scene, box);
  for (int i = 0; i < scene->body_count; i++) {
    is_clear = is_clear && !rect_meets(box, scene->bodies[i].rect);
  }
  return is_clear;
}

/* Returns a free place near the map's middle, or a zeroed Rect if there is none. */
static Rect free_place(const Scene *scene) {
  const TileMap *map = &scene->map;
  const MapCell middle = {map->rows / 2, map->columns / 2};
  for (int ring = 0; ring <= int_max(middle.row, middle.column); ring++) {
    for (int row = int_min(middle.row + ring, map->rows - 1); row >= int_max(0, middle.row - ring);
         row--) {
      /* Between a ring's top and bottom rows, only its two ends belong to it. */
      const int stride = abs(row - middle.row) == ring ? 1 : 2 * ring;
      for (int column = middle.column - ring; column <= middle.column + ring; column += stride) {
        if (column >= 0 && column < map->columns &&
            is_free(scene, body_in(map, (MapCell){row, column}))) {
          return body_in(map, (MapCell){row, column});
        }
      }
    }
  }
  return (Rect){0};
}

/* Adds a body that moves to the right, and has a name that no wall has. */
static void add_body(Scene *scene) {
  UserText name;
  int number = scene->body_count;
  do {
    number++;
    name = user_text_of(number == 1 ? "player" : phrase("player %d", number).text);
  } while (scene_has_name(scene, name.text));
  const double speed = number_clamp(round(SPEED_SHARE * shorter_side(&scene->map)), 1, MAX_MOVE);
  scene->bodies[scene->body_count++] = (Body){name, .velocity = vec(speed, 0)};
}

bool scene_map_start_bodies(Scene *scene, const MapReading *reading, Error *error) {
  if (scene->body_count == 0 && reading->start_count > MAX_BODIES) {
    return fail(error,
                "P and @ mark where %d bodies start, and the limit is %d; if they are tiles, list "
                "them in 'solid'",
                reading->start_count, MAX_BODIES);
  }
  for (int left = scene->body_count == 0 ? int_max(1, reading->start_count) : 0; left > 0; left--) {
    add_body(scene);
  }
  int marks_used = 0;
  for (Body *body = scene->bodies; body < scene->bodies + scene->body_count; body++) {
    if (body->rect.w > 0) {
      continue;
    }
    body->rect = marks_used < reading->start_count
                     ? body_in(&scene->map, reading->starts[marks_used++])
                     : free_place(scene);
    if (body->rect.w == 0) {
      return fail(error, "the map has no empty cell to start a body in; an empty cell is '.', a "
                         "space, 0 or -1, or any kind that 'solid' does not list");
    }
    if (!scene_check_start(scene, body->name.text, body->rect, error)) {
      return false;
    }
  }
  return true;
}
