
#include "base/memory.h"
#include "view/prose/prose.h"

enum { MOST_WALLS = 6 };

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
  return phrase("%s = %s", term_axis(axis),
                SHOWN(rect_face(box, axis, scene_edge_direction(scene, wall))));
}

/* Lists the first few walls that any row hits or tunnels through. */
static void add_walls(Text *text, const Exercise *exercise) {
  const Scene *scene = &exercise->picture.panes[0].scene;
  bool listed[MAX_WALLS + EDGE_COUNT] = {0};
  int unlisted = scene->wall_count;
  for (int i = 0, count = 0; i < PANE_COUNT * EXERCISE_ROWS; i++) {
    const BodyFrame *row = &exercise->rows[i % PANE_COUNT][i / PANE_COUNT];
    const int met[] = {row->tunnel.wall, row->hits[AXIS_X].wall, row->hits[AXIS_Y].wall};
    for (const int *wall = met; wall < met + COUNT_OF(met) && count < MOST_WALLS; wall++) {
      if (*wall != NO_WALL && !listed[*wall]) {
        listed[*wall] = true;
        count++;
        unlisted -= !scene_is_edge(scene, *wall);
        text_addf(text, " %s is at %s.", term_capital(term_wall(scene, *wall).text).text,
                  wall_place(scene, *wall).text);
      }
    }
  }
  if (unlisted > 0) {
    text_addf(text, " The shortest side of any wall is %s.", SHOWN(exercise->shortest_side));
  }
}

static void add_motion(Text *text, const Exercise *exercise) {
  static const char *const effects[] = {"leaves", "zeroes", "reverses"};
  const Motion *motion = &exercise->motion;
  const OnHit *on_hit =
      exercise->picture.panes[0].scene.bodies[exercise->picture.panes[0].focus].on_hit;
  const Vec velocity = exercise->start.velocity;
  text_addf(text, " Its velocity is (%s, %s) px per frame.", number_rounded(velocity.x, 4).text,
            number_rounded(velocity.y, 4).text);
  if (motion->gravity != 0) {
    text_addf(text, " Before each move, gravity adds %s to the velocity on y.",
              number_rounded(motion->gravity, 4).text);
  }
  if (exercise->picture.panes[0].scene.is_cut) {
    text_add(text, " Positions are ints: a move ends at position + velocity, cut toward zero.");
  }
  if (on_hit[AXIS_X] == on_hit[AXIS_Y]) {
    text_addf(text, " A hit %s the velocity on its axis%s.", effects[on_hit[AXIS_X]],
              on_hit[AXIS_X] == ON_HIT_KEEP ? " as it is" : "");
  } else {
    text_addf(text, " A hit on x %s the velocity on x, and a hit on y %s that on y.",
              effects[on_hit[AXIS_X]], effects[on_hit[AXIS_Y]]);
  }
}

static void add_odd_frames(Text *text, const Exercise *exercise) {
  const Snapshot *picture = &exercise->picture;
  const bool driven = picture->scene->drive_count > 0 && picture->panes[0].focus == 0;
  for (int row = 0; row < EXERCISE_ROWS; row++) {
    const int frame = exercise->first_frame + row;
    const Vec move = exercise->rows[0][row].move;
    if (exercise->times[row].used != 1 / picture->fps) {
      text_addf(text, " Frame %d lasts %s ordinary frames.", frame,
                number_rounded(exercise->times[row].used * picture->fps, 4).text);
    }
    if (driven && scene_keys_held(picture->scene, frame) != NULL) {
      text_addf(text, " In frame %d, keys make the move (%s, %s).", frame, SHOWN(move.x),
                SHOWN(move.y));
    }
  }
}

Text worksheet_givens(const Exercise *exercise) {
  const Scene *scene = exercise->picture.scene;
  const Phrase box =
      scene->body_count > 1
          ? phrase("the box “%s”",
                   term_name(scene->bodies[exercise->picture.panes[0].focus].name.text).text)
          : phrase("the box");
  Text text = {0};
  text_addf(&text, "After frame %d, %s is at %s.", exercise->first_frame - 1, box.text,
            rect_words(exercise->start.rect).text);
  add_motion(&text, exercise);
  add_odd_frames(&text, exercise);
  add_walls(&text, exercise);
  text_addf(&text,
            " The y axis points down, and touching is not overlapping. Fill in both tables, with a "
            "depth and a gap only where there is a hit. The depth is how far the tried position is "
            "past the wall's face. The gap is how far the new position is short of it.");
  return text;
}
