//! Single arguments: pointers, results, enums, options and text.

use std::ffi::{CStr, c_char};
use std::mem::{MaybeUninit, transmute_copy};
use std::ptr::NonNull;
use std::slice;

use super::midstep_status::{
    self, MIDSTEP_ERROR_INTERNAL, MIDSTEP_ERROR_NULL, MIDSTEP_ERROR_SYNTAX,
};
use super::{Outcome, Report, guard};

/// No options will grow so large, so a larger size was never set.
const MAX_OPTIONS_BYTES: usize = 1024;

#[inline]
pub(crate) fn given<T>(argument: &str, pointer: Option<T>) -> Outcome<T> {
    pointer.ok_or_else(|| Report::new(MIDSTEP_ERROR_NULL, argument, "it must not be NULL"))
}

#[inline]
pub(crate) fn pointer<T>(argument: &str, pointer: *const T) -> Outcome<NonNull<T>> {
    given(argument, NonNull::new(pointer.cast_mut()))
}

/// Runs a call that has one result. It does not start unless the result has somewhere to go.
#[inline]
pub(crate) fn write<T>(
    out: Option<&mut MaybeUninit<T>>,
    call: impl FnOnce() -> Outcome<T>,
) -> midstep_status {
    guard(|| {
        given("out", out)?.write(call()?);
        Ok(())
    })
}

/// Runs a call that gives the next of some items, or says that there are no more.
#[inline]
pub(crate) fn next<T>(
    out: Option<&mut MaybeUninit<T>>,
    call: impl FnOnce() -> Outcome<Option<T>>,
) -> midstep_status {
    let mut done = false;
    let status = guard(|| {
        let out = given("out", out)?;
        done = call()?.map(|item| out.write(item)).is_none();
        Ok(())
    });
    if done { midstep_status::MIDSTEP_DONE } else { status }
}

/// Runs a call that makes a handle, which is null if it fails.
pub(crate) fn create<T>(
    out: Option<&mut MaybeUninit<Option<Box<T>>>>,
    call: impl FnOnce() -> Outcome<T>,
) -> midstep_status {
    guard(|| {
        let handle = given("out", out)?.write(None);
        *handle = Some(Box::new(call()?));
        Ok(())
    })
}

/// Makes a handle that is a copy of another.
pub(crate) fn clone<T: Clone>(
    argument: &str,
    handle: Option<&T>,
    out: Option<&mut MaybeUninit<Option<Box<T>>>>,
) -> midstep_status {
    create(out, || given(argument, handle).cloned())
}

/// The inverse of [`choose`].
pub(crate) fn name_of<E, T: PartialEq>(
    meaning: T,
    meanings: impl IntoIterator<Item = (E, T)>,
) -> Outcome<E> {
    let found = meanings.into_iter().find(|(_, other)| *other == meaning);
    found.map(|(name, _)| name).ok_or_else(|| {
        Report::new(MIDSTEP_ERROR_INTERNAL, "a bug in midstep", "the result has no name in C")
    })
}

/// The meaning of a number that C passed as the `repr(i32)` enum `E`.
pub(crate) fn choose<E: Copy, T>(
    argument: &str,
    value: MaybeUninit<E>,
    meanings: impl IntoIterator<Item = (E, T)>,
) -> Outcome<T> {
    const { assert!(size_of::<E>() == size_of::<i32>()) };
    // SAFETY: the sizes match, and C initialised the value, if not to a variant.
    let number = |value: MaybeUninit<E>| unsafe { transmute_copy::<_, i32>(&value) };
    let wanted = number(value);
    let found = meanings.into_iter().find(|(name, _)| number(MaybeUninit::new(*name)) == wanted);
    found.map(|(_, meaning)| meaning).ok_or_else(|| {
        let name = std::any::type_name::<E>().rsplit(':').next().unwrap_or_default();
        Report::invalid(argument, format_args!("{wanted} is not a {name}"))
    })
}

/// A struct that starts with its size as a `u32`, so that it can grow. A field that is zero has its
/// default. So that newer fields are not mistaken for padding, there is none at its end.
pub(crate) trait Options: Copy {
    /// What errors call it.
    const ARGUMENT: &str = "options";
    /// Its size when it was first released.
    const LEAST: usize = size_of::<Self>();
}

/// # Safety
/// `options` is null or points to as many bytes as it says.
unsafe fn option_bytes<T: Options>(options: *const T) -> Outcome<(NonNull<u8>, usize)> {
    let options = pointer(T::ARGUMENT, options)?;
    // SAFETY: options start with their size.
    let size = unsafe { options.cast::<u32>().read_unaligned() } as usize;
    if !(T::LEAST..=MAX_OPTIONS_BYTES).contains(&size) {
        let known = size_of::<T>();
        let reason = format_args!("it must be the struct's sizeof, {known}, but is {size}");
        return Err(Report::invalid(&format!("{}.size", T::ARGUMENT), reason));
    }
    Ok((options.cast(), size))
}

/// Reads options from an older or a newer header. Fields that this version does not know must be
/// zero.
///
/// # Safety
/// `options` is null or points to as many bytes as it says.
pub(crate) unsafe fn read_options<T: Options>(options: *const T) -> Outcome<T> {
    // SAFETY: passed on from the caller. Only shared bytes are copied, and zeros are valid options.
    let (options, newer) = unsafe {
        let ((bytes, size), mut options) = (option_bytes(options)?, MaybeUninit::<T>::zeroed());
        let shared = size.min(size_of::<T>());
        bytes.as_ptr().copy_to_nonoverlapping(options.as_mut_ptr().cast(), shared);
        (options.assume_init(), slice::from_raw_parts(bytes.add(shared).as_ptr(), size - shared))
    };
    if newer.iter().any(|&byte| byte != 0) {
        return Err(Report::invalid(T::ARGUMENT, "a field is set that needs a newer midstep"));
    }
    Ok(options)
}

/// Writes as much of `found` as the caller's header knows, and zeroes any newer fields.
///
/// # Safety
/// As [`read_options`].
pub(crate) unsafe fn write_options<T: Options>(options: *mut T, found: T) -> Outcome {
    // SAFETY: passed on from the caller, and no more than `size` bytes are written.
    unsafe {
        let (bytes, size) = option_bytes(options)?;
        bytes.write_bytes(0, size);
        bytes
            .as_ptr()
            .copy_from_nonoverlapping((&raw const found).cast(), size.min(size_of::<T>()));
        bytes.cast::<u32>().write_unaligned(size as u32);
    }
    Ok(())
}

/// # Safety
/// `text` is null, or ends with a zero byte and outlives the result.
pub(crate) unsafe fn read_text<'a>(text: *const c_char) -> Outcome<&'a str> {
    // SAFETY: passed on from the caller.
    let text = unsafe { CStr::from_ptr(pointer("text", text)?.as_ptr()) };
    text.to_str().map_err(|error| Report::new(MIDSTEP_ERROR_SYNTAX, "text", error))
}
