//! Shapes, in pixels from the top left.

pub type Point = [f64; 2];

/// The width of every picture.
pub const WIDTH: f64 = 720.0;

/// The class that colours a shape. Orange marks a fault and blue its cure, where there is one.
pub type Ink = &'static str;
pub const TEXT: Ink = "t";
pub const GREY: Ink = "m";
pub const FAINT: Ink = "f";
pub const BLUE: Ink = "b";
pub const ORANGE: Ink = "o";
pub const GREEN: Ink = "g";

/// A picture paints its own background, since a page's theme need not be the system's.
const STYLE: &str = "text{font:13px sans-serif;fill:currentColor}\
    path{fill:none;stroke:currentColor;stroke-linejoin:round;stroke-linecap:round}\
    circle,rect{fill:currentColor}\
    .p{color:#fff}.t{color:#1f2328}.m{color:#656d76}.f{color:#d0d7de}\
    .b{color:#0969da}.o{color:#c75000}.g{color:#1a7f37}\
    @media(prefers-color-scheme:dark){.p{color:#0d1117}.t{color:#e6edf3}.m{color:#9198a1}\
    .f{color:#3d444d}.b{color:#58a6ff}.o{color:#ffa657}.g{color:#56d364}}";

#[derive(Debug)]
pub struct Picture(String);

/// A tenth of a pixel is too little to see, and keeps the files small.
fn short(value: f64) -> f64 {
    (value * 10.0).round() / 10.0 + 0.0
}

fn pair(&[x, y]: &Point) -> String {
    format!("{},{}", short(x), short(y))
}

fn join(items: impl Iterator<Item = String>, separator: &str) -> String {
    items.collect::<Vec<_>>().join(separator)
}

/// A circle about the origin, to be given to [`Picture::moving`].
pub fn ball(ink: Ink, radius: f64) -> String {
    format!(r#"<circle class="{ink}" r="{radius}"/>"#)
}

impl Picture {
    pub fn new(height: f64) -> Self {
        let size = format!(r#"width="{WIDTH}" height="{height}""#);
        let mut picture = Self(String::new());
        picture.element(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {WIDTH} {height}">"#
        ));
        picture.element(format!("<style>{STYLE}</style>"));
        picture.element(format!(r#"<rect class="p" {size} rx="8"/>"#));
        picture
    }

    pub fn finish(self) -> String {
        self.0 + "</svg>\n"
    }

    pub fn element(&mut self, element: String) {
        self.0 += &element;
        self.0.push('\n');
    }

    pub fn text(&mut self, ink: Ink, at: Point, text: &str) {
        self.anchored(ink, at, "start", text);
    }

    pub fn centred(&mut self, ink: Ink, at: Point, text: &str) {
        self.anchored(ink, at, "middle", text);
    }

    pub fn anchored(&mut self, ink: Ink, at: Point, anchor: &str, text: &str) {
        let [x, y] = at.map(short);
        self.element(format!(
            r#"<text class="{ink}" x="{x}" y="{y}" text-anchor="{anchor}">{text}</text>"#
        ));
    }

    /// A row of names in their colours, spread evenly across the picture.
    pub fn legend(&mut self, y: f64, entries: &[(Ink, &str)]) {
        for (index, (ink, name)) in entries.iter().enumerate() {
            let x = 20.0 + (WIDTH - 40.0) * (index as f64 + 0.5) / entries.len() as f64;
            self.centred(ink, [x, y], &format!("● {name}"));
        }
    }

    pub fn line(&mut self, ink: Ink, width: f64, points: &[Point]) {
        self.path(ink, &format!(r#"stroke-width="{width}""#), points);
    }

    pub fn dashed(&mut self, ink: Ink, points: &[Point]) {
        self.path(ink, r#"stroke-dasharray="3 4""#, points);
    }

    fn path(&mut self, ink: Ink, attributes: &str, points: &[Point]) {
        let points = join(points.iter().map(pair), " ");
        self.element(format!(r#"<path class="{ink}" {attributes} d="M{points}"/>"#));
    }

    pub fn dots(&mut self, ink: Ink, radius: f64, points: &[Point]) {
        let dots = join(points.iter().map(|point| format!("M{}h0", pair(point))), "");
        let width = 2.0 * radius;
        self.element(format!(r#"<path class="{ink}" stroke-width="{width}" d="{dots}"/>"#));
    }

    /// Shows a shape at each place in turn, for ever. The viewer must not blend between places, or
    /// it would hide the stutter that a picture is about. One that cannot animate shows the middle.
    pub fn moving(&mut self, shape: &str, seconds: f64, places: &[Point]) {
        let still = pair(&places[places.len() / 2]);
        let values = join(places.iter().map(pair), ";");
        self.element(format!(
            "<g transform=\"translate({still})\">{shape}<animateTransform \
             attributeName=\"transform\" type=\"translate\" calcMode=\"discrete\" \
             dur=\"{seconds}s\" repeatCount=\"indefinite\" values=\"{values}\"/></g>"
        ));
    }
}
