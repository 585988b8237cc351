/* Sets of states, as bits. */
#pragma once

#include "surefoot.h"

#define IN(state) (1u << (unsigned)SF_STATE_##state)

/* On its feet. */
#define IN_GAIT (IN(IDLE) | IN(WALK) | IN(SPRINT) | IN(CROUCH))

/* Jumps that become a fall at their top, and those that last until they land. */
#define IN_RISE (IN(JUMP) | IN(DOUBLE_JUMP) | IN(AIR_JUMP) | IN(WALL_JUMP) | IN(WALL_KICK))
#define IN_LEAP (IN(TRIPLE_JUMP) | IN(LONG_JUMP) | IN(BACKFLIP) | IN(SIDE_FLIP))

#define IN_AIR (IN_RISE | IN_LEAP | IN(FALL) | IN(GLIDE) | IN(WALL_SLIDE))
#define IN_SLIDE (IN(SLIDE) | IN(BELLY_SLIDE))

/* Carried by something that it does not stand on. */
#define IN_HOLD (IN(HANG) | IN(MANTLE) | IN(CLIMB))

#define IN_ANY ((1u << (unsigned)SF_STATE_COUNT) - 1)

/* As the target of a transition: its gait if it is on the ground, and otherwise a fall. */
#define SF_STATE_AT_EASE SF_STATE_COUNT

/* As the target of a transition: no change of state. */
#define SF_STATE_SAME (SF_STATE_COUNT + 1)
