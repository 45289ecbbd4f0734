//! Waypoints from a table of coordinates.

use std::io::Read;

use crate::table::{Line, Preamble, Table, Writer};
use crate::text::Text;
use crate::{Error, ErrorKind};

/// Words that may stand beside an axis in a column's name: units, and words for a position. Others
/// make it a column of something else, as in `x_speed`.
const QUALIFIERS: [&str; 30] = [
    "m",
    "mm",
    "cm",
    "km",
    "in",
    "ft",
    "yd",
    "px",
    "u",
    "uu",
    "meter",
    "meters",
    "metre",
    "metres",
    "feet",
    "inches",
    "pixels",
    "units",
    "p",
    "pos",
    "position",
    "point",
    "points",
    "loc",
    "location",
    "coord",
    "coordinate",
    "world",
    "ref",
    "translation",
];

/// In a table with no header, how many columns are watched for a stray number.
const COLUMNS_WATCHED: usize = 16;

/// The points of a waypoint table, in the file's order and units.
#[derive(Clone, Debug, PartialEq)]
pub struct Waypoints {
    points: Vec<[f64; 3]>,
    dimensions: usize,
    warnings: Vec<String>,
}

impl Waypoints {
    /// At least two points, all finite. In a table of two coordinates z is 0.
    pub fn points(&self) -> &[[f64; 3]] {
        &self.points
    }

    /// How many coordinates the table has: 2 or 3.
    pub fn dimensions(&self) -> usize {
        self.dimensions
    }

    /// What was skipped, such as a last row cut short; one line each.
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
    let text = Text::new(input)?;
    let preamble = Preamble::new(text.head());
    let header = preamble.header(named_columns);
    let positional = header.is_none();
    let (columns, table) = match header {
        Some((line, columns)) => {
            (columns.map_err(|error| error.on_line(line.number))?, Table::under(line, text))
        }
        None => {
            let row = first_row(&preamble)?;
            (row.numeric(), Table::starting_at(&row, text))
        }
    };
    let needed = columns.iter().max().map_or(1, |last| last + 1);
    let others: Vec<_> = (0..=needed.min(COLUMNS_WATCHED))
        .filter(|at| positional && !columns.contains(at))
        .collect();
    let mut points = Vec::new();
    let cut = table.read(needed, Writer::Person, |row| {
        let mut point = [0.0; 3];
        for (coordinate, &column) in point.iter_mut().zip(&columns) {
            *coordinate = row.number(column)?;
        }
        // A number where the first row had none means that one of the two rows is wrong.
        let is_number =
            |&column: &usize| !row.cell(column).is_empty() && row.number(column).is_ok();
        if let Some(column) = others.iter().copied().find(is_number) {
            let reason =
                format_args!("the first row has only {} numbers, and none here", columns.len());
            return Err(row.refuse(column, reason));
        }
        points.push(point);
        Ok(())
    })?;
    if points.len() < 2 {
        let (count, cut) = (points.len(), cut.map(|cut| format!(" ({cut})")).unwrap_or_default());
        return Err(Error::invalid(format_args!(
            "too few points: found {count}, but 2 are needed{cut}"
        )));
    }
    Ok(Waypoints { points, dimensions: columns.len(), warnings: cut.into_iter().collect() })
}

/// The columns of x, y and perhaps z, if the line names the first two.
fn named_columns(line: &Line) -> Option<Result<Vec<usize>, Error>> {
    let mut columns = Vec::new();
    for axis in ['x', 'y', 'z'] {
        let mut found: Vec<_> = (line.cells.iter().enumerate())
            .filter_map(|(column, name)| Some((distance_from_axis(name, axis)?, column)))
            .collect();
        found.sort_unstable();
        match found[..] {
            [] if axis == 'z' => {}
            [] => return None,
            [(best, first), (next, second), ..] if best == next => {
                let (first, second) = (first + 1, second + 1);
                let message =
                    format_args!("columns {first} and {second} both name {axis}; keep one");
                return Some(Err(Error::invalid(message)));
            }
            [(_, column), ..] => columns.push(column),
        }
    }
    Some(Ok(columns))
}

/// How many words a name has besides the axis, if they are all [`QUALIFIERS`].
fn distance_from_axis(name: &str, axis: char) -> Option<usize> {
    let name = name.to_lowercase();
    let (mut axes, mut others) = (0, 0);
    for word in name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        let is_qualifier = |word: &str| QUALIFIERS.contains(&word);
        // A word may be run together with the axis, as in PosX.
        let beside = word.strip_suffix(axis).or_else(|| word.strip_prefix(axis));
        match beside {
            Some("") => axes += 1,
            Some(rest) if is_qualifier(rest) && (axes == 0 || !is_qualifier(word)) => {
                (axes, others) = (axes + 1, others + 1);
            }
            _ if is_qualifier(word) => others += 1,
            _ => return None,
        }
    }
    (axes == 1).then_some(others)
}

/// The first row of a table with no header, once it is sure that its numbers are coordinates.
fn first_row(preamble: &Preamble) -> Result<Line, Error> {
    let refuse = |line: Option<Line>| {
        let found = line.as_ref().map_or("only comments".to_owned(), Line::shown);
        let message = format_args!(
            "found {found}; expected a header that names x and y, or a row of two or three numbers"
        );
        Error::new(ErrorKind::UnknownFormat, message).on_line(line.map_or(1, |line| line.number))
    };
    let Some(row) = preamble.first_row(2) else { return Err(refuse(preamble.lines(b',').next())) };
    let count = row.numeric().len();
    // A line of the same shape is a header of other names or a spoilt first row, and no title.
    let same_shape = |above: &Line| {
        (above.cells.len() == row.cells.len() && above.filled().count() > 1)
            || above.numeric().len() == above.filled().count()
    };
    match preamble.above(&row).filter(same_shape) {
        Some(above) => Err(refuse(Some(above))),
        _ if count > 3 => Err(Error::invalid(format_args!(
            "the row has {count} numbers; add a header that says which are x, y and z"
        ))
        .on_line(row.number)),
        _ => Ok(row),
    }
}
