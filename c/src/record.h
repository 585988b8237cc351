/* Structs to and from the bytes of a snapshot. One table says how each is laid out, and one walk
 * over it measures, writes or reads, so the three cannot disagree. */
#pragma once

#include "body.h"

typedef struct {
    uint8_t *bytes;
    size_t size, at; /* `at` goes on past `size`, where nothing is read or written */
    bool is_reading;
    bool is_damaged; /* something was read that no step could have left */
} sf_stream;

typedef enum : uint8_t {
    SF_AS_END,
    SF_AS_BYTES,
    SF_AS_FLAGS,  /* up to eight, in one byte */
    SF_AS_FLOATS, /* doubles that sf_body_narrow has rounded; at most a speed */

    /* Doubles, by what they may be. */
    SF_AS_PLACES, /* or angles */
    SF_AS_SPEEDS,
    SF_AS_SHARES, /* -1 to 1 */
    SF_AS_TIMES,
    SF_AS_UNIT /* together, of length 1 or 0 */
} sf_form;

/* Some members that lie side by side. */
typedef struct {
    uint16_t offset;
    uint8_t count;
    sf_form form;
} sf_row;

void sf_transfer_bytes(sf_stream *stream, void *value, size_t size);
void sf_transfer_flag(sf_stream *stream, bool *flag);
void sf_transfer(sf_stream *stream, void *record, const sf_row *rows);

/* snapshot_layout.c. Each ends with an empty row. */
extern const sf_row sf_body_rows[], sf_body_setup_rows[], sf_camera_rows[], sf_solid_rows[],
    sf_scene_rows[];
