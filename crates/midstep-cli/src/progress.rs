//! A progress bar that appears only on a terminal, and only once a job has proved long.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(300);

/// It is wiped when dropped.
pub struct Progress {
    bar: ProgressBar,
    shown: bool,
}

impl Progress {
    /// A job of `total` units, or of a number of bytes that is not known.
    pub fn new(verb: &'static str, total: Option<u64>) -> Self {
        let template = if total.is_some() { "{msg} {bar:40} {percent}%" } else { "{msg} {bytes}" };
        let style = ProgressStyle::with_template(template).expect("both templates are valid");
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        Self { bar: bar.with_style(style).with_message(verb), shown: false }
    }

    pub fn advance(&mut self, units: u64) {
        if !self.shown && self.bar.elapsed() > PATIENCE {
            self.shown = true;
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.inc(units);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
