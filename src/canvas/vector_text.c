#include "canvas/vector_text.h"

#include "base/memory.h"
#include "canvas/font_picker.h"

#include <stdlib.h>

/* Has HarfBuzz choose the span's glyphs and their spacing. The caller destroys the buffer. */
static hb_buffer_t *shape(hb_font_t *font, const Span *span) {
  /* A ligature would come out of a PDF as one odd character. */
  static const hb_feature_t no_ligatures = {HB_TAG('l', 'i', 'g', 'a'), 0, 0, (unsigned)-1};
  hb_buffer_t *buffer = hb_buffer_create();
  hb_buffer_add_utf8(buffer, span->text, span->length, 0, span->length);
  hb_buffer_set_script(buffer, span->script);
  hb_buffer_set_direction(buffer, span->right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
  hb_shape(font, buffer, &no_ligatures, 1);
  return buffer;
}

/* Returns the buffer's glyphs, spaced to fill `width` from `start` on. `unit` is the size in pixels
 * of the font's own unit of length. The caller frees the result. */
static cairo_glyph_t *position_glyphs(hb_buffer_t *buffer, Vec start, double width, double unit) {
  unsigned count = 0;
  const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(buffer, &count);
  const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(buffer, NULL);
  double natural = 0;
  for (unsigned i = 0; i < count; i++) {
    natural += positions[i].x_advance;
  }
  const double stretch = natural > 0 ? width / natural : unit;
  cairo_glyph_t *glyphs = memory_alloc(count, sizeof *glyphs);
  for (unsigned i = 0; i < count; i++) {
    glyphs[i] = (cairo_glyph_t){infos[i].codepoint, start.x + positions[i].x_offset * stretch,
                                start.y - positions[i].y_offset * unit};
    start.x += positions[i].x_advance * stretch;
  }
  return glyphs;
}

/* Draws the glyphs and tells the PDF which characters they stand for, so that the text can be
 * selected. A cluster is a group of glyphs and the bytes of text that they draw. */
static void show_with_text(cairo_t *cairo, hb_buffer_t *buffer, const cairo_glyph_t *glyphs,
                           const Span *span) {
  const int count = (int)hb_buffer_get_length(buffer);
  const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(buffer, NULL);
  cairo_text_cluster_t *clusters = memory_alloc((size_t)count + 1, sizeof *clusters);
  int last = 0;
  int start = 0;
  for (int i = 0; i < count; i++) {
    const int byte = (int)infos[span->right_to_left ? count - 1 - i : i].cluster;
    if (byte > start) {
      clusters[last++].num_bytes = byte - start;
      start = byte;
    }
    clusters[last].num_glyphs++;
  }
  clusters[last].num_bytes = span->length - start;
  cairo_show_text_glyphs(cairo, span->text, span->length, glyphs, count, clusters, last + 1,
                         span->right_to_left ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : 0);
  free(clusters);
}

void vector_text_draw(cairo_t *cairo, FontPicker *picker, const Span *span, Vec start, int pixels,
                      double width) {
  hb_font_t *font = span->typeface->glyphs;
  hb_buffer_t *buffer = shape(font, span);
  const double unit = (double)pixels / hb_face_get_upem(hb_font_get_face(font));
  cairo_glyph_t *glyphs = position_glyphs(buffer, start, width, unit);
  const int count = (int)hb_buffer_get_length(buffer);
  /* cairo treats a Unicode noncharacter as broken text, and would then draw nothing more at all. So
   * a span with an unknown character, whose glyph is 0, is drawn as outlines. */
  bool all_known = true;
  for (int i = 0; i < count; i++) {
    if (glyphs[i].index == 0) {
      all_known = false;
    }
  }
  cairo_set_font_face(cairo, font_picker_outlines(picker, span->typeface));
  cairo_set_font_size(cairo, pixels);
  if (all_known && cairo_surface_has_show_text_glyphs(cairo_get_target(cairo))) {
    show_with_text(cairo, buffer, glyphs, span);
  } else {
    cairo_glyph_path(cairo, glyphs, count);
    cairo_fill(cairo);
  }
  free(glyphs);
  hb_buffer_destroy(buffer);
}
