#!/usr/bin/env bash
# Sourced by the checks that build for other targets.

# with_rust VERSION TARGET... puts that version of Rust first on PATH, with the standard library of
# each target; the target `src` stands for its source. It comes from conda-forge where micromamba is
# installed, and otherwise from rustup.
with_rust() {
    local version=$1 rust target missing=()
    shift
    if command -v micromamba >/dev/null; then
        rust=${XDG_CACHE_HOME:-$HOME/.cache}/midstep/rust-$version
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
