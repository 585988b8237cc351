/* Ladders and other climbable surfaces. Input toward one goes up it, and away from it down. */
#include "mover/ground.h"
#include "mover/ride.h"
#include "moves/moves.h"

/* Radians. Looking further down than this, input toward the surface goes down it. */
static constexpr double DESCENT_PITCH = -0.8;

/* Hands and feet find this many holds in the length of a stride. */
static constexpr double HOLDS_PER_STRIDE = 2.5;

/* Input within 30 degrees of straight up, down or sideways is just that. */
static double snap(double cosine)
{
    return sf_abs(cosine) < SF_MIN_PUSH ? 0 : cosine;
}

double sf_climb_effort(const sf_actor *a)
{
    const double push = snap(sf_wish_along(a, &a->setting.inward));
    return push > 0 && a->input->pitch < DESCENT_PITCH ? -push : push;
}

bool sf_climb_is_due(sf_actor *a)
{
    const sf_setting *s = &a->setting;
    if (!s->has_hold || a->input->crouch ||
        sf_is_running(a, SF_SINCE_LETTING_GO, a->tuning->wall_control_duration)) {
        return false;
    }
    const bool is_walking_over_top = sf_is_in(a, IN(WALK)) && !sf_is_grounded(a) &&
                                     s->wall.normal.y > 0 && a->motion->velocity.y <= 0 &&
                                     sf_climb_effort(a) < 0;
    const bool is_steep = s->wall.is_face || s->wall.normal.y < SF_MAX_UPRIGHT_Y;
    return is_walking_over_top || (is_steep && sf_climb_effort(a) > 0);
}

bool sf_climb_is_over(sf_actor *a)
{
    const sf_setting *s = &a->setting;
    return !s->has_hold || sf_is_grounded(a) || a->input->crouch ||
           (s->is_submerged && sf_climb_effort(a) < 0);
}

void sf_climb_end(sf_actor *a)
{
    if (a->input->crouch) sf_let_go(a);
}

void sf_climb_jump(sf_actor *a)
{
    a->motion->wall_normal = sf_scale(a->setting.inward, -1);
    sf_wall_push_off(a, a->tuning->climb_jump_speed, a->tuning->jump_height);
}

void sf_climb_advance(sf_actor *a)
{
    sf_mover *m = &a->mover;
    const sf_touch *hold = &a->setting.wall;
    const sf_vec3 inward = a->setting.inward;
    const double up = sf_min(sf_climb_effort(a), !a->setting.is_at_top);

    /* It stands on coming down to the ground, or up over the top. */
    if (up != 0 && (up > 0) == sf_is_level(m, hold->normal)) sf_mover_settle(m, 0);
    if (sf_is_grounded(a) && sf_is_level(m, m->place->ground.touch.normal)) return;

    sf_mover_hold(m, hold->owner.id);
    if (hold->gap > SF_TOUCH_GAP) sf_mover_nudge(m, sf_scale(hold->normal, -hold->gap));

    const sf_vec3 across = {-inward.z, 0, inward.x};
    const double side = snap(sf_wish_along(a, &across));
    const double lean = up * hold->normal.y;
    const sf_vec3 way = {inward.x * lean + across.x * side, -up * sf_dot(hold->normal, inward),
                         inward.z * lean + across.z * side};
    const double speed = a->tuning->climb_speed * a->input->speed_scale * sf_length(a->wish);
    const sf_vec3 wished = sf_scale(sf_normalize(way), speed);
    sf_free_advance(a, &wished, SF_INFINITY);
    sf_gait_count_footsteps(a, HOLDS_PER_STRIDE * sf_length(a->motion->velocity) * a->leg.time,
                            hold);
}
