//! Another Rust static library, which a game may link beside midstep.

/// It allocates and catches a panic, so that it brings the same parts of the standard library.
#[unsafe(no_mangle)]
pub extern "C" fn other_library_digits(number: u32) -> usize {
    std::panic::set_hook(Box::new(|_| {}));
    std::panic::catch_unwind(|| number.ilog10().to_string().parse::<usize>().unwrap() + 1)
        .unwrap_or(0)
}
