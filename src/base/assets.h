/* An asset is a file that the build compiles into the program, such as a scene, a font or a
 * lecture. The program therefore needs no files beside it. Assets are constants, and are never
 * freed. */
#pragma once

#include <stddef.h>

typedef struct {
  const char *name; /* An asset is named after its file, without the folder or the ending. */
  const char *kind; /* The kind is the name of the file's folder: "scenes", "fonts" and so on. */
  /* The menu of scenes lists a scene under this heading. For other kinds it means nothing, but is
   * never NULL. */
  const char *topic;
  const char *bytes; /* A zero byte follows the contents, so a text file is also a string. */
  size_t size;       /* The size is in bytes, and does not count that zero byte. */
} Asset;

/* ASSETS lists every asset. The scenes come first, in teaching order, and a row whose `kind` is
 * NULL ends the table. src/tools/embed.sh generates it. */
extern const Asset ASSETS[];

/* Returns the asset of that kind and name, or NULL if there is none. The name matches in any letter
 * case, but the kind must match exactly. */
const Asset *asset_find(const char *kind, const char *name);

/* Returns the number of built-in scenes, which are the first rows of ASSETS. */
int asset_scene_count(void);
