//! Drawing between ticks.
