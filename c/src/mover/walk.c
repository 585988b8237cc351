/* A leg on the ground. The path is horizontal, and the height comes from lowering the capsule at
 * its end. So neither slopes nor stairs change where a walk goes, and no gravity makes it creep. */
#include "mover/leg.h"
#include "mover/walls.h"

/* Of the radius. Going over an edge takes one radius, so no shorter leg can miss a brink. */
static constexpr double MAX_LEG_SHARE = 0.9;

/* Metres. How closely the place where a walk must end is found. */
static constexpr double BOUNDARY_ERROR = 2e-4;
static constexpr int MAX_HALVINGS = 16;

/* Metre-seconds. Below this, a leg's height times its time, it counts as rising evenly. The eye
 * is then off by less than a millimetre. */
static constexpr double UNEVEN_AREA = 1e-4;

/* Metre-seconds. Above this, one sounding half way is too few, and the leg is halved. */
static constexpr double ROUGH_AREA = 2e-3;

/* Metres. What blocks a stride this soon must turn the next one aside, even if lowering the body
 * has taken it just out of touch. */
static constexpr double SHORT_STRIDE = 5e-3;

/* Of a stride. Following the floor of a winding V takes a body this much ahead of its path. */
static constexpr double MAX_SLIP_AHEAD = 0.25;

/* One try at following a path. */
typedef struct {
    sf_progress progress;
    sf_path path;    /* as swept: tilted to the slope, from `start` */
    sf_vec3 slope;   /* that slope's normal */
    sf_vec3 start;   /* after any lift */
    sf_vec3 reached; /* before lowering */
    sf_vec3 feet;
    sf_ground ground;
    bool is_stalled, is_supported;
    bool has_room; /* for the wanted height */
} stride;

/* The lift and the slope that take the body along `chord` clear of all it stands on. */
static double plan_clearance(const sf_mover *m, sf_vec3 chord, sf_vec3 *out_slope)
{
    double lift = 0;
    double steepest = -SF_INFINITY;
    for (int i = -1; i < m->foothold_count; i++) {
        const sf_ground *ground = i < 0 ? &m->place->ground : &m->footholds[i];
        const double rise = sf_climb(ground->tread, chord);
        if (sf_dot(ground->touch.normal, sf_raise(chord, rise)) < 0)
            lift = sf_max(lift, ground->sag);
        if (rise > steepest) {
            steepest = rise;
            *out_slope = ground->tread;
        }
    }
    return lift;
}

static sf_path tilt_path(const sf_path *path, sf_vec3 slope, double duration)
{
    return (sf_path){sf_raise(path->velocity, sf_climb(slope, path->velocity)),
                     sf_raise(path->acceleration, sf_climb(slope, path->acceleration)), duration};
}

static bool lower_to_ground(sf_mover *m, stride *s, sf_vec3 velocity)
{
    const sf_mover_config *config = m->config;
    const sf_ground *from = &m->place->ground;
    const double lift = s->start.y - m->place->feet.y;
    const double base =
        sf_max(sf_step_base(from, s->reached), lift > 0 ? s->start.y - SF_SKIN : -SF_INFINITY);
    const sf_approach approach = {velocity, base + config->step_height, false};

    const double lowest = from->touch.point.y - config->snap_distance - SF_LEVEL_TOLERANCE;
    const double fall = sf_min(sf_continued_rise(from, s->reached), 0);
    const double depth = s->reached.y - (lowest + fall) + config->radius;

    s->feet = s->reached;
    if (!sf_find_ground(m, &s->feet, depth, &approach, &s->ground)) return false;

    /* Slipping may undo a stride or turn it aside. Slipping on ahead is a fall. */
    const sf_vec3 slip = sf_flatten(sf_sub(s->feet, s->reached));
    if (!sf_is_zero(slip)) {
        const double length = sf_length(sf_flatten(sf_sub(s->reached, m->place->feet)));
        if (sf_length(slip) > (1 + MAX_SLIP_AHEAD) * length + SF_SKIN) return false;
        if (sf_dot(slip, sf_normalize(velocity)) > MAX_SLIP_AHEAD * length + SF_SKIN) return false;
    }
    return s->ground.touch.point.y >=
           lowest + sf_min(sf_continued_rise(from, s->ground.touch.point), 0);
}

static void try_stride(sf_mover *m, const sf_path *path, double duration, double wanted_height,
                       stride *s)
{
    s->start = m->place->feet;
    const double lift = plan_clearance(m, sf_path_offset(path, duration), &s->slope);
    if (lift > 0) sf_probe_shove(m, &s->start, SF_UP, lift);

    s->path = tilt_path(path, s->slope, duration);
    s->reached = s->start;
    s->progress = sf_probe_follow(m, &s->reached, &s->path);
    s->is_stalled = s->progress.is_blocked && sf_leg_is_stalled(s->start, s->reached);
    s->is_supported =
        s->is_stalled || lower_to_ground(m, s, sf_path_velocity(path, s->progress.time));

    s->has_room = false;
    if (wanted_height > m->place->height && s->is_supported && !s->is_stalled) {
        sf_vec3 feet = s->feet;
        sf_touch ceiling;
        s->has_room =
            !sf_probe_sweep(m, &feet, (sf_vec3){0, wanted_height - m->place->height, 0}, &ceiling);
    }
}

static bool is_past_boundary(const stride *s)
{
    return !s->is_supported || s->has_room;
}

/* Narrows a stride that went past a boundary down to the first that does. If that loses the ground
 * some way out, the stride just before it is given, and the next leg starts at the boundary. */
static void find_boundary(sf_mover *m, const sf_path *path, double wanted_height, stride *past)
{
    const double speed =
        sf_max(sf_length(path->velocity), sf_length(sf_path_velocity(path, past->progress.time)));
    double early = 0;
    double late = past->progress.time;
    stride trial;
    stride before;

    /* The leg before may have stopped at this very boundary. */
    double time = sf_min(2 * BOUNDARY_ERROR / speed, late);
    try_stride(m, path, time, wanted_height, &trial);
    if (is_past_boundary(&trial)) {
        *past = trial;
        return;
    }
    before = trial;
    early = time;

    for (int i = 0; i < MAX_HALVINGS && (late - early) * speed > BOUNDARY_ERROR; i++) {
        time = 0.5 * (early + late);
        try_stride(m, path, time, wanted_height, &trial);
        if (is_past_boundary(&trial)) {
            late = time;
            *past = trial;
        } else {
            early = time;
            before = trial;
        }
    }
    if (!past->is_supported) *past = before;
}

typedef struct {
    double unforeseen, stepped;
} rises;

static rises rise_between(const sf_placement *from, sf_vec3 feet, const sf_ground *ground)
{
    const sf_vec3 move = sf_sub(feet, from->feet);
    const double old_climb = sf_climb(from->ground.tread, move);
    if (from->ground.is_brink || ground->is_brink) return (rises){move.y - old_climb, 0};

    /* Between two ramps the treads' planes meet on the way. What they cannot explain is a step. */
    const double new_climb = sf_climb(ground->tread, move);
    const double ramp = sf_clamp(move.y + ground->sag - from->ground.sag,
                                 sf_min(old_climb, new_climb), sf_max(old_climb, new_climb));
    return (rises){move.y - old_climb, move.y - ramp};
}

/* How far the ground may have strayed from the slope that a stride began on. */
static double unevenness(const sf_mover *m, const stride *s)
{
    const sf_vec3 move = sf_sub(s->feet, m->place->feet);
    return sf_max(sf_abs(move.y - sf_climb(m->place->ground.tread, move)),
                  s->start.y - m->place->feet.y);
}

/* Fills in the rises. Where the ground is uneven, it is sounded half way along. */
static void measure_rises(sf_mover *m, const stride *s, sf_walk_result *result)
{
    const rises end = rise_between(m->place, s->feet, &s->ground);
    rises middle = {end.unforeseen / 2, end.stepped / 2};

    if (unevenness(m, s) * result->time > UNEVEN_AREA) {
        sf_vec3 feet = sf_add(s->start, sf_path_offset(&s->path, result->time / 2));
        const double bottom = sf_min(s->feet.y, m->place->feet.y) - m->config->radius;
        sf_touch touch;
        if (sf_probe_sweep(m, &feet, (sf_vec3){0, bottom - feet.y, 0}, &touch)) {
            sf_ground ground;
            sf_describe_ground(m, feet, &touch, &ground);
            ground.is_brink = s->ground.is_brink;
            middle = rise_between(m->place, feet, &ground);
        }
    }
    result->unforeseen = (sf_rise){middle.unforeseen, end.unforeseen};
    result->stepped = (sf_rise){middle.stepped, end.stepped};
}

/* The body goes on the way the ground was taking it down, but is never thrown up. */
static void leave_ground(sf_mover *m, const stride *s, sf_walk_result *result)
{
    const sf_ground *ground = &m->place->ground;
    const sf_vec3 slope =
        sf_is_level(m, ground->touch.normal) ? ground->touch.normal : ground->tread;
    result->velocity.y = sf_min(sf_climb(slope, result->velocity), 0);

    sf_vec3 feet = s->reached;
    sf_touch touch;
    const double lift = s->start.y - m->place->feet.y;
    if (lift > 0) sf_probe_sweep(m, &feet, (sf_vec3){0, -lift, 0}, &touch);
    sf_leg_advance(m, feet, true);
    m->place->is_grounded = false;
    m->has_just_fallen = true;
    m->falls++;
}

sf_walk_result sf_mover_walk(sf_mover *m, sf_path path, double wanted_height)
{
    if (m->is_rounding_corner) sf_bend_round_corners(m, &path);
    const double reach = MAX_LEG_SHARE * m->config->radius;
    const double speed_squared = sf_max(sf_length_squared(path.velocity),
                                        sf_length_squared(sf_path_velocity(&path, path.duration)));
    if (speed_squared * path.duration * path.duration > reach * reach) {
        path.duration = reach / sf_sqrt(speed_squared);
    }

    if (m->touches.count > 0) {
        sf_path tilted = tilt_path(&path, m->place->ground.tread, path.duration);
        sf_leg_limit(m, &tilted);
        path.duration = tilted.duration;
    }

    sf_walk_result result = {.time = path.duration, .velocity = path.velocity};
    if (speed_squared == 0) return result;

    stride s;
    try_stride(m, &path, path.duration, wanted_height, &s);
    if (s.is_supported && !s.is_stalled && unevenness(m, &s) * s.progress.time > ROUGH_AREA) {
        try_stride(m, &path, s.progress.time / 2, wanted_height, &s);
    }
    if (is_past_boundary(&s)) find_boundary(m, &path, wanted_height, &s);
    if (s.is_stalled) {
        sf_leg_stall(m, &s.progress.hit, sf_wall_on_slope(s.progress.hit.normal, s.slope));
        result.time = 0;
        return result;
    }

    result.time = s.progress.time;
    result.velocity = sf_path_velocity(&path, result.time);
    if (!s.is_supported) {
        leave_ground(m, &s, &result);
        return result;
    }
    measure_rises(m, &s, &result);
    sf_leg_advance(m, s.feet, s.progress.is_blocked);
    m->place->ground = s.ground;
    if (s.progress.is_blocked && sf_is_bounded(sf_sub(s.reached, s.start), SHORT_STRIDE)) {
        sf_leg_stall(m, &s.progress.hit, sf_wall_on_slope(s.progress.hit.normal, s.slope));
    }
    return result;
}
