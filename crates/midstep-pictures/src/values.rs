//! Values that go wrong when they are blended as plain numbers.

use color::{ColorSpace, LinearSrgb, Oklab, OpaqueColor, Srgb};
use midstep::{Interpolate, lerp, lerp_angle};

use crate::Result;
use crate::plot::{Plot, sampled};
use crate::svg::{BLUE, GREY, ORANGE, Picture, TEXT};

pub fn angles() -> Result {
    let mut picture = Picture::new(160.0);
    let (from, to) = (330_f64.to_radians(), 30_f64.to_radians());
    let plain = (ORANGE, "lerp", sampled(8, 1.0, |t| lerp(from, to, t)));
    let short = (BLUE, "lerp_angle", sampled(8, 1.0, |t| lerp_angle(from, to, t)));
    for ((ink, name, angles), y) in [plain, short].into_iter().zip([40.0, 98.0]) {
        picture.text(ink, [24.0, y + 4.0], name);
        for (index, angle) in angles.into_iter().enumerate() {
            let (x, degrees) = (160 + 64 * index, angle.to_degrees());
            picture.element(format!(
                "<path class=\"{ink}\" stroke-width=\"2.5\" d=\"M0,18V-18m-7,9l7,-9l7,9\" \
                 transform=\"translate({x},{y})rotate({degrees:.1})\"/>"
            ));
        }
    }
    for (x, label) in [(160.0, "330°"), (416.0, "half-way"), (672.0, "30°")] {
        picture.centred(GREY, [x, 144.0], label);
    }
    Ok(picture)
}

fn blue_to_yellow<S: ColorSpace>() -> Vec<[u8; 4]>
where
    OpaqueColor<S>: Interpolate,
{
    let [from, to] = [[0.0, 0.0, 1.0], [1.0, 1.0, 0.0]].map(OpaqueColor::<Srgb>::new);
    sampled(12, 1.0, |t| lerp(from.convert::<S>(), to.convert(), t).to_rgba8().to_u8_array())
}

pub fn colours() -> Result {
    let mut picture = Picture::new(150.0);
    let rows = [
        ("Srgb", blue_to_yellow::<Srgb>()),
        ("LinearSrgb", blue_to_yellow::<LinearSrgb>()),
        ("Oklab", blue_to_yellow::<Oklab>()),
    ];
    for ((name, colours), y) in rows.into_iter().zip([18.0, 58.0, 98.0]) {
        let plot = Plot::beside(124.0, [y, y]).showing([0.0, colours.len() as f64], [0.0, 1.0]);
        picture.text(TEXT, [24.0, y + 21.0], name);
        for (index, [r, g, b, _]) in colours.into_iter().enumerate() {
            let [x, _] = plot.at([index as f64, 0.0]);
            picture.element(format!(
                r##"<rect x="{x:.0}" y="{y}" width="42" height="34" color="#{r:02x}{g:02x}{b:02x}"/>"##
            ));
        }
    }
    Ok(picture)
}
