#include "check/progress.h"

/* A way counts as working only after this many trials. */
enum { LEAST_TRIED = 20 };

enum { NO_WAY = -1, ALL_WAYS = (1 << WAY_COUNT) - 1 };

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

/* Returns the way of a straight move with nothing in the way, or of one that clearly meets a face.
 * Any other move has NO_WAY. */
static int way_of_trial(const Trial *trial) {
  const Axis axis = vec_main_axis(trial->move);
  const Meeting meeting = first_meeting(trial);
  if (meeting.wall != NULL) {
    return is_clear(trial, meeting) ? way_of(meeting.axis, meeting.direction) : NO_WAY;
  }
  const bool is_straight = trial->move.on[axis] != 0 && trial->move.on[axis_other(axis)] == 0;
  return is_straight ? way_of(axis, direction_of(trial->move.on[axis])) : NO_WAY;
}

void progress_note(Progress *progress, const Attempt *attempt, LawSet broken, LawSet untested) {
  const Trial *trial = &attempt->trial;
  const int way = way_of_trial(trial);
  if (way == NO_WAY || trial->wall_count == 0) {
    return;
  }
  const bool has_one = trial->game == NULL && trial->wall_count == 1;
  Tally *tallies = has_one ? progress->one_wall : progress->several_walls;
  Tally *tally = &tallies[way];
  tally->tried++;
  tally->broken |= broken | attempt_broken_laws(attempt, untested & ~tally->broken);
}

void progress_note_turned(Progress *progress, Candidate *candidate, const Trial *trial,
                          LawSet laws) {
  const int own_way = way_of_trial(trial);
  for (int way = 0; way < WAY_COUNT && own_way != NO_WAY; way++) {
    const Direction direction = way % 2 == 0 ? DIRECTION_MINUS : DIRECTION_PLUS;
    Attempt attempt = {
        .trial = trial_turned(trial, (Axis)(own_way / 2), (Axis)(way / 2), direction, TILE)};
    if (trial_starts_free(&attempt.trial) &&
        candidate_attempt_afresh(candidate, &attempt, 1) == 1) {
      progress_note(progress, &attempt, 0, laws);
    }
  }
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
  const WaySet whole = whole_ways(progress, laws);
  return whole == ALL_WAYS ? 0 : count_of(whole);
}

static Phrase some_of_four(WaySet ways) {
  if (ways == ALL_WAYS) {
    return phrase("all %d directions", WAY_COUNT);
  }
  return phrase("%d of %d directions: %s", count_of(ways), WAY_COUNT, way_list(ways, "and").text);
}

Phrase progress_words(const Progress *progress, LawSet laws, int level) {
  const WaySet whole = whole_ways(progress, laws);
  const WaySet with_one = working_ways(progress->one_wall, laws);
  /* If no way has failed, the mistake has nothing to do with directions. */
  if (with_one == 0 || whole == ALL_WAYS) {
    return (Phrase){0};
  }
  if (whole == 0) {
    return phrase("With just one wall, level %d already holds in %.100s.", level,
                  some_of_four(with_one).text);
  }
  return phrase("Level %d already holds in %.100s.%s", level, some_of_four(whole).text,
                with_one == ALL_WAYS ? " With just one wall, it holds in all." : "");
}
