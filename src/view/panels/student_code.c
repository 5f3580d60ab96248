/* A student's file in the code view: as much as fits, from move_box or a faulty line on. */
#include "view/panels/panels.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "os/path.h"
#include "view/prose/prose.h"

#include <stdlib.h>
#include <string.h>

enum { NUMBER_COLUMNS = 4, HANGING_INDENT = 2, ROWS_ABOVE_FAULT = 4 };

/* A line of the file, or a part of a long one. */
typedef struct {
  const char *text;
  int length, indent, number;
  bool continues;
} Row;

typedef struct {
  Row *items;
  int count;
} Rows;

int student_code_faulty_line(const StudentFile *file) {
  const FilePath prefix = path_of("%s:", path_file_name(file->path));
  const char *place = file->problem != NULL ? strstr(file->problem, prefix.text) : NULL;
  return place != NULL ? (int)strtol(place + strlen(prefix.text), NULL, 10) : 0;
}

/* How many bytes go on a row: up to a space, if there is one. */
static int row_length(const char *text, int length, int columns) {
  const int fitting = (int)(utf8_skip(text, columns) - text);
  for (int end = fitting; fitting < length && end > 0; end--) {
    if (text[end] == ' ') {
      return end;
    }
  }
  return int_min(fitting, length);
}

/* Indents are halved, to leave the room to the code. */
static void add_line(Rows *rows, const char *line, int number, int columns) {
  const int spaces = (int)strspn(line, " ");
  const int indent = int_min((spaces + 1) / 2, columns / 3);
  const char *end = line + strcspn(line, "\n");
  for (const char *at = line + spaces; at < end; at += strspn(at, " ")) {
    const bool continues = at > line + spaces;
    const int start = indent + (continues ? HANGING_INDENT : 0);
    const int length = row_length(at, (int)(end - at), columns - start);
    APPEND(rows->items, rows->count, (Row){at, length, start, number, continues});
    at += length;
  }
}

/* The last such line is the definition: any before it are prototypes or comments. */
static bool names_function(const char *line) {
  const Phrase text = phrase("%.*s", (int)strcspn(line, "\n"), line);
  return is_letter(*line) && strstr(text.text, "move_box") != NULL &&
         (strstr(text.text, "void") != NULL || string_starts_with(line, "move_box"));
}

/* Blank lines are left out. Returns the row to start at if not all of them fit. */
static int read_rows(Rows *rows, const StudentFile *file, int columns) {
  const int faulty = student_code_faulty_line(file);
  int start = 0;
  int number = 1;
  for (const char *line = file->source; *line != '\0'; number++) {
    if (faulty > 0 ? number == faulty : names_function(line)) {
      start = int_max(0, rows->count - (faulty > 0 ? ROWS_ABOVE_FAULT : 0));
    }
    add_line(rows, line, number, columns);
    line += strcspn(line, "\n");
    line += *line == '\n';
  }
  return start;
}

static void draw_row(const Stage *stage, const Row *row, Rect box, bool lit) {
  const double size = stage->layout->code_size;
  const double pitch = size * CODE_PITCH;
  const double y = rect_centre(box).y;
  if (lit) {
    canvas_fill(stage->canvas, box, stage->theme->lit);
  }
  if (row->number > 0 && !row->continues) {
    canvas_text_draw(stage->canvas, vec(box.x + (NUMBER_COLUMNS - 1) * pitch, y),
                     (TextStyle){FONT_MONO, size, stage->theme->muted, ALIGN_RIGHT},
                     phrase("%d", row->number).text);
  }
  const Colour colour = row->number > 0 ? stage->theme->text : stage->theme->muted;
  canvas_text_draw(stage->canvas, vec(box.x + (NUMBER_COLUMNS + row->indent) * pitch, y),
                   (TextStyle){FONT_MONO, size, colour, ALIGN_LEFT},
                   phrase("%.*s", row->length, row->text).text);
}

void student_code_draw(const Stage *stage, Rect box) {
  const StudentFile *file = stage->pane->method->student;
  const double size = stage->layout->code_size;
  const int room = (int)(box.h / (size * CODE_LEADING) + 0.01);
  Rows rows = {0};
  int first =
      read_rows(&rows, file, int_max(12, (int)(box.w / (size * CODE_PITCH)) - NUMBER_COLUMNS));
  if (rows.items == NULL) {
    return;
  }
  first = int_clamp(rows.count - room, 0, first);
  while (first < rows.count && rows.items[first].continues) {
    first++;
  }
  const int faulty = student_code_faulty_line(file);
  for (int i = first; i < int_min(rows.count, first + room); i++) {
    const Phrase rest = phrase("... on to line %d", rows.items[rows.count - 1].number);
    const bool cut = i + 1 == first + room && i + 1 < rows.count;
    const Row row =
        cut ? (Row){.text = rest.text, .length = (int)strlen(rest.text)} : rows.items[i];
    draw_row(stage, &row, rect_cut_top(&box, size * CODE_LEADING), !cut && row.number == faulty);
  }
  free(rows.items);
}
