/* What is drawn on a stage. "Under" and "over" say on which side of the bodies a part lies. */
#pragma once

#include "view/stage/pane_drawing.h"

/* In canvas units. A gap or a body this large reads from the back row as it is. */
#define WELL_SHOWN 48.0
#define CLOSEUP_RIM 8.0

/* A lens that shows a small part of the stage enlarged. Zeroed, it is none. */
typedef struct {
  /* What it enlarges, borrowed from the snapshot: tunneling, or the hit on one axis or on both.
   * Their numbers are then in the panel and not on the stage. */
  const Tunnel *tunnel;
  const ShownHit *hits[AXIS_COUNT];
  Rect panel;
  double factor; /* Times the stage's scale. */
  Transform transform;
  double sides[AXIS_COUNT]; /* For the hit on this axis, -1 or 1: the side of its dimensions. */
} Closeup;

typedef struct {
  Closeup of[PANE_COUNT]; /* By the layout's pane. */
} CloseupPlan;

static inline bool closeup_is_of_corner(const Closeup *closeup) {
  return closeup->hits[AXIS_X] != NULL && closeup->hits[AXIS_Y] != NULL;
}

/* scene_view.c: all that lies over the walls. */
void scene_view_draw(const PaneDrawing *bare, const Closeup *closeup);
/* The walls and all over them of the snapshot's pane number `index`, fitted to a box. */
void scene_view_draw_alone(Canvas *canvas, const Snapshot *snapshot, int index, Rect box,
                           double margin);

/* world.c: all walls and edges; then those that are hit, or that the report is about. */
void walls_draw(const PaneDrawing *drawing);
void walls_draw_hit(const PaneDrawing *drawing);

/* The bodies and the trails of their earlier frames. */
void bodies_draw_trails(const PaneDrawing *drawing);
void bodies_draw(const PaneDrawing *drawing);
void bodies_number_trail(const PaneDrawing *drawing);

/* Their names, which way they will start, and where those went that are out of sight. */
void bodies_annotate(const PaneDrawing *drawing);

/* The arrow of a velocity starts at the body's side, and its length beyond a stub shows the speed.
 * The second function is the inverse of the first. */
Vec bodies_arrow_tip(Transform transform, Rect body, Vec velocity);
Vec bodies_arrow_velocity(Transform transform, Rect body, Vec tip);
void bodies_draw_arrow(const PaneDrawing *drawing, Rect body, Vec velocity);

/* report.c: all its marks, less the numbers that the close-up has; then those that a close-up
 * draws again. */
void subject_draw_under(const PaneDrawing *drawing);
void subject_draw_over(const PaneDrawing *drawing, const Closeup *closeup);
void shown_hit_draw_tried(const PaneDrawing *drawing, const ShownHit *shown_hit);

/* tunnel.c: the pane's tunneling; a step beside the sum that it needs; that sum's parts alone. */
void tunnel_draw_under(const PaneDrawing *drawing);
void tunnel_draw_over(const PaneDrawing *drawing);
void passage_draw(const PaneDrawing *drawing, const Passage *passage);
void passage_draw_parts(const PaneDrawing *drawing, const Passage *passage);

/* closeup_plan.c: both panes are planned together, so that they share one place and one factor. */
CloseupPlan closeup_plan(const Snapshot *snapshot, const Layout *layout);

/* closeup.c: its mark on the stage, before the stage's labels are placed; then the lens itself. */
void closeup_mark_stage(const PaneDrawing *drawing, const Closeup *closeup);
void closeup_draw(const PaneDrawing *drawing, const Closeup *closeup);
