/* Arguments made from the fuzzer's bytes. Small bytes give ordinary values, so that things meet;
 * large ones give extremes and bad values. Past the end of the input, every byte is zero.
 * C leaves the order of arguments open, so draw at most once in an expression. */
#pragma once

#include <stddef.h>

#include "surefoot.h"

void draw_from(const uint8_t *data, size_t size);
bool has_bytes_left();

uint32_t draw_below(uint32_t count);
bool draw_rarely();

/* Mostly a round number within `extent` of zero. */
double draw_number(double extent);

/* Mostly from 0 to `extent`. */
double draw_size(double extent);

sf_vec3 draw_vector(double extent);
sf_quat draw_rotation();
uint32_t draw_layers();
sf_tuning draw_tuning();
sf_traits draw_traits();
sf_input draw_input();
