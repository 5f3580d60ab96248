/* The large numbers under a pane. */
#pragma once

#include "view/stage.h"

/* If the note on where the numbers are from finds no room beside them, it joins the sentence. */
void readout_draw(const Stage *stage, Phrase *sentence);
