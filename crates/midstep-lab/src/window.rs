//! The command line and the native window.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use midstep_lab::{Lab, PageName};

/// See and feel fixed timesteps, smoothing, easing, curves, keyframes and judder
#[derive(Parser)]
#[command(name = "midstep-lab", version)]
struct Arguments {
    /// A frame-time capture, a glTF file or a track file to open
    file: Option<PathBuf>,
    /// The page to show [default: the file's page, or game-loop]
    #[arg(long, value_name = "NAME", value_parser = page_names())]
    page: Option<PageName>,
}

fn page_names() -> impl TypedValueParser<Value = PageName> {
    PossibleValuesParser::new(PageName::ALL.map(PageName::slug))
        .try_map(|slug| PageName::from_slug(&slug).ok_or("no such page"))
}

struct Window(Lab);

impl eframe::App for Window {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.0.show(ui);
    }
}

pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let mut lab = Lab::default();
    if let Some(file) = &arguments.file {
        // What a glTF file gives depends on the page that it is opened from.
        lab.set_page(arguments.page.unwrap_or(lab.page()));
        lab.open(file);
    }
    if let Some(page) = arguments.page {
        lab.set_page(page);
    }
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("midstep-lab")
        .with_icon(egui::IconData::default())
        .with_inner_size([1280.0, 800.0])
        .with_min_inner_size([380.0, 420.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    match eframe::run_native("midstep lab", options, Box::new(|_| Ok(Box::new(Window(lab))))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // winit's own words give a line of its source, which would only distract.
            let cause = match error {
                eframe::Error::WinitEventLoop(_) => "no display was found".to_owned(),
                other => other.to_string().replace('\n', " "),
            };
            eprintln!("error: cannot open a window ({cause}); `midstep demo` needs no display");
            ExitCode::from(2)
        }
    }
}
