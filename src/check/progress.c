#include "check/progress.h"

/* A way counts as working only after this many trials. */
enum { LEAST_TRIED = 10 };

static int count_of(WaySet ways) {
  int count = 0;
  for (int way = 0; way < WAY_COUNT; way++) {
    count += (ways >> way & 1) != 0;
  }
  return count;
}

Phrase way_list(WaySet ways, const char *last_joint) {
  static const char *const names[WAY_COUNT] = {"left", "right", "up", "down"};
  Phrase list = {0};
  for (int way = 0; way < WAY_COUNT; way++) {
    if (ways >> way & 1) {
      const int later = count_of(ways >> (way + 1));
      phrase_add(&list, "%s%s", names[way], later > 1 ? ", " : "");
      if (later == 1) {
        phrase_add(&list, " %s ", last_joint);
      }
    }
  }
  return list;
}

/* Returns whether every path meets a face of this kind, and no other. Near a corner, a function
 * that moves on x first may meet another face than one that moves on y first. */
static bool is_clear(const Trial *trial, Meeting meeting) {
  const Axis across = axis_other(meeting.axis);
  for (const Rect *wall = trial->walls; wall < trial->walls + trial->wall_count; wall++) {
    if (space_between(trial->box, *wall, meeting.axis) < 0 && is_in_the_way(trial, *wall)) {
      return false;
    }
  }
  return rect_overlaps_on(trial->box, *meeting.wall, across) &&
         rect_overlaps_on(rect_moved(trial->box, trial->move), *meeting.wall, across);
}

void progress_note(Progress *progress, const Attempt *attempt, LawSet broken, LawSet untested) {
  const Trial *trial = &attempt->trial;
  const Meeting meeting = first_meeting(trial);
  if (meeting.wall == NULL || !is_clear(trial, meeting)) {
    return;
  }
  const bool has_one = trial->game == NULL && trial->wall_count == 1;
  Tally *tallies = has_one ? progress->one_wall : progress->several_walls;
  Tally *tally = &tallies[way_of(meeting.axis, meeting.direction)];
  tally->tried++;
  tally->broken |= broken | attempt_broken_laws(attempt, untested & ~tally->broken);
}

/* A call that does not come back breaks only LAW_RUNS, but works for no law. */
static WaySet working_ways(const Tally *tallies, LawSet laws) {
  WaySet ways = 0;
  for (int way = 0; way < WAY_COUNT; way++) {
    if (tallies[way].tried >= LEAST_TRIED && !(tallies[way].broken & (laws | LAW_BIT(LAW_RUNS)))) {
      ways |= 1U << way;
    }
  }
  return ways;
}

static WaySet whole_ways(const Progress *progress, LawSet laws) {
  return working_ways(progress->one_wall, laws) & working_ways(progress->several_walls, laws);
}

int progress_way_count(const Progress *progress, LawSet laws) {
  return count_of(whole_ways(progress, laws));
}

Phrase progress_words(const Progress *progress, LawSet laws) {
  const WaySet ways = working_ways(progress->one_wall, laws);
  const char *limit = ways != whole_ways(progress, laws) ? "with just one wall, " : "";
  const int count = count_of(ways);
  if (count == 0) {
    return (Phrase){0};
  }
  if (count == WAY_COUNT) {
    return phrase("%sall %d directions work%s", limit, count,
                  *limit == '\0' ? " in a move against a wall's side" : "");
  }
  return phrase("%s%d of %d directions work%s: %s", limit, count, WAY_COUNT, count == 1 ? "s" : "",
                way_list(ways, "and").text);
}
