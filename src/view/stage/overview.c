/* This file draws the overview: a small map of the whole scene, in a corner of a close-up, with a
 * frame around the part that the pane shows. Its lengths are in canvas units. */
#include "view/stage/stage.h"

#include "view/framing.h"

#define CORNER_RADIUS 6.0
/* The world's solid edges are drawn this thick. */
#define EDGE_WIDTH 3.0
/* No wall is drawn thinner than THINNEST_WALL, and no body smaller than SMALLEST_BODY. */
#define THINNEST_WALL 1.5
#define SMALLEST_BODY 6.0
/* The frame around the part that is shown is at least this large, so that it can be found. */
#define SMALLEST_FRAME 20.0
#define FRAME_WIDTH 3.0
/* A map's tiles have this share of the background mixed in, or the body and the frame would be lost
 * among them. */
#define TILE_FADE 0.65

static Rect at_least(Rect box, double side) {
  return rect_around(rect_centre(box), fmax(box.w, side), fmax(box.h, side));
}

void overview_draw(const PaneDrawing *drawing) {
  Canvas *canvas = drawing->canvas;
  const Theme *theme = drawing->theme;
  const Scene *scene = drawing->scene;
  const Rect panel = drawing->layout->overview;
  const Transform map =
      transform_fitting(framing_whole(drawing->snapshot), rect_grown(panel, -OVERVIEW_FRAME));
  canvas_plate(canvas, panel, CORNER_RADIUS, theme->background);
  canvas_rim(canvas, panel, CORNER_RADIUS, pen(theme->muted, CANVAS_BORDER_WIDTH));
  const Rect clip = canvas_clip(canvas, rect_grown(panel, -CANVAS_BORDER_WIDTH));
  if (scene->solid_edges) {
    const Rect world = to_screen_rect(map, scene_world(scene));
    canvas_outline(canvas, rect_grown(world, EDGE_WIDTH), pen(theme->wall, EDGE_WIDTH));
  }
  for (int wall = 0; wall < scene->wall_count; wall++) {
    canvas_fill(canvas, at_least(to_screen_rect(map, scene_wall_rect(scene, wall)), THINNEST_WALL),
                theme->wall);
  }
  tiles_fill(canvas, &scene->map, map, colour_mix(theme->wall, theme->background, TILE_FADE));
  for (int body = 0; body < scene->body_count; body++) {
    canvas_fill(canvas,
                at_least(to_screen_rect(map, drawing->pane->bodies[body].rect), SMALLEST_BODY),
                theme_body_colour(theme, body));
  }
  const Rect shown = to_screen_rect(map, to_world_rect(drawing->transform, drawing->layout->field));
  canvas_outline(canvas, at_least(shown, SMALLEST_FRAME), pen(theme->depth, FRAME_WIDTH));
  canvas_unclip(canvas, clip);
}
