/* Shell sort: as quick as insertion for the usual handful, and not quadratic for a heap. Unlike
 * qsort, it gives the same order on every platform. */
#pragma once

#include <stdint.h>

/* Defines `name(type *items, uint32_t count)`. `comes_before` takes two pointers. */
#define SF_DEFINE_SORT(name, type, comes_before)                                                   \
    static void name(type items[], uint32_t count)                                                 \
    {                                                                                              \
        for (uint32_t stride = count; stride > 1;) {                                               \
            stride = stride / 3 + 1;                                                               \
            for (uint32_t i = stride; i < count; i++) {                                            \
                const type item = items[i];                                                        \
                uint32_t j = i;                                                                    \
                for (; j >= stride && comes_before(&item, &items[j - stride]); j -= stride) {      \
                    items[j] = items[j - stride];                                                  \
                }                                                                                  \
                items[j] = item;                                                                   \
            }                                                                                      \
        }                                                                                          \
    }
