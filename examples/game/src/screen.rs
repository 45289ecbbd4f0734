//! A picture as text for a terminal.

use rapier2d::prelude::Vector;

use crate::Picture;
use crate::level::{DOOR_HALF, DOOR_X, WIDTH};

const COLUMNS: usize = 79;
const ROWS: usize = 13;
/// Columns and rows for a metre. Rows count downwards.
const CELLS: Vector = Vector::new(3.0, -1.0);

/// The lines of a picture. The last is the panel, which fades through the terminal's greys.
pub fn lines(picture: &Picture) -> Vec<String> {
    let mut cells = [[' '; COLUMNS]; ROWS];
    let mut put = |point: Vector, glyph| {
        let middle = Vector::new((COLUMNS / 2) as f32, (ROWS / 2) as f32);
        let cell = (middle + picture.on_screen(point) * CELLS).round();
        if (0.0..COLUMNS as f32).contains(&cell.x) && (0.0..ROWS as f32).contains(&cell.y) {
            cells[cell.y as usize][cell.x as usize] = glyph;
        }
    };
    for x in (0..WIDTH as u8).step_by(4) {
        put(Vector::new(x.into(), -3.0), if x == 0 { '0' } else { '^' });
    }
    for y in [-1.0, 0.0, 1.0] {
        put(picture.door + Vector::Y * y, '|');
    }
    for y in (-8..=8_i8).map(f32::from).filter(|y| y.abs() > DOOR_HALF.y) {
        put(Vector::new(DOOR_X, y), '#');
    }
    put(picture.guard, 'G');
    put(picture.runner, '@');

    let grey = 232 + (picture.panel * 23.0).round() as u8;
    let text = if picture.panel > 0.0 { "[ The door is opening ]" } else { "" };
    let panel = format!("\x1b[38;5;{grey}m{text:^COLUMNS$}\x1b[0m");
    cells.iter().map(String::from_iter).chain([panel]).collect()
}
