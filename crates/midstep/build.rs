//! Tells the library whether it is being optimised, which no built-in `cfg` does: a game's debug
//! build often optimises its dependencies and keeps `debug_assertions`.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(unoptimised)");
    if std::env::var("OPT_LEVEL").as_deref() == Ok("0") {
        println!("cargo::rustc-cfg=unoptimised");
    }
}
