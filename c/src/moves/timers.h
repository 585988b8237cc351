/* How long ago things happened. */
#pragma once

/* Seconds. Steps that add up to a duration miss it by rounding, and by no more than this. */
static constexpr double SF_TIME_ROUNDING = 1e-9;

/* Each counts seconds, and is infinite if the thing has not happened or has been used up. */
typedef enum {
    SF_SINCE_JUMP_PRESS,
    SF_SINCE_DASH_PRESS,
    SF_SINCE_DIVE_PRESS,
    SF_SINCE_CROUCH_PRESS, /* in the air or a hang */
    SF_SINCE_FOOTING,      /* it could last push off */
    SF_SINCE_LINK,         /* a jump, a landing or a skid, which a move may follow on from */
    SF_SINCE_ENTERING,     /* its state */
    SF_SINCE_DASH,         /* the end of one */
    SF_SINCE_WALL,         /* it was last beside one, in the air */
    SF_SINCE_WALL_HIT,
    SF_SINCE_LETTING_GO, /* of a wall, a ledge or a ladder */
    SF_SINCE_STEP,       /* this one began */
    SF_TIMER_COUNT
} sf_timer;

#define SF_PRESS_COUNT (SF_SINCE_CROUCH_PRESS + 1)
