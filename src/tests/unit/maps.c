/* These tests cover reading tile maps, and what a map is to the simulation. */
#include "tests/unit/support.h"

#include "formats/bookmark.h"
#include "formats/link.h"
#include "formats/scene_file.h"
#include "sim/frame.h"
#include "sim/method_table.h"

/* Reads a scene's file or a bare grid. Its warnings are appended to `warnings`, if that is given.
 */
static Scene *read_file(const char *text, GridOptions grid, Text *warnings, Error *error) {
  Text bytes = {0};
  text_add(&bytes, text);
  Scene *scene = scene_from_file("t", &bytes, &(MapSupply){NULL, "", grid, warnings}, error);
  text_free(&bytes);
  return scene;
}

/* Checks that the text reads as these rows, in which '#' is a tile and '.' an empty cell. */
static void assert_rows(const char *text, const char *expected) {
  Error error;
  Text rows = {0};
  Scene *scene = read_file(text, (GridOptions){0}, NULL, &error);
  check(scene != NULL, "%s\n%s", error.text, text);
  map_write(&scene->map, &rows);
  check(string_equal(text_string(&rows), expected), "%s\nreads as\n%s\nand not as\n%s", text,
        text_string(&rows), expected);
  text_free(&rows);
  scene_free(scene);
}

static void assert_refused(const char *text, const char *words) {
  Error error;
  check(read_file(text, (GridOptions){0}, NULL, &error) == NULL, "this opens:\n%s", text);
  assert_contains(error.text, words);
}

/* Checks that the text opens with a warning that has these words, or with none if they are "". */
static void assert_warns(const char *text, const char *words) {
  Error error;
  Text warnings = {0};
  Scene *scene = read_file(text, (GridOptions){0}, &warnings, &error);
  check(scene != NULL, "%s", error.text);
  assert_contains(text_string(&warnings), words);
  assert_int_equal(warnings.length == 0, words[0] == '\0');
  text_free(&warnings);
  scene_free(scene);
}

TEST(a_map_gives_a_wall_for_each_tile_after_the_named_walls_and_starts_a_body_at_its_mark) {
  Scene *scene = scene_of("[scene]\ntile = 16, 8\n[walls]\nlid = 0, 0, 5, 1\n"
                          "[map]\n#.;\n.P\n####\n");
  assert_near(scene->size.x, 64);
  assert_near(scene->size.y, 24);
  assert_int_equal(scene_solid_count(scene), 1 + 6 + 4);
  assert_string_equal(scene_wall_name(scene, 0).text, "lid");
  assert_string_equal(scene_wall_name(scene, 2).text, "tile [0][2]");
  assert_true(rect_equal(scene_wall_rect(scene, 2), rect(32, 0, 16, 8)));
  assert_true(rect_equal(scene_wall_rect(scene, 3), rect(0, 16, 16, 8)));
  assert_true(rect_equal(scene->bodies[0].rect, rect(21, 10, 6, 6)));
  scene_free(scene);
  scene = scene_of("[scene]\nsize = 500, 300\n[body]\nrect = 1, 2, 3, 4\n[map]\n.P#\n");
  assert_near(scene->size.x, 500);
  assert_true(rect_equal(scene->bodies[0].rect, rect(1, 2, 3, 4)));
  assert_true(rect_equal(scene_wall_rect(scene, 0), rect(64, 0, 32, 32)));
  scene_free(scene);
}

TEST(zero_is_empty_only_without_minus_one_and_solid_lists_the_kinds) {
  assert_rows("1,0\n0,2\n", "#.\n.#\n");
  assert_rows("1,0\n-1,2\n", "##\n.#\n");
  assert_rows("[scene]\nsolid = 1, 4-6\n[map]\n1 2 3\n4 6 7\n", "#..\n##.\n");
  assert_rows("[scene]\nsolid = #X  # No coins.\n[map]\n#oX\n;H.\n", "#.#\n...\n");
  assert_rows("[scene]\nsolid = P\n[map]\nP#@\n", "#..\n");
  /* Tiled writes a flipped tile with its high bits set, and that number may be negative. */
  assert_rows("[scene]\nsolid = 3\n[map]\n2147483651,-1,-2147483645,4\n", "#.#.\n");
  assert_warns("[map]\n#..\n#o#\n", "t:3: warning: the map has the kinds '#', 'o'");
  assert_warns("[map]\n#..\n#o#\n", "'solid = #'");
  assert_warns("[scene]\nsolid = 5\n[map]\n1,0\n", "no cell is of a kind that 'solid' lists");
  assert_warns("[map]\n#P \n#.0\n", "");
}

TEST(a_mistake_in_a_map_is_named_with_its_line) {
  assert_refused("[map]\n#.#\ntile = 16\n", "t:3: every line under [map] is a row");
  assert_refused("[map]\n\"#.#\",\n\"#.#\n", "t:3: the quote");
  assert_refused("[map]\n1 1 1 1\n1     1\n", "t:3: this row is short");
  assert_refused("[map]\n", "has no rows");
  assert_refused("[map]\n##\n##\n", "no empty cell");
  assert_refused("[scene]\ntile = 0\n[map]\n#.\n", "t:2:");
  assert_refused("[scene]\ntile = 8\n[body]\nrect = 1, 1, 1, 1\n", "no [map]");
  assert_refused("[scene]\nmap = a.csv\n[map]\n#.\n", "either");
  assert_refused("[body]\nrect = 40, 40, 8, 8\n[walls]\n#####\n#...#\n#####\n", "[map]");
}

TEST(a_map_has_up_to_twenty_thousand_tiles) {
  enum { COLUMNS = 200 };
  Text text = {0};
  Error error;
  text_add(&text, "[scene]\ntile = 8\n[map]\nP\n");
  for (int i = 1; i <= MAX_TILES; i++) {
    text_add(&text, i % COLUMNS == 0 ? "#\n" : "#");
  }
  Scene *scene = scene_of(text.data);
  assert_int_equal(scene->map.tile_count, 20000);
  assert_false(tile_map_set(&scene->map, (MapCell){0, 5}, true, &error));
  scene_free(scene);
  text_add(&text, "#\n");
  assert_refused(text.data, "20000");
  text_free(&text);
}

/* A Spelling is one way in which people and programs write a grid. */
typedef struct {
  const char *start, *row_start, *solid, *empty, *gap, *row_end, *end;
} Spelling;

static const Spelling SPELLINGS[] = {
    {"", "", "#", ".", "", "", ""},
    {"", "", "#", " ", "", "", ""},
    {"", "", "X", ".", "", "  ", ""},
    {"", "", "█", ".", "", "", ""},
    {"", "", ";", ".", "", "", ""},
    {"", "", "1", "0", "", "", ""},
    {"", "", "1", "0", ",", "", ""},
    {"", "", "17", "0", ",", ",", ""},
    {"", "", "0", "-1", ",", "", ""},
    {"", "", "1", "0", ";", "", ""},
    {"", "", "1", "", ";", "", ""},
    {"", "", "1", "0", " ", "", ""},
    {"", "", "12", " 0", " ", "", ""},
    {"", "", "1", "0", "\t", "", ""},
    {"", "", "\"1\"", "\"0\"", ",", "", ""},
    {"", "\"", "#", ".", "", "\",", ""},
    {"", "{", "1", "0", ", ", "},", ""},
    {"const char *map[] = {\n", "  \"", "#", " ", "", "\", // a row", "};\n"},
    {"char map[H][W + 1] =\n{\n", "\"", "#", ".", "", "\",", "};\n"},
    {"const char *map =\n", "\"", "#", ".", "", "\\n\"", ";\n"},
    {"static const int level[ROWS][COLS] = { /* 1 is a wall. */\n", "\t{ ", "1", "0", ", ", " },",
     "};\n"},
    {"uint8_t map[] = {\n", "", "0x01", "0x00", ", ", ",", "};\n"},
    {"char map[9][9] = {\n", "{", "'#'", "' '", ",", "},", "};\n"},
    {"level = [\n", "[", "1", "0", ", ", "],", "]\n"},
    {"", "map += \"", "#", ".", "", "\";", ""},
};

enum { MOST_SIDE = 9 };

/* Writes a random map, which has a tile at both ends of each row, in the usual way to `plain` and
 * in that spelling to `spelled`. */
static void spell_random_map(Random *random, const Spelling *spelling, Text *plain, Text *spelled) {
  const int rows = random_int(random, 3, MOST_SIDE);
  const int columns = random_int(random, 4, MOST_SIDE);
  const char *indentation = (const char *[]){"", "    ", "\t"}[random_int(random, 0, 2)];
  const char *line_end = random_int(random, 0, 1) ? "\n" : "\r\n";
  text_addf(spelled, "%s%s", random_int(random, 0, 1) ? "" : line_end, spelling->start);
  for (int row = 0; row < rows; row++) {
    text_addf(spelled, "%s%s", indentation, spelling->row_start);
    for (int column = 0; column < columns; column++) {
      const bool is_rim = row == 0 || column == 0 || column + 1 == columns;
      const bool is_solid = is_rim || ((row > 1 || column > 1) && random_int(random, 0, 2) == 0);
      text_add(plain, is_solid ? "#" : ".");
      text_addf(spelled, "%s%s", column > 0 ? spelling->gap : "",
                is_solid ? spelling->solid : spelling->empty);
    }
    text_add(plain, "\n");
    text_addf(spelled, "%s%s", spelling->row_end, line_end);
  }
  text_addf(spelled, "%s%s", spelling->end, random_int(random, 0, 1) ? "" : line_end);
}

TEST(every_ordinary_spelling_of_a_map_reads_the_same_alone_and_in_a_scene) {
  Random random = {34};
  for (int i = 0; i < 40 * COUNT_OF(SPELLINGS); i++) {
    Text plain = {0};
    Text spelled = {0};
    Text scene = {0};
    spell_random_map(&random, &SPELLINGS[i % COUNT_OF(SPELLINGS)], &plain, &spelled);
    assert_rows(spelled.data, plain.data);
    text_addf(&scene, "%s[scene]\ntile = 16\n\n[map]\n%s%s", i % 3 == 0 ? "\xEF\xBB\xBF" : "",
              spelled.data, i % 2 == 0 ? "[body]\nvelocity = 3, 0\n" : "");
    assert_rows(scene.data, plain.data);
    text_free(&plain);
    text_free(&spelled);
    text_free(&scene);
  }
}

TEST(ragged_rows_are_filled_with_empty_cells) {
  assert_rows("[map]\n  ####\n  #\n\n   .#\n", "####\n#...\n....\n..#.\n");
  assert_rows("1,1,1\n1\n0,1\n", "###\n#..\n.#.\n");
}

/* Returns a random scene that also has a random map. */
static Scene *random_level(Random *random) {
  Scene *scene = random_scene(random);
  Error error;
  const double unit = random_int(random, 0, 2) == 0 ? 0.1 : 1;
  const Vec size = vec(random_int(random, 8, 30) + 3 * unit, random_int(random, 8, 30));
  scene->map = (TileMap){size, (int)(150 / size.y), (int)(200 / size.x), NULL, 0};
  for (int left = random_int(random, 0, scene->map.rows * scene->map.columns / 3); left > 0;
       left--) {
    const MapCell cell = {random_int(random, 0, scene->map.rows - 1),
                          random_int(random, 0, scene->map.columns - 1)};
    assert_true(tile_map_set(&scene->map, cell, true, &error));
  }
  scene->numbers = random_int(random, 0, 3) == 0 ? NUMBERS_INT : NUMBERS_EXACT;
  return scene;
}

/* Returns a copy in which each tile has become a named wall. */
static Scene *with_named_tiles(const Scene *level) {
  Scene *scene = scene_copy(level);
  for (int i = 0; i < level->map.tile_count; i++) {
    scene_add_wall(scene, phrase("t%d", i).text, tile_map_rect(&level->map, level->map.tiles[i]));
  }
  free(scene->map.tiles);
  scene->map = (TileMap){0};
  return scene;
}

static void assert_same_runs(Scene *level, Scene *named, const char *method) {
  Run runs[2];
  run_with_method(&runs[0], level, method);
  run_with_method(&runs[1], named, method);
  BodyFrame frames[] = {frame_first(&runs[0], 0), frame_first(&runs[1], 0)};
  for (int frame = 1; frame <= 40; frame++) {
    for (int i = 0; i < COUNT_OF(frames); i++) {
      frames[i] = frame_next(&runs[i], 0, frame, &frames[i], NULL);
    }
    const Hit *hits[] = {frame_first_hit(&frames[0]), frame_first_hit(&frames[1])};
    check(rect_equal(frames[0].rect, frames[1].rect) && (hits[0] == NULL) == (hits[1] == NULL),
          "%s differs in frame %d", method, frame);
    if (hits[0] != NULL) {
      assert_int_equal(hits[0]->wall, hits[1]->wall);
      assert_near(hits[0]->depth, hits[1]->depth);
    }
  }
}

TEST(a_map_runs_like_the_same_walls_with_names) {
  Random random = {7};
  for (int i = 0; i < 60; i++) {
    Scene *level = random_level(&random);
    Scene *named = with_named_tiles(level);
    for (int method = 0; method < METHOD_COUNT; method++) {
      assert_same_runs(level, named, METHODS[method].name);
    }
    scene_free(level);
    scene_free(named);
  }
}

TEST(a_picture_and_a_link_hold_a_map_as_rows) {
  Random random = {8};
  for (int i = 0; i < 100; i++) {
    Moment moment = moment_of_scene(random_level(&random), "level");
    Moment again[2];
    Text texts[2] = {0};
    Link link;
    Error error;
    bookmark_write(&moment, &texts[0]);
    link_write(&moment, &texts[1]);
    check(bookmark_read("t", texts[0].data, texts[0].length, &again[0], &error) &&
              link_read(&link, texts[1].data, &error) && link_moment(&link, &again[1], &error),
          "%s\n%s", error.text, texts[0].data);
    assert_null(strstr(texts[0].data, "tile ["));
    for (int way = 0; way < COUNT_OF(again); way++) {
      assert_true(tile_map_equal(&again[way].scene->map, &moment.scene->map));
      assert_true(scene_equal(again[way].scene, moment.scene));
      moment_free(&again[way]);
      text_free(&texts[way]);
    }
    link_free(&link);
    moment_free(&moment);
  }
}

TEST(in_the_room_only_the_pushed_box_fits_into_the_passage) {
  Player *player = player_of("room", "frame=highlight");
  const Hit *hit = &player_snapshot(player)->panes[0].bodies[0].now.hits[AXIS_X];
  assert_string_equal(scene_wall_name(player_snapshot(player)->scene, hit->wall).text,
                      "tile [7][8]");
  player_free(player);
  /* The passage starts at x = 256. Moving back leaves the box 1 px above the floor. */
  assert_true(rect_equal(body_frame_of("room", "frame=60").rect, rect(229, 255, 24, 32)));
  assert_true(
      rect_equal(body_frame_of("room", "frame=60; left=push").rect, rect(344, 256, 24, 32)));
}
