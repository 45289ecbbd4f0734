//! The CSS that decides whether and where an outline is drawn.
//!
//! `raffia` parses selectors, declarations and values. What they mean for a drawing is here.

mod cascade;
mod selector;
mod sheet;
mod style;
mod syntax;
mod transform;

pub(super) use cascade::Rules;
pub(super) use sheet::sheets;
pub(super) use style::Style;
