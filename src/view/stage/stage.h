/* These functions draw a stage: the panel of a pane that shows the world, with its walls, its
 * moving bodies, and the marks that explain a collision. A pane is one half of the split screen.
 * Its focus is the body that its numbers are about, and its subject is what it tells of that body,
 * such as a hit, one step or a question. Tunneling is passing through a wall without being stopped:
 * the move skips the wall or cuts its corner, or a push carries the body through it.
 *
 * To draw a stage, call walls_draw and then scene_view_draw, which calls the other parts in order.
 * A function whose name ends in "under" must be called before the bodies are drawn, and one whose
 * name ends in "over" after. Most parts add labels or keep labels off what they draw, and so need
 * the drawing's `labels`. scene_view_draw passes them a drawing that has it.
 *
 * The world is measured in px, and the canvas in canvas units. */
#pragma once

#include "view/stage/pane_drawing.h"

/* The whole stage: scene_view.c. */

/* Draws all that lies over the plain walls: the walls that are hit, the trails, the bodies, the
 * marks, the labels and the overview. It leaves out what the snapshot's look hides. The drawing's
 * `labels` may be NULL. */
void scene_view_draw(const PaneDrawing *pane_drawing);

/* Draws the stage of snapshot->panes[index] on its own in `box`, with its walls but with no
 * background and no overview. It is framed as any pane is. Unless it moves in on an event, the
 * scene keeps `margin` to spare on each side. Both are in canvas units. */
void scene_view_draw_alone(Canvas *canvas, const Snapshot *snapshot, int index, Rect box,
                           double margin);

/* The overview: overview.c. */

/* Draws a small map of the whole scene in the layout's `overview`, which must have an area. A frame
 * on the map shows the part that the pane has moved in on. */
void overview_draw(const PaneDrawing *drawing);

/* Many small tiles: tiles.c. */

/* Fills all the map's tiles in one colour, with no seams between them. */
void tiles_fill(Canvas *canvas, const TileMap *map, Transform transform, Colour colour);

/* Walls and bodies: world.c. */

/* Draws every wall, and the world's edges if they are solid, in the plain wall colour. */
void walls_draw(const PaneDrawing *drawing);

/* Highlights the walls that the focus hits or ends inside, in the frame or step shown. Resting on a
 * wall is no hit. If a student's function put the focus in a wrong position, the wall that it most
 * likely mishandled is highlighted too. */
void walls_draw_hit(const PaneDrawing *drawing);

/* Draws each body's trail, which is a row of fading boxes at its positions in earlier frames. A
 * close-up has only the trail of the focus. No box is drawn in the gap of a hit. */
void bodies_draw_trails(const PaneDrawing *drawing);

/* Draws each body as a solid box, with a ring around a tiny one, and keeps labels off them. In a
 * close-up only the focus is solid, and the others are outlines, so that none seems to take part in
 * its event. */
void bodies_draw(const PaneDrawing *drawing);

/* Writes frame numbers on or beside the boxes of the focus's trail, where they stand well apart. */
void bodies_number_trail(const PaneDrawing *drawing);

/* Names the bodies if there are two or three, or only the focus if there are more. A close-up
 * counts only the bodies that are in it. Any other view points an arrow toward each one that is out
 * of sight. In frame 0 it also draws their velocities, unless the class is being asked to predict
 * the move. */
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

/* Draws the arrow of a velocity from `body`, which is in world px, in the colour of the body with
 * that index. A velocity of 0 has no arrow. */
void bodies_draw_arrow(const PaneDrawing *drawing, int index, Rect body, Vec velocity);

/* The marks of the pane's subject: subject_marks.c. */

/* Draws the marks that lie under the bodies: pale boxes where the focus was, if a single step is
 * shown or its move was split or swept, and the height of a jump that differs between the panes. It
 * calls hit_draw_under for each hit, and tunnel_draw_under if the pane shows tunneling. */
void subject_draw_under(const PaneDrawing *drawing);

/* Draws the marks that lie over the bodies, such as the position that the focus tried, arrows, and
 * the measurements of depth and gap. */
void subject_draw_over(const PaneDrawing *drawing);

/* The marks in the names of a student's code: code_marks.c. They are for a scene that
 * `has_code_names`. */

/* Returns whether the pane gets code_marks_draw in place of the marks of a hit or of tunneling.
 * That is so if a student's function has misplaced the focus, or owns the velocity of a ball that
 * bounces. */
bool code_marks_take_over(const PaneDrawing *drawing);

/* Marks where a misplaced box is and where it should be, with the numbers of each. Any other box
 * gets its velocity. */
void code_marks_draw(const PaneDrawing *drawing);

/* Names the walls that matter, as in "walls[1]". The wall that should have stopped a misplaced box
 * gets the coordinate of its face, as in "walls[1].y = 128". */
void code_marks_name_walls(const PaneDrawing *drawing);

/* The marks of a hit: hit_marks.c. */

/* Draws a pale box where a hit on x left the body, if the body then moved on along y and a mark
 * needs that box. The gap is measured from it if the body slid off the wall's end, and the arrow of
 * a long push points to it. */
void hit_draw_under(const PaneDrawing *drawing, const ShownHit *shown_hit);

/* Draws where the body tried to go in one hit: a dashed box whose overlap with the wall is hatched,
 * and an arrow if the body was pushed far back. If the body stayed where it tried to go, only the
 * body itself is hatched. With SUBJECT_INSIDE nothing is hatched, because subject_draw_over does
 * that. */
void hit_draw_tried(const PaneDrawing *drawing, const ShownHit *shown_hit);

/* Measures the hit's depth and gap beside the body, from the wall's face. */
void hit_draw_depth_and_gap(const PaneDrawing *drawing, const ShownHit *shown_hit);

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
 * can be compared. It marks the three parts too, except in the code view. A
 * `wordless` canvas gets no measurements at all. */
void passage_draw(const PaneDrawing *drawing, const Passage *passage);

/* Marks only the three parts of the passage, for a question in which the class adds them up. */
void passage_draw_parts(const PaneDrawing *drawing, const Passage *passage);
