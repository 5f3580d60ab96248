/* A scene holds everything that the simulation depends on: a rectangular world, the walls that
 * stand still in it, the bodies (boxes) that move through it, and the frame rate. The screen is
 * split into two panes, left and right. Each pane simulates the same scene with its own collision
 * method, and that simulation is called a run.
 *
 * Scene files, command-line options, lecture slides and keys all set these same fields. Lengths are
 * in px of the world, whose top-left corner is 0, 0, and y points down. Frame 0 is the scene as
 * written. Where the panes have different frame rates, the frame numbers here count the frames of
 * the faster pane. */
#pragma once

#include "base/text.h"
#include "sim/collision.h"
#include "sim/tile_map.h"

#include <stddef.h>
#include <stdint.h>

/* These are the limits of what a scene may hold. */
enum {
  MAX_WALLS = 1000, /* Only the named walls count toward this limit, and no tiles or edges. */
  MAX_BODIES = 8,
  MAX_SPEEDS = 9,          /* A scene offers at most one speed for each of the keys 1 to 9. */
  MAX_COORDINATE = 100000, /* The x and y of a wall or a start lie within this many px of 0. */
  MAX_SIDE = 100000,       /* No wall, body or world is wider or higher than this many px. */
  /* A method is asked to move a body at most this many px on each axis in one frame. Its response
   * to a hit may take the body further. The same number limits the velocity, speed and gravity that
   * a user may give. */
  MAX_MOVE = 1000,
  MAX_FPS = 1000,
  MAX_SECONDS = 10,     /* Neither a lag nor max_dt may be longer than this. */
  MAX_FRAMES = 1000000, /* No frame has a higher number than this. */
};

enum {
  EDGE_COUNT = 4, /* The world has a left, a right, a top and a bottom edge. */
  PANE_COUNT = 2, /* Pane 0 is the left one, and pane 1 the right one. */
  NO_WALL = -1,   /* A wall's number has this value where there is no wall. */
  NO_FRAME = -1,  /* A frame's number has this value where there is no frame. */
  MAX_SOLIDS = MAX_WALLS + MAX_TILES + EDGE_COUNT, /* scene_solid_count gives no more than this. */
};

/* HIGHLIGHT_FRAME can stand for the number of the frame to show. It asks for the scene's highlight,
 * or for the first event if the scene has none. An event is a frame worth stopping at, as when a
 * body newly hits a wall or passes through one. A body that merely rests on a floor makes none. */
enum { HIGHLIGHT_FRAME = -2 };

/* A camera is the rectangle of the world that a pane shows. If one is set, its width and height are
 * at least MIN_CAMERA px, and none of its four numbers is further from 0 than MAX_CAMERA px. */
#define MIN_CAMERA 0.001
#define MAX_CAMERA 1e7

/* Returns the word for a pane in scene files, options and CSV output. */
static inline const char *pane_name(int pane) {
  return pane == 0 ? "left" : "right";
}

/* A Method is a way to move a body among walls. sim/method_table.h defines it. */
typedef struct Method Method;

/* A Run is a scene that has been prepared for one pane to simulate. sim/run.h defines it. */
typedef struct Run Run;

/* OnHit says what a hit on one axis does to a body's velocity on that axis. */
typedef enum {
  ON_HIT_KEEP,   /* The velocity stays as it is. */
  ON_HIT_STOP,   /* The velocity becomes 0. */
  ON_HIT_BOUNCE, /* The velocity is reversed. */
} OnHit;

/* Numbers says how positions and sizes are stored. */
typedef enum {
  NUMBERS_EXACT, /* Rectangles keep their fractions. */
  /* A rectangle's four numbers lose their fractions, toward 0, as in an SDL_Rect. Velocities keep
   * theirs. */
  NUMBERS_INT,
} Numbers;

/* A View is one of the four ways to show a run. */
typedef enum {
  VIEW_SCENE,   /* The pane shows the world, with its walls and bodies. */
  VIEW_CODE,    /* The pane shows the method's source code as well as the body. */
  VIEW_CHART,   /* A chart shows the gap between body and wall that each speed leaves. */
  VIEW_OVERLAP, /* The pane works through the four comparisons of the overlap test. */
} View;

/* A Body is a box that moves. Bodies ignore each other. Below, "per frame" means per frame at the
 * scene's `written_fps`. */
typedef struct {
  UserText name;
  Rect rect;      /* The body starts in this rectangle. */
  Vec velocity;   /* The body starts with this velocity, in px per frame. */
  double gravity; /* A frame of the usual length adds this much to velocity.y. */
  /* While the user drives the body with the arrow keys, Up gives it this speed, in px per frame.
   * With 0, a body that has gravity jumps three times its own height, and one that has none goes up
   * as fast as the other arrows move it. */
  double jump;
  OnHit on_hit[AXIS_COUNT];
} Body;

/* A Lag makes one frame last `seconds` instead of 1 / fps, as when a game stutters. */
typedef struct {
  int frame;
  double seconds;
} Lag;

/* The user can drive the first body with the arrow keys. A HeldKeys says which of them are held
 * from `frame` on, until the next HeldKeys. */
typedef struct {
  int frame;
  Direction held[AXIS_COUNT]; /* Left and Up are DIRECTION_MINUS. No key is DIRECTION_NONE. */
} HeldKeys;

/* Speeds lists the speeds that the user can choose from, in px per frame. */
typedef struct {
  double values[MAX_SPEEDS];
  int count;
} Speeds;

/* PaneSettings lets one pane override some of the scene's settings. Each value counts only if its
 * has_ flag is true. A new value also needs a row in the table in formats/settings.c. */
typedef struct {
  bool has_fps, has_max_dt, has_on_hit, has_numbers;
  double fps, max_dt;
  OnHit on_hit[AXIS_COUNT]; /* The pane gives this on_hit to every body. */
  Numbers numbers;
} PaneSettings;

/* A Scene owns its arrays and its map's tiles, but not its methods. If you add a
 * field that changes how a body moves, add it to run_fingerprint too. */
typedef struct {
  UserText title, caption;
  /* Where a pane's method is a student's file that has not been loaded (METHOD_NAMED_FILE), this
   * holds the file's path as the user wrote it. */
  UserText named_files[PANE_COUNT];
  bool solid_edges; /* The world's edges act as walls. If false, bodies can leave the world. */
  Vec size;         /* The world is size.x wide and size.y high. */
  Speeds speeds;    /* The scene's file offers these speeds. The list may be empty. */
  /* The run ends at this frame. With NO_FRAME, it ends when every body has come to rest or left the
   * world for good. */
  int frames;
  double fps; /* Each pane runs this many frames a second, unless it has a rate of its own. */
  /* The bodies' velocities and gravity are given for frames of this rate. If `fps` differs, they
   * are converted so that they stay the same per second. */
  double written_fps;
  /* The user has chosen this speed for the first body, in px per frame at `fps`. All starting
   * velocities are scaled so that the first body's larger component has this size. With 0, they
   * stay as written. A first body that starts at rest gets the speed alone: downward if it has
   * gravity, and otherwise to the right. */
  double speed;
  double max_dt; /* No frame counts as longer than this many seconds. 0 means no limit. */
  Numbers numbers;
  const Method *methods[PANE_COUNT];
  PaneSettings panes[PANE_COUNT];
  /* The picture writes walls and positions as a student's code does, such as walls[1].y. */
  bool has_code_names;
  View view;   /* The scene opens in this view. */
  Rect camera; /* By default, a pane shows this part of the world. A width of 0 means all of it. */
  /* The highlight is the frame that answers the caption's question, or NO_FRAME. Read it through
   * scene_highlight, which knows whether it still applies. */
  int highlight;
  /* The highlight applies only while run_fingerprint gives this value for the scene. */
  uint64_t highlighted_run;
  Body bodies[MAX_BODIES];
  Rect *walls;          /* These walls have names. The tiles and the edges are not among them. */
  UserText *wall_names; /* walls[i] is called wall_names[i]. */
  TileMap map;          /* Each of the map's tiles is a wall too. A scene may have no map. */
  Lag *lags;            /* The lags are sorted by frame. */
  HeldKeys *drive;      /* These keys drive the first body. They are sorted by frame. */
  int body_count, wall_count, lag_count, drive_count;
} Scene;

/* Returns a new scene with a world of 640 by 480 px, solid edges and 60 frames a second. It has no
 * methods, bodies or walls yet. Release it with scene_free. */
Scene *scene_new(void);

/* Returns a copy that has its own walls, lags and keys. Release it with scene_free. */
Scene *scene_copy(const Scene *scene);

/* Frees the scene and its arrays. NULL is allowed. */
void scene_free(const Scene *scene);

/* Sets the scene's `fps`, and converts its chosen `speed` so that it stays the same in px per
 * second, up to MAX_MOVE px per frame. */
void scene_set_fps(Scene *scene, double fps);

/* Gives every body this on_hit. */
void scene_set_on_hit(Scene *scene, const OnHit on_hit[AXIS_COUNT]);

/* Appends a named wall. The caller sees to it that the name is new and that there is room. */
void scene_add_wall(Scene *scene, const char *name, Rect wall);

/* Removes the named wall or the tile that has this wall number. */
void scene_remove_wall(Scene *scene, int wall);

/* Returns whether a named wall or a body has this name, in any letter case. */
bool scene_has_name(const Scene *scene, const char *name);

static inline bool scene_has_map(const Scene *scene) {
  return scene->map.rows > 0;
}

/* Returns how many things a body can hit. Each has a wall number, which the functions below take.
 * The named walls are numbered from 0 in their order. The map's tiles follow them in theirs. If the
 * edges are solid, they come last, in the order left, right, top, bottom. */
int scene_solid_count(const Scene *scene);

/* Returns how many named walls and tiles there are, which is also the first edge's wall number. */
static inline int scene_inner_count(const Scene *scene) {
  return scene->wall_count + scene->map.tile_count;
}

/* Returns whether this wall number stands for an edge of the world. */
static inline bool scene_is_edge(const Scene *scene, int wall) {
  return wall >= scene_inner_count(scene);
}

/* Returns whether this wall number stands for a tile of the map. */
static inline bool scene_is_tile(const Scene *scene, int wall) {
  return wall >= scene->wall_count && !scene_is_edge(scene, wall);
}

/* Returns the axis along which a body runs into the edge with this wall number: AXIS_X for the left
 * and right edges, and AXIS_Y for the others. */
Axis scene_edge_axis(const Scene *scene, int edge);

/* Returns the direction in which a body runs into the edge with this wall number: DIRECTION_MINUS
 * for the left and top edges, and DIRECTION_PLUS for the others. */
Direction scene_edge_direction(const Scene *scene, int edge);

/* Returns the rectangle of an edge. It lies outside the world, and is so large that no body gets
 * through it or round it. */
Rect scene_edge_rect(const Scene *scene, int edge);

/* Returns the rectangle of a named wall, a tile or an edge. A wall or a tile is cut to whole px if
 * scene->numbers is NUMBERS_INT. To have a pane's own setting count, pass the scene that pane_scene
 * returns. */
static inline Rect scene_wall_rect(const Scene *scene, int wall) {
  if (scene_is_edge(scene, wall)) {
    return scene_edge_rect(scene, wall);
  }
  const Rect box = wall < scene->wall_count
                       ? scene->walls[wall]
                       : tile_map_rect(&scene->map, scene->map.tiles[wall - scene->wall_count]);
  return scene->numbers == NUMBERS_INT ? rect_as_ints(box) : box;
}

/* Returns a wall's name, or a name such as "left edge". The tile in row 7 and column 3 is called
 * "tile [7][3]", as a C program would index it. */
UserText scene_wall_name(const Scene *scene, int wall);

/* Returns the lowest wall number above `after` whose scene_wall_rect meets `area`, or NO_WALL if
 * there is none. Pass NO_WALL as `after` to get the first. Tiles far from the area cost no time. */
int scene_next_wall(const Scene *scene, Rect area, int after);

/* FOR_WALLS_IN runs the statement after it for each wall that scene_next_wall finds in the area.
 * The wall's number is in a new variable of the name `wall`. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a declared name takes no parentheses */
#define FOR_WALLS_IN(wall, scene, area)                                                            \
  for (int wall = NO_WALL; (wall = scene_next_wall((scene), (area), wall)) != NO_WALL;)
/* NOLINTEND(bugprone-macro-parentheses) */

/* A WallList holds some of a scene's walls, in the order of their numbers. */
typedef struct {
  Rect *rects;
  int *numbers; /* rects[i] is the wall that has the number numbers[i]. */
  int count;
} WallList;

/* Returns the named walls and the tiles that meet `area`. Release the list with wall_list_free. */
WallList scene_walls_in(const Scene *scene, Rect area);

void wall_list_free(WallList *list);

/* Returns whether a body may start in the rectangle `start`. It may start inside a wall, but no
 * part of it may be beyond a solid edge. With a false result, *error is set to a message that calls
 * the body `name`. */
bool scene_check_start(const Scene *scene, const char *name, Rect start, Error *error);

/* Returns whether the box overlaps any named wall or tile, by however little. */
bool scene_meets_wall(const Scene *scene, Rect box);

/* Returns the world as a rectangle. It starts at (0, 0), and has the scene's size. */
Rect scene_world(const Scene *scene);

/* Returns the smallest rectangle that holds the world and the start of every body. By default, a
 * pane shows this much if there is no camera. */
Rect scene_extent(const Scene *scene);

/* Returns the speeds to offer the user. They are the scene's `speeds` if it has any. Otherwise they
 * are up to seven rising speeds around the one that is written for the first body, or around 8 if
 * that body starts at rest. */
Speeds scene_speeds(const Scene *scene);

/* Returns the lag of exactly that frame, or NULL if the frame has none. */
const Lag *scene_lag_at(const Scene *scene, int frame);

/* Returns the keys that are held in that frame, which is the last entry of `drive` at or before it.
 * Returns NULL if driving has not begun by then. */
const HeldKeys *scene_keys_held(const Scene *scene, int frame);

/* Returns how many of the `count` items have a frame number of at most `frame`. Each item is a
 * struct of `size` bytes whose first field is its frame number, an int. The items must be sorted by
 * that number. */
int count_up_to_frame(const void *items, int count, size_t size, int frame);
