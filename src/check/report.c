/* A verdict in words: as a report for its author, or as a row of a table. */
#include "check/verdict.h"

#include "base/number.h"
#include "export/export.h"

enum { MOST_WALLS_NAMED = 4, CELL_WIDTH = 7 };

static Phrase sized_place(Rect box) {
  return phrase("%sx%s at (%s, %s)", SHOWN(box.w), SHOWN(box.h), SHOWN(box.x), SHOWN(box.y));
}

/* An edge is no wall that a student has placed, so its numbers would only puzzle. */
static Phrase game_wall(const Trial *trial, Rect wall) {
  const Phrase name = trial_wall_name(trial, wall);
  return name.text[0] == '\'' ? phrase("%s %s", name.text, sized_place(wall).text) : name;
}

static void describe_walls(const Trial *trial, Text *text) {
  const Game *game = trial->game;
  if (trial->wall_count == 0 || trial->wall_count > MOST_WALLS_NAMED) {
    text_addf(text, "%s walls", trial->wall_count == 0 ? "no" : EXACT(trial->wall_count));
  } else if (game == NULL) {
    text_add(text, trial->wall_count == 1 ? "a wall " : "walls ");
  }
  for (int i = 0; i < trial->wall_count && trial->wall_count <= MOST_WALLS_NAMED; i++) {
    text_addf(text, "%s%s", i == 0 ? "" : " and ",
              game != NULL ? game_wall(trial, trial->walls[i]).text
                           : sized_place(trial->walls[i]).text);
  }
  text_add(text, game != NULL ? " near" : "");
}

void finding_describe(const Finding *finding, Text *text) {
  const Trial *trial = &finding->last.trial;
  const CallResult *result = &finding->last.result;
  if (finding->earlier_calls > 0) {
    text_addf(text, "After %d other calls: ", finding->earlier_calls);
  } else if (finding->trial.frames > 1) {
    text_addf(text, "In frame %d: ", finding->trial.frames);
  }
  text_addf(text, "A box %s is to move by (%s, %s), with ", sized_place(trial->box).text,
            SHOWN(trial->move.x), SHOWN(trial->move.y));
  describe_walls(trial, text);
  if (result->ending == ENDING_CAME_BACK) {
    text_addf(text, ". It ends at (%s, %s)", SHOWN(result->box.x), SHOWN(result->box.y));
  }
  text_addf(text, ": %s.", finding->how.text);
}

int finding_frame(const Finding *finding) {
  return finding->earlier_calls > 0 ? finding->earlier_calls + 1 : finding->trial.frames;
}

Scene *mark_scene(Mark mark, int level, const Method *left) {
  const Law *law = &LAWS[mark.law];
  Trial trial = mark.finding->trial;
  trial.frames = finding_frame(mark.finding);
  Scene *scene = trial_scene(&trial);
  scene->title =
      user_text_of(level > 0 ? phrase("Level %d: %s", level, LEVELS[level - 1].name).text
                             : phrase("The law '%s', in frame %d", law->name, trial.frames).text);
  scene->caption = user_text_of(phrase("A correct box %s.", law->promise).text);
  scene->methods[0] = left;
  /* In a scene with a long move, push may pass through the very wall that should stop the box. */
  const bool needs_cure = mark.law == NOTE_TUNNELS || mark.law == RULE_CLOSE;
  scene->methods[1] = candidate_built_in(needs_cure ? "swept" : "push");
  return scene;
}

Phrase mark_task(Mark mark, int level) {
  return phrase("%s%s", level > 0 ? LEVELS[level - 1].where : "", LAWS[mark.law].task);
}

Phrase verdict_level(const Verdict *verdict) {
  if (!verdict_gives_level(verdict)) {
    return phrase("No level.");
  }
  return phrase("Level %d of %d%s%s.", verdict->level, LEVEL_COUNT, verdict->level > 0 ? ": " : "",
                verdict->level > 0 ? LEVELS[verdict->level - 1].name : "");
}

const char *tick_word(Tick tick) {
  static const char *const words[] = {
      [TICK_HOLDS] = "passed", [TICK_FAILS] = "not yet", [TICK_UNKNOWN] = "unknown"};
  return words[tick];
}

static void report_standing(FILE *file, const Verdict *verdict) {
  const Game *game = &verdict->game;
  if (verdict_has_levels(verdict)) {
    fprintf(file, "%s\n", verdict_level(verdict).text);
  } else {
    fprintf(file, "In this scene's world, with a box %sx%s and steps of up to %s px%s:\n",
            SHOWN(game->start.w), SHOWN(game->start.h), SHOWN(game->fastest),
            game->is_whole ? " in whole numbers" : "");
  }
}

void report_next(FILE *file, const Verdict *verdict) {
  const Mark next = verdict->next;
  report_standing(file, verdict);
  if (next.tick == TICK_HOLDS) {
    fputs(verdict_has_levels(verdict) ? "Every level holds.\n" : "All five laws hold.\n", file);
  } else if (next.tick == TICK_FAILS) {
    const int level = verdict_has_levels(verdict) ? verdict->level + 1 : 0;
    Text scene = {0};
    finding_describe(next.finding, &scene);
    fprintf(file, "Next%s: %s.\n  %s\n",
            level > 0 ? phrase(", for level %d (%s)", level, LEVELS[level - 1].name).text : "",
            mark_task(next, level).text, scene.data);
    text_free(&scene);
  }
  if (verdict->hint.text[0] != '\0') {
    fprintf(file, "  Hint: %s\n", verdict->hint.text);
  }
  if (verdict->incomplete.text[0] != '\0') {
    fprintf(file, "Incomplete: %s\n", verdict->incomplete.text);
  }
}

static const char *cell_of(const Verdict *verdict, int law) {
  static const char *const words[][2] = {[TICK_HOLDS] = {"no", "ok"},
                                         [TICK_FAILS] = {"yes", "FAIL"},
                                         [TICK_UNKNOWN] = {"unknown", "unknown"}};
  return words[verdict->laws[law].tick][law < LAW_COUNT];
}

static void report_law(FILE *file, const Verdict *verdict, int law) {
  const Mark mark = verdict->laws[law];
  Text text = {0};
  if (mark.tick == TICK_FAILS) {
    finding_describe(mark.finding, &text);
  } else if (mark.tick == TICK_UNKNOWN) {
    text_add(&text, "Too few calls came back to tell.");
  } else {
    text_addf(&text, "The box %s.", LAWS[law].promise);
  }
  if (law < LAW_COUNT || mark.tick == TICK_FAILS) {
    fprintf(file, "%-8s %-7s %s\n", LAWS[law].name,
            law < LAW_COUNT ? cell_of(verdict, law) : "note", text.data);
  }
  text_free(&text);
}

void report_marks(FILE *file, const Verdict *verdict) {
  fputc('\n', file);
  if (verdict_has_levels(verdict)) {
    for (int i = 0; i < LEVEL_COUNT; i++) {
      const Tick tick = verdict->levels[i].tick;
      fprintf(file, "[%c] %d %-9s %s%s\n", "x ?"[tick], i + 1, LEVELS[i].name, tick_word(tick),
              tick == TICK_HOLDS && i > verdict->level ? ", and counts once the earlier levels have"
                                                       : "");
    }
    fputs("\nThe five laws of level 5, with any walls, box and move:\n", file);
  }
  for (int law = 0; law < LAW_AND_NOTE_COUNT; law++) {
    report_law(file, verdict, law);
  }
}

/* A student chooses the file's name, so that too may have control characters. */
static void put_name(const Table *table, const char *name) {
  Text shown = text_printable(name);
  if (table->is_csv) {
    csv_put_text(table->file, text_string(&shown));
  } else {
    fprintf(table->file, "%s%*s", text_string(&shown),
            int_max(0, table->name_width - utf8_length(text_string(&shown))), "");
  }
  text_free(&shown);
}

static void put_cell(const Table *table, const char *word) {
  if (table->is_csv) {
    fprintf(table->file, ",%s", word);
  } else {
    fprintf(table->file, "  %-*s", CELL_WIDTH, word);
  }
}

/* Only a spreadsheet has room for the details. The other has a remark after the row. */
static void end_row(const Table *table, const char *details, const char *level,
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

void report_heading(const Table *table) {
  put_name(table, "file");
  for (int law = 0; law < LAW_AND_NOTE_COUNT; law++) {
    put_cell(table, LAWS[law].name);
  }
  end_row(table, "details", "level", "");
}

void report_row(const Table *table, const char *name, const Verdict *verdict) {
  const Phrase remark = verdict->incomplete.text[0] != '\0'
                            ? phrase("incomplete: %s", verdict->incomplete.text)
                            : (Phrase){0};
  Text details = {0};
  text_add(&details, remark.text);
  put_name(table, name);
  for (int law = 0; law < LAW_AND_NOTE_COUNT; law++) {
    put_cell(table, cell_of(verdict, law));
    if (law < LAW_COUNT && verdict->laws[law].tick == TICK_FAILS) {
      text_addf(&details, "%s%s: ", details.length > 0 ? " " : "", LAWS[law].name);
      finding_describe(verdict->laws[law].finding, &details);
    }
  }
  end_row(table, text_string(&details), verdict_gives_level(verdict) ? EXACT(verdict->level) : "",
          remark.text);
  text_free(&details);
}

void report_error_row(const Table *table, const char *name, const Error *error, const char *level) {
  put_name(table, name);
  for (int law = 0; law < LAW_AND_NOTE_COUNT && table->is_csv; law++) {
    put_cell(table, law < LAW_COUNT ? "error" : "");
  }
  Text cause = text_printable(error->text);
  end_row(table, text_string(&cause), table->is_csv ? level : "", text_string(&cause));
  text_free(&cause);
}
