#!/usr/bin/env bash
# Sourced by the checks that need more than the installed Rust.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/midstep

# Puts cargo-deny on PATH: from conda-forge where micromamba is installed, and otherwise built here.
with_cargo_deny() {
    PATH=$PATH:$tools/cargo-deny/bin
    if command -v cargo-deny >/dev/null; then
        return
    elif command -v micromamba >/dev/null; then
        micromamba create -q -y -p "$tools/cargo-deny" -c conda-forge cargo-deny
    else
        cargo install --locked --root "$tools/cargo-deny" cargo-deny
    fi
}

# with_rust VERSION TARGET... puts that version of Rust first on PATH, with the standard library of
# each target; the target `src` stands for its source. It comes from conda-forge where micromamba is
# installed, and otherwise from rustup.
with_rust() {
    local version=$1 rust target missing=()
    shift
    if command -v micromamba >/dev/null; then
        rust=$tools/rust-$version
        for target in "$@"; do
            if [[ ! -d $rust/lib/rustlib/$target ]]; then
                [[ $target == src ]] || target=std-$target
                missing+=("rust-$target=$version")
            fi
        done
        if [[ ! -x $rust/bin/rustc ]]; then
            micromamba create -q -y -p "$rust" -c conda-forge "rust=$version" "${missing[@]}"
        elif ((${#missing[@]})); then
            micromamba install -q -y -p "$rust" -c conda-forge "${missing[@]}"
        fi
    else
        for target in "$@"; do
            [[ $target == src ]] || missing+=(--target "$target")
        done
        rustup toolchain install "$version" --profile minimal --component rust-src "${missing[@]}"
        rust=$(rustup run "$version" rustc --print sysroot)
    fi
    PATH=$rust/bin:$PATH
}
