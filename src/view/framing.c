/* Lengths in this file are in canvas units, and a scale is in canvas units per world px. */
#include "view/framing.h"

#include "base/number.h"

#include <math.h>

/* A body that starts outside the camera is shown with this share of its shorter side around it. */
#define OUTSIDE_BODY_MARGIN 0.25
/* With the axes, the camera takes in a square around (0, 0). The scene is this many times as wide
 * as that square. */
#define SCENE_TO_ORIGIN_SQUARE 5.0

Rect framing_whole(const Snapshot *snapshot) {
  const Scene *scene = snapshot->scene;
  Rect whole = scene->camera.w > 0 ? scene->camera : scene_extent(scene);
  for (int i = 0; i < scene->body_count && scene->camera.w > 0; i++) {
    const Rect start = scene->bodies[i].rect;
    if (!rect_contains(scene->camera, start)) {
      whole = rect_union(whole, rect_grown(start, fmin(start.w, start.h) * OUTSIDE_BODY_MARGIN));
    }
  }
  const double side = whole.w / SCENE_TO_ORIGIN_SQUARE;
  return snapshot->look.axes ? rect_union(whole, rect_around(vec(0, 0), side, side)) : whole;
}

/* Two code views share a camera if that makes it at most this many times as large. */
#define SHARED_CAMERA_GROWTH 1.25
/* The code view's camera is this many times as wide and as high as the area that the body
 * covers. */
#define CODE_CAMERA_WIDTHS 1.4
#define CODE_CAMERA_HEIGHTS 1.7
/* The camera is wider again by this share of the area's height, for the labels beside a tall
 * area. */
#define CODE_CAMERA_LABEL_SHARE 0.6

/* Returns the code view's camera, which has room for the labels around all that the body does in
 * this frame. */
static Rect code_camera(const Snapshot *snapshot, int index) {
  const Rect own = snapshot->panes[index].reach;
  const Rect other = snapshot->look.panes == PANES_BOTH ? snapshot->panes[1 - index].reach : own;
  const Rect both = rect_union(own, other);
  const Rect alone = rect_around(rect_centre(own), fmax(own.w, other.w), fmax(own.h, other.h));
  const Rect reach =
      fmax(both.w, both.h) <= SHARED_CAMERA_GROWTH * fmax(alone.w, alone.h) ? both : alone;
  return rect_around(rect_centre(reach),
                     reach.w * CODE_CAMERA_WIDTHS + reach.h * CODE_CAMERA_LABEL_SHARE,
                     reach.h * CODE_CAMERA_HEIGHTS);
}

/* From the back row, a body can be read if its longer side has LEGIBLE_BODY, a depth or a gap if it
 * has LEGIBLE_LENGTH, and a gap can still be seen if it has VISIBLE_GAP. */
#define LEGIBLE_BODY 152.0
#define LEGIBLE_LENGTH 12.0
#define VISIBLE_GAP 6.0
/* The close-up would like the body's longer side to take this share of the field's shorter one.
 * The body's shorter side would like LEGIBLE_BODY. */
#define BODY_SHARE 0.38
/* A view of only a corner would like the gap to be this long. */
#define CORNER_GAP 32.0
/* Where the body cannot be legible anyway, the panes share a framing if that keeps this much of the
 * scale. */
#define SHARED_SCALE 0.8
/* The close-up must be this many times as large as the whole view to be worth the move. */
#define LEAST_GAIN 1.05

/* Whatever must be seen keeps this far from the field's sides. */
#define AIR 24.0
/* Each of the next six has its x for a length on x, and its y for a length on y. They give the
 * room that the marks take beside the body, which is more where a label stands beside its line. */
static const Vec MEASURE_ROOM = {.x = 92, .y = 240};
/* The label of a short length reaches this far beyond the position that the body tried. */
static const Vec MEASURE_END_ROOM = {.x = 170, .y = 50};
/* A sum has its parts and its total on one side of the body, and the move on the other. */
static const Vec SUM_ROOM = {.x = 246, .y = 410};
static const Vec MOVE_ROOM = {.x = 92, .y = 190};
/* A question has only the parts. */
static const Vec PARTS_ROOM = {.x = 140, .y = 380};
/* The labels at the ends of a sum take this much room beyond them. */
static const Vec SUM_END_ROOM = {.x = 70, .y = 64};
/* The labels of a box's coordinates take this much room beside it, and this much at its ends. */
static const Vec COORDINATES_ROOM = {.x = 92, .y = 260};
static const Vec COORDINATES_END_ROOM = {.x = 220, .y = 50};
/* A corner has this much room on each side, for the body, the wall and the labels. */
static const Vec CORNER_ROOM = {.x = 250, .y = 150};
/* On each axis, the marks get at most this share of the room. */
#define MOST_MARK_SHARE 0.75

/* A Need says what one close-up must show. */
typedef struct {
  Rect marked;       /* The marks stand around this part of the world, which is in px. */
  Vec before, after; /* They take this room left of it and above it, and right of it and below. */
  Rect area;         /* This part of the world is centred on `marked`, and needs only AIR. */
  Rect walled;       /* The world's solid edges surround this. It is zero if the edges are open. */
} Need;

/* Makes room of at least this size on one side of what is marked. */
static void keep_room(Need *need, Axis axis, Direction side, double size) {
  double *room = side == DIRECTION_PLUS ? &need->after.on[axis] : &need->before.on[axis];
  *room = fmax(*room, size);
}

static Rect walled_part(const Scene *scene) {
  return scene->solid_edges ? scene_world(scene) : (Rect){0};
}

static Need need_of(const Site *site, const Snapshot *snapshot) {
  const bool is_question = snapshot->predict;
  Need need = {site->reach, vec(AIR, AIR), vec(AIR, AIR), site->area, walled_part(snapshot->scene)};
  const Passage *sum = &site->passage;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const Axis across = axis_other(axis);
    if (sum->wall != NO_WALL && sum->axis == axis) {
      const Direction opposite = direction_of(-(double)site->sum_side);
      keep_room(&need, across, site->sum_side, (is_question ? PARTS_ROOM : SUM_ROOM).on[axis]);
      keep_room(&need, across, opposite, is_question ? AIR : MOVE_ROOM.on[axis]);
      keep_room(&need, axis, DIRECTION_MINUS, SUM_END_ROOM.on[axis]);
      keep_room(&need, axis, DIRECTION_PLUS, SUM_END_ROOM.on[axis]);
    } else if (site->has_coordinates[axis]) {
      keep_room(&need, across, DIRECTION_PLUS, COORDINATES_ROOM.on[axis]);
      keep_room(&need, axis, DIRECTION_MINUS, COORDINATES_END_ROOM.on[axis]);
      keep_room(&need, axis, DIRECTION_PLUS, COORDINATES_END_ROOM.on[axis]);
    } else if (site->measured[axis] != DIRECTION_NONE) {
      keep_room(&need, across, DIRECTION_MINUS, MEASURE_ROOM.on[axis]);
      keep_room(&need, across, DIRECTION_PLUS, MEASURE_ROOM.on[axis]);
      keep_room(&need, axis, site->measured[axis], MEASURE_END_ROOM.on[axis]);
    }
  }
  return need;
}

static Need need_of_both(Need a, Need b) {
  return (Need){rect_union(a.marked, b.marked),
                vec(fmax(a.before.x, b.before.x), fmax(a.before.y, b.before.y)),
                vec(fmax(a.after.x, b.after.x), fmax(a.after.y, b.after.y)),
                rect_union(a.area, b.area), a.walled};
}

/* Returns the share of the room that they want which the marks get on that axis. */
static double marks_granted(Need need, Rect room, Axis axis) {
  return fmin(1, MOST_MARK_SHARE * room.size[axis] / (need.before.on[axis] + need.after.on[axis]));
}

/* Returns the part of `room` that is left for what is marked. */
static Rect inside_marks(Need need, Rect room) {
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double share = marks_granted(need, room, axis);
    room.pos[axis] += share * need.before.on[axis];
    room.size[axis] -= share * (need.before.on[axis] + need.after.on[axis]);
  }
  return room;
}

/* Returns the largest scale at which the need is met in `room`. */
static double scale_to_fit(Need need, Rect room) {
  const Rect marked = inside_marks(need, room);
  const Rect area = rect_grown(room, -AIR);
  return fmin(fmin(marked.w / need.marked.w, marked.h / need.marked.h),
              fmin(area.w / need.area.w, area.h / need.area.h));
}

/* Returns the box on the canvas that the need and its marks fill. */
static Rect filled_by(Need need, Transform transform) {
  const Rect marked = to_screen_rect(transform, need.marked);
  return rect_union(to_screen_rect(transform, need.area),
                    rect(marked.x - need.before.x, marked.y - need.before.y,
                         marked.w + need.before.x + need.after.x,
                         marked.h + need.before.y + need.after.y));
}

/* Shifts the view toward the inside of the world, so that a solid edge does not fill half the pane.
 * The shift keeps the need and its marks in view. */
static Transform shifted_off_edges(Transform transform, Need need, Rect room) {
  const Rect worth_seeing =
      rect_union(to_screen_rect(transform, need.walled), filled_by(need, transform));
  const Rect kept = rect_kept_in(room, worth_seeing);
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (room.size[axis] <= worth_seeing.size[axis]) {
      transform.origin.on[axis] += room.pos[axis] - kept.pos[axis];
    }
  }
  return transform;
}

/* Returns the transform that puts what is marked in the middle of the room that the marks leave. It
 * gives way as far as it must to show all of the need's area, and to keep off solid edges. */
static Transform transform_for(Need need, Rect room, double scale) {
  Transform transform = {scale, vec_between(vec_times(rect_centre(need.marked), scale),
                                            rect_centre(inside_marks(need, room)))};
  const Rect area = to_screen_rect(transform, need.area);
  const Vec shift =
      vec_between(rect_corner(area), rect_corner(rect_kept_in(area, rect_grown(room, -AIR))));
  transform.origin = vec(transform.origin.x + shift.x, transform.origin.y + shift.y);
  return need.walled.w > 0 ? shifted_off_edges(transform, need, room) : transform;
}

/* A Wish says what the close-ups of both panes must show, and how large they would like to be. A
 * pane that is not shown has the other's need. */
typedef struct {
  Need needs[PANE_COUNT];
  double scale;   /* A larger scale than this would tell no more. */
  double legible; /* The panes share a framing if that leaves them this scale. */
} Wish;

/* A Closeup is what a Wish gets in a field. */
typedef struct {
  Transform transforms[PANE_COUNT];
  Rect overview;
} Closeup;

/* An overview is at most this large, and takes at most OVERVIEW_SHARE of the field on each axis. */
static const Vec OVERVIEW_SIZE = {.x = 220, .y = 150};
#define OVERVIEW_SHARE 0.27
#define OVERVIEW_INSET 12.0
/* A scene with more walls than this gets an overview. */
enum { MOST_WALLS_WITHOUT_OVERVIEW = 2 };

static Rect overview_in(Rect field, const Snapshot *snapshot) {
  const Rect whole = framing_whole(snapshot);
  const double scale = fmin(fmin(OVERVIEW_SIZE.x, OVERVIEW_SHARE * field.w) / whole.w,
                            fmin(OVERVIEW_SIZE.y, OVERVIEW_SHARE * field.h) / whole.h);
  const double frame = 2 * OVERVIEW_FRAME;
  return rect(field.x + OVERVIEW_INSET, field.y + OVERVIEW_INSET, whole.w * scale + frame,
              whole.h * scale + frame);
}

/* Returns the overview's usual box, or the one in the opposite top corner if that would hide the
 * body. */
static Rect overview_away_from(Rect body, Rect field, const Snapshot *snapshot) {
  Rect overview = overview_in(field, snapshot);
  if (rect_meets(rect_grown(overview, AIR), body)) {
    overview.x = rect_end(field, AXIS_X) - OVERVIEW_INSET - overview.w;
  }
  return overview;
}

static double scale_in(const Wish *wish, Rect room) {
  return fmin(wish->scale,
              fmin(scale_to_fit(wish->needs[0], room), scale_to_fit(wish->needs[1], room)));
}

/* Returns the least share of the room that they want which any marks get. */
static double least_granted(const Wish *wish, Rect room) {
  double least = 1;
  for (const Need *need = wish->needs; need < wish->needs + PANE_COUNT; need++) {
    least =
        fmin(least, fmin(marks_granted(*need, room, AXIS_X), marks_granted(*need, room, AXIS_Y)));
  }
  return least;
}

/* Returns the room for the wish. That is the field, unless the overview would then cover something.
 * In that case it is the part beside or under the overview, whichever crowds the marks less, or
 * else allows the larger scale. */
static Rect room_around(const Wish *wish, Rect field, Rect overview) {
  bool covers = false;
  for (const Need *need = wish->needs; need < wish->needs + PANE_COUNT; need++) {
    const Transform centred = transform_for(*need, field, scale_in(wish, field));
    covers = covers || (overview.w > 0 && rect_meets(overview, filled_by(*need, centred)));
  }
  if (!covers) {
    return field;
  }
  Rect beside = field;
  Rect under = field;
  rect_cut_left(&beside, OVERVIEW_INSET + overview.w);
  rect_cut_top(&under, OVERVIEW_INSET + overview.h);
  if (least_granted(wish, beside) != least_granted(wish, under)) {
    return least_granted(wish, beside) > least_granted(wish, under) ? beside : under;
  }
  return scale_in(wish, beside) >= scale_in(wish, under) ? beside : under;
}

/* Panes that show different parts of the world always get an overview, or they would seem to show
 * the same part. */
static Closeup grant(Wish wish, const PaneLayout *pane, const Snapshot *snapshot) {
  Wish shared = wish;
  shared.needs[0] = shared.needs[1] = need_of_both(wish.needs[0], wish.needs[1]);
  const Rect overview = pane->has_overview ? overview_in(pane->field, snapshot) : (Rect){0};
  const bool is_busy = scene_inner_count(snapshot->scene) > MOST_WALLS_WITHOUT_OVERVIEW;
  Closeup view = {0};
  if (is_busy) {
    view.overview = overview;
  }
  Rect room = room_around(&shared, pane->field, view.overview);
  const Rect room_apart = room_around(&wish, pane->field, overview);
  const double scale_apart = scale_in(&wish, room_apart);
  const double least = scale_apart >= wish.legible ? wish.legible : SHARED_SCALE * scale_apart;
  if (scale_in(&shared, room) >= least) {
    wish = shared;
  } else {
    room = room_apart;
    view.overview = overview;
  }
  for (int i = 0; i < PANE_COUNT; i++) {
    view.transforms[i] = transform_for(wish.needs[i], room, scale_in(&wish, room));
  }
  return view;
}

/* Returns the site of a pane that is shown, or else that of the other pane. */
static const Site *site_in(const Snapshot *snapshot, int index) {
  return &snapshot->sites[look_shows_pane(&snapshot->look, index) ? index : 1 - index];
}

static Wish wish_for_bodies(const Snapshot *snapshot, Rect field) {
  Wish wish = {0};
  for (int i = 0; i < PANE_COUNT; i++) {
    const Site *site = site_in(snapshot, i);
    const double longer = fmax(site->body.w, site->body.h);
    const double for_body = fmax(BODY_SHARE * fmin(field.w, field.h) / longer,
                                 LEGIBLE_BODY / fmin(site->body.w, site->body.h));
    wish.needs[i] = need_of(site, snapshot);
    wish.scale = fmax(wish.scale, for_body);
    wish.legible = fmax(wish.legible, LEGIBLE_BODY / longer);
    if (site->finest > 0) {
      wish.scale = fmax(wish.scale, LEGIBLE_LENGTH / site->finest);
    }
    if (site->gap > 0) {
      wish.legible = fmax(wish.legible, VISIBLE_GAP / site->gap);
    }
  }
  return wish;
}

/* Returns the shortest gap of the panes that are shown, in px, or INFINITY if they have none. */
static double shortest_gap(const Snapshot *snapshot) {
  double shortest = INFINITY;
  for (int i = 0; i < PANE_COUNT; i++) {
    if (site_in(snapshot, i)->gap > 0) {
      shortest = fmin(shortest, site_in(snapshot, i)->gap);
    }
  }
  return shortest;
}

/* Returns whether, at this scale, a gap cannot be seen. It also returns true if there is a gap,
 * each pane marks a length, and none of the lengths can be read. */
static bool gap_is_too_fine(const Snapshot *snapshot, double scale) {
  const double gap = shortest_gap(snapshot);
  const double left = site_in(snapshot, 0)->longest;
  const double right = site_in(snapshot, 1)->longest;
  return scale * gap < VISIBLE_GAP ||
         (left > 0 && right > 0 && scale * fmax(gap, fmax(left, right)) < LEGIBLE_LENGTH);
}

static Wish wish_for_corners(const Snapshot *snapshot) {
  const double gap = shortest_gap(snapshot);
  Wish wish = {.scale = CORNER_GAP / gap, .legible = LEGIBLE_LENGTH / gap};
  for (int i = 0; i < PANE_COUNT; i++) {
    const Rect corner = site_in(snapshot, i)->corner;
    wish.needs[i] = (Need){corner, CORNER_ROOM, CORNER_ROOM, corner, walled_part(snapshot->scene)};
  }
  return wish;
}

/* Returns whether a view of only the corners tells more than one of the whole bodies. It must make
 * the gap visible and show each body, and no pane may show a step, tunneling or two hits, which
 * need their whole move. */
static bool corners_serve(const Closeup *view, const Snapshot *snapshot, Rect field) {
  bool serves = view->transforms->scale * shortest_gap(snapshot) >= VISIBLE_GAP;
  for (int i = 0; i < PANE_COUNT; i++) {
    const PaneShot *pane = &snapshot->panes[i];
    const Rect body = to_screen_rect(view->transforms[i], pane->bodies[pane->focus].rect);
    const bool shows_corner =
        rect_meets(body, rect_grown(field, -AIR)) && !rect_contains(body, field);
    const bool needs_move = pane->subject == SUBJECT_STEP || pane->subject == SUBJECT_TUNNEL ||
                            pane->hit_count > 1 || site_in(snapshot, i)->passage.wall != NO_WALL;
    serves = serves && (!look_shows_pane(&snapshot->look, i) || (shows_corner && !needs_move));
  }
  return serves;
}

/* Returns whether the whole view, which has this transform, shows the sites well enough. `scale` is
 * what the close-up would have. A sum or a question fills the pane if it can. */
static bool whole_serves(const Snapshot *snapshot, const PaneLayout *pane, double scale) {
  const double whole = pane->transform.scale;
  bool in_view = true;
  bool legible = true;
  for (int i = 0; i < PANE_COUNT; i++) {
    const Site *site = site_in(snapshot, i);
    in_view = in_view && rect_contains(pane->field, to_screen_rect(pane->transform, site->reach));
    legible = legible && fmax(site->body.w, site->body.h) * whole >= LEGIBLE_BODY &&
              (site->finest == 0 || site->finest * whole >= LEGIBLE_LENGTH) &&
              site->passage.wall == NO_WALL;
  }
  return in_view && (legible || scale < LEAST_GAIN * whole);
}

/* Replaces the whole view, which the pane has so far, by the close-up if that is needed. */
static void move_in(PaneLayout *pane, const Snapshot *snapshot) {
  Closeup view = grant(wish_for_bodies(snapshot, pane->field), pane, snapshot);
  if (gap_is_too_fine(snapshot, view.transforms->scale)) {
    const Closeup corners = grant(wish_for_corners(snapshot), pane, snapshot);
    if (corners_serve(&corners, snapshot, pane->field)) {
      view = corners;
    }
  }
  if (view.transforms->scale > 0 && !whole_serves(snapshot, pane, view.transforms->scale)) {
    pane->transform = view.transforms[pane->index];
    pane->overview = view.overview;
    pane->is_close = true;
    pane->is_following = false;
  }
}

/* A pane follows a body whose longer side would be shorter than TINY_BODY in the whole view. That
 * side then has the length FOLLOWED_BODY. */
#define TINY_BODY 24.0
#define FOLLOWED_BODY 44.0
/* Both panes show the same part of the world while their bodies' anchors are nearer to each other
 * than this share of the room, on both axes. */
#define SHARED_VIEW_SHARE 0.4

static bool must_follow(const PaneLayout *pane, const Snapshot *snapshot) {
  const Scene *scene = snapshot->scene;
  const Rect body = scene->bodies[0].rect;
  return snapshot->may_follow && snapshot->look.view == VIEW_SCENE && scene_has_map(scene) &&
         scene->camera.w == 0 && fmax(body.w, body.h) * pane->transform.scale < TINY_BODY;
}

/* Replaces the whole view, which the pane has so far, by the part of it around the first body. */
static void follow(PaneLayout *pane, const Snapshot *snapshot) {
  const Rect body = snapshot->scene->bodies[0].rect;
  const Rect whole = pane->camera;
  const double scale = FOLLOWED_BODY / fmax(body.w, body.h);
  const Vec size = vec(pane->room.w / scale, pane->room.h / scale);
  const Vec own = snapshot->panes[pane->index].bodies[0].anchor;
  const Vec apart = vec_between(own, snapshot->panes[1 - pane->index].bodies[0].anchor);
  const bool shares = snapshot->look.panes == PANES_BOTH &&
                      fabs(apart.x) < SHARED_VIEW_SHARE * size.x &&
                      fabs(apart.y) < SHARED_VIEW_SHARE * size.y;
  const Vec centre = shares ? vec(own.x + apart.x / 2, own.y + apart.y / 2) : own;
  pane->camera =
      rect_kept_in(rect_around(centre, size.x, size.y),
                   rect_around(rect_centre(whole), fmax(whole.w, size.x), fmax(whole.h, size.y)));
  pane->transform = transform_fitting(pane->camera, pane->room);
  pane->is_following = true;
  if (pane->has_overview) {
    pane->overview = overview_away_from(
        to_screen_rect(pane->transform, snapshot->panes[pane->index].bodies[0].rect), pane->field,
        snapshot);
  }
}

void framing_aim(PaneLayout *pane, const Snapshot *snapshot, double margin) {
  const Look *look = &snapshot->look;
  pane->room = rect_grown(pane->field, -margin);
  if (look->camera.w > 0) {
    pane->camera = look->camera;
  } else if (look->view == VIEW_CODE) {
    pane->camera = code_camera(snapshot, pane->index);
  } else {
    pane->camera = framing_whole(snapshot);
  }
  pane->transform = transform_fitting(pane->camera, pane->room);
  if (must_follow(pane, snapshot)) {
    follow(pane, snapshot);
  }
  if (site_in(snapshot, pane->index)->area.w > 0 && look_moves_in(look)) {
    move_in(pane, snapshot);
  }
  if (pane->is_close) {
    pane->camera = to_world_rect(pane->transform, pane->room);
  }
  const bool edges_fill = pane->is_close || look->view == VIEW_CODE;
  pane->edge_band = edges_fill ? fmax(EDGE_BAND, fmax(pane->field.w, pane->field.h)) : EDGE_BAND;
}

void framing_copy(PaneLayout *pane, const PaneLayout *from) {
  pane->camera = from->camera;
  pane->transform = from->transform;
  pane->edge_band = from->edge_band;
  pane->is_close = from->is_close;
  pane->is_following = from->is_following;
  pane->overview = from->overview;
}

/* Returns the number that lies `share` of the way from `a` to `b`, going by equal factors. */
static double between_by_factors(double a, double b, double share) {
  return a * pow(b / a, share);
}

void framing_blend(PaneLayout *pane, const PaneLayout *from, double share) {
  const Transform a = from->transform;
  const Transform b = pane->transform;
  const double scale = between_by_factors(a.scale, b.scale, share);
  /* The origin changes in step with the scale. One point of the world then stays where it is on the
   * screen, and whatever both framings show stays in view all the way. */
  const double way = equals(a.scale / b.scale, 1) ? share : (scale - a.scale) / (b.scale - a.scale);
  pane->transform = (Transform){scale, vec(a.origin.x + (b.origin.x - a.origin.x) * way,
                                           a.origin.y + (b.origin.y - a.origin.y) * way)};
  pane->camera = to_world_rect(pane->transform, pane->room);
  pane->edge_band = between_by_factors(from->edge_band, pane->edge_band, share);
}
