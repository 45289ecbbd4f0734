//! Paths, addressed by distance.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use midstep::{CatmullRom, CatmullRomKind, Path, PathBuilder, Vector};
use midstep_spline::*;
use midstep_verb::*;

use crate::boundary::{
    Options, Outcome, Report, Strided, choose, create, given, guard, midstep_status, read_options,
    read_text, write,
};
use crate::value::{Out, leading, read};

/// Lines and curves in 2D or 3D, addressed by the distance along them. A distance off the ends is
/// clamped, or wrapped if the path is one loop. A point is as many floats as it has dimensions.
pub struct midstep_path(pub(crate) Dimensions);

pub(crate) enum Dimensions {
    Two(Path<[f32; 2]>),
    Three(Path<[f32; 3]>),
}

/// Options for making a path.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct midstep_path_options {
    /// The sizeof this struct.
    pub size: u32,
    /// 2 or 3. It has no default.
    pub dimensions: u32,
    /// The relative accuracy of distances, from 1e-12 to 0.1. 0 means 1e-6.
    pub accuracy: f64,
}

impl Options for midstep_path_options {}

/// How a Catmull-Rom spline weighs the gaps between its waypoints.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum midstep_spline {
    /// By the square root of their length. No segment has a loop or a cusp inside it.
    MIDSTEP_SPLINE_CENTRIPETAL = 0,
    /// All alike. It can overshoot where a short gap lies between long ones.
    MIDSTEP_SPLINE_UNIFORM = 1,
    /// By their length. It swings widest.
    MIDSTEP_SPLINE_CHORDAL = 2,
}

/// What a piece of a path does, as in SVG.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum midstep_verb {
    /// Starts a subpath at its one point.
    MIDSTEP_VERB_MOVE = 0,
    /// A straight line to its one point.
    MIDSTEP_VERB_LINE = 1,
    /// A Bezier curve: a control point, then the end.
    MIDSTEP_VERB_QUADRATIC = 2,
    /// A Bezier curve: two control points, then the end.
    MIDSTEP_VERB_CUBIC = 3,
    /// A straight line back to the start of the subpath. It has no points.
    MIDSTEP_VERB_CLOSE = 4,
}

/// A piece of a path, which starts where the one before it ended.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct midstep_piece {
    pub verb: MaybeUninit<midstep_verb>,
    /// As many points as the verb takes. A 2D path ignores each z.
    pub points: [[f32; 3]; 3],
}

/// Makes a path by `$make`, in which the type of a point is inferred.
macro_rules! of_dimensions {
    ($dimensions:expr, $make:expr) => {
        match $dimensions {
            2 => Ok(midstep_path(Dimensions::Two($make))),
            3 => Ok(midstep_path(Dimensions::Three($make))),
            other => {
                Err(Report::invalid("dimensions", format!("it must be 2 or 3, but is {other}")))
            }
        }
    };
}

macro_rules! with_path {
    ($handle:expr, $path:ident => $work:expr) => {
        match &given("path", $handle)?.0 {
            Dimensions::Two($path) => $work,
            Dimensions::Three($path) => $work,
        }
    };
}

fn build<V: Vector>(builder: &mut PathBuilder<V>, accuracy: f64) -> Outcome<Path<V>> {
    if accuracy != 0.0 {
        builder.accuracy(accuracy);
    }
    Ok(builder.build()?)
}

fn from_pieces<V: Vector>(pieces: &Strided<midstep_piece>, accuracy: f64) -> Outcome<Path<V>> {
    let verbs = [
        MIDSTEP_VERB_MOVE,
        MIDSTEP_VERB_LINE,
        MIDSTEP_VERB_QUADRATIC,
        MIDSTEP_VERB_CUBIC,
        MIDSTEP_VERB_CLOSE,
    ];
    let mut pieces = pieces.iter().enumerate().map(|(index, piece)| {
        choose("verb", piece.verb, verbs.map(|verb| (verb, verb)))
            .map(|verb| (verb, piece.points.map(|point| leading::<V>(&point))))
            .map_err(|report| report.within("pieces", index))
    });
    let Some((MIDSTEP_VERB_MOVE, [start, ..])) = pieces.next().transpose()? else {
        return Err(Report::invalid("pieces", "the first must be a MIDSTEP_VERB_MOVE"));
    };
    let mut builder = Path::builder(start);
    for piece in pieces {
        let (verb, [a, b, c]) = piece?;
        match verb {
            MIDSTEP_VERB_MOVE => builder.move_to(a),
            MIDSTEP_VERB_LINE => builder.line_to(a),
            MIDSTEP_VERB_QUADRATIC => builder.quadratic_to(a, b),
            MIDSTEP_VERB_CUBIC => builder.cubic_to(a, b, c),
            MIDSTEP_VERB_CLOSE => builder.close(),
        };
    }
    build(&mut builder, accuracy)
}

fn from_waypoints<V: Vector>(
    waypoints: &Strided<V>,
    kind: CatmullRomKind,
    closed: bool,
    accuracy: f64,
) -> Outcome<Path<V>> {
    let waypoints: Vec<V> = waypoints.iter().collect();
    let spline = if closed {
        CatmullRom::closed(&waypoints, kind)
    } else {
        CatmullRom::open(&waypoints, kind)
    }?;
    build(Path::builder(waypoints[0]).spline(&spline), accuracy)
}

/// Makes a path of `count` packed pieces, of which the first is a move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_path_create(
    options: *const midstep_path_options,
    pieces: *const midstep_piece,
    count: usize,
    out: Option<&mut MaybeUninit<Option<Box<midstep_path>>>>,
) -> midstep_status {
    create(out, || {
        // SAFETY: the header's rules for pointers.
        let (options, pieces) =
            unsafe { (read_options(options)?, Strided::new("pieces", pieces, count, 0)?) };
        of_dimensions!(options.dimensions, from_pieces(&pieces, options.accuracy)?)
    })
}

/// Makes a smooth path through every waypoint, and back to the first if `closed`. At least two
/// waypoints must differ.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_path_create_spline(
    options: *const midstep_path_options,
    spline: MaybeUninit<midstep_spline>,
    closed: bool,
    waypoints: *const f32,
    count: usize,
    stride: usize,
    out: Option<&mut MaybeUninit<Option<Box<midstep_path>>>>,
) -> midstep_status {
    let kinds = [
        (MIDSTEP_SPLINE_CENTRIPETAL, CatmullRomKind::Centripetal),
        (MIDSTEP_SPLINE_UNIFORM, CatmullRomKind::Uniform),
        (MIDSTEP_SPLINE_CHORDAL, CatmullRomKind::Chordal),
    ];
    // SAFETY: the header's rules for pointers.
    create(out, || unsafe {
        let (options, kind) = (read_options(options)?, choose("spline", spline, kinds)?);
        of_dimensions!(options.dimensions, {
            let waypoints = Strided::new("waypoints", waypoints.cast(), count, stride)?;
            from_waypoints(&waypoints, kind, closed, options.accuracy)?
        })
    })
}

/// Makes a path of 2 or 3 `dimensions` from the text of a path file. A 2D file loads as 3D with z
/// at 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_path_create_from_json(
    dimensions: u32,
    text: *const c_char,
    out: Option<&mut MaybeUninit<Option<Box<midstep_path>>>>,
) -> midstep_status {
    create(out, || {
        // SAFETY: the header's rules for pointers.
        let text = unsafe { read_text(text) }?;
        of_dimensions!(dimensions, Path::from_json(text)?)
    })
}

/// Frees a path. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_path_destroy(path: Option<Box<midstep_path>>) {
    drop(path);
}

/// Writes the length of all that is drawn. Moves add nothing.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_path_length(
    path: Option<&midstep_path>,
    out: Option<&mut MaybeUninit<f32>>,
) -> midstep_status {
    write(out, || Ok(with_path!(path, path => path.length())))
}

/// Writes the point at a distance from the start. Both ends are exact, and NaN counts as 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_path_point_at(
    path: Option<&midstep_path>,
    distance: f64,
    out: *mut f32,
) -> midstep_status {
    guard(|| {
        // SAFETY: the header's rules for pointers.
        let out = unsafe { Out::new(out) }?;
        with_path!(path, path => out.write(path.point_at(distance)));
        Ok(())
    })
}

/// Writes the direction of travel at a distance from the start, as a unit vector.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_path_direction_at(
    path: Option<&midstep_path>,
    distance: f64,
    out: *mut f32,
) -> midstep_status {
    guard(|| {
        // SAFETY: the header's rules for pointers.
        let out = unsafe { Out::new(out) }?;
        with_path!(path, path => out.write(path.direction_at(distance)));
        Ok(())
    })
}

/// Writes the distance along the path at which it comes nearest to `point`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_path_nearest(
    path: Option<&midstep_path>,
    point: *const f32,
    out: Option<&mut MaybeUninit<f32>>,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    write(out, || unsafe {
        Ok(with_path!(path, path => path.nearest(read("point", point)?).distance()))
    })
}

/// As `midstep_path_nearest`, but no more than `reach` along the path from `distance`. Give it the
/// last answer, and progress cannot leap to another part of a path that passes close by.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_path_nearest_within(
    path: Option<&midstep_path>,
    point: *const f32,
    distance: f64,
    reach: f64,
    out: Option<&mut MaybeUninit<f32>>,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    write(out, || unsafe {
        Ok(with_path!(path, path => {
            path.nearest_within(read("point", point)?, distance, reach).distance()
        }))
    })
}

/// Writes how far to go from one distance to another; negative is backwards. On a loop it is the
/// short way round.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_path_shortest_way(
    path: Option<&midstep_path>,
    from: f64,
    to: f64,
    out: Option<&mut MaybeUninit<f32>>,
) -> midstep_status {
    write(out, || Ok(with_path!(path, path => path.shortest_way(from, to))))
}

/// Writes whether the path is one loop.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_path_is_closed(
    path: Option<&midstep_path>,
    out: Option<&mut MaybeUninit<bool>>,
) -> midstep_status {
    write(out, || Ok(with_path!(path, path => path.is_closed())))
}
