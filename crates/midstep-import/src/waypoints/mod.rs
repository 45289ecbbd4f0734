//! Waypoints from a table of coordinates.

mod axes;

use std::io::Read;

use crate::table::{self, Request, Search, Table, Writer, counts_up};
use crate::text::Text;
use crate::{Error, Overrides, Reading};

/// The points of a waypoint table, in the file's order and units.
#[derive(Clone, Debug, PartialEq)]
pub struct Waypoints {
    points: Vec<[f64; 3]>,
    reading: Reading,
    warnings: Vec<String>,
}

impl Waypoints {
    /// At least two points, all finite. In a table of two coordinates z is 0.
    pub fn points(&self) -> &[[f64; 3]] {
        &self.points
    }

    /// How many coordinates the table has: 2 or 3.
    pub fn dimensions(&self) -> usize {
        self.reading.columns.len()
    }

    /// The columns and lines that were read.
    pub fn reading(&self) -> &Reading {
        &self.reading
    }

    /// What was left out or is in doubt, such as a row of totals; one line each.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

/// Reads waypoints from CSV, TSV or columns set apart by spaces.
///
/// The coordinates are the columns named `x`, `y` and perhaps `z`, in any case and with or without
/// a unit, as in `x_m`; the header may be a `#` comment. Other columns are ignored. With no header,
/// they are a row's two or three numbers.
///
/// ```
/// let table = "# x_m,y_m,width_m\n0,0,5\n3,4,5\n";
/// let waypoints = midstep_import::read_waypoints(table.as_bytes())?;
/// assert_eq!(waypoints.dimensions(), 2);
/// assert_eq!(waypoints.points(), [[0.0, 0.0, 0.0], [3.0, 4.0, 0.0]]);
/// # Ok::<(), midstep_import::Error>(())
/// ```
///
/// # Errors
/// If the coordinates cannot be told from the other columns, one is not a finite number, or there
/// are fewer than two points or over ten million.
pub fn read_waypoints(input: impl Read) -> Result<Waypoints, Error> {
    read_waypoints_with(input, &Overrides::default())
}

/// As [`read_waypoints`], with what you know of the file in place of its guesses.
///
/// # Errors
/// As [`read_waypoints`], and if the overrides do not fit the file.
pub fn read_waypoints_with(input: impl Read, overrides: &Overrides) -> Result<Waypoints, Error> {
    let search = Search {
        recognise: axes::recognise,
        may_be_one_column: false,
        expected: "a header that names x and y, or rows of two or three numbers",
        overrides,
    };
    let table = Table::open(Text::new(input)?, &search)?;
    let (mut points, mut warnings) = (Vec::new(), Vec::new());
    let (columns, next) = match table.given_columns(&[2, 3])? {
        Some(columns) => (columns, None),
        None if table.names().is_empty() => {
            let columns = unnamed_columns(&table, &mut warnings)?;
            let next = columns.last().map(|last| last + 1);
            (columns, next)
        }
        None => (axes::choose(&table, &mut warnings)?, None),
    };
    let reading = table.read(&Request::new(&columns, Writer::Person), &mut warnings, |row| {
        // With no header, a number more than in the other rows means that one of them is wrong.
        if let Some(next) = next.filter(|&next| !row.peek(next).is_nan()) {
            let count = columns.len();
            let reason =
                format_args!("other rows have only {count} numbers; --columns chooses them");
            return Err(row.refuse(next, reason));
        }
        let mut point = [0.0; 3];
        for (coordinate, &column) in point.iter_mut().zip(&columns) {
            *coordinate = row.number(column)?;
        }
        table::push(&mut points, point)
    })?;
    if points.len() < 2 {
        return Err(table::too_few("points", points.len(), &warnings));
    }
    Ok(Waypoints { points, reading, warnings })
}

/// With no header, the coordinates are all of the numbers.
fn unnamed_columns(table: &Table, warnings: &mut Vec<String>) -> Result<Vec<usize>, Error> {
    let columns = table.numeric();
    if !(2..=3).contains(&columns.len()) {
        return Err(table.unknown("--columns"));
    }
    let first = table.sample(columns[0]);
    if columns.len() == 3 && first.len() > 2 && counts_up(&first) {
        let title = table.title(columns[0]);
        warnings.push(format!(
            "took column {title} for x, but it could number the rows; --columns chooses"
        ));
    }
    Ok(columns.to_vec())
}
