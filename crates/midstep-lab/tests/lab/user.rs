//! A user in front of a 60 Hz display, who finds things by their accessible names.

use std::path::Path;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use midstep_lab::{Lab, PageName};

pub struct User(pub Harness<'static, Lab>);

impl User {
    pub fn on(page: PageName) -> Self {
        let mut lab = Lab::default();
        lab.set_page(page);
        let builder = Harness::builder().with_size(vec2(1280.0, 800.0)).with_step_dt(1.0 / 60.0);
        let mut user = Self(builder.build_ui_state(|ui, lab: &mut Lab| lab.show(ui), lab));
        user.wait(2);
        user
    }

    /// On `page` with time paused at its start.
    pub fn paused_on(page: PageName) -> Self {
        let mut user = Self::on(page);
        user.click("Pause");
        user.click("Reset");
        user
    }

    /// On an upright phone, less the browser's own bars.
    pub fn on_a_phone(page: PageName) -> Self {
        let mut user = Self::on(page);
        user.0.set_size(vec2(390.0, 664.0));
        user.wait(4);
        user
    }

    pub fn lab(&self) -> &Lab {
        self.0.state()
    }

    pub fn wait(&mut self, frames: usize) {
        self.0.run_steps(frames);
    }

    fn node<'a>(&'a self, name: &'a str) -> Node<'a> {
        self.0.get_all_by_label(name).last().expect("there is at least one")
    }

    pub fn rect(&self, name: &str) -> Rect {
        self.node(name).rect()
    }

    pub fn place(&self, name: &str) -> Pos2 {
        self.rect(name).center()
    }

    /// Every piece of text, in order.
    pub fn texts(&self) -> Vec<String> {
        let nodes = self.0.query_all_by(|node| node.role() != Role::TextRun);
        nodes.filter_map(|node| node.accesskit_node().label().or(node.value())).collect()
    }

    pub fn sees(&self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    /// The numbers that begin the texts after the last `name`, as in a row of a table.
    pub fn row<const N: usize>(&self, name: &str) -> [f64; N] {
        let texts = self.texts();
        let at = texts.iter().rposition(|text| text == name).expect("the row is there");
        std::array::from_fn(|cell| {
            let text = &texts[at + 1 + cell];
            text.split(' ').next().and_then(|number| number.parse().ok()).expect(text)
        })
    }

    pub fn click(&mut self, name: &str) {
        self.click_at(self.place(name), 1);
    }

    /// Clicks in the next frame, and runs none.
    pub fn click_now(&mut self, name: &str) {
        let events = click_events(self.place(name));
        self.0.input_mut().events.extend(events);
    }

    pub fn button(&self, pos: Pos2, pressed: bool) {
        self.0.event(button_event(pos, pressed));
    }

    pub fn click_at(&mut self, at: Pos2, times: usize) {
        if times > 1 {
            // An earlier click must not count towards these.
            self.0.input_mut().time = Some(self.0.ctx.input(|input| input.time) + 1.0);
        }
        self.0.hover_at(at);
        for _ in 0..times {
            self.button(at, true);
            self.button(at, false);
        }
        self.wait(3);
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.0.hover_at(from);
        self.button(from, true);
        for part in [0.5, 0.8, 1.0] {
            self.0.hover_at(from.lerp(to, part));
        }
        self.button(to, false);
        self.wait(3);
    }

    pub fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    pub fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.wait(2);
    }

    /// Sets a slider or a number field.
    pub fn set(&mut self, name: &str, value: f64) {
        let mut nodes = self.0.get_all_by_label(name);
        let number = nodes.find(|node| node.accesskit_node().numeric_value().is_some());
        number.expect("it is a number").set_value_accesskit(value);
        drop(nodes);
        self.wait(3);
    }

    pub fn set_every_number(&mut self, value: f64) {
        let is_number = |role| role == Role::SpinButton;
        for node in self.0.query_all_by(move |node| is_number(node.role())) {
            node.set_value_accesskit(value);
        }
        self.wait(3);
    }

    pub fn number(&self, name: &str) -> f64 {
        let mut nodes = self.0.get_all_by_label(name);
        nodes.find_map(|node| node.accesskit_node().numeric_value()).expect("it is a number")
    }

    pub fn choose(&mut self, menu: &str, choice: &str) {
        self.click(menu);
        self.click(choice);
    }

    pub fn field(&self, name: &str) -> String {
        self.node(name).value().expect("it is a text field")
    }

    pub fn paste(&mut self, field: &str, text: &str) {
        self.node(field).focus();
        self.wait(1);
        self.press_with(Modifiers::COMMAND, Key::A);
        self.0.event(Event::Paste(text.to_owned()));
        self.wait(2);
    }

    /// Clicks into a number field and types over it, with no Enter.
    pub fn type_into(&mut self, name: &str, text: &str) {
        let mut nodes = self.0.get_all_by_label(name);
        let field = nodes.find(|node| node.accesskit_node().role() == Role::SpinButton);
        let at = field.expect("it is a number field").rect().center();
        drop(nodes);
        self.click_at(at, 1);
        self.send(text.chars().map(|letter| Event::Text(letter.into())).collect(), false);
    }

    /// Gives each event a frame, or all of them one slow frame.
    pub fn send(&mut self, events: Vec<Event>, at_once: bool) {
        match at_once {
            true => self.0.input_mut().events.extend(events),
            false => events.into_iter().for_each(|event| self.0.event(event)),
        }
        self.wait(4);
    }

    /// Presses a key, and runs just one frame.
    pub fn send_now(&mut self, key: Key) {
        self.0.input_mut().events.extend(key_events(Modifiers::NONE, key));
        self.wait(1);
    }

    pub fn open(&mut self, path: &Path) {
        self.press_with(Modifiers::COMMAND, Key::O);
        self.give_path(path);
    }

    pub fn save(&mut self, path: &Path) {
        self.click("Save…");
        self.give_path(path);
    }

    pub fn give_path(&mut self, path: &Path) {
        self.paste("Path", path.to_str().expect("it is UTF-8"));
        self.press(Key::Enter);
        self.wait(2);
    }

    /// Where something is in each of the next frames.
    pub fn watch(&mut self, name: &str, frames: usize) -> Vec<Pos2> {
        let mut next = |_| {
            self.wait(1);
            self.place(name)
        };
        (0..frames).map(&mut next).collect()
    }
}

pub fn click_events(pos: Pos2) -> Vec<Event> {
    vec![Event::PointerMoved(pos), button_event(pos, true), button_event(pos, false)]
}

fn button_event(pos: Pos2, pressed: bool) -> Event {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    Event::PointerButton { pos, button, pressed, modifiers }
}

pub fn key_events(modifiers: Modifiers, key: Key) -> Vec<Event> {
    let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
    vec![event(true), event(false)]
}

pub fn distances(places: &[Pos2]) -> Vec<f32> {
    places.windows(2).map(|pair| pair[0].distance(pair[1])).collect()
}
