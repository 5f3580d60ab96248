#include "view/worksheet_givens.h"

#include "view/wording.h"

enum { MOST_WALLS = 6 };

typedef struct {
  int walls[MOST_WALLS];
  int count;
} WallSet;

static void add_wall(WallSet *set, int wall) {
  bool wanted = wall != NO_WALL && set->count < MOST_WALLS;
  for (int i = 0; i < set->count; i++) {
    wanted = wanted && set->walls[i] != wall;
  }
  if (wanted) {
    set->walls[set->count++] = wall;
  }
}

static WallSet walls_that_matter(const Exercise *exercise) {
  WallSet set = {0};
  for (int i = 0; i < PANE_COUNT * EXERCISE_ROWS; i++) {
    const BodyFrame *row = &exercise->rows[i % PANE_COUNT][i / PANE_COUNT];
    add_wall(&set, row->tunnel.wall);
    add_wall(&set, row->hits[AXIS_X].wall);
    add_wall(&set, row->hits[AXIS_Y].wall);
  }
  return set;
}

static Phrase rect_words(Rect box) {
  return phrase("x = %s, y = %s, w = %s, h = %s", SHOWN(box.x), SHOWN(box.y), SHOWN(box.w),
                SHOWN(box.h));
}

static Phrase wall_place(const Scene *scene, int wall) {
  const Rect box = scene_wall_rect(scene, wall);
  if (!scene_is_edge(scene, wall)) {
    return rect_words(box);
  }
  const Axis axis = scene_edge_axis(scene, wall);
  return phrase("%s = %s", wording_axis(axis),
                SHOWN(rect_face(box, axis, scene_edge_direction(scene, wall))));
}

static void add_walls(Phrase *text, const Exercise *exercise) {
  const Scene *scene = exercise->picture.scene;
  const WallSet set = walls_that_matter(exercise);
  int unlisted = scene->wall_count;
  for (int i = 0; i < set.count; i++) {
    const int wall = set.walls[i];
    unlisted -= !scene_is_edge(scene, wall);
    phrase_add(text, " %s is at %s.", wording_capital(wording_wall(scene, wall).text).text,
               wall_place(scene, wall).text);
  }
  if (unlisted > 0) {
    phrase_add(text, " The shortest side of any wall is %s.", SHOWN(exercise->shortest_side));
  }
}

static void add_motion(Phrase *text, const Exercise *exercise) {
  static const char *const effects[] = {"leaves", "zeroes", "reverses"};
  const Motion *motion = &exercise->motion;
  const Vec velocity = exercise->start.velocity;
  phrase_add(text, " Its velocity is (%s, %s) px per frame.", number_rounded(velocity.x, 4).text,
             number_rounded(velocity.y, 4).text);
  if (motion->gravity != 0) {
    phrase_add(text, " Before each move, gravity adds %s to the velocity on y.",
               number_rounded(motion->gravity, 4).text);
  }
  if (motion->on_hit[AXIS_X] == motion->on_hit[AXIS_Y]) {
    phrase_add(text, " A hit %s the velocity on its axis%s.", effects[motion->on_hit[AXIS_X]],
               motion->on_hit[AXIS_X] == ON_HIT_KEEP ? " as it is" : "");
  } else {
    phrase_add(text, " A hit on x %s the velocity on x, and a hit on y %s that on y.",
               effects[motion->on_hit[AXIS_X]], effects[motion->on_hit[AXIS_Y]]);
  }
}

static void add_odd_frames(Phrase *text, const Exercise *exercise) {
  const Snapshot *picture = &exercise->picture;
  const bool driven = picture->scene->steer_count > 0 && picture->panes[0].focus == 0;
  for (int row = 0; row < EXERCISE_ROWS; row++) {
    const int frame = exercise->first_frame + row;
    const Vec move = exercise->rows[0][row].move;
    if (exercise->times[row].used != 1 / picture->fps) {
      phrase_add(text, " Frame %d lasts %s ordinary frames.", frame,
                 number_rounded(exercise->times[row].used * picture->fps, 4).text);
    }
    if (driven && scene_steer_at(picture->scene, frame) != NULL) {
      phrase_add(text, " In frame %d, keys make the move (%s, %s).", frame, SHOWN(move.x),
                 SHOWN(move.y));
    }
  }
}

Phrase worksheet_givens(const Exercise *exercise) {
  const Scene *scene = exercise->picture.scene;
  const Phrase box =
      scene->body_count > 1
          ? phrase("the box “%s”",
                   wording_name(scene->bodies[exercise->picture.panes[0].focus].name.text).text)
          : phrase("the box");
  Phrase text = phrase("After frame %d, %s is at %s.", exercise->first_frame - 1, box.text,
                       rect_words(exercise->start.rect).text);
  add_motion(&text, exercise);
  add_odd_frames(&text, exercise);
  add_walls(&text, exercise);
  phrase_add(&text,
             " The y axis points down, and touching is not overlapping. The depth is how far the "
             "tried position is past "
             "the wall's face. The gap is how far the new position is short of it.");
  return text;
}
