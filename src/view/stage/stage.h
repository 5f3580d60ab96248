/* These functions draw a stage: the panel of a pane that shows the world, with its walls, its
 * moving bodies, and the marks that explain a collision. A pane is one half of the split screen.
 * Its focus is the body that its numbers are about, and its subject is what it tells of that body,
 * such as a hit, one step or a question. Tunneling is passing through a wall without being stopped:
 * the move skips the wall or cuts its corner, or a push carries the body through it.
 *
 * To draw a stage, call walls_draw and then scene_view_draw, which calls the other parts in order.
 * A function whose name ends in "under" must be called before the bodies are drawn, and one whose
 * name ends in "over" after. Most parts add labels or keep labels off what they draw, and so need
 * the drawing's `labels`. scene_view_draw and closeup_draw pass them a drawing that has it.
 *
 * The world is measured in px, and the canvas in canvas units. */
#pragma once

#include "view/stage/pane_drawing.h"

/* A gap or a body of this many canvas units can be seen from the back of a lecture hall without a
 * close-up. */
#define WELL_SHOWN 48.0
/* The frame around a close-up is this many canvas units wide. */
#define CLOSEUP_RIM 8.0

/* A Closeup is a lens that lies on the stage and shows a small part of the world enlarged. The
 * measurements of what it enlarges are drawn in the lens, and not on the stage. A zeroed Closeup
 * means that there is no lens. Its pointers are borrowed from the snapshot. */
typedef struct {
  const Tunnel *tunnel;             /* The lens shows this tunneling, unless it is NULL. */
  const ShownHit *hits[AXIS_COUNT]; /* The lens shows the hit on each axis that is not NULL. */
  Rect panel;                       /* The lens, with its frame, fills this box on the canvas. */
  double factor;       /* Things look this many times as large in the lens as on the stage. */
  Transform transform; /* The transform takes world px to canvas units inside the lens. */
  /* sides[axis] says on which side of the body the depth and gap of hits[axis] are marked: -1 is
   * above or left, and 1 is below or right. */
  double sides[AXIS_COUNT];
} Closeup;

/* A CloseupPlan holds the close-up of each pane that is shown. */
typedef struct {
  Closeup of[PANE_COUNT]; /* of[i] belongs to the layout's panes[i]. */
} CloseupPlan;

/* Returns whether the close-up shows hits on both axes, as when a body runs into a corner. */
static inline bool closeup_is_of_corner(const Closeup *closeup) {
  return closeup->hits[AXIS_X] != NULL && closeup->hits[AXIS_Y] != NULL;
}

/* The whole stage: scene_view.c. */

/* Draws all that lies over the plain walls: the walls that are hit, the trails, the bodies, the
 * marks, the labels and the close-up. It leaves out what the snapshot's look hides. The drawing's
 * `labels` may be NULL. For no close-up, pass a zeroed one. */
void scene_view_draw(const PaneDrawing *pane_drawing, const Closeup *closeup);

/* Draws the stage of snapshot->panes[index] on its own, with its walls but with no background and
 * no close-up. The scene is fitted into `box` with `margin` to spare on each side. Both are in
 * canvas units. Thumbnails and worksheets use this. */
void scene_view_draw_alone(Canvas *canvas, const Snapshot *snapshot, int index, Rect box,
                           double margin);

/* Walls and bodies: world.c. */

/* Draws every wall, and the world's edges if they are solid, in the plain wall colour. */
void walls_draw(const PaneDrawing *drawing);

/* Highlights the walls that the bodies hit or end inside, in the frame or step shown. Resting on a
 * wall is no hit. If a student's function put a body in a wrong position, the wall that it most
 * likely mishandled is highlighted too. */
void walls_draw_hit(const PaneDrawing *drawing);

/* Draws each body's trail, which is a row of fading boxes at its positions in earlier frames. */
void bodies_draw_trails(const PaneDrawing *drawing);

/* Draws each body as a solid box, with a ring around a tiny one, and keeps labels off them. */
void bodies_draw(const PaneDrawing *drawing);

/* Writes frame numbers on or beside the boxes of the focus's trail, where they stand well apart. */
void bodies_number_trail(const PaneDrawing *drawing);

/* Names the bodies if there are two or three, or only the focus if there are more. Points an arrow
 * toward each one that is out of sight. In frame 0 it also draws their velocities, unless the class
 * is being asked to predict the move. */
void bodies_annotate(const PaneDrawing *drawing);

/* Returns the point on the canvas at which the arrow of a body's velocity ends. `body` is in world
 * px, and `velocity` in px per frame. The arrow starts half the body's longer side from its centre,
 * with a stub of fixed length, and its length beyond the stub shows the speed. With no velocity,
 * the stub points right. */
Vec bodies_arrow_tip(Transform transform, Rect body, Vec velocity);

/* Returns the velocity, in px per frame, whose arrow would end at `tip` on the canvas. This is the
 * inverse of bodies_arrow_tip, for dragging the arrow. A tip within the stub gives a velocity of
 * 0. */
Vec bodies_arrow_velocity(Transform transform, Rect body, Vec tip);

/* Draws the arrow of a velocity from `body`, which is in world px. A velocity of 0 has no arrow. */
void bodies_draw_arrow(const PaneDrawing *drawing, Rect body, Vec velocity);

/* The marks of the pane's subject: subject_marks.c. */

/* Draws the marks that lie under the bodies: pale boxes where the focus was, if a single step is
 * shown or its move was split or swept, and the height of a jump that differs between the panes. It
 * calls tunnel_draw_under if the pane shows tunneling. */
void subject_draw_under(const PaneDrawing *drawing);

/* Draws the marks that lie over the bodies, such as the position that the focus tried, arrows, and
 * the measurements of depth and gap. It leaves out the measurements that `closeup` shows. */
void subject_draw_over(const PaneDrawing *drawing, const Closeup *closeup);

/* Draws where the body tried to go in one hit: a dashed box whose overlap with the wall is hatched,
 * and an arrow if the body was pushed far back. A close-up gets only the overlap. If the body
 * stayed where it tried to go, only the body itself is hatched. With SUBJECT_INSIDE nothing is
 * hatched, because subject_draw_over does that. */
void shown_hit_draw_tried(const PaneDrawing *drawing, const ShownHit *shown_hit);

/* Tunneling: tunnel.c. A passage is the length that a move must have to carry a box past a wall. It
 * is the sum of three parts: the box's size, its distance from the wall, and the wall's
 * thickness. */

/* Draws pale boxes at both ends of the path that crossed the wall. If the body cut the wall's
 * corner or was pushed through, it outlines the wall too. The pane must show tunneling. */
void tunnel_draw_under(const PaneDrawing *drawing);

/* Explains how the body got through. If it skipped the wall, this draws the passage. If it cut a
 * corner or was pushed through, this draws a labelled arrow. The pane must show tunneling. */
void tunnel_draw_over(const PaneDrawing *drawing);

/* Marks the move's length on one side of the box and the passage's sum on the other, so that they
 * can be compared. It marks the three parts too, except in a close-up and in the code view. A
 * `wordless` canvas gets no measurements at all. */
void passage_draw(const PaneDrawing *drawing, const Passage *passage);

/* Marks only the three parts of the passage, for a question in which the class adds them up. */
void passage_draw_parts(const PaneDrawing *drawing, const Passage *passage);

/* Close-ups: closeup_plan.c and closeup.c. */

/* Decides which panes get a close-up in this frame, and what each shows. A close-up is for a hit or
 * tunneling that is too small to see, but it is left out where it would not help or finds no free
 * room. No pane gets one outside VIEW_SCENE, or if the look hides close-ups or annotations. The
 * panes are planned together: a small hit in one can give both a lens, and their lenses have the
 * same position on the stage and the same factor. */
CloseupPlan closeup_plan(const Snapshot *snapshot, const Layout *layout);

/* Prepares the stage for a close-up: draws a ring around the focus if that is small, and keeps
 * labels off the lens. Call this before the stage's labels are drawn. The close-up must not be
 * zeroed. */
void closeup_mark_stage(const PaneDrawing *drawing, const Closeup *closeup);

/* Draws the lens with all that it shows, over the finished stage. The close-up must not be
 * zeroed. */
void closeup_draw(const PaneDrawing *drawing, const Closeup *closeup);
