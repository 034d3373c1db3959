//! Rebuilds when a file is added to the page or taken from it, which the compiler cannot notice.

fn main() {
    println!("cargo::rerun-if-changed=web");
}
