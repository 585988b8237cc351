/* Snapshots of a world, or of one body in it, restored as they were or after tampering. */
#pragma once

#include "surefoot.h"

/* Whatever state the calls have led to must be accepted, and give the same bytes again. */
void rewind_a_step(sf_world *world, sf_body_id body);

/* The checksum is put right, so that the checks behind it are reached. A refusal changes nothing.
 */
void restore_a_forgery(sf_world *world, sf_body_id body);
