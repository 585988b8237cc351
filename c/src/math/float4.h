/* Four-wide floats. Arithmetic and comparisons come from the compiler's vector extensions; the
 * few operations that they lack are wrapped here, with the same result on every target. */
#pragma once

#include "math/bounds.h"

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

typedef float sf_float4 __attribute__((vector_size(16)));

/* All bits set in the lanes where a comparison holds. */
typedef int32_t sf_mask4 __attribute__((vector_size(16)));

SF_INLINE sf_float4 sf_splat4(float value)
{
    return (sf_float4){value, value, value, value};
}

SF_INLINE sf_float4 sf_select4(sf_mask4 mask, sf_float4 if_set, sf_float4 if_clear)
{
    return (sf_float4)((mask & (sf_mask4)if_set) | (~mask & (sf_mask4)if_clear));
}

SF_INLINE sf_float4 sf_min4(sf_float4 a, sf_float4 b)
{
#if defined(__wasm_simd128__)
    return (sf_float4)wasm_f32x4_pmin((v128_t)b, (v128_t)a);
#elif defined(__SSE2__)
    return _mm_min_ps(a, b);
#else
    return sf_select4(a < b, a, b);
#endif
}

SF_INLINE sf_float4 sf_max4(sf_float4 a, sf_float4 b)
{
#if defined(__wasm_simd128__)
    return (sf_float4)wasm_f32x4_pmax((v128_t)b, (v128_t)a);
#elif defined(__SSE2__)
    return _mm_max_ps(a, b);
#else
    return sf_select4(a > b, a, b);
#endif
}

SF_INLINE sf_float4 sf_sqrt4(sf_float4 v)
{
#if defined(__wasm_simd128__)
    return (sf_float4)wasm_f32x4_sqrt((v128_t)v);
#elif defined(__SSE2__)
    return _mm_sqrt_ps(v);
#else
    return (sf_float4){__builtin_sqrtf(v[0]), __builtin_sqrtf(v[1]), __builtin_sqrtf(v[2]),
                       __builtin_sqrtf(v[3])};
#endif
}

/* Bit i is set if lane i is. */
SF_INLINE uint32_t sf_lanes(sf_mask4 mask)
{
#if defined(__wasm_simd128__)
    return (uint32_t)wasm_i32x4_bitmask((v128_t)mask);
#elif defined(__SSE2__)
    return (uint32_t)_mm_movemask_ps((sf_float4)mask);
#else
    return (uint32_t)((mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8));
#endif
}

typedef int8_t sf_byte16 __attribute__((vector_size(16)));

SF_INLINE uint32_t sf_byte_lanes(sf_byte16 mask)
{
#if defined(__wasm_simd128__)
    return (uint32_t)wasm_i8x16_bitmask((v128_t)mask);
#elif defined(__SSE2__)
    return (uint32_t)_mm_movemask_epi8((__m128i)mask);
#else
    uint32_t lanes = 0;
    for (uint32_t i = 0; i < 16; i++) lanes |= (uint32_t)(mask[i] < 0) << i;
    return lanes;
#endif
}

/* Clears the lowest set bit of `*lanes` and returns its lane. */
SF_INLINE int sf_take_lane(uint32_t *lanes)
{
    const int lane = __builtin_ctz(*lanes);
    *lanes &= *lanes - 1;
    return lane;
}

/* One lane of a vector in memory. Indexing the vector itself would copy all of it first. */
SF_INLINE float sf_lane(const sf_float4 *v, int lane)
{
    return ((const float *)v)[lane];
}

SF_INLINE void sf_set_lane(sf_float4 *v, int lane, float value)
{
    ((float *)v)[lane] = value;
}

SF_INLINE sf_float4 sf_abs4(sf_float4 v)
{
    return (sf_float4)((sf_mask4)v & INT32_MAX);
}

/* NaN, as from 0 / 0, gives 0. */
SF_INLINE sf_float4 sf_clamp4(sf_float4 v, sf_float4 high)
{
    return sf_min4(sf_max4(v, sf_splat4(0)), high);
}

typedef struct {
    sf_float4 x, y, z;
} sf_vec3x4;

SF_INLINE sf_vec3x4 sf_spread(sf_vec3 v)
{
    return (sf_vec3x4){sf_splat4((float)v.x), sf_splat4((float)v.y), sf_splat4((float)v.z)};
}

SF_INLINE sf_vec3 sf_vec3_in_lane(const sf_vec3x4 *v, int lane)
{
    return (sf_vec3){sf_lane(&v->x, lane), sf_lane(&v->y, lane), sf_lane(&v->z, lane)};
}

SF_INLINE void sf_set_vec3_in_lane(sf_vec3x4 *v, int lane, sf_vec3 value)
{
    sf_set_lane(&v->x, lane, (float)value.x);
    sf_set_lane(&v->y, lane, (float)value.y);
    sf_set_lane(&v->z, lane, (float)value.z);
}

/* From three floats. */
SF_INLINE void sf_put_in_lane(sf_vec3x4 *v, int lane, const void *parts)
{
    sf_set_lane(&v->x, lane, ((const float *)parts)[0]);
    sf_set_lane(&v->y, lane, ((const float *)parts)[1]);
    sf_set_lane(&v->z, lane, ((const float *)parts)[2]);
}

SF_INLINE sf_vec3x4 sf_add4(sf_vec3x4 a, sf_vec3x4 b)
{
    return (sf_vec3x4){a.x + b.x, a.y + b.y, a.z + b.z};
}

SF_INLINE sf_vec3x4 sf_sub4(sf_vec3x4 a, sf_vec3x4 b)
{
    return (sf_vec3x4){a.x - b.x, a.y - b.y, a.z - b.z};
}

SF_INLINE sf_vec3x4 sf_scale4(sf_vec3x4 v, sf_float4 factor)
{
    return (sf_vec3x4){v.x * factor, v.y * factor, v.z * factor};
}

SF_INLINE sf_float4 sf_dot4(sf_vec3x4 a, sf_vec3x4 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

SF_INLINE sf_vec3x4 sf_cross4(sf_vec3x4 a, sf_vec3x4 b)
{
    return (sf_vec3x4){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

SF_INLINE sf_vec3x4 sf_select_each4(sf_mask4 mask, sf_vec3x4 if_set, sf_vec3x4 if_clear)
{
    return (sf_vec3x4){sf_select4(mask, if_set.x, if_clear.x),
                       sf_select4(mask, if_set.y, if_clear.y),
                       sf_select4(mask, if_set.z, if_clear.z)};
}

SF_INLINE sf_vec3x4 sf_min_each4(sf_vec3x4 a, sf_vec3x4 b)
{
    return (sf_vec3x4){sf_min4(a.x, b.x), sf_min4(a.y, b.y), sf_min4(a.z, b.z)};
}

SF_INLINE sf_vec3x4 sf_max_each4(sf_vec3x4 a, sf_vec3x4 b)
{
    return (sf_vec3x4){sf_max4(a.x, b.x), sf_max4(a.y, b.y), sf_max4(a.z, b.z)};
}

typedef struct {
    sf_vec3x4 low, high;
} sf_bounds4;

/* Rounding keeps order, so a float that overlaps `b` also overlaps the result. */
SF_INLINE sf_bounds4 sf_spread_bounds(sf_bounds b)
{
    return (sf_bounds4){sf_spread(b.low), sf_spread(b.high)};
}

SF_INLINE sf_mask4 sf_overlap4(const sf_bounds4 *a, const sf_bounds4 *b)
{
    return (a->low.x <= b->high.x) & (a->low.y <= b->high.y) & (a->low.z <= b->high.z) &
           (b->low.x <= a->high.x) & (b->low.y <= a->high.y) & (b->low.z <= a->high.z);
}

/* The lanes in which the two come within `distance` of each other. */
SF_INLINE sf_mask4 sf_are_near4(const sf_bounds4 *a, const sf_bounds4 *b, sf_float4 distance)
{
    const sf_vec3x4 apart = sf_max_each4(
        sf_max_each4(sf_sub4(a->low, b->high), sf_sub4(b->low, a->high)), sf_spread(SF_ZERO));
    return sf_dot4(apart, apart) <= distance * distance;
}

SF_INLINE sf_bounds sf_bounds_in_lane(const sf_bounds4 *b, int lane)
{
    return (sf_bounds){sf_vec3_in_lane(&b->low, lane), sf_vec3_in_lane(&b->high, lane)};
}

/* A double as the sum of two floats. Taking away one and then the other leaves a nearby float
 * with all its precision, however far both are from zero. */
typedef struct {
    sf_vec3x4 head, tail;
} sf_origin4;

SF_INLINE sf_origin4 sf_spread_origin(sf_vec3 origin)
{
    const sf_vec3 head = {(float)origin.x, (float)origin.y, (float)origin.z};
    return (sf_origin4){sf_spread(head), sf_spread(sf_sub(origin, head))};
}

SF_INLINE sf_vec3x4 sf_relative4(sf_vec3x4 v, const sf_origin4 *origin)
{
    return sf_sub4(sf_sub4(v, origin->head), origin->tail);
}
