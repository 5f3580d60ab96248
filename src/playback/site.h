/* A site is the spot in the world where something happens to a body: it hits a wall, passes through
 * one, or is put in a wrong position. When a run rests at or near such an event, the pane moves in
 * on its site. This module says which site belongs to a frame, and what must be seen there. It
 * knows nothing of the screen, so every picture of one moment gets the same sites.
 *
 * A pane is one half of the split screen, and its focus is the body that it tells of. A face is the
 * side of a wall that a body meets. Positions and lengths are in world px. */
#pragma once

#include "playback/pane_shot.h"

/* A frame that is at most this many frames from an event is near it. */
enum { NEAR_FRAMES = 2 };

/* A Site is all zero where there is none. */
typedef struct {
  Rect body; /* The focus ends the event's frame in this rectangle. */
  /* `reach` surrounds the positions that the focus takes or tries in that frame, and the face. */
  Rect reach;
  /* `area` is `reach` with room for a slow body's neighbouring frames. While the body stays in it,
   * the frames before and after the event have the same site. */
  Rect area;
  /* A length on this axis, such as a depth, is marked beside the body, and the wall lies in this
   * direction. With DIRECTION_NONE, no length on the axis is marked. */
  Direction measured[AXIS_COUNT];
  /* The box's coordinate on this axis is written beside it, together with the right one. */
  bool has_coordinates[AXIS_COUNT];
  /* The frame is explained by this sum of box, distance and wall, or else the wall is NO_WALL. */
  Passage passage;
  Direction sum_side; /* The sum is marked on this side of the body, across its move. */
  /* The shortest and the longest length that are marked are this long, or 0 if none is. A depth
   * counts. */
  double finest, longest;
  /* `gap` is the shortest gap, or the distance by which the body is misplaced or inside a wall. It
   * is 0 if there is none of these. */
  double gap;
  /* `corner` has no area. It runs from one corner of the body across `gap`. If `gap` is 0, it is a
   * corner of the side that the body leads with. */
  Rect corner;
} Site;

/* Finds the site of each pane that `shown` marks, for the frame that `state` holds. `panes` must
 * already show that frame, one of its steps, or the question about the next. `ahead` is the state
 * of the next event if that is near, and otherwise NULL.
 *
 * A pane's site is that of its focus's latest or next event, if the body is in that site's area.
 * The sites are kept if one of their events is near, or if every shown body is still at one. A pane
 * that has none then takes the other's, or else the spot where its own body is. It also takes that
 * spot if it marks nothing, and its site would dwarf the other's. In any other case, all the sites
 * are zero. A question's site has only the body and the wall that it asks about, so it does not
 * depend on the answer. */
void sites_find(Site sites[PANE_COUNT], const PaneShot panes[PANE_COUNT],
                const bool shown[PANE_COUNT], const State *state, const State *ahead);

/* Returns the side of `box`, on the axis `across`, on which to mark a length that concerns `wall`.
 * That is `usual`, unless the other side is clearer. A side is clear if no other wall lies beside
 * the box there, and it is better still if `wall` itself goes on past the box. `wall` may be
 * NO_WALL. Pass a PaneShot's scene. */
Direction site_clear_side(const Scene *scene, Rect box, Axis across, int wall, Direction usual);
