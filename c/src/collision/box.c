#include "collision/box.h"

/* Metres. Cuts are made this far outside the reach, so that their false edges touch nothing. */
static constexpr float CUT_MARGIN = 0.01f;

void sf_box_add_to_patch(const sf_pose *pose, sf_vec3 half_size, sf_patch *patch, sf_owner owner)
{
    /* Cut down to the reach, and measured from the patch's origin along the box's own axes. */
    const sf_vec3 origin = sf_point_to_local(pose, patch->origin);
    sf_patch_open(patch, owner, pose, &origin);
    const sf_vec3x4 *core = &patch->source.half_core;
    const sf_float4 reach =
        (sf_float4){core->x[0], core->y[0], core->z[0], 0} + patch->source.rounding + CUT_MARGIN;
    const sf_float4 low = sf_max4(-sf_narrow(sf_add(half_size, origin)), -reach);
    const sf_float4 high = sf_min4(sf_narrow(sf_sub(half_size, origin)), reach);
    if (sf_lanes(low > high)) return;

    /* Two triangles for each of two opposite sides, wound to face out. A cut is out of reach. */
    for (uint32_t axes = sf_lanes((low > -reach) | (high < reach)) & 7u; axes;) {
        const int i = sf_take_lane(&axes);
        const int u = (i + 1) % 3;
        const int v = (i + 2) % 3;
        sf_triangles4 sides = {};
        sf_float4 *a = (sf_float4 *)&sides.a;
        sf_float4 *b = (sf_float4 *)&sides.b;
        sf_float4 *c = (sf_float4 *)&sides.c;
        a[i] = b[i] = c[i] =
            (sf_float4){sf_lane(&low, i), sf_lane(&low, i), sf_lane(&high, i), sf_lane(&high, i)};
        a[u] = sf_splat4(sf_lane(&low, u));
        a[v] = sf_splat4(sf_lane(&low, v));
        b[u] = c[u] = sf_splat4(sf_lane(&high, u));
        b[v] = c[v] = sf_splat4(sf_lane(&high, v));
        b[u][0] = c[u][3] = a[u][0];
        b[v][2] = c[v][1] = a[v][0];
        ((sf_float4 *)&sides.normal)[i] = (sf_float4){-1, -1, 1, 1};
        sf_patch_add(patch, &sides);
    }
}

bool sf_box_find_way_out(const sf_pose *pose, sf_vec3 half_size, sf_vec3 point, sf_plane *out_way)
{
    const sf_vec3 local = sf_point_to_local(pose, point);
    *out_way = (sf_plane){SF_UP, SF_INFINITY};
    for (int i = 0; i < 3; i++) {
        const double depth = sf_part(half_size, i) - sf_abs(sf_part(local, i));
        if (depth < out_way->offset) {
            *out_way =
                (sf_plane){sf_scale(pose->basis.axes[i], sf_part(local, i) < 0 ? -1 : 1), depth};
        }
    }
    return out_way->offset > 0;
}
