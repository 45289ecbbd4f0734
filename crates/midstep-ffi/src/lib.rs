//! midstep for C and C++. The interface is `include/midstep.h`, which is generated from the
//! comments and signatures here, so they are written for a C programmer.
//!
//! # Safety
//! Every exported function trusts the header's rules: a pointer is null or points to what its type
//! and count say, and a handle is live and is not being changed by another thread. A pointer to one
//! item is taken as an `Option` of a reference, and an enum as `MaybeUninit`, since C can pass any
//! number. Only arrays, text and options need raw pointers.

#![allow(unsafe_code, reason = "this crate is the boundary with C")]
#![allow(non_camel_case_types, clippy::enum_variant_names, reason = "the names are the header's")]

// The blank lines keep this order, which is the header's.
mod boundary;
mod version;

mod scalar;
mod time;

mod clock;
mod pacer;

mod bodies;
mod easing;
mod value;

mod follower;
mod smoother;
mod spring;

mod path;
mod track;
