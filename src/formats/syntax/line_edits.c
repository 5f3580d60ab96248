#include "formats/syntax/line_edits.h"

#include "base/memory.h"
#include "formats/syntax/decode.h"
#include "os/encoding.h"

#include <stdlib.h>
#include <string.h>

struct EditedLine {
  char *shown; /* The line reads like this, with no line break. It is NULL once it is removed. */
  char *plain; /* The parser saw the line like this, with a space for each tab. */
  Text added;  /* These whole lines follow it. */
};

Text line_edits_text_of(const Text *bytes) {
  Text utf8 = {0};
  Text text = {0};
  const char *start = text_string(bytes);
  encoding_convert(encoding_of(start, bytes->length), start, bytes->length, &utf8);
  text_add(&text, "");
  for (const char *at = text_string(&utf8) + encoding_mark_size(text_string(&utf8)); *at != '\0';) {
    const size_t length = strcspn(at, "\r");
    text_add_bytes(&text, at, length);
    at += length;
    if (*at == '\r' && *++at != '\n') {
      text_add(&text, "\n");
    }
  }
  text_free(&utf8);
  return text;
}

/* Returns a copy of the line at *at, and moves on to the next. After the last, *at is NULL. */
static char *take_line(const char **at) {
  const char *start = *at != NULL ? *at : "";
  const int length = (int)strcspn(start, "\n");
  *at = start[length] == '\n' ? start + length + 1 : NULL;
  return memory_copy_part(start, length);
}

static int count_breaks(const Text *text) {
  int count = 0;
  for (size_t i = 0; i < text->length; i++) {
    count += text->data[i] == '\n';
  }
  return count;
}

LineEdits line_edits_begin(const Text *text) {
  LineEdits edits = {0};
  Text plain = {0};
  decode_text(text_string(text), text->length, &plain);
  const char *next_plain = text_string(&plain);
  /* The parser knows more kinds of line break than an editor does. Its lines are what counts. */
  const char *next_shown =
      count_breaks(text) == count_breaks(&plain) ? text_string(text) : next_plain;
  while (next_plain != NULL) {
    char *shown = take_line(&next_shown);
    APPEND(edits.lines, edits.count, (EditedLine){shown, .plain = take_line(&next_plain)});
  }
  text_free(&plain);
  return edits;
}

void line_edits_replace(LineEdits *edits, int line, const char *plain) {
  EditedLine *edited = &edits->lines[line - 1];
  const size_t old_length = strlen(edited->plain);
  const size_t length = strlen(plain);
  if (edited->shown == NULL || string_equal(edited->plain, plain)) {
    return;
  }
  char *shown = memory_copy_string(plain);
  if (strlen(edited->shown) == old_length) {
    size_t start = 0;
    for (; start < length && plain[start] == edited->plain[start]; start++) {
      shown[start] = edited->shown[start];
    }
    for (size_t back = 1; start + back <= length && start + back <= old_length &&
                          plain[length - back] == edited->plain[old_length - back];
         back++) {
      shown[length - back] = edited->shown[old_length - back];
    }
  }
  free(edited->shown);
  edited->shown = shown;
}

void line_edits_set_value(LineEdits *edits, const IniItem *item, const char *value) {
  const char *plain = edits->lines[item->line - 1].plain;
  Text line = {0};
  text_addf(&line, "%.*s%s%s", item->value_start, plain, value, plain + item->value_end);
  line_edits_replace(edits, item->line, line.data);
  text_free(&line);
}

void line_edits_remove_item(LineEdits *edits, const IniItem *item) {
  const char *rest = edits->lines[item->line - 1].plain + item->value_end;
  rest += strspn(rest, " ");
  if (*rest != '\0') {
    line_edits_replace(edits, item->line, rest);
  } else {
    line_edits_remove(edits, item->line);
  }
}

void line_edits_remove(LineEdits *edits, int line) {
  free(edits->lines[line - 1].shown);
  edits->lines[line - 1].shown = NULL;
}

void line_edits_add_after(LineEdits *edits, int line, const char *lines) {
  text_add(&edits->lines[line - 1].added, lines);
}

Text line_edits_finish(LineEdits *edits) {
  Text text = {0};
  text_add(&text, "");
  for (EditedLine *line = edits->lines; line < edits->lines + edits->count; line++) {
    const bool is_last = line + 1 == edits->lines + edits->count;
    const bool goes_on = line->added.length + edits->ending.length > 0;
    if (line->shown != NULL) {
      text_addf(&text, "%s%s", line->shown,
                !is_last || (goes_on && line->shown[0] != '\0') ? "\n" : "");
    }
    text_add(&text, text_string(&line->added));
    free(line->shown);
    free(line->plain);
    text_free(&line->added);
  }
  text_add(&text, text_string(&edits->ending));
  text_free(&edits->ending);
  free(edits->lines);
  return text;
}
