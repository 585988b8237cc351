/* Hands out ids for items that stay where they are in memory. An id is a slot and the slot's
 * generation, so the id of a removed item never finds its successor. Its top bit is never set. */
#pragma once

#include "base/array.h"
#include "surefoot.h"

static constexpr unsigned SF_SLOT_BITS = 20u;
static constexpr unsigned SF_SLOT_MASK = (1u << SF_SLOT_BITS) - 1;

typedef struct {
    void *item; /* NULL when free */
    uint32_t id;
    uint32_t next_free;
} sf_slot;

typedef struct {
    SF_ARRAY(sf_slot) slots;
    uint32_t first_free; /* a slot's index plus one; 0 when none is free */
} sf_pool;

/* Allocates a zeroed item. */
sf_result sf_pool_add(sf_pool *pool, size_t item_size, uint32_t *out_id);

/* Frees the item of a valid id. */
void sf_pool_remove(sf_pool *pool, uint32_t id);

void sf_pool_free(sf_pool *pool);

/* NULL for an id that is not valid. */
void *sf_pool_find(const sf_pool *pool, uint32_t id);
