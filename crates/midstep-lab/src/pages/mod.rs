//! The pages. In each folder, `motion.rs` holds the code that the page shows.

mod bodies;
mod curves;
mod easing;
mod game_loop;
pub mod judder;
pub mod keyframes;
mod remote;
pub mod skeleton;
mod smoothing;
mod timeline;

use std::time::Duration;

use egui::Ui;
use midstep::Clock;

/// One of the lab's pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageName {
    /// A stepping and a gliding circle.
    GameLoop,
    /// Three falling cubes.
    RigidBodies,
    /// Followers at three frame rates.
    Smoothing,
    /// Lerp, a fade, the named easings and a `cubic-bezier` editor.
    Easing,
    /// A Bezier curve and a Catmull-Rom path.
    Curves,
    /// The curve editor.
    Keyframes,
    /// A capture, played back and scored.
    Judder,
    /// A ball drawn from packets that come late.
    Remote,
    /// A button, a list and a sheet to interrupt, and a timeline to scrub.
    Timeline,
    /// A figure that fades from one clip to another.
    Skeleton,
}

impl PageName {
    /// Every page, in the order of the tabs.
    pub const ALL: [Self; 10] = [
        Self::GameLoop,
        Self::RigidBodies,
        Self::Smoothing,
        Self::Easing,
        Self::Curves,
        Self::Keyframes,
        Self::Judder,
        Self::Remote,
        Self::Timeline,
        Self::Skeleton,
    ];

    /// Its name for `--page` and in the web page's address.
    pub fn slug(self) -> &'static str {
        self.about().slug
    }

    /// The page with this [`slug`](Self::slug).
    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|page| page.slug() == slug)
    }

    pub(crate) fn about(self) -> &'static About {
        match self {
            Self::GameLoop => &game_loop::ABOUT,
            Self::RigidBodies => &bodies::ABOUT,
            Self::Smoothing => &smoothing::ABOUT,
            Self::Easing => &easing::ABOUT,
            Self::Curves => &curves::ABOUT,
            Self::Keyframes => &keyframes::ABOUT,
            Self::Judder => &judder::ABOUT,
            Self::Remote => &remote::ABOUT,
            Self::Timeline => &timeline::ABOUT,
            Self::Skeleton => &skeleton::ABOUT,
        }
    }
}

pub struct About {
    pub slug: &'static str,
    pub tab: &'static str,
    pub key: egui::Key,
    pub headline: &'static str,
    pub explanation: &'static str,
    /// The file from which the page's code is shown.
    pub source: &'static str,
    pub tick_rate: u32,
    pub speed: f64,
}

/// What a page asks the lab to do for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Request {
    Open,
    Save,
}

pub trait Page {
    /// Runs one simulated frame.
    fn frame(&mut self, clock: &mut Clock, elapsed: Duration);

    /// Starts the motion again on a new clock. Settings and edits are kept.
    fn restart(&mut self, clock: &Clock);

    /// Draws the page's cards, in `height` if they fit.
    fn scene(&mut self, ui: &mut Ui, height: f32);

    /// Draws the cards that go above the code.
    fn side(&mut self, ui: &mut Ui);

    /// Fits the code that is shown to what the page holds.
    fn code(&self, excerpt: &str) -> String {
        excerpt.to_owned()
    }

    fn take_request(&mut self) -> Option<Request> {
        None
    }

    /// Whether it wants frame times as they were measured, not paced.
    fn measures_frames(&self) -> bool {
        false
    }
}

#[derive(Default)]
pub struct Pages {
    game_loop: game_loop::GameLoop,
    bodies: bodies::Bodies,
    smoothing: smoothing::Smoothing,
    easing: easing::Easings,
    curves: curves::Curves,
    pub keyframes: keyframes::Keyframes,
    pub judder: judder::Judder,
    remote: remote::RemotePage,
    timeline: timeline::Timelines,
    pub skeleton: skeleton::Skeletons,
}

impl Pages {
    pub fn get(&mut self, name: PageName) -> &mut dyn Page {
        match name {
            PageName::GameLoop => &mut self.game_loop,
            PageName::RigidBodies => &mut self.bodies,
            PageName::Smoothing => &mut self.smoothing,
            PageName::Easing => &mut self.easing,
            PageName::Curves => &mut self.curves,
            PageName::Keyframes => &mut self.keyframes,
            PageName::Judder => &mut self.judder,
            PageName::Remote => &mut self.remote,
            PageName::Timeline => &mut self.timeline,
            PageName::Skeleton => &mut self.skeleton,
        }
    }
}
