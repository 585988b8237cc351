/* Jumping off a wall, and getting control back. */
#include "moves/moves.h"

/* Control comes back in stages of this share, which fall alike at every step rate. */
static constexpr double CONTROL_STAGE = 0.125;

void sf_wall_note(sf_actor *a)
{
    sf_motion *motion = a->motion;
    const sf_setting *s = &a->setting;
    if (s->has_wall) {
        motion->wall_normal = sf_scale(s->inward, -1);
        motion->since[SF_SINCE_WALL] = 0;
        if (!motion->was_at_wall) {
            motion->wall_hit_speed = sf_dot(motion->velocity, s->inward);
            motion->since[SF_SINCE_WALL_HIT] = 0;
        }
    }
    motion->was_at_wall = s->has_wall;
}

void sf_wall_push_off(sf_actor *a, double speed, double height)
{
    sf_motion *motion = a->motion;
    sf_top_up(&motion->velocity, &motion->wall_normal, speed);
    motion->since[SF_SINCE_WALL] = motion->since[SF_SINCE_WALL_HIT] = SF_INFINITY;
    sf_let_go(a);
    sf_air_refresh(a);
    sf_air_take_over(a);
    sf_jump_to(a, height, sf_is_in(a, IN(WALL_JUMP)));
}

bool sf_wall_jump_is_due(sf_actor *a)
{
    return a->tuning->wall_jump_height > 0 && sf_jump_is_pressed_aloft(a) &&
           sf_is_recent(a, SF_SINCE_WALL, a->tuning->coyote_duration);
}

void sf_wall_jump_begin(sf_actor *a)
{
    sf_wall_push_off(a, a->tuning->wall_jump_speed, a->tuning->wall_jump_height);
}

void sf_wall_jump_shape_flight(sf_actor *a, sf_flight *flight)
{
    double share = 0;
    while (share < 1 && !sf_is_running(a, SF_SINCE_LETTING_GO,
                                       (share + CONTROL_STAGE) * a->tuning->wall_control_duration))
        share += CONTROL_STAGE;
    flight->acceleration *= share;
    flight->braking *= share;
}
