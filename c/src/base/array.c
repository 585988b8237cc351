#include "base/array.h"

#include <stdlib.h>
#include <string.h>

static constexpr unsigned ALIGNMENT = 16u;

void *sf_allocate(size_t count, size_t item_size)
{
    if (count >= SIZE_MAX / 2 / item_size) return nullptr;
    return aligned_alloc(ALIGNMENT, (count * item_size / ALIGNMENT + 1) * ALIGNMENT);
}

void *sf_grow(void *items, uint32_t *capacity, uint32_t wanted, size_t item_size)
{
    const uint32_t doubled = 2 * *capacity;
    const uint32_t grown = wanted > doubled ? wanted : doubled;
    void *block = sf_allocate(grown, item_size);
    if (!block) return items;

    if (items) memcpy(block, items, *capacity * item_size);
    free(items);
    *capacity = grown;
    return block;
}
