/* Asserts guard our own invariants, in test builds. Bad input gets an error code instead. */
#pragma once

#ifdef SF_CHECK_INVARIANTS
#include <assert.h>
#define SF_ASSERT(condition) assert(condition)
#else
#define SF_ASSERT(condition) ((void)0)
#endif
