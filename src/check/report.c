#include "check/check.h"

#include "base/number.h"
#include "export/csv.h"

enum { MOST_WALLS_NAMED = 4, CELL_WIDTH = 7 };

static Phrase sized_place(Rect box) {
  return phrase("%sx%s at (%s, %s)", SHOWN(box.w), SHOWN(box.h), SHOWN(box.x), SHOWN(box.y));
}

static void describe_walls(const Trial *trial, Text *text) {
  if (trial->wall_count == 0 || trial->wall_count > MOST_WALLS_NAMED) {
    text_addf(text, "%s walls", trial->wall_count == 0 ? "no" : EXACT(trial->wall_count));
    return;
  }
  text_add(text, trial->wall_count == 1 ? "a wall " : "walls ");
  for (int i = 0; i < trial->wall_count; i++) {
    text_addf(text, "%s%s", i == 0 ? "" : " and ", sized_place(trial->walls[i]).text);
  }
}

void finding_describe(const Finding *finding, Text *text) {
  const Trial *trial = &finding->trial;
  if (finding->earlier_calls > 0) {
    text_addf(text, "After %d other calls: ", finding->earlier_calls);
  } else if (trial->frames > 1) {
    text_addf(text, "In frame %d: ", trial->frames);
  }
  text_addf(text, "A box %s is to move by (%s, %s), with ", sized_place(finding->start).text,
            SHOWN(trial->move.x), SHOWN(trial->move.y));
  describe_walls(trial, text);
  if (finding->came_back) {
    text_addf(text, ". It ends at (%s, %s)", SHOWN(finding->end.x), SHOWN(finding->end.y));
  }
  text_addf(text, ": %s.", finding->how.text);
}

static const char *cell_of(const Verdict *verdict, int law) {
  if (verdict->findings[law].found) {
    return law < LAW_COUNT ? "FAIL" : "yes";
  }
  return verdict->cut_short ? "unknown" : law < LAW_COUNT ? "ok" : "no";
}

void report_lines(FILE *file, const Verdict *verdict) {
  for (int law = 0; law < LAW_AND_NOTE_COUNT; law++) {
    const Finding *finding = &verdict->findings[law];
    Text text = {0};
    if (finding->found) {
      finding_describe(finding, &text);
    } else if (verdict->cut_short) {
      text_add(&text, "Too few calls came back to tell.");
    } else {
      text_addf(&text, "The box %s.", LAWS[law].promise);
    }
    if (law < LAW_COUNT) {
      fprintf(file, "%-8s %-7s %s\n", LAWS[law].name, cell_of(verdict, law), text.data);
    } else if (finding->found) {
      fprintf(file, "%-8s %-7s %s\n", LAWS[law].name, "note", text.data);
    }
    text_free(&text);
  }
}

static void put_name(const Table *table, const char *name) {
  if (table->is_csv) {
    csv_put_text(table->file, name);
  } else {
    fprintf(table->file, "%s%*s", name, int_max(0, table->name_width - utf8_length(name)), "");
  }
}

static void put_cell(const Table *table, int law, const char *word) {
  if (table->is_csv) {
    fprintf(table->file, ",%s", word);
  } else {
    fprintf(table->file, "  %-*s", law == NOTE_TUNNELS ? 0 : CELL_WIDTH, word);
  }
}

/* Only a spreadsheet has room for the details. */
static void end_row(const Table *table, const char *details) {
  if (table->is_csv) {
    fputc(',', table->file);
    csv_put_text(table->file, details);
  }
  fputc('\n', table->file);
  fflush(table->file);
}

void report_heading(const Table *table) {
  put_name(table, "file");
  for (int law = 0; law < LAW_AND_NOTE_COUNT; law++) {
    put_cell(table, law, LAWS[law].name);
  }
  end_row(table, "details");
}

void report_row(const Table *table, const char *name, const Verdict *verdict) {
  Text details = {0};
  put_name(table, name);
  for (int law = 0; law < LAW_AND_NOTE_COUNT; law++) {
    put_cell(table, law, cell_of(verdict, law));
    if (law < LAW_COUNT && verdict->findings[law].found) {
      text_addf(&details, "%s%s: ", details.length > 0 ? " " : "", LAWS[law].name);
      finding_describe(&verdict->findings[law], &details);
    }
  }
  end_row(table, text_string(&details));
  text_free(&details);
}

void report_error_row(const Table *table, const char *name, const Error *error) {
  put_name(table, name);
  if (!table->is_csv) {
    fprintf(table->file, "  %s", error->text);
  }
  for (int law = 0; law < LAW_AND_NOTE_COUNT && table->is_csv; law++) {
    put_cell(table, law, law < LAW_COUNT ? "error" : "");
  }
  end_row(table, error->text);
}
