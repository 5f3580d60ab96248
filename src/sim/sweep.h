/* A box on a straight path against one wall. */
#pragma once

#include "sim/collision.h"

typedef struct {
  double time; /* The part of the move, 0 to 1, that is done when the box touches. */
  Axis axis;   /* That of the face it touches; y at an exact corner. */
  bool corner;
} Entry;

/* Whether `box`, clear of `wall`, comes to overlap it on the way to box + move. Ending flush,
 * sliding along a face and grazing a corner do not count. */
bool sweep_enters(Rect box, Vec move, Rect wall, Entry *entry);

/* Whether, along `move`, time a comes before time b by a length that counts. */
bool sweep_earlier(Vec move, double a, double b);
