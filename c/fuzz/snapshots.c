#include "snapshots.h"

#include <assert.h>
#include <string.h>

#include "base/hash.h"
#include "draw.h"

static constexpr size_t CAPACITY = 1 << 18;
static constexpr int MAX_CHANGES = 4;

typedef struct {
    size_t size;
    uint8_t bytes[CAPACITY];
} snapshot;

static snapshot taken, before, after;

/* Of the world, if the body is none. */
static void take(snapshot *s, const sf_world *world, sf_body_id body)
{
    s->size = sf_body_snapshot(world, body, s->bytes, CAPACITY);
    assert(s->size <= SF_BODY_SNAPSHOT_SIZE);
    if (s->size == 0) s->size = sf_world_snapshot(world, s->bytes, CAPACITY);
    assert(s->size <= CAPACITY);
}

static sf_result restore(const snapshot *s, sf_world *world, sf_body_id body)
{
    return sf_body_get_output(world, body) ? sf_body_restore(world, body, s->bytes, s->size)
                                           : sf_world_restore(world, s->bytes, s->size);
}

static void assert_same(const snapshot *a, const snapshot *b)
{
    assert(a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0);
}

void rewind_a_step(sf_world *world, sf_body_id body)
{
    take(&taken, world, body);
    sf_world_step(world, 1.0 / 60);
    take(&before, world, body);
    assert(restore(&taken, world, body) == SF_OK);
    if (sf_body_get_output(world, body)) return;

    take(&after, world, body);
    assert_same(&after, &taken);
    sf_world_step(world, 1.0 / 60);
    take(&after, world, body);
    assert_same(&after, &before);
}

static void tamper(snapshot *s)
{
    const uint32_t page = draw_below(256);
    uint8_t *place = s->bytes + (256 * page + draw_below(256)) % (s->size - sizeof(double));
    if (draw_below(2)) {
        *place = (uint8_t)draw_below(256);
    } else {
        const double number = draw_number(4);
        memcpy(place, &number, sizeof number);
    }
}

void restore_a_forgery(sf_world *world, sf_body_id body)
{
    take(&taken, world, body);
    for (uint32_t left = 1 + draw_below(MAX_CHANGES); left > 0; left--) tamper(&taken);
    if (draw_rarely()) taken.size -= sizeof(uint32_t);
    const uint32_t checksum = sf_hash(0, taken.bytes + 4, taken.size - 4);
    memcpy(taken.bytes, &checksum, sizeof checksum);

    take(&before, world, (sf_body_id){});
    if (restore(&taken, world, body) == SF_OK) return;
    take(&after, world, (sf_body_id){});
    assert_same(&after, &before);
}
