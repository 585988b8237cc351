/* A solid box at any rotation. */
#pragma once

#include "collision/patch.h"
#include "math/float_box.h"
#include "math/planes.h"

/* Adds the box's sides to a patch, cut down to its reach, so that size costs no precision. */
void sf_box_add_to_patch(const sf_pose *pose, sf_vec3 half_size, sf_patch *patch, sf_owner owner);

/* If `point` is strictly inside the box, gives the nearest side and the distance to it. */
bool sf_box_find_way_out(const sf_pose *pose, sf_vec3 half_size, sf_vec3 point, sf_plane *out_way);
