/* Long jobs do as much as a budget allows and can then be resumed, so a window stays awake. */
#pragma once

#include <limits.h>
#include <stdbool.h>

/* Counts work as BodyFrame does: a million takes a few milliseconds. */
typedef struct {
  long long work;
} Budget;

#define BUDGET_UNLIMITED (&(Budget){LLONG_MAX})

static inline bool budget_spent(const Budget *budget) {
  return budget->work <= 0;
}
