/* Checks that come from the tables in the public header. */
#pragma once

#include "surefoot.h"

bool sf_tuning_is_valid(const sf_tuning *tuning);
bool sf_traits_are_valid(const sf_traits *traits);
bool sf_input_is_valid(const sf_input *input);
