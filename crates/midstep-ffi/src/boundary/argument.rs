//! Single arguments: pointers, results, enums, options and text.

use std::ffi::{CStr, c_char};
use std::mem::{MaybeUninit, transmute_copy};
use std::ptr::NonNull;
use std::slice;

use super::midstep_status::{self, MIDSTEP_ERROR_NULL, MIDSTEP_ERROR_SYNTAX};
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

/// Reads options, which a newer header may have made longer. Fields that this version does not know
/// must be zero, which is their default. So that those are not mistaken for padding, options have
/// none at their end.
///
/// # Safety
/// `T` starts with a `u32`, and `options` is null or points to that many bytes.
pub(crate) unsafe fn read_options<T: Copy>(options: *const T) -> Outcome<T> {
    let (options, known) = (pointer("options", options)?, size_of::<T>());
    // SAFETY: options start with their size.
    let size = unsafe { options.cast::<u32>().read_unaligned() } as usize;
    if !(known..=MAX_OPTIONS_BYTES).contains(&size) {
        let reason = format_args!("it must be the struct's sizeof, {known}, but is {size}");
        return Err(Report::invalid("options.size", reason));
    }
    // SAFETY: there are `size` bytes, which is at least a `T`.
    let (options, newer) = unsafe {
        let end = options.add(1).cast::<u8>();
        (options.read_unaligned(), slice::from_raw_parts(end.as_ptr(), size - known))
    };
    if newer.iter().any(|&byte| byte != 0) {
        return Err(Report::invalid("options", "a field is set that needs a newer midstep"));
    }
    Ok(options)
}

/// # Safety
/// `text` is null, or ends with a zero byte and outlives the result.
pub(crate) unsafe fn read_text<'a>(text: *const c_char) -> Outcome<&'a str> {
    // SAFETY: passed on from the caller.
    let text = unsafe { CStr::from_ptr(pointer("text", text)?.as_ptr()) };
    text.to_str().map_err(|error| Report::new(MIDSTEP_ERROR_SYNTAX, "text", error))
}
