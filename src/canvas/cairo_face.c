#include "canvas/cairo_face.h"

#include "base/memory.h"

#include <cairo-ft.h>
#include <stdlib.h>

typedef struct {
  FT_Library library;
  hb_blob_t *file;
} Owner;

static void release(void *context) {
  Owner *owner = context;
  FT_Done_FreeType(owner->library);
  hb_blob_destroy(owner->file);
  free(owner);
}

cairo_font_face_t *cairo_face_of(hb_blob_t *file, int index) {
  static const cairo_user_data_key_t key;
  Owner *owner = memory_alloc(1, sizeof *owner);
  owner->file = hb_blob_reference(file);
  unsigned size = 0;
  const FT_Byte *bytes = (const FT_Byte *)hb_blob_get_data(file, &size);
  FT_Face face = NULL;
  if (FT_Init_FreeType(&owner->library) != 0 ||
      FT_New_Memory_Face(owner->library, bytes, (FT_Long)size, index, &face) != 0) {
    release(owner);
    return NULL;
  }
  cairo_font_face_t *font = cairo_ft_font_face_create_for_ft_face(face, FT_LOAD_NO_HINTING);
  cairo_font_face_set_user_data(font, &key, owner, release);
  return font;
}
