#include "base/hash.h"

#include <string.h>

/* Odd, so that multiplying by it loses nothing: 2^32 over the golden ratio. */
static constexpr uint32_t SCRAMBLE = 0x9e3779b1;

[[gnu::noinline]] uint32_t sf_hash(uint32_t hash, const void *bytes, size_t size)
{
    for (size_t at = 0; at < size; at += 4) {
        uint32_t word;
        memcpy(&word, (const char *)bytes + at, sizeof word);
        hash = (hash + word + 1) * SCRAMBLE;
        hash ^= hash >> 15u;
    }
    return hash;
}
