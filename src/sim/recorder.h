/* How a method reports what it does.
 *
 * Each RECORD line stands right after the statement that it reports, and on one line: gcc and
 * clang number a two-line macro call differently. The code view hides these lines. The macros
 * take `world` and `box` from the method, so that they stay short. */
#pragma once

#include "sim/world.h"

#define RECORD_MOVE(move) record_move(world, __LINE__, *box, (move))
#define RECORD_STEP(axis, step) RECORD_MOVE(vec_on((axis), (step), 0))
/* The line below it must be the one that asks whether there is a wall. */
#define RECORD_TEST(wall) record_test(world, __LINE__, *box, (wall))
#define RECORD_BACK(wall) record_back(world, __LINE__, *box, (wall))
/* The depth counts from the tried position. */
#define RECORD_HIT(kind, wall, axis) record_hit(world, __LINE__, *box, (kind), (wall), (axis))
/* The depth counts from the latest test, and the face is the one that the box left by. */
#define RECORD_EJECT(wall, axis) record_eject(world, __LINE__, *box, (wall), (axis), false)
/* The same, for the shortest of the four ways. */
#define RECORD_WAY_OUT(wall, axis) record_eject(world, __LINE__, *box, (wall), (axis), true)
#define RECORD_SWEEP(move, impact) record_sweep(world, __LINE__, (move), (impact))
#define RECORD_SPLIT(side, parts) record_split(world, __LINE__, (side), (parts))
/* Stands before a call into another method's file: its steps count as the line below. */
#define RECORD_PART(index) record_part(world, __LINE__ + 1, (index))

void record_move(World *world, int line, Rect box, Vec move);
void record_test(World *world, int line, Rect box, const Rect *wall);
void record_back(World *world, int line, Rect box, const Rect *wall);
void record_hit(World *world, int line, Rect box, StepKind kind, const Rect *wall, Axis axis);
void record_eject(World *world, int line, Rect box, const Rect *wall, Axis axis, bool chose_way);
void record_sweep(World *world, int line, Vec move, Impact impact);
void record_split(World *world, int line, double side, int parts);
void record_part(World *world, int line, int index);

/* Around a method's call: they set up `result`, and take its last measurements. */
void record_begin(World *world, const Run *run, BodyFrame *result, StepLog *log);
void record_end(World *world, Rect box);
