/* The public functions on snapshots.
 *
 * One is a checksum, the build, a fingerprint of the world, and then its records. They are read
 * into copies, and only after all have been checked is anything changed. */
#include <string.h>

#include "base/hash.h"
#include "record.h"
#include "tuning.h"

typedef struct {
    uint32_t checksum, build, fingerprint;
} header;

typedef struct {
    sf_stream stream;
    sf_world *world;
    bool commits;
} job;

/* Of a normal's y: that of the steepest ground that a tuning allows, and then some. */
static constexpr double MIN_TREAD_Y = 1e-3;

static void transfer_solid(job *j, sf_solid *solid)
{
    sf_solid copy = *solid;
    const bool is_volume = solid->group == SF_GROUP_VOLUME;

    /* Most solids never change, and take one byte. */
    sf_transfer_flag(&j->stream, &copy.is_altered);
    if (copy.is_altered) {
        sf_transfer(&j->stream, &copy, sf_solid_rows);
        j->stream.is_damaged |=
            !sf_traits_are_valid(&copy.traits) ||
            (is_volume ? copy.group != SF_GROUP_VOLUME : copy.group > SF_GROUP_MOVING) ||
            (copy.has_target && copy.group == SF_GROUP_STILL);
    } else {
        if (!solid->is_altered) return;
        copy.layer = copy.origin.layer;
        copy.group = is_volume ? SF_GROUP_VOLUME : SF_GROUP_STILL;
        copy.has_target = false;
        copy.target_position = SF_ZERO;
        copy.target_rotation = (sf_quat){};
        copy.pose.position = copy.origin.position;
        copy.rotation = copy.origin.rotation;
        copy.traits = sf_traits_default();
    }
    if (j->commits && !sf_scene_restore(&j->world->scene, solid, &copy))
        j->world->scene.is_out_of_memory = true;
}

static void transfer_volumes(job *j, sf_ids *volumes)
{
    uint32_t count = volumes->count;
    sf_transfer_bytes(&j->stream, &count, sizeof count);
    if (count > SF_SLOT_MASK + 1) {
        j->stream.is_damaged = true;
    } else if (j->stream.is_reading && !(j->commits && SF_RESERVE(*volumes, count))) {
        j->world->scene.is_out_of_memory |= j->commits;
        j->stream.at += count * sizeof(uint32_t);
    } else {
        if (j->commits) volumes->count = count;
        if (count > 0) sf_transfer_bytes(&j->stream, volumes->items, count * sizeof(uint32_t));
    }
}

static void transfer_setup(job *j, sf_body *body)
{
    sf_stream *stream = &j->stream;
    sf_transfer(stream, body, sf_body_setup_rows);
    for (size_t i = 0; i < SF_TUNING_SLOTS; i++) {
        void *slot = (double *)&body->tuning + i;
        if (sf_tuning_slot_is_flag(i)) {
            sf_transfer_flag(stream, slot);
        } else {
            sf_transfer_bytes(stream, slot, sizeof(double));
        }
    }
    stream->is_damaged |= !sf_tuning_is_valid(&body->tuning);
    transfer_volumes(j, &body->volumes);

    uint32_t layer = body->proxy->layer;
    sf_transfer_bytes(stream, &layer, sizeof layer);
    if (j->commits) sf_scene_set_layer(&j->world->scene, body->proxy, layer);

    if (!body->camera) return;
    sf_camera camera = *body->camera;
    sf_transfer(stream, &camera, sf_camera_rows);
    stream->is_damaged |= camera.output.state >= SF_CAMERA_STATE_COUNT;
    if (j->commits) *body->camera = camera;
}

static bool is_sound(const sf_body *body)
{
    const sf_placement *place = &body->place;
    return sf_input_is_valid(&body->input) && body->motion.state < SF_STATE_COUNT &&
           (!place->is_grounded ||
            (place->ground.tread.y > MIN_TREAD_Y && !sf_is_zero(place->ground.touch.normal) &&
             place->ground.touch.owner.id != 0));
}

static void transfer_body(job *j, sf_body *body, bool with_setup)
{
    sf_body copy;
    if (j->stream.is_reading && !j->commits)
        body = memcpy(&copy, body, offsetof(sf_body, last_step));
    bool is_disturbed = body->proxy->is_disturbed;
    sf_transfer(&j->stream, body, sf_body_rows);
    sf_transfer_flag(&j->stream, &is_disturbed);
    if (with_setup) transfer_setup(j, body);
    j->stream.is_damaged |= j->stream.is_reading && !is_sound(body);
    if (!j->commits) return;

    /* Its height is the tuning's, unless it has yet to find room after a change of tuning. */
    const bool is_settled = body->is_settled;
    if (with_setup) {
        sf_body_configure(body);
    } else {
        body->drive.is_on = false;
    }
    if (is_settled || !with_setup)
        body->place.height =
            body->motion.is_crouched ? body->tuning.crouch_height : body->tuning.height;
    body->is_settled = is_settled;
    body->proxy->is_disturbed = is_disturbed;

    /* The eye keeps under whatever was above it in its step, which may have moved on since. */
    const double eye_y = body->output.eye.y;
    sf_body_refresh(j->world, body);
    if (with_setup) body->output.eye.y = eye_y;
}

/* With no body, all the world. */
static void transfer(job *j, sf_body *body)
{
    sf_scene *scene = &j->world->scene;
    j->stream.at = sizeof(header);
    if (body) {
        transfer_body(j, body, false);
    } else {
        sf_scene copy = *scene;
        sf_transfer(&j->stream, j->commits ? scene : &copy, sf_scene_rows);
        if (j->commits) scene->travelling.count = 0;

        uint32_t cursor = 0;
        for (sf_solid *solid; !j->stream.is_damaged && (solid = sf_scene_next(scene, &cursor));) {
            if (solid->body.bits) {
                transfer_body(j, sf_find_body(j->world, solid->body), true);
            } else {
                transfer_solid(j, solid);
            }
        }
    }

    /* To whole words, for the checksum. */
    sf_transfer_bytes(&j->stream, &(uint32_t){}, -j->stream.at % 4);
}

static uint32_t fingerprint_of(const sf_world *world, const sf_body *body)
{
    uint32_t fingerprint = world->scene.fingerprint + !body;
    for (uint32_t i = 0; !body && i < world->bodies.slots.count; i++) {
        const sf_body *each = world->bodies.slots.items[i].item;
        if (each)
            fingerprint = sf_hash(fingerprint + (each->camera != nullptr), &each->config.self, 4);
    }
    return fingerprint;
}

/* Of all but itself. */
static uint32_t checksum_of(const uint8_t *bytes, size_t size)
{
    return sf_hash(0, bytes + sizeof(uint32_t), size - sizeof(uint32_t));
}

static size_t take(const sf_world *world, sf_body *body, uint8_t *buffer, size_t capacity)
{
    /* Writing changes nothing in the world. */
    job j = {.stream = {.bytes = buffer, .size = buffer ? capacity : 0},
             .world = (sf_world *)world};
    transfer(&j, body);
    const size_t size = j.stream.at;
    if (!buffer || size > capacity) return size;

    header head = {0, SF_BUILD_ID, fingerprint_of(world, body)};
    memcpy(buffer, &head, sizeof head);
    head.checksum = checksum_of(buffer, size);
    memcpy(buffer, &head, sizeof head.checksum);
    return size;
}

static sf_result restore(sf_world *world, sf_body *body, const void *bytes, size_t size)
{
    if (!bytes) return SF_ERROR_ARGUMENT;
    if (size < sizeof(header) || size % 4 != 0) return SF_ERROR_DAMAGED;

    header head;
    memcpy(&head, bytes, sizeof head);
    if (head.checksum != checksum_of(bytes, size)) return SF_ERROR_DAMAGED;
    if (head.build != SF_BUILD_ID) return SF_ERROR_OTHER_BUILD;
    if (head.fingerprint != fingerprint_of(world, body)) return SF_ERROR_OTHER_WORLD;

    /* Reading changes nothing in the bytes. */
    job j = {.stream = {.bytes = (uint8_t *)bytes, .size = size, .is_reading = true},
             .world = world};
    transfer(&j, body);
    if (j.stream.is_damaged || j.stream.at != size) return SF_ERROR_DAMAGED;

    j.commits = true;
    world->scene.is_out_of_memory = false;
    transfer(&j, body);
    if (body) {
        const uint32_t event_count = world->events.count;
        sf_body_sense(world, body, body->place.feet, 0, 0);
        world->events.count = event_count;
        if (body->camera && !world->is_replaying) sf_camera_place(body->camera, 0);
    }
    return world->scene.is_out_of_memory ? SF_ERROR_MEMORY : SF_OK;
}

size_t sf_world_snapshot(const sf_world *world, void *buffer, size_t capacity)
{
    return world ? take(world, nullptr, buffer, capacity) : 0;
}

size_t sf_body_snapshot(const sf_world *world, sf_body_id id, void *buffer, size_t capacity)
{
    sf_body *body = sf_find_body(world, id);
    return body ? take(world, body, buffer, capacity) : 0;
}

sf_result sf_world_restore(sf_world *world, const void *bytes, size_t size)
{
    return world ? restore(world, nullptr, bytes, size) : SF_ERROR_ARGUMENT;
}

sf_result sf_body_restore(sf_world *world, sf_body_id id, const void *bytes, size_t size)
{
    sf_body *body = sf_find_body(world, id);
    return body ? restore(world, body, bytes, size) : SF_ERROR_ID;
}
