/* The scenes that the window can go between: the built-in ones, then those opened from files. */
#pragma once

#include "app/document.h"

typedef struct {
  Document **documents;
  int count;
  int current;
} Library;

void library_start(Library *library);
void library_free(Library *library);

/* The number of the source's document, which is added or brought up to date; -1 after an error.
 * Takes the source over. */
int library_add(Library *library, Source *source, Error *error);

Document *library_current(const Library *library);
