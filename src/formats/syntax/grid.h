/* Splits the text of a tile map into rows of cells. It knows the ways in which programs and people
 * write such a grid, but not which cells are solid. The text is plain, as decode_text makes it. */
#pragma once

#include "base/text.h"

typedef enum {
  GRID_CHARACTERS, /* Each line is a row, and each of its characters a cell. */
  GRID_STRINGS,    /* Each string in quotes is a row, as in a C array of strings. */
  /* The cells are numbers or words, parted by commas, semicolons or spaces. A row is a line, or
   * else a pair of braces in an array of arrays. */
  GRID_LIST,
} GridForm;

/* A GridKind stands for what is written in a cell. A number or a digit is its own value. Any other
 * character or word has a value that no number has. */
typedef int64_t GridKind;

typedef struct {
  int row, column;    /* Both count from 0. */
  int offset, length; /* The cell is spelled by these bytes of the text. It may have none. */
  GridKind kind;      /* A cell that is left blank in a list has the kind of a space. */
} GridCell;

typedef struct {
  GridForm form;
  GridCell *cells; /* The cells are in rows from the top left. A row may be short, or have none. */
  int count;
  int rows, columns;
  bool is_array; /* The text has the quotes, the braces or the declaration of a program. */
} Grid;

/* Fills in `grid`. After a mistake it returns false and sets `error`, whose `line` then counts from
 * 0. Call grid_free whatever the result. */
bool grid_parse(Grid *grid, const char *text, Error *error);

void grid_free(Grid *grid);

/* Returns the kind of a cell that is spelled by `length` bytes. A number may be decimal or
 * hexadecimal, and loses the high bits by which Tiled marks a tile that is flipped. */
GridKind grid_kind_of(const char *spelling, int length);

bool grid_kind_is_number(GridKind kind);

/* Returns the line of the text that has the byte at `offset`, counted from 0. */
int grid_line_at(const char *text, int offset);
