/* What the optional moves need to know of a body's place: its ground, the air or water, and the
 * wall, ladder or ledge beside it.
 *
 * No closed form says when any of that changes. So it is summed up in a key, and a leg that ends
 * with another key than it began with is taken back and halved, until the moment is found. */
#include "mover/ground.h"
#include "moves/machine.h"
#include "moves/moves.h"
#include "moves/steer.h"

/* Of its height. A swimmer may rise this far above its floating depth and still be in the water. */
static constexpr double SURFACE_BAND = 0.03;

/* Of the height that it hangs at. A ledge is caught from this far above the feet. */
static constexpr double MIN_GRAB_SHARE = 0.75;

/* Of the same. A ledge that a floor or a tuning leaves this near, or as much too far, is let go. */
static constexpr double MIN_HANG_SHARE = 0.7;

/* Of a normal's y. A hold that faces up more than this is below the body, and not beside it. */
static constexpr double LOW_HOLD_Y = 0.1;

/* Of a normal's y. An edge that faces up more is under the body, as a stair is, and no wall. */
static constexpr double MAX_EDGE_Y = 0.02;

/* Metres per second. A body that leaves a wall faster than this is no longer beside it. */
static constexpr double MAX_RECEDING_SPEED = 0.5;

static double floating_depth(const sf_actor *a)
{
    return a->tuning->swim_depth_scale * a->tuning->height;
}

/* Returns a number that differs between grounds that act differently. */
static uint32_t survey_ground(sf_actor *a)
{
    sf_setting *s = &a->setting;
    const sf_solid *ground = sf_scene_solid(a->mover.scene, a->mover.place->ground.touch.owner.id);
    if (!ground || !sf_is_grounded(a)) return 0;
    s->friction = ground->traits.friction;
    s->bounce_height = ground->traits.bounce_height;
    s->is_on_one_way = ground->traits.one_way;
    return s->friction != 1 || s->bounce_height > 0 ? ground->id : 0;
}

static bool sample(sf_actor *a, double height)
{
    sf_mover_sample(&a->mover, height, a->motion->since[SF_SINCE_STEP], &a->setting.medium);
    return a->setting.medium.is_water;
}

static void survey_medium(sf_actor *a)
{
    sf_setting *s = &a->setting;
    s->is_wet = a->tuning->swim_speed > 0 &&
                sample(a, floating_depth(a) - SURFACE_BAND * a->tuning->height);
    s->is_submerged = s->is_wet && sample(a, floating_depth(a));
    sample(a, a->tuning->radius);
}

static void survey_corner(sf_actor *a, const sf_touch *corner)
{
    sf_setting *s = &a->setting;
    const sf_vec3 velocity = a->motion->velocity;
    const sf_vec3 aside = sf_flatten(corner->normal);
    const double clearance = a->tuning->radius + SF_SKIN + corner->bend;
    s->aside = sf_normalize(aside);
    s->overlap = clearance + SF_TOUCH_GAP - (clearance + corner->gap) * sf_length(aside);

    /* The head must be rising fast enough to pass it, and faster than it goes in under it. */
    const double passing = sf_sqrt(-2 * a->tuning->gravity * corner->normal.y * clearance);
    s->has_corner = velocity.y > sf_max(-sf_dot(velocity, s->aside), passing) &&
                    !sf_is_zero(aside) && a->motion->slope_time == 0 &&
                    sf_is_within(s->overlap, SF_EDGE_SLOP, a->tuning->corner_nudge_distance);
}

static bool find_ledge(sf_actor *a, double highest)
{
    sf_setting *s = &a->setting;
    s->ledge_rise = highest > 0 ? sf_mover_find_ledge(&a->mover, s->inward, highest) : 0;
    return s->ledge_rise > 0;
}

/* A step is landed on. Any other edge would throw the capsule's round end back off the ledge. */
static bool is_at_step(sf_actor *a)
{
    static const sf_approach landing = {.highest = SF_INFINITY, .is_landing = true};
    const sf_setting *s = &a->setting;
    if (s->wall.normal.y < SF_NORMAL_NOISE) return s->ledge_rise <= a->tuning->step_height;
    sf_ground step;
    return sf_judge_footing(&a->mover, a->mover.place->feet, &s->wall, &landing, &step) ==
           SF_FOOTING_HOLDS;
}

static sf_ledge judge_ledge(sf_actor *a)
{
    const sf_tuning *t = a->tuning;
    const sf_setting *s = &a->setting;
    if (sf_is_in(a, IN(CLIMB) | IN(SWIM))) {
        /* The search looks SF_REACH higher than it is told to, and a body stands on its skin. */
        const double limit = floating_depth(a) + t->swim_exit_height - (SF_REACH - 2 * SF_SKIN);
        const double bank = s->is_submerged ? 0 : limit;
        const double top = sf_climb_effort(a) > 0 ? t->step_height + t->radius : 0;
        return find_ledge(a, sf_is_in(a, IN(SWIM)) ? bank : top) ? SF_LEDGE_MANTLE : SF_LEDGE_NONE;
    }

    const double reach =
        sf_max(sf_max(t->ledge_nudge_height, t->mantle_height), t->ledge_grab_height);
    if (!find_ledge(a, reach)) return SF_LEDGE_NONE;
    const double rise = s->ledge_rise;
    const double share = rise / t->ledge_grab_height;
    if (sf_is_in(a, IN(HANG)))
        return sf_is_within(share, MIN_HANG_SHARE, 1 / MIN_HANG_SHARE) ? SF_LEDGE_GRAB
                                                                       : SF_LEDGE_NONE;

    /* A jump that clears the ledge needs no help. */
    const double speed = sf_max(a->motion->velocity.y, 0);
    if (speed * speed > 2 * t->gravity * rise) return SF_LEDGE_NONE;
    if (rise <= t->ledge_nudge_height) return SF_LEDGE_NUDGE;
    if (rise <= t->mantle_height) return is_at_step(a) ? SF_LEDGE_NONE : SF_LEDGE_MANTLE;
    return s->has_wall && sf_is_within(share, MIN_GRAB_SHARE, 1) ? SF_LEDGE_GRAB : SF_LEDGE_NONE;
}

static void survey_walls(sf_actor *a)
{
    sf_setting *s = &a->setting;
    sf_mover *m = &a->mover;
    const sf_motion *motion = a->motion;
    const bool may_climb = m->scene->has_climbables && a->tuning->climb_speed > 0;
    if (sf_is_grounded(a) && !(may_climb && sf_has_wish(a))) return;

    /* Hands need only the ledge, which may be a shelf with no wall under it. */
    if (sf_is_in(a, IN(HANG))) {
        s->inward = motion->heading;
        s->wall.owner.id = m->place->held;
        s->ledge = judge_ledge(a);
        return;
    }

    const sf_vec3 toward = sf_has_wish(a) ? a->wish : sf_flatten(motion->velocity);
    sf_surroundings around;
    sf_mover_look_around(m, toward, &around);
    if (around.corner.owner.id) survey_corner(a, &around.corner);

    /* One that is still in a gait, with no ground, has just walked over an edge. */
    const bool is_beside = around.wall.owner.id;
    s->has_hold = may_climb &&
                  (is_beside || (sf_is_in(a, IN(CLIMB) | IN_GAIT) && !sf_is_grounded(a))) &&
                  sf_mover_find_hold(m, &a->wish, &s->wall);
    if (!s->has_hold) {
        if (!is_beside) return;
        s->wall = around.wall;
    }
    s->is_at_top =
        is_beside && s->wall.gap > around.wall.gap + SF_REACH / 2 && s->wall.normal.y > LOW_HOLD_Y;
    s->inward = sf_normalize(sf_flatten(sf_scale(s->wall.normal, -1)));
    if (sf_is_grounded(a)) return;

    s->has_wall = s->wall.normal.y < (s->wall.is_face ? SF_MAX_UPRIGHT_Y : MAX_EDGE_Y) &&
                  sf_dot(motion->velocity, s->wall.normal) < MAX_RECEDING_SPEED;
    if (sf_dot(toward, s->inward) > SF_MIN_PUSH * sf_length(toward) + SF_ARRIVAL_SPEED)
        s->ledge = judge_ledge(a);
}

void sf_survey(sf_actor *a)
{
    sf_setting *s = &a->setting;
    *s = (sf_setting){.friction = 1};
    sf_mover_forget_one_ways(&a->mover);
    if (sf_is_in(a, IN(MANTLE) | IN(FLY) | IN(DRIVEN))) return;

    uint32_t key = 0;
    if (a->mover.scene->has_traits) {
        survey_medium(a);
        key = survey_ground(a) + s->medium.key;
    }
    survey_walls(a);
    sf_wall_note(a);

    /* Coming in reach of a corner or an edge counts, or a brief chance could be stepped over. */
    const bool facts[] = {
        s->is_wet,     s->is_submerged, s->has_wall,
        s->has_corner, s->overlap > 0,  s->wall.owner.id,
        s->has_hold,   s->is_at_top,    s->has_hold && sf_is_level(&a->mover, s->wall.normal)};

    /* Odd factors, so that no bit of an id is shifted out. */
    for (size_t i = 0; i < sizeof facts; i++) key = 3 * key + facts[i];
    s->key = 5 * key + s->ledge;
}
