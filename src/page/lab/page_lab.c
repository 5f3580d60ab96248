/* The lab is the page's editor, in which students write move_box. Its script calls the functions of
 * this file, none of which needs a session. The script frees each string that they return. */
#include "base/assets.h"
#include "check/report.h"
#include "formats/link.h"
#include "library/source.h"
#include "os/encoding.h"
#include "page/json.h"
#include "sim/method_table.h"

#include <emscripten.h>
#include <stdlib.h>

/* Returns the text of a starter file, which a student begins with. The starter of that name must
 * exist. */
EMSCRIPTEN_KEEPALIVE char *page_starter(const char *name) {
  return memory_copy_string(asset_find("starters", name)->bytes);
}

/* Returns the name that the compiler's messages give to a file of this name. */
EMSCRIPTEN_KEEPALIVE char *page_code_name(const char *name) {
  return memory_copy_string(diagnosis_file_name(name).text);
}

/* Returns the line of the source on which move_box is defined, or 0 if none looks like it. */
EMSCRIPTEN_KEEPALIVE int page_function_line(const char *source) {
  return code_find_function(source).line;
}

/* Returns the encoding of a file's `count` bytes, which a zero byte must follow, by the name that
 * the browser's TextDecoder knows. */
EMSCRIPTEN_KEEPALIVE char *page_encoding(const char *bytes, int count) {
  static const char *const names[] = {[ENCODING_UTF8] = "utf-8",
                                      [ENCODING_UTF16_LITTLE] = "utf-16le",
                                      [ENCODING_UTF16_BIG] = "utf-16be",
                                      [ENCODING_1252] = "windows-1252"};
  return memory_copy_string(names[encoding_of(bytes, (size_t)count)]);
}

/* Adds a link to the frame in which the line fails, with the student's file in the left pane. */
static void put_scene(Text *json, VerdictLine line, int level, const char *path) {
  Scene *scene = report_scene(line, level, &METHOD_NAMED_FILE);
  scene->named_files[0] = user_text_of(path);
  const Phrase name = level > 0 ? phrase("level-%d", level) : phrase("law-%s", LAWS[line.law].name);
  Moment moment = moment_of_scene(scene, name.text);
  moment.playhead.frame = finding_frame(line.finding);
  Text link = {0};
  link_write(&moment, &link);
  put_string(json, "link", link.data);
  text_free(&link);
  moment_free(&moment);
}

/* Adds the object for one line of the verdict. `level` is 0 for the line of a law. */
static void put_line(Text *json, const char *name, VerdictLine line, int level, const char *path) {
  put_raw(json, NULL, "{");
  put_string(json, "name", name);
  put_string(json, "tick", report_status_word(line.status));
  if (line.status == LINE_FAILS) {
    Text finding = {0};
    finding_describe(line.finding, &finding);
    put_raw(json, "failure", "{");
    put_string(json, "task", report_task(line, level).text);
    put_string(json, "finding", finding.data);
    put_scene(json, line, level, path);
    text_add(json, "}");
    text_free(&finding);
  }
  text_add(json, "}");
}

/* Adds the lines of the levels, or in a user's scene those of the laws and of the notes that fail,
 * and the index of the line to mend next. */
static void put_lines(Text *json, const Verdict *verdict, const char *path) {
  const bool has_levels = verdict_has_levels(verdict);
  put_raw(json, "marks", "[");
  for (int i = 0; i < (has_levels ? LEVEL_COUNT : LAW_COUNT); i++) {
    if (has_levels) {
      put_line(json, LEVELS[i].name, verdict->levels[i], i + 1, path);
    } else {
      put_line(json, LAWS[i].name, verdict->laws[i], 0, path);
    }
  }
  text_add(json, "]");
  put_raw(json, "notes", "[");
  for (int note = LAW_COUNT; note < LAW_AND_NOTE_COUNT && !has_levels; note++) {
    if (verdict->laws[note].status == LINE_FAILS) {
      put_line(json, LAWS[note].name, verdict->laws[note], 0, path);
    }
  }
  text_add(json, "]");
  const int next_law = verdict->next.status == LINE_FAILS ? (int)verdict->next.law : LAW_COUNT;
  put_number(json, "next", has_levels ? verdict->level : next_law);
}

static bool put_verdict(Text *json, Candidate *candidate, const Scene *scene, const char *path,
                        Error *error) {
  Verdict *verdict = verdict_of(candidate, scene, error);
  if (verdict == NULL) {
    return false;
  }
  put_flag(json, "hasLevels", verdict_has_levels(verdict));
  put_string(json, "headline", report_headline(verdict).text);
  put_string(json, "hint", verdict->hint.text);
  put_string(json, "incomplete", verdict->incomplete.text);
  put_flag(json, "ownsVelocity", candidate->form.owns_velocity);
  put_lines(json, verdict, path);
  free(verdict);
  return true;
}

/* Judges the file as `hitstep check` does or, unless `link` is "", as `check --in` does in that
 * link's scene. Returns the JSON that judge.js describes as a Judgement. */
EMSCRIPTEN_KEEPALIVE char *page_judge(const char *path, const char *link) {
  Candidate candidate;
  Source source = {0};
  Error error;
  Text json = {0};
  text_add(&json, "{");
  if (!candidate_open(&candidate, path, false, &error)) {
    put_string(&json, "problem", error.text);
    put_number(&json, "line", error.line);
  } else if ((link[0] != '\0' && !(source_open(&source, link, ".", &error) &&
                                   source_read_moment(&source, (GridOptions){0}, NULL, &error))) ||
             !put_verdict(&json, &candidate, source.moment.scene, path, &error)) {
    put_string(&json, "unfitScene", error.text);
  }
  text_add(&json, "}");
  candidate_close(&candidate);
  source_free(&source);
  return json.data;
}

/* Returns the names of the levels in order, or else those of the five laws, separated by spaces. */
EMSCRIPTEN_KEEPALIVE char *page_line_names(bool of_levels) {
  Text names = {0};
  for (int i = 0; i < (of_levels ? LEVEL_COUNT : LAW_COUNT); i++) {
    text_addf(&names, "%s%s", i > 0 ? " " : "", of_levels ? LEVELS[i].name : LAWS[i].name);
  }
  return names.data;
}
