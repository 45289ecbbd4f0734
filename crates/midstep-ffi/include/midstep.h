// midstep: smooth motion at any frame rate. C99. MIT OR Apache-2.0.
//
// The headers below are the reference for every call. These rules hold in all of them.
//
// Status    A negative midstep_status is an error: the call changed nothing, and
//           midstep_error_message() says why. Results come back through the last arguments.
// Handles   midstep_X_create and midstep_X_clone make one, or write NULL if they fail.
//           midstep_X_destroy frees it.
// Pointers  NULL is an error unless the comment allows it or the array's count is 0. Nothing is
//           kept after a call returns. Text is UTF-8 and ends with a zero byte.
// Strides   The bytes from one item to the next, so that an item can be a field of your own
//           struct. 0 means packed. The bytes between items are not touched.
// Options   Zero the struct, set `size` to its sizeof, then set the fields that you need. A
//           midstep_X_get_Y function fills in a struct whose `size` you have set in the same way.
// Threads   Any number of calls may share a const handle. A call that takes one that is not const
//           needs it to itself. A handle can move between threads.
// Units     Radians, quaternions as xyzw, midstep_nanos for time that passes, otherwise seconds.

#ifndef MIDSTEP_H
#define MIDSTEP_H

#include "midstep/animation.h"
#include "midstep/base.h"
#include "midstep/clock.h"
#include "midstep/drawing.h"
#include "midstep/path.h"
#include "midstep/remote.h"
#include "midstep/smoothing.h"

// The pointer, count and stride of one field in an array of structs, as three arguments:
//     midstep_bodies2_sample_all(bodies, &frame, MIDSTEP_FIELD(ships, drawn, count));
#define MIDSTEP_FIELD(array, field, count) &(array)->field, (count), sizeof *(array)

#endif // MIDSTEP_H
