#include "moves/actor.h"

SF_SHARED bool sf_is_running(sf_actor *a, sf_timer timer, double duration)
{
    const double left = duration - a->motion->since[timer];
    if (left <= SF_TIME_ROUNDING) return false;
    a->horizon = sf_min(a->horizon, left);
    return true;
}

SF_SHARED double sf_wish_along(const sf_actor *a, const sf_vec3 *direction)
{
    return sf_has_wish(a) ? sf_dot(a->wish, *direction) / sf_length(a->wish) : 0;
}

sf_vec3 sf_heading(const sf_actor *a)
{
    return sf_normalize(sf_has_wish(a) ? a->wish : sf_turn((sf_vec3){0, 0, -1}, a->motion->facing));
}

SF_SHARED double sf_horizontal_speed(const sf_actor *a)
{
    const sf_vec3 v = a->motion->velocity;
    return sf_sqrt(v.x * v.x + v.z * v.z);
}

void sf_top_up(sf_vec3 *v, const sf_vec3 *way, double least)
{
    *v = sf_add_scaled(*v, *way, sf_max(least - sf_dot(*v, *way), 0));
}

static void push(sf_actor *a, const sf_event *event)
{
    if (!SF_PUSH(*a->events, *event)) a->mover.scene->is_out_of_memory = true;
}

SF_SHARED void sf_emit(sf_actor *a, sf_event_type type, const sf_touch *touch, double impact_speed)
{
    sf_event event = {.type = type, .impact_speed = impact_speed};
    if (touch) {
        event.solid.bits = touch->owner.group == SF_GROUP_BODY ? 0 : touch->owner.id;
        event.triangle = touch->triangle;
    }
    push(a, &event);
}

void sf_emit_state_change(sf_actor *a, sf_state from)
{
    push(a, &(sf_event){.type = SF_EVENT_STATE_CHANGE, .from = from, .to = a->motion->state});
}
