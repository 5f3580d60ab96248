#include "check/report.h"

#include "base/number.h"
#include "export/export.h"

/* In a table of aligned text, each law's column is this many characters wide. */
enum { CELL_WIDTH = 7 };

Scene *report_scene(VerdictLine line, int level, const Method *left) {
  const Law *law = &LAWS[line.law];
  Trial trial = line.finding->trial;
  trial.frames = finding_frame(line.finding);
  Scene *scene = trial_scene(&trial);
  scene->title =
      user_text_of(level > 0 ? phrase("Level %d: %s", level, LEVELS[level - 1].name).text
                             : phrase("The law '%s', in frame %d", law->name, trial.frames).text);
  scene->caption = user_text_of(phrase("A correct box %s.", law->promise).text);
  scene->methods[0] = left;
  /* In a scene with a long move, push may pass through the very wall that should stop the box. */
  const bool needs_cure = line.law == NOTE_TUNNELS || line.law == RULE_CLOSE;
  scene->methods[1] = candidate_built_in(needs_cure ? "swept" : "push");
  return scene;
}

Phrase report_task(VerdictLine line, int level) {
  return phrase("%s%s", level > 0 ? LEVELS[level - 1].where : "", LAWS[line.law].task);
}

Phrase report_level(const Verdict *verdict) {
  if (!verdict_gives_level(verdict)) {
    return phrase("No level.");
  }
  if (verdict->level == 0) {
    return phrase("Level 0 of %d.", LEVEL_COUNT);
  }
  return phrase("Level %d of %d: %s.", verdict->level, LEVEL_COUNT,
                LEVELS[verdict->level - 1].name);
}

const char *report_status_word(LineStatus status) {
  static const char *const words[] = {
      [LINE_HOLDS] = "passed", [LINE_FAILS] = "not yet", [LINE_UNKNOWN] = "unknown"};
  return words[status];
}

/* The manual calls the length of a move its step. */
Phrase report_headline(const Verdict *verdict) {
  const Game *game = &verdict->game;
  if (verdict_has_levels(verdict)) {
    return report_level(verdict);
  }
  return phrase(
      "In this scene's world, with a box %sx%s and steps of up to %s px%s:", SHOWN(game->start.w),
      SHOWN(game->start.h), SHOWN(game->longest_move), game->is_whole ? " in whole numbers" : "");
}

void report_next(FILE *file, const Verdict *verdict) {
  const VerdictLine next = verdict->next;
  fprintf(file, "%s\n", report_headline(verdict).text);
  if (next.status == LINE_HOLDS) {
    fputs(verdict_has_levels(verdict) ? "Every level holds.\n" : "All five laws hold.\n", file);
  } else if (next.status == LINE_FAILS) {
    const int level = verdict_has_levels(verdict) ? verdict->level + 1 : 0;
    Text scene = {0};
    finding_describe(next.finding, &scene);
    fprintf(file, "Next%s: %s.\n  %s\n",
            level > 0 ? phrase(", for level %d (%s)", level, LEVELS[level - 1].name).text : "",
            report_task(next, level).text, scene.data);
    text_free(&scene);
  }
  if (verdict->hint.text[0] != '\0') {
    fprintf(file, "  Hint: %s\n", verdict->hint.text);
  }
  if (verdict->incomplete.text[0] != '\0') {
    fprintf(file, "Incomplete: %s\n", verdict->incomplete.text);
  }
}

/* Returns the word for a law or a note in a table. The column of a note is headed "gap" or
 * "tunnels", so a note that fails reads "yes". */
static const char *cell_of(const Verdict *verdict, int law) {
  const bool is_note = law >= LAW_COUNT;
  switch (verdict->laws[law].status) {
  case LINE_HOLDS: return is_note ? "no" : "ok";
  case LINE_FAILS: return is_note ? "yes" : "FAIL";
  default: return "unknown";
  }
}

/* Prints the line of a law. A note gets a line only if it fails. */
static void report_law(FILE *file, const Verdict *verdict, int law) {
  const VerdictLine line = verdict->laws[law];
  Text text = {0};
  if (line.status == LINE_FAILS) {
    finding_describe(line.finding, &text);
  } else if (line.status == LINE_UNKNOWN) {
    text_add(&text, "Too few calls came back to tell.");
  } else {
    text_addf(&text, "The box %s.", LAWS[law].promise);
  }
  if (law < LAW_COUNT || line.status == LINE_FAILS) {
    fprintf(file, "%-8s %-7s %s\n", LAWS[law].name,
            law < LAW_COUNT ? cell_of(verdict, law) : "note", text.data);
  }
  text_free(&text);
}

void report_lines(FILE *file, const Verdict *verdict) {
  static const char ticks[] = {[LINE_HOLDS] = 'x', [LINE_FAILS] = ' ', [LINE_UNKNOWN] = '?'};
  fputc('\n', file);
  if (verdict_has_levels(verdict)) {
    for (int i = 0; i < LEVEL_COUNT; i++) {
      const LineStatus status = verdict->levels[i].status;
      fprintf(file, "[%c] %d %-9s %s%s\n", ticks[status], i + 1, LEVELS[i].name,
              report_status_word(status),
              status == LINE_HOLDS && i > verdict->level
                  ? ", and counts once the earlier levels have"
                  : "");
    }
    fputs("\nThe five laws of level 5, with any walls, box and move:\n", file);
  }
  for (int law = 0; law < LAW_AND_NOTE_COUNT; law++) {
    report_law(file, verdict, law);
  }
}

/* Prints the first cell of a row. A student chooses the file's name, so it may have control
 * characters. */
static void put_name(const ReportTable *table, const char *name) {
  Text shown = text_printable(name);
  if (table->is_csv) {
    csv_put_text(table->file, text_string(&shown));
  } else {
    fprintf(table->file, "%s%*s", text_string(&shown),
            int_max(0, table->name_width - utf8_length(text_string(&shown))), "");
  }
  text_free(&shown);
}

static void put_cell(const ReportTable *table, const char *word) {
  if (table->is_csv) {
    fprintf(table->file, ",%s", word);
  } else {
    fprintf(table->file, "  %-*s", CELL_WIDTH, word);
  }
}

/* Prints the last cells of a row. Only CSV has room for the details. Aligned text gets the remark
 * after the level instead. */
static void end_row(const ReportTable *table, const char *details, const char *level,
                    const char *remark) {
  if (table->is_csv) {
    fputc(',', table->file);
    csv_put_text(table->file, details);
    fprintf(table->file, ",%s\n", level);
  } else {
    fprintf(table->file, "%s%s%s%s\n", *level != '\0' ? "  " : "", level,
            *remark != '\0' ? "  " : "", remark);
  }
  fflush(table->file);
}

void report_heading(const ReportTable *table) {
  put_name(table, "file");
  for (int law = 0; law < LAW_AND_NOTE_COUNT; law++) {
    put_cell(table, LAWS[law].name);
  }
  end_row(table, "details", "level", "");
}

void report_row(const ReportTable *table, const char *name, const Verdict *verdict) {
  const Phrase remark = verdict->incomplete.text[0] != '\0'
                            ? phrase("incomplete: %s", verdict->incomplete.text)
                            : (Phrase){0};
  Text details = {0};
  text_add(&details, remark.text);
  put_name(table, name);
  for (int law = 0; law < LAW_AND_NOTE_COUNT; law++) {
    put_cell(table, cell_of(verdict, law));
    if (law < LAW_COUNT && verdict->laws[law].status == LINE_FAILS) {
      text_addf(&details, "%s%s: ", details.length > 0 ? " " : "", LAWS[law].name);
      finding_describe(verdict->laws[law].finding, &details);
    }
  }
  end_row(table, text_string(&details), verdict_gives_level(verdict) ? EXACT(verdict->level) : "",
          remark.text);
  text_free(&details);
}

void report_error_row(const ReportTable *table, const char *name, const Error *error,
                      const char *level) {
  put_name(table, name);
  for (int law = 0; law < LAW_AND_NOTE_COUNT && table->is_csv; law++) {
    put_cell(table, law < LAW_COUNT ? "error" : "");
  }
  Text cause = text_printable(error->text);
  end_row(table, text_string(&cause), table->is_csv ? level : "", text_string(&cause));
  text_free(&cause);
}
