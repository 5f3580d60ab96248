#include "sim/method_table.h"

#include "base/memory.h"

/* The build lists the files of methods/. Each defines a function that has the file's name, and
 * LISTED declares that function. */
#define LISTED(name) MoveFunction name;
#include "method_list.inc"

/* CODE fills in the fields `file` and `move` of a Method. */
#define CODE(name) #name, name

const Method METHODS[] = {
    [METHOD_UNDO] =
        {"undo", CODE(undo), "Move back to old position",
         "Move on x, and if the box overlaps a wall, restore the old x. Then the same on y.",
         .is_cure = false},
    [METHOD_PUSH] =
        {"push", CODE(push), "Push to wall edge",
         "Move on x, and if the box overlaps a wall, push it back to the face. Then the same on y.",
         .is_cure = false},
    {"no-undo", CODE(no_undo), "Detect, but stay inside",
     "Move on x, then on y. An overlap counts as a hit, but the box stays where it is.",
     .is_cure = false},
    {"both-undo", CODE(both_undo), "Move back on both axes",
     "Move on both axes at once. If the box then overlaps a wall, restore x and y.",
     .is_cure = false},
    {"both-push", CODE(both_push), "Push on both axes",
     "Move on both axes at once. On an overlap, push to the face on x and on y, against the move.",
     .is_cure = false},
    {"shortest", CODE(shortest), "Push out the shortest way",
     "Move on both axes at once. On an overlap, leave by the shortest way: up, down, left or "
     "right.",
     .is_cure = false},
    {"substep", CODE(substep), "Several small steps",
     "Split the move into floor(step / shortest side) + 1 parts, and push on each until one hits.",
     .is_cure = true},
    {"swept", CODE(swept), "Sweep the whole path",
     "Go along the move until the box first touches a wall, then slide along its face.",
     .is_cure = true},
};

const int METHOD_COUNT = COUNT_OF(METHODS);

const Method METHOD_NAMED_FILE = {
    .name = "file",
    .title = "A .c file",
    .rule = "",
    .student = &(const StudentFile){.path = "", .source = "", .problem = "It was not loaded."}};

const char *method_as_written(const Scene *scene, int pane) {
  const Method *method = scene->methods[pane];
  if (method == &METHOD_NAMED_FILE) {
    return scene->named_files[pane].text;
  }
  return method->student != NULL ? method->student->path : method->name;
}

int method_version(const Method *method) {
  return method->student != NULL ? method->student->version : 0;
}
