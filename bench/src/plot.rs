//! A picture of a run: each job's ratio, and the growth with the number of bodies.

use std::path::Path;

use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;

use crate::Row;
use crate::growth::{COUNTS, Size};

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

const FONT: &str = "sans-serif";
const OURS: RGBColor = RGBColor(0, 114, 178);
const THREADS: RGBColor = RGBColor(0, 158, 115);
const WARM: RGBColor = RGBColor(213, 94, 0);

pub fn draw(path: &Path, rows: &[Row], sizes: &[Size]) -> Result<()> {
    let root = SVGBackend::new(path, (1100, 80 + 18 * rows.len() as u32)).into_drawing_area();
    root.fill(&WHITE)?;
    let (left, right) = root.split_horizontally(600);
    ratios(&left, rows)?;
    growth(&right, sizes)?;
    Ok(root.present()?)
}

fn ratios(area: &Area, rows: &[Row]) -> Result<()> {
    let last = rows.len() as i32 - 1;
    let mut chart = ChartBuilder::on(area)
        .caption("Peer's time over midstep's", (FONT, 22))
        .margin(14)
        .x_label_area_size(48)
        .y_label_area_size(170)
        .build_cartesian_2d((0.2..100.0).log_scale(), -1..last + 1)?;
    let name = |y: &i32| rows.get((last - y) as usize).map_or("", |row| row.job).to_owned();
    chart
        .configure_mesh()
        .disable_y_mesh()
        .y_labels(rows.len() + 2)
        .y_label_formatter(&name)
        .x_label_formatter(&|x| format!("{x}"))
        .x_desc("Blue: midstep is faster. Orange: the peer is")
        .label_style((FONT, 16))
        .draw()?;
    for (row, y) in rows.iter().zip((0..=last).rev()) {
        let ratio = row.peer_ns / row.ours_ns;
        let colour = if ratio < 1.0 { WARM } else { OURS };
        chart.draw_series([PathElement::new([(1.0, y), (ratio, y)], colour.stroke_width(12))])?;
    }
    Ok(())
}

fn growth(area: &Area, sizes: &[Size]) -> Result<()> {
    let [fewest, .., most] = COUNTS.map(|count| count as f64);
    let slowest = sizes.iter().map(|size| size.glam.max(size.two_threads)).fold(0.0, f64::max);
    let mut chart = ChartBuilder::on(area)
        .caption("Blending poses", (FONT, 22))
        .margin(14)
        .margin_right(40)
        .x_label_area_size(48)
        .y_label_area_size(52)
        .build_cartesian_2d((fewest..most).log_scale(), 0.0..1.3 * slowest)?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .x_label_formatter(&|x| format!("{x:.0}"))
        .y_label_formatter(&|y| format!("{y:.0}"))
        .x_desc("bodies")
        .y_desc("ns a body")
        .label_style((FONT, 16))
        .draw()?;
    let mut line = |name: &str, colour: RGBColor, time: fn(&Size) -> f64| -> Result<()> {
        let (style, points) =
            (colour.stroke_width(3), sizes.iter().map(|s| (s.count as f64, time(s))));
        let series = chart.draw_series(LineSeries::new(points, style))?;
        series.label(name).legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], style));
        Ok(())
    };
    line("glam lerp + slerp", WARM, |size| size.glam)?;
    line("midstep", OURS, |size| size.one_thread)?;
    line("midstep, two threads", THREADS, |size| size.two_threads)?;
    let mut legend = chart.configure_series_labels();
    legend.position(SeriesLabelPosition::UpperLeft).label_font((FONT, 16));
    Ok(legend.background_style(WHITE).draw()?)
}
