/* Writes the user's change to a slide, such as a dragged wall, into the text of its lecture. The
 * change becomes keys of that slide, such as "rect = wall: 100, 20, 10, 110". */
#pragma once

#include "formats/syntax/line_edits.h"
#include "library/deck.h"

/* Returns whether the slide with this index has a change, and keys of a slide can give all of it.
 * No key adds or removes a wall or a tile. */
bool slide_patch_is_possible(const Deck *deck, int slide);

/* Returns the text of the lecture's file with every change that keys can give. The caller frees it.
 */
Text slide_patch_lecture(const Deck *deck);
