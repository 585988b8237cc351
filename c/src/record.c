#include "record.h"

#include <string.h>

/* Metres or radians. Beyond what a body reaches by falling or turning, and within what sf_sin_cos
 * takes. */
static constexpr double MAX_PLACE = 2 * SF_MAX_ANGLE;

/* Metres per second. Twice the fastest gait at the greatest speed scale. */
static constexpr double MAX_SPEED = 2e5;

/* Relative. Normals come from float kernels. */
static constexpr double UNIT_ERROR = 1e-4;

SF_SHARED void sf_transfer_bytes(sf_stream *stream, void *value, size_t size)
{
    const size_t at = stream->at;
    stream->at += size;
    if (stream->at > stream->size) return;
    uint8_t *place = stream->bytes + at;
    memcpy(stream->is_reading ? value : place, stream->is_reading ? place : value, size);
}

static void transfer_flags(sf_stream *stream, bool *flags, unsigned count)
{
    unsigned bits = 0;
    for (unsigned i = 0; i < count; i++) bits |= (unsigned)flags[i] << i;
    sf_transfer_bytes(stream, &bits, 1);
    for (unsigned i = 0; stream->is_reading && i < count; i++) flags[i] = bits >> i & 1u;
}

void sf_transfer_flag(sf_stream *stream, bool *flag)
{
    transfer_flags(stream, flag, 1);
}

static void transfer_floats(sf_stream *stream, double *numbers, unsigned count)
{
    for (unsigned i = 0; i < count; i++) {
        float narrow = (float)numbers[i];
        sf_transfer_bytes(stream, &narrow, sizeof narrow);
        if (stream->is_reading) numbers[i] = narrow;
    }
}

static bool are_in_form(const double *numbers, unsigned count, sf_form form)
{
    const double most = form == SF_AS_PLACES  ? MAX_PLACE
                        : form == SF_AS_TIMES ? SF_INFINITY
                        : form < SF_AS_SHARES ? MAX_SPEED
                                              : 1 + UNIT_ERROR;
    double squares = 0;
    for (unsigned i = 0; i < count; i++) {
        if (!sf_is_within(numbers[i], form == SF_AS_TIMES ? 0 : -most, most)) return false;
        squares += numbers[i] * numbers[i];
    }
    return form != SF_AS_UNIT || squares == 0 || sf_abs(squares - 1) < UNIT_ERROR;
}

SF_SHARED void sf_transfer(sf_stream *stream, void *record, const sf_row *rows)
{
    for (const sf_row *row = rows; row->form != SF_AS_END; row++) {
        void *first = (char *)record + row->offset;
        if (row->form == SF_AS_FLAGS) {
            transfer_flags(stream, first, row->count);
        } else if (row->form == SF_AS_FLOATS) {
            transfer_floats(stream, first, row->count);
        } else {
            sf_transfer_bytes(stream, first,
                              row->count * (row->form == SF_AS_BYTES ? 1 : sizeof(double)));
        }
        if (stream->is_reading && row->form >= SF_AS_FLOATS &&
            !are_in_form(first, row->count, row->form))
            stream->is_damaged = true;
    }
}

void sf_body_narrow(sf_body *body)
{
    for (const sf_row *row = sf_body_rows; row->form == SF_AS_FLOATS; row++) {
        double *numbers = (double *)((char *)body + row->offset);
        for (unsigned i = 0; i < row->count; i++) numbers[i] = (float)numbers[i];
    }
}
