/* Arrays that grow and never shrink, so that stepping stops allocating once they have grown. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define SF_ARRAY(type)                                                                             \
    struct {                                                                                       \
        type *items;                                                                               \
        uint32_t count, capacity;                                                                  \
    }

/* NOLINTBEGIN(bugprone-assignment-in-if-condition, bugprone-inc-dec-in-conditions): these are
 * expressions, so that a caller can test them. */

/* Makes room for `wanted` items in all. False, with the array unchanged, when out of memory. */
#define SF_RESERVE(array, wanted)                                                                  \
    ((wanted) <= (array).capacity ||                                                               \
     ((array).items = sf_grow((array).items, &(array).capacity, (wanted), sizeof *(array).items),  \
      (wanted) <= (array).capacity))

/* Appends one item. False when out of memory. */
#define SF_PUSH(array, item)                                                                       \
    (SF_RESERVE(array, (array).count + 1) && ((array).items[(array).count++] = (item), true))

/* NOLINTEND(bugprone-assignment-in-if-condition, bugprone-inc-dec-in-conditions) */

/* Returns the new block, or `items` itself with `*capacity` untouched when out of memory. */
void *sf_grow(void *items, uint32_t *capacity, uint32_t wanted, size_t item_size);

/* Memory aligned for four-wide floats, to be given back with free(). NULL when there is none. */
void *sf_allocate(size_t count, size_t item_size);
