#include "base/hash.h"

#include <string.h>

/* Odd, so that multiplying by it loses nothing: 2^32 over the golden ratio. */
static constexpr uint32_t SCRAMBLE = 0x9e3779b1;

[[gnu::noinline]] uint32_t sf_hash(uint32_t hash, const void *bytes, size_t size)
{
    /* Each word is scrambled with its place, and they are added: none waits for the one before. */
    uint32_t salt = hash;
    for (size_t at = 0; at < size; at += 4) {
        uint32_t word;
        memcpy(&word, (const char *)bytes + at, sizeof word);
        salt += SCRAMBLE;
        word = (word ^ salt) * SCRAMBLE;
        word = (word ^ word >> 15u) * SCRAMBLE;
        hash += word ^ word >> 15u;
    }
    return hash;
}
