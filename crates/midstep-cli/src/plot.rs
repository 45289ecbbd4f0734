//! Plots as SVG, for files and for the report.

use std::ops::Range;

use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;

use crate::number::short;
use crate::output::{abridged, printable};

/// Plotters rounds to whole units, so a pixel is this many of them and curves stay smooth.
const UNITS: u32 = 8;
/// Sizes in pixels.
const WIDTH: u32 = 900;
const HEADING: u32 = 44;
const LEFT: u32 = 84;
const MARGIN: u32 = 12;
const BOTTOM: u32 = 52;

/// Okabe and Ito's colours, which stay distinct with colour blindness.
const COLOURS: [RGBColor; 7] = [
    RGBColor(230, 159, 0),
    RGBColor(0, 114, 178),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(86, 180, 233),
    RGBColor(213, 94, 0),
    RGBColor(0, 0, 0),
];
const INK: RGBColor = RGBColor(40, 40, 40);

/// The most series that a plot can tell apart.
pub const MAX_SERIES: usize = COLOURS.len();

pub type Point = (f64, f64);

pub struct Plot {
    pub title: String,
    /// What x and y are.
    pub labels: [&'static str; 2],
    pub axes: Axes,
    /// Each with its name in the legend, which a lone series does without.
    pub series: Vec<(String, Marks)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Axes {
    /// A strip in which each axis fits the data.
    Wide,
    /// The same, but taller.
    Tall,
    /// A unit is as long in x as in y.
    Map { y_down: bool },
}

pub enum Marks {
    Lines(Vec<Vec<Point>>),
    Dots(Vec<Point>),
    /// From zero, beside those of other series at the same whole number.
    Bars(Vec<Point>),
}

impl Marks {
    /// A line through points in order of x. Of very many it keeps the highest and lowest of each
    /// short run, so that no spike is lost.
    pub fn graph(points: &[Point]) -> Self {
        let mut kept = Vec::new();
        for run in points.chunks(points.len().div_ceil(2 * WIDTH as usize).max(1)) {
            let by_height = |a: &usize, b: &usize| run[*a].1.total_cmp(&run[*b].1);
            let ends = [(0..run.len()).min_by(by_height), (0..run.len()).max_by(by_height)];
            let mut ends: Vec<_> = ends.into_iter().flatten().collect();
            ends.sort_unstable();
            ends.dedup();
            kept.extend(ends.iter().map(|&end| run[end]));
        }
        Self::Lines(vec![kept])
    }

    /// Dots at the points, or at every so many of them if they would merge.
    pub fn dots(points: impl ExactSizeIterator<Item = Point>) -> Self {
        let stride = points.len().div_ceil(500).max(1);
        Self::Dots(points.step_by(stride).collect())
    }

    /// Points whose box holds the marks.
    fn reach(&self) -> Vec<Point> {
        match self {
            Self::Lines(lines) => lines.concat(),
            Self::Dots(dots) => dots.clone(),
            Self::Bars(bars) => {
                bars.iter().flat_map(|&(x, y)| [(x - 0.5, 0.0), (x + 0.5, y)]).collect()
            }
        }
    }
}

/// One picture, with the plots from top to bottom.
pub fn svg(plots: &[Plot]) -> Result<String> {
    let height: u32 = plots.iter().map(Plot::height).sum();
    let size = (WIDTH * UNITS, height * UNITS);
    let mut text = String::new();
    {
        let whole = SVGBackend::with_string(&mut text, size).into_drawing_area();
        whole.fill(&WHITE)?;
        let mut rest = whole.clone();
        for plot in plots {
            let (area, below) = rest.split_vertically(plot.height() * UNITS);
            plot.draw(&area)?;
            rest = below;
        }
        whole.present()?;
    }
    let in_units = format!(r#"width="{}" height="{}""#, size.0, size.1);
    let in_pixels = format!(r#"width="{WIDTH}" height="{height}" stroke-linejoin="round""#);
    Ok(text.replacen(&in_units, &in_pixels, 1))
}

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

impl Plot {
    fn height(&self) -> u32 {
        if self.axes == Axes::Wide { 300 } else { 600 }
    }

    fn draw(&self, area: &Area) -> Result<()> {
        self.draw_heading(area)?;
        let [x, y] = self.ranges();
        let bars = self.series.iter().any(|(_, marks)| matches!(marks, Marks::Bars(_)));
        let (x_span, y_span) = (x.end - x.start, (y.end - y.start).abs());
        let mut chart = ChartBuilder::on(area)
            .margin(MARGIN * UNITS)
            .margin_top(HEADING * UNITS)
            .x_label_area_size((BOTTOM - MARGIN) * UNITS)
            .y_label_area_size((LEFT - MARGIN) * UNITS)
            .build_cartesian_2d(x, y)?;
        chart
            .configure_mesh()
            .x_desc(self.labels[0])
            .y_desc(self.labels[1])
            .x_labels(if bars { (x_span as usize + 1).min(14) } else { 12 })
            .y_labels(self.height() as usize / 45 + 2)
            .x_label_formatter(&|&x| tick_label(x, x_span))
            .y_label_formatter(&|&y| tick_label(y, y_span))
            .label_style(font(15))
            .max_light_lines(0)
            .bold_line_style(BLACK.mix(0.1).stroke_width(UNITS))
            .axis_style(INK.stroke_width(UNITS))
            .set_all_tick_mark_size(4 * UNITS)
            .draw()?;
        for (place, ((_, marks), colour)) in self.series.iter().zip(self.colours()).enumerate() {
            match marks {
                Marks::Lines(lines) => {
                    let dense = self.axes == Axes::Wide
                        && lines.iter().any(|line| line.len() > WIDTH as usize);
                    let style = colour.stroke_width(if dense { UNITS } else { 2 * UNITS });
                    let drawn =
                        |line: &Vec<Point>| line.iter().copied().filter(fits).collect::<Vec<_>>();
                    chart.draw_series(
                        lines.iter().map(|line| PathElement::new(drawn(line), style)),
                    )?
                }
                Marks::Dots(dots) => {
                    let dot = |point| Circle::new(point, 7 * UNITS / 2, colour.filled());
                    chart.draw_series(dots.iter().copied().filter(fits).map(dot))?
                }
                Marks::Bars(bars) => chart.draw_series(bars.iter().map(|&(x, y)| {
                    let width = 0.8 / self.series.len() as f64;
                    let left = x - 0.4 + width * place as f64;
                    Rectangle::new([(left, 0.0), (left + width, y)], colour.filled())
                }))?,
            };
        }
        Ok(())
    }

    /// A lone line is blue, which reads better than the orange that goes behind it in a pair.
    fn colours(&self) -> impl Iterator<Item = RGBColor> {
        COLOURS.into_iter().skip(usize::from(self.series.len() == 1))
    }

    /// The title, and the legend where it can cover no data.
    fn draw_heading(&self, area: &Area) -> Result<()> {
        let at = |x: u32, y: u32| ((x * UNITS) as i32, (y * UNITS) as i32);
        area.draw_text(&printable(&abridged(&self.title)), &font(19), at(LEFT, 18))?;
        if self.series.len() > 1 {
            let width = |name: &str| 32 + 7 * name.len() as u32;
            let mut x =
                WIDTH - MARGIN - self.series.iter().map(|(name, _)| width(name)).sum::<u32>();
            for ((name, _), colour) in self.series.iter().zip(self.colours()) {
                area.draw(&Rectangle::new([at(x + 14, 21), at(x + 25, 32)], colour.filled()))?;
                area.draw_text(name, &font(15), at(x + 30, 22))?;
                x += width(name);
            }
        }
        Ok(())
    }

    fn ranges(&self) -> [Range<f64>; 2] {
        let points = self.series.iter().flat_map(|(_, marks)| marks.reach()).filter(fits);
        let (xs, ys): (Vec<_>, Vec<_>) = points.unzip();
        let [(x, mut x_half), (y, mut y_half)] = [xs, ys].map(|values| middle_and_half(&values));
        let Axes::Map { y_down } = self.axes else {
            let [x_half, y_half] =
                [(x, x_half, 1.01), (y, y_half, 1.08)].map(|(middle, half, margin)| {
                    if half < least_half(middle) {
                        (middle.abs() / 10.0).max(1.0)
                    } else {
                        half * margin
                    }
                });
            return [x - x_half..x + x_half, y - y_half..y + y_half];
        };
        let shape = f64::from(WIDTH - LEFT - MARGIN) / f64::from(self.height() - HEADING - BOTTOM);
        y_half = 1.08 * y_half.max(x_half / shape).max(least_half(x)).max(least_half(y));
        x_half = shape * y_half;
        y_half *= if y_down { -1.0 } else { 1.0 };
        [x - x_half..x + x_half, y - y_half..y + y_half]
    }
}

fn font(pixels: u32) -> TextStyle<'static> {
    ("sans-serif", pixels * UNITS).into_font().color(&INK)
}

/// Whether a point is finite, with room to work out a range.
fn fits(&(x, y): &Point) -> bool {
    x.abs() < 1e200 && y.abs() < 1e200
}

fn middle_and_half(values: &[f64]) -> (f64, f64) {
    let low = values.iter().copied().reduce(f64::min).unwrap_or(0.0);
    let high = values.iter().copied().reduce(f64::max).unwrap_or(0.0);
    (low.midpoint(high), (high - low) / 2.0)
}

/// Half the narrowest range whose ticks can be told apart. Plotters can hang on a narrower one.
fn least_half(middle: f64) -> f64 {
    (middle.abs() * 1e-7).max(1e-9)
}

/// Ticks are sums, so the one at zero may be a rounding error away from it.
fn tick_label(value: f64, span: f64) -> String {
    short(if value.abs() < span * 1e-9 { 0.0 } else { value })
}
