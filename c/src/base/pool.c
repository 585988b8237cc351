#include "base/pool.h"

#include <stdlib.h>
#include <string.h>

static constexpr unsigned ONE_GENERATION = 1u << SF_SLOT_BITS;

sf_result sf_pool_add(sf_pool *pool, size_t item_size, uint32_t *out_id)
{
    if (!pool->first_free) {
        if (pool->slots.count > SF_SLOT_MASK) return SF_ERROR_CAPACITY;
        const sf_slot fresh = {.id = pool->slots.count};
        if (!SF_PUSH(pool->slots, fresh)) return SF_ERROR_MEMORY;
        pool->first_free = pool->slots.count;
    }

    sf_slot *slot = &pool->slots.items[pool->first_free - 1];
    slot->item = sf_allocate(1, item_size);
    if (!slot->item) return SF_ERROR_MEMORY;

    memset(slot->item, 0, item_size);
    slot->id += ONE_GENERATION;
    pool->first_free = slot->next_free;
    *out_id = slot->id;
    return SF_OK;
}

void sf_pool_remove(sf_pool *pool, uint32_t id)
{
    sf_slot *slot = &pool->slots.items[id & SF_SLOT_MASK];
    free(slot->item);
    slot->item = nullptr;

    /* A slot that has used up its generations is retired, or old ids would come back to life. */
    if (id > INT32_MAX - ONE_GENERATION) return;
    slot->next_free = pool->first_free;
    pool->first_free = (id & SF_SLOT_MASK) + 1;
}

void sf_pool_free(sf_pool *pool)
{
    for (uint32_t i = 0; i < pool->slots.count; i++) free(pool->slots.items[i].item);
    free(pool->slots.items);
}

[[gnu::noinline]] void *sf_pool_find(const sf_pool *pool, uint32_t id)
{
    const uint32_t index = id & SF_SLOT_MASK;
    const bool is_known = index < pool->slots.count && pool->slots.items[index].id == id;
    return is_known ? pool->slots.items[index].item : nullptr;
}
