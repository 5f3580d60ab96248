#include "view/stage/labels.h"

#include "base/memory.h"

#include <stdio.h>

#define PADDING 6.0
#define NUDGE 20.0
enum { SHIFT = 8 };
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
  point.on[axis] += sign * (box.size[axis] / 2 + 4);
  return (Anchor){point, vec_on(axis, sign, 0)};
}

bool rect_meets_any(Rect box, const Rect *others, int count) {
  for (int i = 0; i < count; i++) {
    if (rect_meets(box, others[i])) {
      return true;
    }
  }
  return false;
}

static bool is_free(const Labels *labels, Rect box, bool mind_obstacles) {
  const Rect inner = rect_grown(box, -0.5);
  return rect_contains(rect_grown(labels->bounds, 0.5), box) &&
         !rect_meets_any(inner, labels->taken, labels->taken_count) &&
         !(mind_obstacles && rect_meets_any(inner, labels->obstacles, labels->obstacle_count));
}

bool labels_is_free(const Labels *labels, Rect box) {
  return is_free(labels, box, true);
}

static Rect box_at(Anchor anchor, Vec size) {
  return rect_around(
      vec(anchor.point.x + anchor.side.x * size.x / 2, anchor.point.y + anchor.side.y * size.y / 2),
      size.x, size.y);
}

/* Tries rings of ever further offsets around the box. */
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

static bool lies_on_wall(const Labels *labels, Rect box, bool mind_edges) {
  const Scene *scene = labels->scene;
  const Rect world = to_world_rect(labels->transform, box);
  return scene_meets_wall(scene, world) ||
         (mind_edges && scene->solid_edges &&
          !rect_contains(rect(0, 0, scene->size.x, scene->size.y), world));
}

/* Tries the anchor as it is, and then ever further to both sides, by about half the label. */
static bool shift_off_walls(const Labels *labels, Anchor anchor, Vec size, bool mind_edges,
                            Rect *box) {
  const Axis along = axis_other(vec_main_axis(anchor.side));
  const double furthest = size.on[along] / 2 + SHIFT;
  for (int shift = 0; furthest > shift; shift = shift > 0 ? -shift : SHIFT - shift) {
    *box = rect_moved(box_at(anchor, size), vec_on(along, shift, 0));
    if (is_free(labels, *box, true) && !lies_on_wall(labels, *box, mind_edges)) {
      return true;
    }
  }
  return false;
}

static bool find_box(const Labels *labels, const Label *label, Vec size, Rect *box) {
  int count = 0;
  while (count < MAX_ANCHORS && vec_length(label->placement.at[count].side) > 0) {
    count++;
  }
  const bool shuns = label->placement.shuns_walls && labels->scene != NULL;
  /* An edge's thin band is less of a loss than a wall, so the second round may cover it. */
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
  return is_free(labels, *box, true) || nudge(labels, box, 6, true) ||
         is_free(labels, *box, false) || nudge(labels, box, 40, false);
}

static bool find_box_within(Labels *labels, const Label *label, Vec size, Rect *box) {
  const Rect bounds = labels->bounds;
  labels->bounds = label->placement.within;
  const bool found = labels->bounds.w > 0 && find_box(labels, label, size, box);
  labels->bounds = bounds;
  return found || find_box(labels, label, size, box);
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
  if (find_box_within(labels, label, size, &box)) {
    labels_reserve(labels, box);
    if (!lies_on_lit_wall(labels, rect_grown(box, -PADDING / 2))) {
      canvas_plate(canvas, box, 6, labels->background);
    }
    const Vec centre = rect_centre(box);
    canvas_text_draw(canvas, vec(centre.x, centre.y - label->style.size * 0.05), label->style,
                     label->text);
  }
}

void labels_draw(Labels *labels, Canvas *canvas) {
  for (int pass = 0; pass < 2 && !canvas->wordless; pass++) {
    for (int i = 0; i < labels->count; i++) {
      if (labels->labels[i].placement.optional == (pass == 1)) {
        draw_label(labels, canvas, &labels->labels[i]);
      }
    }
  }
}
