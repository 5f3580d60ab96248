/* These tests check that everything in a pane describes the frame that is shown. The expected
 * values come from frame_next and the rules, and not from a snapshot. */
#include "tests/unit/label_check.h"
#include "tests/unit/support.h"

#include "base/assets.h"
#include "base/number.h"
#include "sim/method_table.h"
#include "view/panels/panels.h"
#include "view/prose/prose.h"

enum { LONGEST_RUN = 200, RANDOM_SCENES = 64, RANDOM_FRAMES = 16, FRAMES_STUCK = 20 };

/* A Followed holds one body, which the test simulates without the player. */
typedef struct {
  BodyFrame before; /* `before` is the previous frame, as it was simulated. */
  BodyFrame made;   /* `made` is the current frame, as it was simulated. */
  BodyFrame now;    /* `now` is the current frame as the user is told it, where a rest is no hit. */
  BodyFrame last;   /* `last` is the latest `now` that had a depth or tunneling. */
  int last_frame;   /* `last` was the frame of this number. It is 0 if there has been none. */
} Followed;

/* A Seen holds what one pane shows in one frame, and the followed bodies to check it against. */
typedef struct {
  const Run *run;
  const Snapshot *snapshot;
  int index;                      /* The pane is snapshot->panes[index]. */
  const Followed *bodies, *focus; /* The pane's numbers are about `focus`, one of `bodies`. */
  const char *outcome, *what;     /* `what` names the pane and the frame in a failure's message. */
  TextLog readout; /* The pane drew this text for its outcome and its large numbers. */
} Seen;

static bool met_a_wall(const BodyFrame *body) {
  return frame_has_hit(body) || body->tunnel.wall != NO_WALL;
}

static TextLog readout_text(const Snapshot *snapshot, int index, Fonts *fonts) {
  const PixelSize size = {1920, 1080};
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 4, 4);
  const Layout layout = layout_of(snapshot, size, FOR_SLIDE);
  TextLog log = {0};
  Canvas canvas = canvas_begin(surface, size, layout.scale, fonts, &THEME_LIGHT);
  canvas.log = &log;
  const PaneDrawing drawing = pane_drawing_of(&canvas, snapshot, &layout.panes[index]);
  readout_draw(&drawing);
  canvas_end(&canvas);
  cairo_surface_destroy(surface);
  return log;
}

/* Returns how far the front of the box is past the face that was hit, in px. */
static double past_face(const Run *run, const Hit *hit, Rect box) {
  const Rect wall = run_wall(run, hit->wall);
  return hit->direction == DIRECTION_PLUS ? rect_end(box, hit->axis) - wall.pos[hit->axis]
                                          : rect_end(wall, hit->axis) - box.pos[hit->axis];
}

/* Puts the hits whose depth a pane shows into `hits`, and returns their count. By the rules, three
 * methods do not use the depth. Their depth is shown only if the body came through that face in
 * this frame. */
static int measured_hits(const Run *run, const BodyFrame *body, const Hit *hits[AXIS_COUNT]) {
  const char *name = run->method->name;
  const bool uses_depth = !string_equal(name, "undo") && !string_equal(name, "both-undo") &&
                          !string_equal(name, "no-undo");
  int count = 0;
  for (const Hit *hit = body->hits; hit < body->hits + AXIS_COUNT; hit++) {
    if (hit->wall != NO_WALL && (uses_depth || past_face(run, hit, body->from) < EPSILON)) {
      hits[count++] = hit;
    }
  }
  return count;
}

/* Simulates the body's next frame, whose number is `frame`. */
static void follow(Followed *followed, const Run *run, int body, int frame) {
  const Hit *hits[AXIS_COUNT];
  followed->before = followed->made;
  followed->made =
      frame == 0 ? frame_first(run, body) : frame_next(run, body, frame, &followed->now, NULL);
  followed->now = frame_as_told(&followed->made);
  if (measured_hits(run, &followed->now, hits) > 0 || followed->now.tunnel.wall != NO_WALL) {
    followed->last = followed->now;
    followed->last_frame = frame;
  }
}

/* Returns the depths as a pane should write them, or the gaps with `of_gap`. They are measured
 * afresh between the rectangles. */
static Phrase lengths(const Run *run, const BodyFrame *body, bool of_gap) {
  const Hit *hits[AXIS_COUNT];
  const int count = measured_hits(run, body, hits);
  double values[AXIS_COUNT] = {0};
  for (int i = 0; i < count; i++) {
    values[i] = fmax(0, of_gap ? -past_face(run, hits[i], body->rect)
                               : past_face(run, hits[i], hits[i]->tried));
  }
  if (count == 0 || (of_gap && body->inside != NO_WALL)) {
    return phrase("%s", "");
  }
  if (count == 1) {
    return phrase("%s px", LENGTH(values[0]));
  }
  return phrase("x %s, y %s", LENGTH(values[0]), LENGTH(values[1]));
}

/* Returns all that the readout drew in one colour, with spaces between its lines. */
static Phrase drawn_in(const Seen *seen, Colour colour) {
  Phrase all = phrase("%s", "");
  for (int i = 0; i < seen->readout.count; i++) {
    if (seen->readout.items[i].colour == colour) {
      phrase_add(&all, "%s%s", all.text[0] != '\0' ? " " : "", seen->readout.items[i].text);
    }
  }
  return all;
}

static void check_numbers(const Seen *seen) {
  const PaneShot *pane = &seen->snapshot->panes[seen->index];
  const BodyFrame *now = &seen->focus->now;
  const bool tunneled = now->tunnel.wall != NO_WALL;
  check(pane->tunneled.frame == (tunneled ? pane->frame : NO_FRAME), "%s", seen->what);
  if (tunneled) {
    return;
  }
  const Hit *hits[AXIS_COUNT];
  const int count = measured_hits(seen->run, now, hits);
  check(pane->hit_count == count, "%s: %d contacts", seen->what, pane->hit_count);
  for (int i = 0; i < count; i++) {
    check(rect_equal(pane->hits[i].hit.tried, hits[i]->tried), "%s: dashed box", seen->what);
  }
  const Phrase depth = drawn_in(seen, THEME_LIGHT.depth);
  const Phrase gap = drawn_in(seen, THEME_LIGHT.gap);
  check(string_equal(depth.text, lengths(seen->run, now, false).text), "%s: %s", seen->what,
        depth.text);
  check(string_equal(gap.text, lengths(seen->run, now, true).text), "%s: %s", seen->what, gap.text);
  if (now->inside != NO_WALL) {
    const Exit way = shortest_exit(now->rect, run_wall(seen->run, now->inside));
    assert_contains(drawn_in(seen, THEME_LIGHT.danger).text, LENGTH(fabs(way.shift)));
  }
}

/* Checks the note on the last hit or tunneling, which appears only while nothing is happening. */
static void check_past(const Seen *seen) {
  const Followed *focus = seen->focus;
  const Phrase muted = drawn_in(seen, THEME_LIGHT.muted);
  if (focus->last_frame == 0 || met_a_wall(&focus->now) || focus->now.inside != NO_WALL) {
    check(strstr(muted.text, "frame") == NULL, "%s: %s", seen->what, muted.text);
    return;
  }
  assert_contains(muted.text, phrase(": frame %d", focus->last_frame).text);
  if (focus->last.tunnel.wall == NO_WALL) {
    assert_contains(muted.text, "Last hit");
    assert_contains(muted.text, lengths(seen->run, &focus->last, false).text);
    assert_contains(muted.text, lengths(seen->run, &focus->last, true).text);
  }
  assert_string_equal(drawn_in(seen, THEME_LIGHT.text).text, seen->outcome);
}

static void check_outcome(const Seen *seen) {
  const DrawnText *word = &seen->readout.items[1];
  check(string_equal(word->text, seen->outcome), "%s: '%s'", seen->what, word->text);
  check(word->size >= 48, "%s: the outcome has size %g", seen->what, word->size);
  for (int body = 0; body < seen->run->scene->body_count; body++) {
    check(!met_a_wall(&seen->bodies[body].now) || met_a_wall(&seen->focus->now),
          "%s: another body has the hit", seen->what);
  }
  BodyFrame later = seen->focus->now;
  for (int i = 1; i <= FRAMES_STUCK && string_equal(seen->outcome, "Stuck"); i++) {
    check(later.inside != NO_WALL, "%s: stuck, but it gets out", seen->what);
    later = frame_next(seen->run, (int)(seen->focus - seen->bodies),
                       seen->snapshot->panes[seen->index].frame + i, &later, NULL);
  }
}

static void check_says(const Seen *seen, const char *sentence, const char *words, bool expected) {
  check((strstr(sentence, words) != NULL) == expected, "%s: '%s' %s in '%s'", seen->what, words,
        expected ? "is not" : "is", sentence);
}

static void check_sentence(const Seen *seen) {
  const Phrase sentence = frame_sentence(seen->snapshot, &seen->snapshot->panes[seen->index]);
  const BodyFrame *now = &seen->focus->now;
  const Hit *before = seen->focus->before.hits;
  const OnHit *on_hit = seen->run->on_hit[seen->focus - seen->bodies];
  bool again = false, stopped = false, reversed = false;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const int wall = now->hits[axis].wall;
    again |= wall != NO_WALL && (wall == before[AXIS_X].wall || wall == before[AXIS_Y].wall);
    stopped |= now->stopped[axis] && on_hit[axis] == ON_HIT_STOP;
    reversed |= now->stopped[axis] && on_hit[axis] == ON_HIT_BOUNCE;
  }
  check(again || !(strstr(sentence.text, "again") || strstr(seen->outcome, "again")), "%s: %s",
        seen->what, sentence.text);
  if (now->tunnel.wall == NO_WALL) {
    check_says(seen, sentence.text, "again", again);
    check_says(seen, sentence.text, "stopped v", stopped);
    check_says(seen, sentence.text, "reversed v", reversed);
  }
  for (int i = 0; i < seen->run->scene->body_count; i++) {
    const BodyFrame *other = &seen->bodies[i].now;
    check(other == now || !rect_overlaps(other->rect, now->rect) ||
              strstr(sentence.text, "No overlap") == NULL,
          "%s: %s", seen->what, sentence.text);
  }
}

static void check_frames(Player *player, int last_frame, const char *name, Fonts *fonts) {
  int followed_to[PANE_COUNT] = {NO_FRAME, NO_FRAME};
  Followed bodies[PANE_COUNT][MAX_BODIES] = {0};
  for (int frame = 0; frame <= last_frame; frame++) {
    player_seek(player, GOAL_FRAME, (Playhead){.frame = frame});
    player_work(player, BUDGET_UNLIMITED);
    const Snapshot *snapshot = player_snapshot(player);
    for (int index = 0; index < PANE_COUNT && snapshot->frame == frame; index++) {
      Run prepared;
      const Run *run = &prepared;
      run_prepare(&prepared, snapshot->scene, index);
      const PaneShot *pane = &snapshot->panes[index];
      for (int body = 0; body < run->scene->body_count && pane->frame > followed_to[index];
           body++) {
        follow(&bodies[index][body], run, body, pane->frame);
      }
      followed_to[index] = pane->frame;
      const Phrase what = phrase("%s, %s, frame %d", name, pane->method->name, frame);
      const Seen seen = {run,
                         snapshot,
                         index,
                         bodies[index],
                         &bodies[index][pane->focus],
                         frame_outcome(pane),
                         what.text,
                         readout_text(snapshot, index, fonts)};
      check_numbers(&seen);
      check_past(&seen);
      check_outcome(&seen);
      check_sentence(&seen);
      free(seen.readout.items);
    }
  }
}

TEST(one_frame_is_told_in_every_built_in_scene) {
  Fonts *fonts = open_fonts();
  for (int i = 0; i < asset_scene_count(); i++) {
    Player *player = player_of(ASSETS[i].name, "view=scene");
    player_look_ahead(player, ENDLESS_AFTER, (Budget){INT_MAX});
    const int end = player_survey(player).end;
    check_frames(player, end == NO_FRAME ? LONGEST_RUN : end, ASSETS[i].name, fonts);
    player_free(player);
  }
  fonts_close(fonts);
}

TEST(one_frame_is_told_in_random_scenes) {
  Fonts *fonts = open_fonts();
  Random random = {77};
  for (int i = 0; i < RANDOM_SCENES; i++) {
    Scene *scene = random_scene(&random);
    scene->frames = RANDOM_FRAMES;
    scene->methods[0] = &METHODS[i % METHOD_COUNT];
    scene->methods[1] = &METHODS[random_int(&random, 0, METHOD_COUNT - 1)];
    if (scene->wall_count > 0 && random_int(&random, 0, 1)) {
      scene->bodies[0].rect.x = rect_centre(scene->walls[0]).x;
      scene->bodies[0].rect.y = rect_centre(scene->walls[0]).y;
    }
    Player *player = player_new(moment_of_scene(scene, "random"));
    player_work(player, BUDGET_UNLIMITED);
    check_frames(player, RANDOM_FRAMES, phrase("random scene %d", i).text, fonts);
    player_free(player);
  }
  fonts_close(fonts);
}

#define PADDLE                                                                                     \
  OPEN "size=220,150\nleft=no-undo\n[body]\nrect=30,66,12,12\nvelocity=5,4\n"                      \
       "on_hit=keep,bounce\n[walls]\npaddle=80,100,90,16"
#define HOLE                                                                                       \
  OPEN "size=260,150\nleft=push\n[body]\nrect=40,58,32,32\nvelocity=3,0\ngravity=0.5\n"            \
       "on_hit=keep,stop\n[walls]\ntile 1=32,90,32,32\ntile 2=64,90,32,32\ntile 4=128,90,32,32"
#define LIFT                                                                                       \
  OPEN "size=220,170\n[body hero]\nrect=90,126,20,24\nvelocity=0,-9\ngravity=0.5\n"                \
       "[body lift]\nrect=60,50,80,14\nvelocity=0,3"
#define BEYOND                                                                                     \
  "[scene]\nedges=solid\nleft=push\n[body]\nrect=2,100,10,10\nvelocity=3,0\n[walls]\n"             \
  "wall=0,90,40,40"

TEST(one_frame_is_told_in_the_hard_cases) {
  static const char *const cases[][4] = {
      /* Each row has a scene, its settings, what the picture says, and what it must not say. */
      {"floor-gap", "frame=8", "|Hit again|Penetration depth|14 px|", "Last hit"},
      {"floor-gap", "frame=8", "the depth is the whole step", "1 test"},
      {"corner", "frame=12", "Tried 114 on x and 95 on y", "(114, 95)"},
      {"teleport", "frame=6", "Tried (150, 94)", "150 on x"},
      {"dt-limit", "frame=15", "dt limited to 0.05 s", "long frame: "},
      {"shake", "frame=10", "|Stuck|Inside by|4 px|", "80"},
      {"shake", "frame=10; phase=2", "overlap = 4 on x", "80"},
      {"shake", "frame=10; view=code", "|Stuck|Inside|4 px|", "80"},
      {"shake", "frame=9", "The hit reversed vx.", "again"},
      {"thin-wall", "frame=10", "|12 px/frame|speed at the start|", "depth 8"},
      {"thin-wall", "speed=48; frame=4", "|Tunneled: frame 3|", "step 48"},
      {"cures", "frame=3", "|Last hit: frame 2|", "impact"},
      {"cures", "left=undo", "|1 test|Outcome|Tunneled|", "Stuck"},
      {PADDLE, "frame=13", "|Inside|Inside by|6 px|", "y 22"},
      {"whole-pixels", "frame=17", "leftward: moved 2.5 px", "rightward:"},
      {"whole-pixels", "frame=17; pane=right", "rightward: moved 2.5 px", "leftward:"},
      {"push-example", "pane=right; phase=3", "|= 10 − 10 = 0|", "= 10|−"},
      {"push-example", "pane=right; phase=2", "|= (x + w) − wall.x|", "−|"},
      {PADDLE, "frame=30", "|Last hit: frame 8|Depth 2 px|", "Inside"},
      {HOLE, "frame=19", "Rests on tile 4", "tile 1"},
      {LIFT, "frame=8", "It overlaps lift", "No overlap"},
      {BEYOND, "frame=1", "to x = -10, beyond the", "Last hit"},
      {BEYOND, "frame=1", "no edge stops a push", "gap"},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    assert_slide_says(cases[i][0], cases[i][1], cases[i][2], cases[i][3]);
  }
}
