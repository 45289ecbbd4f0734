//! The web page: its canvas, its address, its theme, and the question before leaving it.

use std::cell::Cell;
use std::rc::Rc;

use egui::ThemePreference;
use midstep_lab::{Lab, PageName};
use wasm_bindgen::prelude::{Closure, JsCast, JsValue};
use web_sys::{Event, Window};

/// Where the browser keeps the theme that was chosen.
const THEME_KEY: &str = "midstep-lab-theme";
const THEMES: [(ThemePreference, &str); 2] =
    [(ThemePreference::Dark, "dark"), (ThemePreference::Light, "light")];

struct Tab {
    lab: Lab,
    window: Window,
    fragment: String,
    theme: ThemePreference,
    unsaved: Rc<Cell<bool>>,
}

impl eframe::App for Tab {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let location = self.window.location();
        let fragment = location.hash().unwrap_or_default();
        if fragment != self.fragment {
            let named = PageName::from_slug(fragment.trim_start_matches('#'));
            self.lab.set_page(named.unwrap_or(PageName::GameLoop));
            self.fragment = fragment;
        }
        let before = self.lab.page();
        self.lab.show(ui);
        if self.lab.page() != before {
            // An embedded page may not be allowed to change its address, and works without.
            location.set_hash(self.lab.page().slug()).ok();
        }
        self.unsaved.set(self.lab.has_unsaved_edits());
        let theme = ui.ctx().options(|options| options.theme_preference);
        if std::mem::replace(&mut self.theme, theme) != theme {
            keep_theme(&self.window, theme);
        }
    }
}

/// A browser may refuse storage, and the theme then lasts for the visit.
fn keep_theme(window: &Window, theme: ThemePreference) -> Option<()> {
    let (_, name) = THEMES.iter().find(|(listed, _)| *listed == theme)?;
    window.local_storage().ok()??.set_item(THEME_KEY, name).ok()
}

fn kept_theme(window: &Window) -> Option<ThemePreference> {
    let kept = window.local_storage().ok()??.get_item(THEME_KEY).ok()??;
    THEMES.iter().find(|(_, name)| *name == kept).map(|(theme, _)| *theme)
}

pub fn start() {
    let Some(window) = web_sys::window() else { return };
    let Some(document) = window.document() else { return };
    wasm_bindgen_futures::spawn_local(async move {
        let started = run(window, &document).await;
        let Some(status) = document.get_element_by_id("status") else { return };
        match started {
            Ok(()) => status.remove(),
            Err(error) => {
                let cause = error.as_string().unwrap_or_else(|| format!("{error:?}"));
                status.set_text_content(Some(&format!("The lab cannot start: {cause}")));
            }
        }
    });
}

async fn run(window: Window, document: &web_sys::Document) -> Result<(), JsValue> {
    let canvas = document.get_element_by_id("lab").ok_or("the page has no canvas")?.dyn_into()?;
    let unsaved = Rc::new(Cell::new(false));
    let ask = Rc::clone(&unsaved);
    let ask = Closure::<dyn Fn(Event)>::new(move |leaving: Event| {
        if ask.get() {
            leaving.prevent_default();
        }
    });
    window.add_event_listener_with_callback("beforeunload", ask.into_js_value().unchecked_ref())?;
    let theme = kept_theme(&window).unwrap_or_default();
    let tab = Tab { lab: Lab::default(), window, fragment: String::new(), theme, unsaved };
    let create: eframe::AppCreator<'_> = Box::new(move |creation| {
        creation.egui_ctx.set_theme(theme);
        Ok(Box::new(tab))
    });
    eframe::WebRunner::new().start(canvas, eframe::WebOptions::default(), create).await
}
