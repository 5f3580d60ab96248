#include "view/listing.h"

#include "base/assets.h"
#include "base/text.h"

#include <string.h>

static char last_character(const ListingLine *line) {
  return (char)(line->length > 0 ? line->text[line->length - 1] : ';');
}

Listing listing_of(const Method *method) {
  Listing listing = {0};
  bool in_comment = false;
  const char *text = asset_find("methods", method->file)->bytes;
  for (int number = 1; *text != '\0' && listing.count < MAX_LISTING_LINES; number++) {
    const char *start = text + strspn(text, " ");
    in_comment = in_comment || string_starts_with(start, "/*");
    const ListingLine line = {text, (int)strcspn(text, "\r\n"), number, in_comment};
    in_comment = in_comment && last_character(&line) != '/';
    if (string_starts_with(start, "#include")) {
      listing.first_function = listing.count + 2;
    }
    if (!string_starts_with(start, "RECORD_")) {
      listing.lines[listing.count++] = line;
    }
    text += strcspn(text, "\n");
    text += *text == '\n';
  }
  return listing;
}

/* A closing slash is that of a comment. */
static bool ends_statement(const ListingLine *line) {
  return strchr(";{}/", last_character(line)) != NULL;
}

LineRange listing_statement(const Listing *listing, int line) {
  int index = 0;
  while (index + 1 < listing->count && listing->lines[index + 1].number <= line) {
    index++;
  }
  LineRange range = {index, index};
  while (range.first > 0 && !ends_statement(&listing->lines[range.first - 1])) {
    range.first--;
  }
  while (range.last + 1 < listing->count && !ends_statement(&listing->lines[range.last])) {
    range.last++;
  }
  return range;
}
