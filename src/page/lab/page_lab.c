/* The lab is the page's editor, in which students write move_box. Its script calls the functions of
 * this file, none of which needs a session. The script frees each string that they return. */
#include "base/assets.h"
#include "check/report.h"
#include "formats/link.h"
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
  return diagnosis_function_line(source);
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

/* Adds a link to the frame in which the level fails, with the student's file in the left pane. */
static void put_scene(Text *json, VerdictLine line, int level, const char *path) {
  Scene *scene = report_scene(line, level, &METHOD_NAMED_FILE);
  scene->named_files[0] = user_text_of(path);
  Moment moment = moment_of_scene(scene, phrase("level-%d", level).text);
  moment.playhead.frame = finding_frame(line.finding);
  Text link = {0};
  link_write(&moment, &link);
  put_string(json, "link", link.data);
  text_free(&link);
  moment_free(&moment);
}

/* Adds the object for one level's line of the verdict. */
static void put_level(Text *json, VerdictLine line, int level, const char *path) {
  put_raw(json, NULL, "{");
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

static void put_verdict(Text *json, Candidate *candidate, const char *path) {
  Error error;
  Verdict *verdict = verdict_of(candidate, NULL, &error);
  put_number(json, "level", verdict->level);
  put_string(json, "levelText", report_level(verdict).text);
  put_string(json, "hint", verdict->hint.text);
  put_string(json, "incomplete", verdict->incomplete.text);
  put_flag(json, "ownsVelocity", candidate->form.owns_velocity);
  put_raw(json, "marks", "[");
  for (int i = 0; i < LEVEL_COUNT; i++) {
    put_level(json, verdict->levels[i], i + 1, path);
  }
  text_add(json, "]");
  free(verdict);
}

/* Judges the file as `hitstep check` does. Returns the verdict, or the problem that kept the file
 * from running, as the JSON that judge.js describes as a Judgement. */
EMSCRIPTEN_KEEPALIVE char *page_judge(const char *path) {
  Candidate candidate;
  Error error;
  Text json = {0};
  text_add(&json, "{");
  if (candidate_open(&candidate, path, false, &error)) {
    put_verdict(&json, &candidate, path);
  } else {
    put_string(&json, "problem", error.text);
    put_number(&json, "line", error.line);
  }
  text_add(&json, "}");
  candidate_close(&candidate);
  return json.data;
}

/* Returns the names of the levels in order, separated by spaces. */
EMSCRIPTEN_KEEPALIVE char *page_level_names(void) {
  Text names = {0};
  for (int i = 0; i < LEVEL_COUNT; i++) {
    text_addf(&names, "%s%s", i > 0 ? " " : "", LEVELS[i].name);
  }
  return names.data;
}
