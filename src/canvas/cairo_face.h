/* A font file in memory, as a cairo font. */
#pragma once

#include <cairo.h>
#include <hb.h>

/* The font keeps the file for as long as cairo keeps the font. NULL if FreeType cannot read it. */
cairo_font_face_t *cairo_face_of(hb_blob_t *file, int index);
