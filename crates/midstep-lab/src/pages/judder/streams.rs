//! The choice among a capture's processes.

use std::error::Error;

use egui::{ComboBox, Ui};
use midstep_import::{CaptureFile, CaptureStream, read_capture};

use super::Playback;

/// A file that holds several streams, kept so that another can be read.
pub struct Streams {
    name: String,
    bytes: Vec<u8>,
    streams: Vec<CaptureStream>,
    chosen: usize,
}

/// What a capture file gives the page.
pub struct Opened {
    pub playback: Playback,
    pub streams: Option<Streams>,
}

impl Opened {
    /// Also gives the reader's remarks.
    pub fn read(name: &str, bytes: &[u8]) -> Result<(Self, Vec<String>), Box<dyn Error>> {
        let file = read_capture(bytes, None)?;
        let remarks = [file.warnings(), file.notes()].concat();
        let streams = (file.streams().len() > 1).then(|| Streams {
            name: name.to_owned(),
            bytes: bytes.to_vec(),
            streams: file.streams().to_vec(),
            chosen: 0,
        });
        Ok((Self { playback: playback(name, file)?, streams }, remarks))
    }
}

fn playback(name: &str, file: CaptureFile) -> Result<Playback, Box<dyn Error>> {
    let title = format!("{name} ({}): {}", file.format(), file.reading());
    Ok(Playback::new(title, file.into_capture())?)
}

impl Streams {
    /// Gives the stream that was just chosen.
    pub fn menu(&mut self, ui: &mut Ui) -> Option<Result<Playback, Box<dyn Error>>> {
        let text = |stream: &CaptureStream| format!("{stream}, {} frames", stream.frames());
        let mut wanted = self.chosen;
        ui.horizontal(|ui| {
            let label = ui.weak("Process");
            let menu = ComboBox::from_id_salt("process").height(400.0).truncate();
            let menu = menu.selected_text(text(&self.streams[wanted])).show_ui(ui, |ui| {
                for (index, stream) in self.streams.iter().enumerate() {
                    ui.selectable_value(&mut wanted, index, text(stream));
                }
            });
            menu.response.labelled_by(label.id);
        });
        (wanted != self.chosen).then(|| {
            let file = read_capture(&self.bytes[..], Some(&self.streams[wanted].to_string()))?;
            playback(&self.name, file).inspect(|_| self.chosen = wanted)
        })
    }
}
