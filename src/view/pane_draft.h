/* A draft is the drawing of one pane for a figure, which is a cropped picture on a transparent
 * ground. A pane is one half of the split screen. The draft has been worked out but not painted, so
 * it can say where its ink will be before the figure chooses its crop.
 *
 * The pane is drawn on a stage whose top-left corner is (0, 0). Lengths are in canvas units unless
 * a comment says otherwise. */
#pragma once

#include "canvas/canvas.h"
#include "playback/snapshot.h"

typedef struct PaneDraft PaneDraft;

/* Returns a new draft of snapshot->panes[pane] on a stage of this size. One canvas unit is `scale`
 * pixels. The snapshot must be in the scene view. The draft copies it, but borrows its scene and
 * the fonts. Release the draft with pane_draft_free. */
PaneDraft *pane_draft_new(const Snapshot *snapshot, int pane, Vec stage, double scale,
                          Fonts *fonts);

void pane_draft_free(PaneDraft *draft);

/* Returns how many canvas units one px of the world would have in a draft on this stage. */
double pane_draft_zoom(const Snapshot *snapshot, Vec stage);

/* Returns whether the two drafts would give the same picture. */
bool pane_drafts_are_alike(const PaneDraft *a, const PaneDraft *b);

/* Widens `ink` to take in all the text of the draft, and every side of a shape that is on the
 * stage. So a floor that runs through the whole stage adds its top side, but makes `ink` no wider.
 * On each axis, a size of 0 means that there is no ink so far. */
void pane_draft_add_ink(const PaneDraft *draft, Rect *ink);

/* Paints the part `kept` of the stage, with its top-left corner at `at`. Both are in the surface's
 * pixels. A shape that runs on beyond `kept` ends in a wavy edge. Each line of text is added to
 * `log` as it lies on the surface, unless `log` is NULL. A draft can be painted only once. */
void pane_draft_paint(PaneDraft *draft, cairo_surface_t *surface, Rect kept, Vec at, TextLog *log);
