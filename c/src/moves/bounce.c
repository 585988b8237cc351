/* Trampolines. */
#include "moves/moves.h"

bool sf_bounce_is_due(sf_actor *a)
{
    return a->setting.bounce_height > 0 && a->tuning->gravity > 0;
}

void sf_bounce_begin(sf_actor *a)
{
    sf_emit(a, SF_EVENT_BOUNCE, &a->mover.place->ground.touch, 0);
    sf_jump_launch(a, a->setting.bounce_height, false);
}
