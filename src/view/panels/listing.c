#include "view/panels/listing.h"

#include "base/assets.h"
#include "base/number.h"
#include "base/text.h"

#include <string.h>

static bool ends_with_any(const ListingLine *line, const char *characters) {
  return line->length > 0 && strchr(characters, line->text[line->length - 1]) != NULL;
}

static ListingLine line_after(const ListingLine *above, const char *text) {
  ListingLine line = {.indent = (int)strspn(text, " "), .number = above->number + 1};
  line.text = text + line.indent;
  line.length = (int)strcspn(line.text, "\r\n");
  line.is_comment =
      string_starts_with(line.text, "/*") || (above->is_comment && !ends_with_any(above, "/"));
  return line;
}

static ListingLine stand_in(const char *text, int indent) {
  return (ListingLine){text, (int)strlen(text), indent, .is_comment = true};
}

static bool names_axis(const ListingLine *line) {
  return line->indent > 0 && line->length > 4 && strchr(" :.,", line->text[4]) != NULL &&
         (string_starts_with(line->text, "/* x") || string_starts_with(line->text, "/* y"));
}

/* A function starts and ends in the first column. */
Listing listing_of(const Method *method) {
  const char *text = asset_find("methods", method->file)->bytes;
  Listing listing = {0};
  ListingLine line = {0};
  ListingLine heading = {0}; /* The comment that began this axis's paragraph. */
  bool ended = true;
  for (; *text != '\0'; text += strcspn(text, "\n"), text += *text == '\n') {
    line = line_after(&line, text);
    if (names_axis(&line)) {
      heading = line;
    } else if (line.length == 0 || line.indent < heading.indent) {
      heading = (ListingLine){0};
    }
    if (line.length == 0 || names_axis(&line) || (ended && (line.is_comment || *text == '#'))) {
      continue;
    }
    line.axis = (char)(heading.text != NULL ? heading.text[3] : 0);
    listing.count = ended ? 0 : int_min(listing.count, MAX_LISTING_LINES - 1);
    listing.lines[listing.count++] = line;
    ended = line.indent == 0 && ends_with_any(&line, "};");
  }
  return listing;
}

static int index_of(const Listing *listing, int line) {
  int index = 0;
  for (int i = 0; i < listing->count; i++) {
    index = listing->lines[i].number > 0 && listing->lines[i].number <= line ? i : index;
  }
  return index;
}

Listing listing_folded(const Method *method, int line) {
  const Listing whole = listing_of(method);
  const char folded = whole.lines[index_of(&whole, line)].axis == 'y' ? 'x' : 'y';
  Listing listing = {0};
  for (int i = 0; i < whole.count; i++) {
    if (whole.lines[i].axis != folded) {
      listing.lines[listing.count++] = whole.lines[i];
    } else if (i == 0 || whole.lines[i - 1].axis != folded) {
      listing.lines[listing.count++] = stand_in(
          folded == 'x' ? "... the same on x" : "... the same on y", whole.lines[i].indent);
    }
  }
  return listing;
}

/* A closing slash is that of a comment. */
static bool ends_statement(const ListingLine *line) {
  return line->number == 0 || ends_with_any(line, ";{}/");
}

static LineRange statement_at(const Listing *listing, int index) {
  LineRange range = {index, index};
  while (range.first > 0 && !ends_statement(&listing->lines[range.first - 1])) {
    range.first--;
  }
  while (range.last + 1 < listing->count && !ends_statement(&listing->lines[range.last])) {
    range.last++;
  }
  return range;
}

LineRange listing_statement(const Listing *listing, int line) {
  return statement_at(listing, index_of(listing, line));
}

static int rows_needed(const Listing *listing, int first, int last) {
  return (first > 0) + (last - first + 1) + (last + 1 < listing->count);
}

LineRange listing_axis(const Listing *listing, int line) {
  LineRange range = listing_statement(listing, line);
  const char axis = listing->lines[range.first].axis;
  while (axis != 0 && range.first > 0 && listing->lines[range.first - 1].axis == axis) {
    range.first--;
  }
  while (axis != 0 && range.last + 1 < listing->count &&
         listing->lines[range.last + 1].axis == axis) {
    range.last++;
  }
  return range;
}

static bool holds(LineRange range, LineRange part) {
  return range.first <= part.first && range.last >= part.last;
}

void listing_shorten(Listing *listing, int line, int rows) {
  const Listing whole = *listing;
  const LineRange lit = listing_statement(&whole, line);
  LineRange kept = {0, whole.count - 1};
  while (rows_needed(&whole, kept.first, kept.last) > rows && kept.last > lit.last) {
    kept.last = statement_at(&whole, kept.last).first - 1;
  }
  while (rows_needed(&whole, kept.first, kept.last) > rows && kept.first < lit.first) {
    kept.first = statement_at(&whole, kept.first).last + 1;
  }
  const LineRange axis = listing_axis(&whole, line);
  if (!holds(kept, axis) && axis.last - axis.first < rows) {
    listing->count = axis.last - axis.first + 1;
    memcpy(listing->lines, &whole.lines[axis.first], (size_t)listing->count * sizeof(ListingLine));
    return;
  }
  listing->count = 0;
  for (int i = int_max(0, kept.first - 1); i <= int_min(kept.last + 1, whole.count - 1); i++) {
    listing->lines[listing->count++] =
        i < kept.first || i > kept.last
            ? stand_in("...", i < kept.first ? 2 : whole.lines[i].indent)
            : whole.lines[i];
  }
}
