#include "session/wall_editor.h"

#include "base/number.h"
#include "view/prose/prose.h"

#include <math.h>

/* A new wall stands across the first body's way. Its thickness and its length are these shares of
 * that body's size. */
#define THICKNESS_SHARE 0.5
#define LENGTH_SHARE 3.0

static const Scene *shown_scene(const WallEditor *walls) {
  return transport_scene(walls->editor->transport);
}

void wall_editor_arm(WallEditor *walls, bool is_armed) {
  walls->is_armed = is_armed;
  if (is_armed) {
    notice_tell(walls->editor->notice, scene_has_map(shown_scene(walls))
                                           ? "Click or tap a cell to set or clear its tile."
                                           : "Click or tap where the new wall goes.");
  }
}

int wall_editor_wall_at(const WallEditor *walls, Vec point) {
  const Scene *scene = shown_scene(walls);
  const int wall = scene_next_wall(scene, rect(point.x, point.y, EPSILON, EPSILON), NO_WALL);
  return wall != NO_WALL && !scene_is_edge(scene, wall) ? wall : NO_WALL;
}

void wall_editor_touch(WallEditor *walls, int wall) {
  walls->document = wall != NO_WALL ? navigator_document(walls->editor->navigator) : NULL;
  walls->wall = wall;
  walls->rect = wall != NO_WALL ? scene_wall_rect(shown_scene(walls), wall) : (Rect){0};
}

int wall_editor_touched(const WallEditor *walls) {
  const Scene *scene = shown_scene(walls);
  const bool is_there = walls->document == navigator_document(walls->editor->navigator) &&
                        !scene_is_edge(scene, walls->wall) &&
                        rect_equal(scene_wall_rect(scene, walls->wall), walls->rect);
  return is_there ? walls->wall : NO_WALL;
}

/* Runs the edited scene, and takes ownership of it. A map stays at its frame, because the view
 * follows the body and would leave the place where the user is at work. */
static void run_edited(WallEditor *walls, Scene *scene) {
  transport_change(walls->editor->transport, scene,
                   scene_has_map(scene) ? CHANGE_IN_PLACE : CHANGE_BY_HAND);
  navigator_record_edit(walls->editor->navigator);
}

static void remove_wall(WallEditor *walls, int wall) {
  Scene *scene = scene_copy(shown_scene(walls));
  const Phrase name = term_wall(scene, wall);
  scene_remove_wall(scene, wall);
  run_edited(walls, scene);
  wall_editor_touch(walls, NO_WALL);
  notice_tell(walls->editor->notice,
              phrase("Removed %s. %s brings it back.", name.text,
                     navigator_control_name(walls->editor->navigator, "Ctrl+Z").text)
                  .text);
}

/* Sets the tile at the point. Returns its wall number, or NO_WALL after an error. */
static int add_tile(Scene *scene, Vec point, Error *error) {
  const MapCell cell = tile_map_cell_at(&scene->map, point);
  const Rect tile = tile_map_rect(&scene->map, cell);
  const bool is_in_grid = cell.row < scene->map.rows && cell.column < scene->map.columns;
  if (cell.row < 0 || cell.column < 0 ||
      !(is_in_grid || rect_has_point(scene_world(scene), point)) ||
      fmax(rect_end(tile, AXIS_X), rect_end(tile, AXIS_Y)) > MAX_SIDE) {
    fail(error, "that place is outside the map");
    return NO_WALL;
  }
  return tile_map_set(&scene->map, cell, true, error)
             ? scene->wall_count + tile_map_find(&scene->map, cell)
             : NO_WALL;
}

/* Adds a named wall around the point. Returns its wall number, or NO_WALL after an error. */
static int add_named_wall(Scene *scene, Vec point, Error *error) {
  if (scene->wall_count == MAX_WALLS) {
    fail(error, "a scene has at most %d walls", MAX_WALLS);
    return NO_WALL;
  }
  if (scene->solid_edges && !rect_has_point(scene_world(scene), point)) {
    fail(error, "that place is outside the world");
    return NO_WALL;
  }
  const Body *body = &scene->bodies[0];
  const bool falls = body->gravity != 0 && body->velocity.x == 0;
  const Axis way = falls ? AXIS_Y : vec_main_axis(body->velocity);
  Rect wall;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double share = axis == way ? THICKNESS_SHARE : LENGTH_SHARE;
    wall.size[axis] = number_clamp(round(share * body->rect.size[axis]), 1, MAX_SIDE);
    /* Adding 0 turns -0 into 0. */
    wall.pos[axis] =
        number_clamp(round(point.on[axis] - wall.size[axis] / 2), -MAX_COORDINATE, MAX_COORDINATE) +
        0.0;
  }
  int number = scene->wall_count + 1;
  while (scene_has_name(scene, phrase("wall %d", number).text)) {
    number++;
  }
  scene_add_wall(scene, phrase("wall %d", number).text, wall);
  return scene->wall_count - 1;
}

void wall_editor_place(WallEditor *walls, Vec point) {
  const Scene *shown = shown_scene(walls);
  const int tile = scene_has_map(shown)
                       ? tile_map_find(&shown->map, tile_map_cell_at(&shown->map, point))
                       : NO_TILE;
  walls->is_armed = false;
  if (tile != NO_TILE) {
    remove_wall(walls, shown->wall_count + tile);
    return;
  }
  Scene *scene = scene_copy(shown);
  Error error;
  const int wall =
      scene_has_map(scene) ? add_tile(scene, point, &error) : add_named_wall(scene, point, &error);
  if (wall == NO_WALL) {
    notice_tell(walls->editor->notice, phrase("No wall was added: %.400s.", error.text).text);
    scene_free(scene);
    return;
  }
  run_edited(walls, scene);
  wall_editor_touch(walls, wall);
  notice_tell(walls->editor->notice,
              phrase("Added %s. %s removes it.", term_wall(scene, wall).text,
                     navigator_control_name(walls->editor->navigator, "Delete").text)
                  .text);
}

void wall_editor_remove(WallEditor *walls) {
  const int wall = wall_editor_touched(walls);
  if (wall != NO_WALL) {
    remove_wall(walls, wall);
  } else {
    notice_tell(walls->editor->notice, "First click or tap the wall that you want to remove.");
  }
}
