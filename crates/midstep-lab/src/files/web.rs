//! Files in a browser, where they are read in the background and saved as downloads.

use std::cell::Cell;
use std::rc::Rc;

use egui::{Context, DroppedFileHandle};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, HtmlAnchorElement, Url};

use super::Outcome;

#[derive(Default)]
pub struct Files {
    finished: Rc<Cell<Option<Outcome>>>,
}

impl Files {
    pub fn is_asking(&self) -> bool {
        false
    }

    pub fn ask_to_open(&mut self, context: &Context) {
        self.await_outcome(context, async {
            let file = rfd::AsyncFileDialog::new().pick_file().await?;
            Some(Outcome::of_reading(&file.file_name(), &file.read().await, None))
        });
    }

    pub fn save(&mut self, name: String, text: String) {
        self.finished.set(Some(match download(&name, &text) {
            Ok(()) => Outcome::Saved(name),
            Err(cause) => Outcome::failed("save", &name, format_args!("{cause:?}")),
        }));
    }

    pub fn take_dropped(&mut self, context: &Context, file: DroppedFileHandle) {
        self.await_outcome(context, async move {
            let name = file.path().to_string_lossy();
            Some(match file.bytes_async().await {
                Ok(bytes) => Outcome::of_reading(&name, &bytes, None),
                Err(cause) => Outcome::failed("open", &name, cause),
            })
        });
    }

    pub fn show(&mut self, _: &Context) -> Option<Outcome> {
        self.finished.take()
    }

    fn await_outcome(
        &self,
        context: &Context,
        outcome: impl Future<Output = Option<Outcome>> + 'static,
    ) {
        let (finished, context) = (Rc::clone(&self.finished), context.clone());
        spawn_local(async move {
            finished.set(outcome.await);
            context.request_repaint();
        });
    }
}

fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let document = web_sys::window().and_then(|window| window.document()).ok_or("no document")?;
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()))?;
    let link: HtmlAnchorElement = document.create_element("a")?.dyn_into()?;
    link.set_href(&Url::create_object_url_with_blob(&blob)?);
    link.set_download(name);
    link.click();
    Url::revoke_object_url(&link.href())
}
