/* Checks that come from the tables in the public header. */
#pragma once

#include "surefoot.h"

/* A tuning is a row of slots of eight bytes, each a number or a flag. */
static constexpr size_t SF_TUNING_SLOTS = sizeof(sf_tuning) / sizeof(double);
bool sf_tuning_slot_is_flag(size_t slot);

bool sf_tuning_is_valid(const sf_tuning *tuning);
bool sf_traits_are_valid(const sf_traits *traits);
bool sf_input_is_valid(const sf_input *input);
