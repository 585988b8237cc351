#include "collision/box.h"

/* Metres. Cuts are made this far outside the reach, so that their false edges touch nothing. */
static constexpr double CUT_MARGIN = 0.01;

/* The rectangle from `corner` along `across` and `along`, as two triangles wound to face out. */
static void add_side(sf_patch *patch, sf_vec3 corner, sf_vec3 across, sf_vec3 along, sf_vec3 normal,
                     sf_owner owner)
{
    const sf_vec3 opposite = sf_add(sf_add(corner, across), along);
    sf_triangles4 side = {};
    sf_triangles_clear(&side);
    for (int lane = 0; lane < 2; lane++) {
        sf_set_vec3_in_lane(&side.a, lane, corner);
        sf_set_vec3_in_lane(&side.b, lane, lane ? opposite : sf_add(corner, across));
        sf_set_vec3_in_lane(&side.c, lane, lane ? sf_add(corner, along) : opposite);
        sf_set_vec3_in_lane(&side.normal, lane, normal);
    }
    sf_patch_add(patch, &side, owner);
}

void sf_box_add_to_patch(const sf_box *box, sf_patch *patch, sf_owner owner)
{
    const sf_vec3 *axes = box->basis.axes;
    const sf_vec3 to_centre = sf_sub(box->centre, patch->origin);
    const sf_vec3 half_reach = sf_sub(patch->reach.high, patch->origin);

    sf_vec3 corner = SF_ZERO;
    sf_vec3 edges[3];
    bool has_side[3][2];
    for (int i = 0; i < 3; i++) {
        const double reach = sf_dot(sf_abs_each(axes[i]), half_reach) + CUT_MARGIN;
        const double low = sf_dot(axes[i], to_centre) - sf_part(box->half_size, i);
        const double high = sf_dot(axes[i], to_centre) + sf_part(box->half_size, i);
        if (low > reach || high < -reach) return;

        has_side[i][0] = low >= -reach;
        has_side[i][1] = high <= reach;
        corner = sf_add_scaled(corner, axes[i], sf_max(low, -reach));
        edges[i] = sf_scale(axes[i], sf_min(high, reach) - sf_max(low, -reach));
    }

    for (int i = 0; i < 3; i++) {
        for (int side = 0; side < 2; side++) {
            if (!has_side[i][side]) continue;
            add_side(patch, sf_add_scaled(corner, edges[i], side), edges[(i + 2 - side) % 3],
                     edges[(i + 1 + side) % 3], sf_scale(axes[i], 2 * side - 1), owner);
        }
    }
}

bool sf_box_find_way_out(const sf_box *box, sf_vec3 point, sf_plane *out_way)
{
    const sf_vec3 local = sf_to_local(&box->basis, sf_sub(point, box->centre));
    *out_way = (sf_plane){SF_UP, SF_INFINITY};
    for (int i = 0; i < 3; i++) {
        const double depth = sf_part(box->half_size, i) - sf_abs(sf_part(local, i));
        if (depth < out_way->offset) {
            *out_way =
                (sf_plane){sf_scale(box->basis.axes[i], sf_part(local, i) < 0 ? -1 : 1), depth};
        }
    }
    return out_way->offset > 0;
}
