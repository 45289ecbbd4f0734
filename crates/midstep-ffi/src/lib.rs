//! midstep for C and C++. The C headers in `include/midstep` are generated from the
//! comments and signatures here, so they are written for a C programmer.
//!
//! # Safety
//! Every exported function trusts the header's rules: a pointer is null or points to what its type
//! and count say, and a handle is live and is not being changed by another thread. A pointer to one
//! item is taken as an `Option` of a reference, and an enum as `MaybeUninit`, since C can pass any
//! number. Only arrays, text and options need raw pointers.

#![allow(unsafe_code, reason = "this crate is the boundary with C")]
#![allow(non_camel_case_types, clippy::enum_variant_names, reason = "the names are the header's")]

mod bodies;
mod boundary;
mod clock;
mod correction;
mod easing;
mod fling;
mod follower;
mod kind;
mod latch;
mod lerp;
mod oriented_path;
mod pacer;
mod path;
mod playhead;
mod pose;
mod remote;
mod smoother;
mod spring;
mod stopwatch;
mod time;
mod timeline;
mod track;
mod tracked;
mod tween;
mod value;
mod version;
