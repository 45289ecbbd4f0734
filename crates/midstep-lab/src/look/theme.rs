//! The light and the dark theme.

use egui::{Color32, Context, CornerRadius, FontId, Stroke, TextStyle, Theme, Ui, vec2};
use midstep::Mode;

#[derive(Clone, Copy)]
pub struct Palette {
    pub page: Color32,
    pub card: Color32,
    pub line: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub red: Color32,
    pub green: Color32,
    pub blue: Color32,
    pub amber: Color32,
    pub violet: Color32,
}

const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

const DARK: Palette = Palette {
    page: hex(0x0e1219),
    card: hex(0x181e29),
    line: hex(0x2c3545),
    text: hex(0xe6ebf3),
    muted: hex(0x9aa6b8),
    red: hex(0xff6b6b),
    green: hex(0x3ddc97),
    blue: hex(0x62adff),
    amber: hex(0xffc247),
    violet: hex(0xc09bff),
};

const LIGHT: Palette = Palette {
    page: hex(0xeff2f7),
    card: hex(0xffffff),
    line: hex(0xd9dfe9),
    text: hex(0x141b26),
    muted: hex(0x525e70),
    red: hex(0xd63440),
    green: hex(0x078a55),
    blue: hex(0x1768d1),
    amber: hex(0xb26a00),
    violet: hex(0x7c45d6),
};

impl Palette {
    pub fn of(ui: &Ui) -> Self {
        if ui.visuals().dark_mode { DARK } else { LIGHT }
    }

    /// A mode has the same colour on every page.
    pub fn mode(&self, mode: Mode) -> Color32 {
        match mode {
            Mode::None => self.red,
            Mode::Interpolate => self.green,
            Mode::Extrapolate => self.blue,
            _ => self.violet,
        }
    }

    /// An opaque wash of `colour` on a card, from none at 0 to all at 1.
    pub fn tint(&self, colour: Color32, strength: f32) -> Color32 {
        self.card.lerp_to_gamma(colour, strength)
    }
}

pub fn install(context: &Context) {
    for (theme, palette) in [(Theme::Dark, DARK), (Theme::Light, LIGHT)] {
        context.style_mut_of(theme, |style| {
            style.text_styles = [
                (TextStyle::Heading, FontId::proportional(24.0)),
                (TextStyle::Body, FontId::proportional(14.0)),
                (TextStyle::Button, FontId::proportional(14.0)),
                (TextStyle::Small, FontId::proportional(12.0)),
                (TextStyle::Monospace, FontId::monospace(12.0)),
            ]
            .into();
            style.interaction.selectable_labels = false;
            style.spacing.item_spacing = vec2(8.0, 6.0);
            style.spacing.button_padding = vec2(9.0, 4.0);
            style.spacing.interact_size.y = 24.0;
            style.spacing.menu_margin = 10.into();
            style.spacing.slider_rail_height = 5.0;
            // A bar that is always there says that the page goes on.
            style.spacing.scroll.dormant_handle_opacity = 0.5;
            style.spacing.scroll.floating_width = 4.0;
            style.spacing.scroll.floating_allocated_width = 8.0;

            let visuals = &mut style.visuals;
            visuals.panel_fill = palette.page;
            visuals.window_fill = palette.card;
            visuals.extreme_bg_color = palette.page;
            visuals.weak_text_color = Some(palette.muted);
            visuals.slider_trailing_fill = true;
            visuals.selection.bg_fill = palette.tint(palette.blue, 0.3);
            visuals.selection.stroke = Stroke::new(1.0, palette.text);
            let widgets = &mut visuals.widgets;
            widgets.noninteractive.bg_stroke = Stroke::new(1.0, palette.line);
            widgets.noninteractive.fg_stroke.color = palette.text;
            for (widget, strength) in [
                (&mut widgets.inactive, 0.18),
                (&mut widgets.hovered, 0.3),
                (&mut widgets.active, 0.4),
                (&mut widgets.open, 0.3),
            ] {
                widget.bg_fill = palette.tint(palette.muted, strength + 0.05);
                widget.weak_bg_fill = palette.tint(palette.muted, strength);
                widget.fg_stroke.color = palette.text;
                widget.corner_radius = CornerRadius::same(6);
            }
        });
    }
}
