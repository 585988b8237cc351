/* A quick hash that any change to one word of its input alters. It tells damage, not forgery. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Snapshots and hashes are of bytes as they lie in memory. */
static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__);

/* Goes on from `hash`. `size` is a multiple of four. */
uint32_t sf_hash(uint32_t hash, const void *bytes, size_t size);
