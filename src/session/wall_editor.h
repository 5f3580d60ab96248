/* Adds walls to the scene on screen, and removes them. In a scene with a map, it sets and clears
 * tiles instead. Each such edit is one change, which can be undone. Points are in px of the world.
 */
#pragma once

#include "session/editor.h"

/* A WallEditor starts out zeroed, except for `editor`, which is borrowed. */
typedef struct {
  Editor *editor;
  bool is_armed; /* The user has asked for a new wall, and her next click in a pane places it. */
  /* She last touched the wall with this number and rectangle, in this scene or slide. The document
   * is only compared, and may have been freed. */
  const Document *document;
  int wall;
  Rect rect;
} WallEditor;

/* Sets whether the next click in a pane places a wall, and tells the user if so. */
void wall_editor_arm(WallEditor *walls, bool is_armed);

/* Returns the number of the named wall or the tile that has the point, or NO_WALL. */
int wall_editor_wall_at(const WallEditor *walls, Vec point);

/* Notes that the user has touched the named wall or the tile with this number, or else NO_WALL. */
void wall_editor_touch(WallEditor *walls, int wall);

/* Returns the number of the wall that the user last touched, or NO_WALL if the scene on screen does
 * not have that wall. */
int wall_editor_touched(const WallEditor *walls);

/* Adds a wall around the point, which then counts as touched. In a map, it sets the tile there, or
 * clears it if it is set. If that is impossible, it tells the user why. */
void wall_editor_place(WallEditor *walls, Vec point);

/* Removes the wall that the user last touched, or tells her that there is none. */
void wall_editor_remove(WallEditor *walls);
