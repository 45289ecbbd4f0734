//! The kinds of capture.

use std::fmt;

/// The tool that wrote a capture. It prints as people write it, such as `PresentMon 1.x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CaptureFormat {
    /// PresentMon 1.x, and later versions with `--v1_metrics`.
    PresentMon1,
    /// PresentMon 2.0, which has no frame-time column.
    PresentMon20,
    /// PresentMon 2.1 to 2.3.0, and later versions with `--v2_metrics`.
    PresentMon21,
    /// PresentMon 2.3.1 and later.
    PresentMon231,
    /// OCAT.
    Ocat,
    /// NVIDIA FrameView.
    FrameView,
    /// A CapFrameX table.
    CapFrameXCsv,
    /// A CapFrameX session.
    CapFrameXJson,
    /// MangoHud 0.6 and later.
    MangoHud,
    /// The `frametimes` file of FRAPS.
    Fraps,
    /// A plain list of frame times.
    List,
    /// Unreal Engine's CSV profiler.
    Unreal,
}

impl fmt::Display for CaptureFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::PresentMon1 => "PresentMon 1.x",
            Self::PresentMon20 => "PresentMon 2.0",
            Self::PresentMon21 => "PresentMon 2.1-2.3",
            Self::PresentMon231 => "PresentMon 2.3.1+",
            Self::Ocat => "OCAT",
            Self::FrameView => "FrameView",
            Self::CapFrameXCsv => "CapFrameX CSV",
            Self::CapFrameXJson => "CapFrameX JSON",
            Self::MangoHud => "MangoHud",
            Self::Fraps => "FRAPS",
            Self::List => "frame-time list",
            Self::Unreal => "Unreal CSV profile",
        })
    }
}
