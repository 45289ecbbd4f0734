// midstep for C++17: ownership, your own types and exceptions over midstep.h. MIT OR Apache-2.0.
//
// A method does what the C header says of the function with its name, and get() gives the C handle.
// An error throws midstep::Error and changes nothing. MIDSTEP_SKIPPED never throws: a method that
// returns bool gives false, and a follower goes on towards its last good target. Nothing keeps a
// reference to an argument.

#ifndef MIDSTEP_HPP
#define MIDSTEP_HPP

#include "midstep.h"
#include "midstep/bodies.hpp"
#include "midstep/clock.hpp"
#include "midstep/convert.hpp"
#include "midstep/easing.hpp"
#include "midstep/latch.hpp"
#include "midstep/lerp.hpp"
#include "midstep/path.hpp"
#include "midstep/remote.hpp"
#include "midstep/smoothing.hpp"
#include "midstep/time.hpp"
#include "midstep/timeline.hpp"
#include "midstep/track.hpp"
#include "midstep/tracked.hpp"
#include "midstep/tween.hpp"

#endif // MIDSTEP_HPP
