/* The layers of a stage. Each group has a file of its name. "Under" and
 * "over" say on which side of the bodies a layer lies. */
#pragma once

#include "view/stage/closeup_plan.h"
#include "view/stage/marks.h"

/* Stacks all that lies over the walls. A zeroed close-up is none. */
void scene_view_draw(const Stage *stage, const Closeup *closeup);

/* All walls and edges; then those that are hit in this frame, or that the report is about. */
void walls_draw(const Stage *stage);
void walls_draw_hit(const Stage *stage);

/* The bodies and the trails of their earlier frames. */
void bodies_draw_trails(const Stage *stage);
void bodies_draw(const Stage *stage);

/* Their names, which way they will start, and where those went that are out of sight. */
void bodies_annotate(const Stage *stage);

/* The arrow of a velocity starts at the body's side, and its length beyond a stub shows the speed.
 * The second function is the inverse of the first. */
Vec bodies_arrow_tip(Transform transform, Rect body, Vec velocity);
Vec bodies_arrow_velocity(Transform transform, Rect body, Vec tip);
void bodies_draw_arrow(const Stage *stage, Rect body, Vec velocity);

/* A hit: the tried position; the depth and the gap. */
void contact_draw_over(const Stage *stage, const Contact *contact);
void contact_draw_dimensions(const Stage *stage, const Contact *contact);

/* The overlap of a body that is inside a wall, and its shortest way out. */
void contact_draw_stuck(const Stage *stage);

/* Tunneling: the untested path, and the move against body + wall. */
void tunnel_draw_under(const Stage *stage);
void tunnel_draw_over(const Stage *stage);

/* One step inside a frame, and the path of a move that was split or swept. */
void step_marks_draw_under(const Stage *stage);
void step_marks_draw_over(const Stage *stage);

/* In differences.c: what int cut off each move, and a jump whose height differs between panes. */
void cuts_draw(const Stage *stage);
void peak_draw(const Stage *stage);

/* Predict mode: what the class needs to work the next frame out. */
void givens_draw(const Stage *stage);

/* A close-up: the frame around its source in the stage, and its panel. */
void closeup_draw_source(const Stage *stage, const Closeup *closeup);
void closeup_draw(const Stage *stage, const Closeup *closeup);
