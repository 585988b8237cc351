/* Checks that come from the tables in the public header. */
#pragma once

#include "surefoot.h"

bool sf_tuning_is_valid(const sf_tuning *tuning);
bool sf_traits_are_valid(const sf_traits *traits);
bool sf_input_is_valid(const sf_input *input);

/* The JavaScript wrapper checks tunings and traits against the same limits, with better messages,
 * so its module is built without a second copy of them. */
#ifdef SF_CALLER_CHECKS_LIMITS
#define SF_CHECKS_LIMITS false
#else
#define SF_CHECKS_LIMITS true
#endif
