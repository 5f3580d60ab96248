#include "view/stage/labels.h"

#include "base/memory.h"

#include <stdio.h>

/* The lengths below are in canvas units. */

/* A plate is this much wider than its text on each side, and this much higher in all. */
#define PADDING 6.0
#define PLATE_RADIUS 6.0
/* The text is raised by this share of its size, which leaves room for letters such as g and y. */
#define TEXT_LIFT 0.05
/* A box still counts as free if it crosses the bounds or another box by this much. */
#define TOLERANCE 0.5
/* A label that finds no free anchor tries rings of positions that are this far apart. */
#define NUDGE 20.0
/* Such a label tries NEAR_RINGS rings that avoid the obstacles, and then FAR_RINGS that may cover
 * them. */
enum { NEAR_RINGS = 6, FAR_RINGS = 40 };
/* A label slides off a wall by this much at a time. */
enum { SHIFT = 8 };
/* Optional labels may not use the last of the MAX_LABELS slots: this many are kept for the
 * others. */
enum { KEPT_FOR_REQUIRED = 12 };

void labels_avoid(Labels *labels, Rect box) {
  if (labels->obstacle_count < MAX_OBSTACLES) {
    labels->obstacles[labels->obstacle_count++] = box;
  }
}

void labels_reserve(Labels *labels, Rect box) {
  if (labels->taken_count < COUNT_OF(labels->taken)) {
    labels->taken[labels->taken_count++] = box;
  }
}

void labels_add(Labels *labels, const char *text, TextStyle style, Placement placement) {
  if (labels->count < MAX_LABELS - (placement.optional ? KEPT_FOR_REQUIRED : 0)) {
    Label *label = &labels->labels[labels->count++];
    *label = (Label){.style = style, .placement = placement};
    snprintf(label->text, sizeof label->text, "%s", text);
  }
}

Anchor anchor_beside(Rect box, Axis axis, double sign) {
  Vec point = rect_centre(box);
  point.on[axis] += sign * (box.size[axis] / 2 + ANCHOR_CLEARANCE);
  return (Anchor){point, vec_on(axis, sign, 0)};
}

static bool rect_meets_any(Rect box, const Rect *others, int count) {
  for (int i = 0; i < count; i++) {
    if (rect_meets(box, others[i])) {
      return true;
    }
  }
  return false;
}

static bool is_free(const Labels *labels, Rect box, bool mind_obstacles) {
  const Rect inner = rect_grown(box, -TOLERANCE);
  return rect_contains(rect_grown(labels->bounds, TOLERANCE), box) &&
         !rect_meets_any(inner, labels->taken, labels->taken_count) &&
         !(mind_obstacles && rect_meets_any(inner, labels->obstacles, labels->obstacle_count));
}

bool labels_is_free(const Labels *labels, Rect box) {
  return is_free(labels, box, true);
}

/* Returns the box that a label of this size fills at the anchor. */
static Rect box_at(Anchor anchor, Vec size) {
  return rect_around(
      vec(anchor.point.x + anchor.side.x * size.x / 2, anchor.point.y + anchor.side.y * size.y / 2),
      size.x, size.y);
}

/* Moves the box to the first free position in ever wider rings around it, trying eight directions
 * in each ring. Returns false, and leaves the box alone, if none is free. */
static bool nudge(const Labels *labels, Rect *box, int rings, bool mind_obstacles) {
  static const int ways[][2] = {{0, -1},  {0, 1},  {-1, 0}, {1, 0},
                                {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
  for (int i = 0; i < rings * COUNT_OF(ways); i++) {
    const int ring = 1 + i / COUNT_OF(ways);
    const int *way = ways[i % COUNT_OF(ways)];
    const Vec offset = vec(way[0] * ring * NUDGE, way[1] * ring * NUDGE);
    const Rect moved = rect_kept_in(rect_moved(*box, offset), labels->bounds);
    if (is_free(labels, moved, mind_obstacles)) {
      *box = moved;
      return true;
    }
  }
  return false;
}

/* Returns whether the box covers a wall. With `mind_edges`, a solid edge of the world counts
 * too. */
static bool lies_on_wall(const Labels *labels, Rect box, bool mind_edges) {
  const Scene *scene = labels->scene;
  const Rect world = to_world_rect(labels->transform, box);
  return scene_meets_wall(scene, world) ||
         (mind_edges && scene->solid_edges && !rect_contains(scene_world(scene), world));
}

/* Returns the shift that follows this one in the series 0, SHIFT, -SHIFT, 2 * SHIFT, -2 *
 * SHIFT... */
static int next_shift(int shift) {
  return shift > 0 ? -shift : SHIFT - shift;
}

/* Looks for a free box that covers no wall, and returns whether it found one. It tries the anchor
 * as it is, and then slides ever further to both sides, by up to about half of the label's size. */
static bool shift_off_walls(const Labels *labels, Anchor anchor, Vec size, bool mind_edges,
                            Rect *box) {
  const Axis along = axis_other(vec_main_axis(anchor.side));
  const double furthest = size.on[along] / 2 + SHIFT;
  for (int shift = 0; furthest > shift; shift = next_shift(shift)) {
    *box = rect_moved(box_at(anchor, size), vec_on(along, shift, 0));
    if (is_free(labels, *box, true) && !lies_on_wall(labels, *box, mind_edges)) {
      return true;
    }
  }
  return false;
}

/* Finds the box for a label of this size, or returns false if it must be left out. It tries the
 * anchors clear of walls, then the anchors as they are, and last the room around the first
 * anchor. */
static bool find_box(const Labels *labels, const Label *label, Vec size, Rect *box) {
  int count = 0;
  while (count < MAX_ANCHORS && vec_length(label->placement.at[count].side) > 0) {
    count++;
  }
  const bool shuns = label->placement.shuns_walls && labels->scene != NULL;
  /* The anchors are tried twice. The second round may cover the thin band of an edge, which is less
   * of a loss than covering a wall. */
  for (int i = 0; shuns && i < 2 * count; i++) {
    if (shift_off_walls(labels, label->placement.at[i % count], size, i < count, box)) {
      return true;
    }
  }
  for (int i = 0; i < count && !(shuns && label->placement.optional); i++) {
    *box = box_at(label->placement.at[i], size);
    if (is_free(labels, *box, true)) {
      return true;
    }
  }
  if (label->placement.optional) {
    return false;
  }
  *box = rect_kept_in(box_at(label->placement.at[0], size), labels->bounds);
  return is_free(labels, *box, true) || nudge(labels, box, NEAR_RINGS, true) ||
         is_free(labels, *box, false) || nudge(labels, box, FAR_RINGS, false);
}

Vec labels_size(Canvas *canvas, TextStyle style, const char *text) {
  return vec(canvas_text_width(canvas, style, text) + 2 * PADDING, style.size + PADDING);
}

static bool lies_on_lit_wall(const Labels *labels, Rect box) {
  return (rect_contains(labels->lit_walls[0], box) || rect_contains(labels->lit_walls[1], box)) &&
         !rect_meets_any(box, labels->obstacles, labels->obstacle_count);
}

static void draw_label(Labels *labels, Canvas *canvas, const Label *label) {
  const Vec size = labels_size(canvas, label->style, label->text);
  Rect box;
  if (find_box(labels, label, size, &box)) {
    labels_reserve(labels, box);
    /* The colour for danger has too little contrast on a lit wall. */
    if (!lies_on_lit_wall(labels, rect_grown(box, -PADDING / 2)) ||
        label->style.colour == canvas->theme->danger) {
      canvas_plate(canvas, box, PLATE_RADIUS, labels->background);
    }
    const Vec centre = rect_centre(box);
    canvas_text_draw(canvas, vec(centre.x, centre.y - label->style.size * TEXT_LIFT), label->style,
                     label->text);
  }
}

static void draw_labels(Labels *labels, Canvas *canvas, bool optional) {
  for (int i = 0; i < labels->count; i++) {
    if (labels->labels[i].placement.optional == optional) {
      draw_label(labels, canvas, &labels->labels[i]);
    }
  }
}

void labels_draw(Labels *labels, Canvas *canvas) {
  if (canvas->wordless) {
    return;
  }
  /* The required labels go first, so that they have the first choice of room. */
  draw_labels(labels, canvas, false);
  draw_labels(labels, canvas, true);
}
