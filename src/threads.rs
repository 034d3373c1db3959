use std::num::NonZero;

use clap::builder::{RangedU64ValueParser, TypedValueParser};

/// Reads the value of `--threads`.
pub fn parser() -> impl TypedValueParser<Value = NonZero<usize>> {
    RangedU64ValueParser::<usize>::new().range(1..=1024).try_map(NonZero::try_from)
}
