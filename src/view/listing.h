/* A method's source as the code view shows it: the compiled file, less its RECORD lines. */
#pragma once

#include "sim/method_table.h"

enum { MAX_LISTING_LINES = 64 };

typedef struct {
  const char *text; /* Not terminated. */
  int length;
  int number; /* In the file. */
  bool is_comment;
} ListingLine;

typedef struct {
  ListingLine lines[MAX_LISTING_LINES];
  int count;
  int first_function; /* The index of its first line. */
} Listing;

/* Indexes into a listing's lines. */
typedef struct {
  int first, last;
} LineRange;

Listing listing_of(const Method *method);

/* The statement that a step's line number stands for. */
LineRange listing_statement(const Listing *listing, int line);
