#!/usr/bin/env bash
# Sourced by the checks that need more than the installed Rust.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/midstep

# from_conda_forge FOLDER PACKAGE... installs into a new or an existing folder.
from_conda_forge() {
    local folder=$1 action=create
    shift
    [[ ! -d $folder/conda-meta ]] || action=install
    micromamba $action -y -p "$folder" -c conda-forge "$@" >/dev/null # --quiet hides errors too.
}

# Puts cargo-deny on PATH: from conda-forge where micromamba is installed, and otherwise built here.
with_cargo_deny() {
    PATH=$PATH:$tools/cargo-deny/bin
    if command -v cargo-deny >/dev/null; then
        return
    elif command -v micromamba >/dev/null; then
        from_conda_forge "$tools/cargo-deny" cargo-deny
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
        if [[ ! -x $rust/bin/rustc ]] || ((${#missing[@]})); then
            from_conda_forge "$rust" "rust=$version" "${missing[@]}"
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
