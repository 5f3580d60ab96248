#include "check/verdict.h"

#include "base/memory.h"
#include "check/experiments.h"

#include <stdlib.h>

#define STOP_LAWS (FIVE_LAWS & ~LAW_BIT(LAW_SLIDES))

const Level LEVELS[LEVEL_COUNT] = {
    {"Stop", WORLD_PLAIN, STOP_LAWS, ""},
    {"Flush", WORLD_PLAIN, LAW_BIT(RULE_FLUSH), ""},
    {"Slide", WORLD_PLAIN, LAW_BIT(LAW_SLIDES), ""},
    {"Decimals", WORLD_DECIMAL, FIVE_LAWS | LAW_BIT(RULE_CLOSE), "with decimals too, "},
    {"Anywhere", WORLD_ANY, FIVE_LAWS | LAW_BIT(RULE_CLOSE), "with any walls, box and move, "},
    {"Fast", WORLD_ANY, LAW_BIT(NOTE_TUNNELS), ""}};

/* Lower is simpler. */
static int intricacy(const Finding *finding) {
  const Trial *trial = &finding->trial;
  return 4 * trial->wall_count + 2 * (trial->frames > 1) +
         (trial->move.x != 0 && trial->move.y != 0);
}

/* A call that does not come back goes before all else, and then the simplest scene. */
static Mark mark_of(const Search *search, LawSet laws) {
  Mark mark = {.tick = search->cut_short ? TICK_UNKNOWN : TICK_HOLDS};
  for (LawId law = LAW_RUNS; law <= RULE_CLOSE; law++) {
    const Finding *finding = &search->findings[law];
    if ((laws & LAW_BIT(law)) && finding->found &&
        (mark.finding == NULL ||
         (mark.law != LAW_RUNS && intricacy(finding) < intricacy(mark.finding)))) {
      mark = (Mark){TICK_FAILS, law, finding};
    }
  }
  return mark;
}

/* Ints have no decimals, so for them the plain world stands in. */
static WorldKind world_for(WorldKind kind, const Candidate *candidate) {
  return kind == WORLD_DECIMAL && candidate->form.uses_ints ? WORLD_PLAIN : kind;
}

/* A level's hint is sought as soon as that level fails, in case the function is given up later. */
static void judge_levels(Tester *tester, Verdict *verdict) {
  bool is_searched[COUNT_OF(verdict->searches)] = {0};
  LawSet earned = 0;
  for (int i = 0; i < LEVEL_COUNT; i++) {
    const WorldKind kind = world_for(LEVELS[i].world, tester->candidate);
    Search *search = &verdict->searches[kind];
    if (!is_searched[kind]) {
      is_searched[kind] = true;
      search->world = (World){kind, .uses_ints = tester->candidate->form.uses_ints};
      search_world(tester, search);
    }
    const Mark mark = verdict->levels[i] = mark_of(search, LEVELS[i].laws);
    /* A hint's changed scene must keep the laws of the levels below too. Only a plain one is flush.
     */
    earned = LEVELS[i].laws | (kind == WORLD_PLAIN ? earned : earned & FIVE_LAWS);
    if (verdict->level == i) {
      verdict->next = mark;
      verdict->level += mark.tick == TICK_HOLDS;
      verdict->hint =
          mark.tick == TICK_FAILS ? hint_for(tester, search, mark.law, earned) : (Phrase){0};
    }
  }
}

/* Where that search was cut short, a failure among tiles is better than no answer. */
static void mark_laws(Verdict *verdict, WorldKind kind) {
  for (LawId law = LAW_RUNS; law <= NOTE_TUNNELS; law++) {
    const Mark own = mark_of(&verdict->searches[kind], LAW_BIT(law));
    const Mark plain = mark_of(&verdict->searches[WORLD_PLAIN], LAW_BIT(law));
    verdict->laws[law] = own.tick == TICK_UNKNOWN && plain.tick == TICK_FAILS ? plain : own;
  }
}

static void judge_game(Tester *tester, Verdict *verdict) {
  Search *search = &verdict->searches[WORLD_GAME];
  search->world = (World){WORLD_GAME, tester->candidate->form.uses_ints, &verdict->game};
  search_world(tester, search);
  verdict->next = mark_of(search, FIVE_LAWS);
  if (verdict->next.tick == TICK_FAILS) {
    verdict->hint = hint_for(tester, search, verdict->next.law, FIVE_LAWS);
  }
}

Verdict *verdict_of(Candidate *candidate, const Scene *scene, Error *error) {
  Verdict *verdict = memory_alloc(1, sizeof *verdict);
  Tester tester = {.candidate = candidate};
  if (scene != NULL && !game_prepare(&verdict->game, scene, candidate->form.uses_ints, error)) {
    free(verdict);
    return NULL;
  }
  (scene != NULL ? judge_game : judge_levels)(&tester, verdict);
  const WorldKind last = scene != NULL ? WORLD_GAME : WORLD_ANY;
  mark_laws(verdict, last);
  if (verdict->next.tick == TICK_UNKNOWN || verdict->laws[LAW_RUNS].tick != TICK_FAILS) {
    verdict->incomplete = candidate->why_given_up;
  }
  return verdict;
}

Tick verdict_of_laws(const Verdict *verdict) {
  Tick all = TICK_HOLDS;
  for (int law = 0; law < LAW_COUNT && all != TICK_FAILS; law++) {
    all = verdict->laws[law].tick != TICK_HOLDS ? verdict->laws[law].tick : all;
  }
  return all;
}
