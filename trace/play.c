/* Plays the trace's script, from standard input, through the C library. See play.js. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "surefoot.h"

static constexpr int MAX_THINGS = 64;
static constexpr int MAX_NUMBERS = 512;
static constexpr int MAX_LINE = 32 * MAX_NUMBERS;

static sf_world *world;
static sf_solid_id solids[MAX_THINGS];
static sf_body_id bodies[MAX_THINGS];
static sf_tuning tunings[MAX_THINGS];
static sf_input inputs[MAX_THINGS];
static int solid_count, body_count;
static uint32_t hash = 0x811c9dc5u;

/* The line being played. */
static const char *verb, *name;
static double n[MAX_NUMBERS];
static uint32_t number_count;

static bool is(const char *word, const char *wanted)
{
    return strcmp(word, wanted) == 0;
}

static sf_vec3 vec(int at)
{
    return (sf_vec3){n[at], n[at + 1], n[at + 2]};
}

static sf_quat quat(int at)
{
    return (sf_quat){n[at], n[at + 1], n[at + 2], n[at + 3]};
}

/* FNV-1a, over the bytes of doubles. */
static void add_numbers(const double *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint64_t bits;
        memcpy(&bits, &numbers[i], sizeof bits);
        for (int byte = 0; byte < 8; byte++, bits >>= 8u)
            hash = (hash ^ (uint8_t)bits) * 0x01000193u;
    }
}

#define ADD(...)                                                                                   \
    add_numbers((double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double))
#define PARTS(v) (v).x, (v).y, (v).z

static sf_result add_solid()
{
    sf_solid_id *id = &solids[solid_count++];
    const sf_solid_def plain = sf_solid_def_default();
    if (is(verb, "heightfield")) {
        const uint32_t side = (uint32_t)n[0];
        return sf_heightfield_create(
            world, &(sf_heightfield_def){plain, &n[2], side, side, n[1], n[1]}, id);
    }
    if (is(verb, "mesh"))
        return sf_mesh_create(
            world, &(sf_mesh_def){plain, n, number_count / 3, nullptr, number_count / 9, {0}}, id);

    sf_primitive_def def = {{vec(1), quat(4), (uint32_t)n[0]},
                            SF_PRIMITIVE_BOX,
                            vec(8),
                            n[8] / 2,
                            n[9],
                            is(verb, "volume")};
    if (is(verb, "cylinder")) def.primitive = SF_PRIMITIVE_CYLINDER;
    if (is(verb, "capsule")) {
        def.primitive = SF_PRIMITIVE_CAPSULE;
        def.height += n[8];
    }
    return sf_primitive_create(world, &def, id);
}

static sf_result alter_solid()
{
    const sf_solid_id id = solids[(int)n[0]];
    const sf_vec3 position = vec(1);
    const sf_quat rotation = quat(4);
    if (is(verb, "move")) return sf_solid_move_to(world, id, &position, &rotation);

    sf_traits traits = sf_traits_default();
    if (is(verb, "medium")) {
        traits.water = n[1] > 0;
        traits.wind = vec(2);
    } else {
        traits.friction = n[1];
        traits.bounce_height = n[2];
        traits.conveyor = vec(3);
        traits.one_way = n[6] > 0;
        traits.climbable = n[7] > 0;
    }
    return sf_solid_set_traits(world, id, &traits);
}

#define SET_NUMBER(field, ...)                                                                     \
    if (is(name, #field)) values->field = n[1];
#define SET_FLAG(field, ...)                                                                       \
    if (is(name, #field)) values->field = n[1] != 0;
#define SET_BUTTON(field) SET_FLAG(field, 0)

static sf_result tune()
{
    sf_tuning *values = &tunings[(int)n[0]];
    SF_TUNING_TABLE(SET_NUMBER, SET_FLAG)
    return sf_body_set_tuning(world, bodies[(int)n[0]], values);
}

static sf_result steer()
{
    sf_input *values = &inputs[(int)n[0]];
    SF_INPUT_TABLE(SET_NUMBER, SET_BUTTON)
    return sf_body_set_input(world, bodies[(int)n[0]], values);
}

static sf_result add_body()
{
    sf_body_def def = sf_body_def_default();
    def.feet = vec(1);
    tunings[body_count] = def.tuning;
    inputs[body_count] = sf_input_default();
    return sf_body_create(world, &def, &bodies[body_count++]);
}

static sf_result alter_body()
{
    const sf_body_id id = bodies[(int)n[0]];
    const sf_vec3 v = vec(1);
    if (is(verb, "push")) return sf_body_add_velocity(world, id, &v);
    if (is(verb, "drive")) return sf_body_drive(world, id, &v, false);
    if (is(verb, "teleport")) return sf_body_teleport(world, id, &v);
    if (is(verb, "camera"))
        return sf_camera_create(world, id, &(sf_camera_def){0, 0, 1, (uint32_t)n[1]});
    if (is(verb, "turn")) return sf_camera_turn(world, id, n[1], n[2]);
    return sf_camera_lock(world, id, SF_LOCK_BEST);
}

static sf_result step()
{
    const sf_result result = sf_world_step(world, n[0]);
    for (int i = 0; i < body_count; i++) {
        const sf_body_output *out = sf_body_get_output(world, bodies[i]);
        const sf_camera_output *camera = sf_camera_get_output(world, bodies[i]);
        uint32_t event_count = 0;
        sf_body_get_events(world, bodies[i], &event_count);
        ADD(PARTS(out->feet), PARTS(out->eye), PARTS(out->velocity), out->facing, out->lean_right,
            out->head_bob, out->state, event_count);
        if (camera) ADD(PARTS(camera->position), camera->yaw, camera->pitch);
    }
    return result;
}

static sf_result cast()
{
    sf_query query = sf_query_default();
    query.origin = vec(0);
    query.direction = vec(3);
    query.radius = n[6];
    query.height = 2 * n[6];
    sf_hits hits = {};
    const sf_result result =
        (n[6] > 0 ? sf_world_cast_capsule : sf_world_cast_ray)(world, &query, &hits);
    if (hits.count > 0)
        ADD(hits.items->distance, PARTS(hits.items->point), PARTS(hits.items->normal));
    return result;
}

static sf_result print()
{
    printf("%08x\n", hash);
    return SF_OK;
}

static sf_result play_line(char *line)
{
    static const struct {
        const char *verbs;
        sf_result (*play)();
    } players[] = {{"heightfield mesh box volume cylinder capsule", add_solid},
                   {"surface medium move", alter_solid},
                   {"push drive teleport camera turn lock", alter_body},
                   {"body", add_body},
                   {"tune", tune},
                   {"input", steer},
                   {"step", step},
                   {"cast", cast},
                   {"print", print}};

    verb = strtok(line, " \n");
    if (is(verb, "tune") || is(verb, "input")) name = strtok(nullptr, " \n");
    number_count = 0;
    for (const char *word; (word = strtok(nullptr, " \n"));)
        n[number_count++] = strtod(word, nullptr);

    for (size_t i = 0; i < sizeof players / sizeof *players; i++) {
        if (strstr(players[i].verbs, verb)) return players[i].play();
    }
    return SF_ERROR_ARGUMENT;
}

int main()
{
    static char line[MAX_LINE];
    world = sf_world_create();
    while (fgets(line, sizeof line, stdin)) {
        if (play_line(line) == SF_OK) continue;
        (void)fprintf(stderr, "%s was refused\n", verb);
        return 1;
    }
    sf_world_destroy(world);
    return 0;
}
