//! Seeded tables, dressed as people dress them in spreadsheets of several languages. Each must give
//! the numbers that it was made from.

use fastrand::Rng;
use midstep_import::{read_capture, read_waypoints};

use crate::captures::times;

/// More are run with `MIDSTEP_DRESS_ROUNDS`.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("MIDSTEP_DRESS_ROUNDS").map_or(150, |rounds| rounds.parse().unwrap())
}

#[derive(Clone)]
enum Cell {
    Text(String),
    /// A value, and how many decimals it is shown with.
    Number(f64, usize),
}

use Cell::Number;

fn text(text: &str) -> Cell {
    Cell::Text(text.to_owned())
}

/// The words for: frame, frame time, name, a title, a failed lookup, total, mean, least, greatest.
const LANGUAGES: [&str; 7] = [
    "frame|frametime|name|Frame times|#N/A|Grand Total|Avg|Min|Max",
    "Bild|Bildzeit|Ort|Messung am Montag|#NV|Summe|Mittelwert|Minimum|Maximum",
    "Image|Durée|Lieu|Essai du 3 mai|#N/A|Somme|Moyenne|Mini|Maxi",
    "Cuadro|Duración|Lugar|Prueba|#N/D|Suma|Promedio|Mínimo|Máximo",
    "Кадр|Время кадра|Место|Замер|#Н/Д|Итого|Среднее|Мин.|Макс.",
    "帧|帧时间|地点|测试记录|#N/A|合计|平均值|最小值|最大值",
    "Kehys|Kesto|Paikka|M25 ajo|#PUUTTUU!|Yhteensä|Keskiarvo|Pienin|Suurin",
];

struct Sheet {
    random: Rng,
    words: Vec<&'static str>,
    header: Vec<Cell>,
    rows: Vec<Vec<Cell>>,
}

impl Sheet {
    fn new(seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let words = random.choice(LANGUAGES).unwrap().split('|').collect();
        // A few are longer than the rows that the reader holds in view.
        let rows = if random.u8(..50) == 0 { 1100 } else { random.usize(5..40) };
        Self { random, words, header: Vec::new(), rows: vec![Vec::new(); rows] }
    }

    fn sometimes(&mut self) -> bool {
        self.random.u8(..3) == 0
    }

    fn add_column(&mut self, name: &str, mut cell: impl FnMut(usize) -> Cell) {
        self.header.push(text(name));
        self.rows.iter_mut().enumerate().for_each(|(at, row)| row.push(cell(at)));
    }

    /// A first column that numbers or names the rows, with a `#` in one of them at times.
    fn add_lead(&mut self) {
        let odd = self.sometimes().then(|| self.random.usize(..self.rows.len()));
        let (words, numbered) = (self.words.clone(), self.random.bool());
        self.add_column(words[if numbered { 0 } else { 2 }], |at| {
            match (numbered, odd == Some(at)) {
                (true, false) => Number(at as f64 + 1.0, 0),
                (true, true) => text(words[4]),
                (false, false) => text(&format!("p{at}")),
                (false, true) => text(&format!("#{at} gate")),
            }
        });
    }

    /// Rows of figures under the `columns`, which start at the index `first`.
    fn add_summary(&mut self, first: usize, columns: &[Vec<f64>], decimals: usize) {
        let figure = |kind, values: &Vec<f64>| match kind {
            0 => values.iter().sum(),
            1 => values.iter().sum::<f64>() / values.len() as f64,
            2 => values.iter().copied().fold(f64::MAX, f64::min),
            _ => values.iter().copied().fold(f64::MIN, f64::max),
        };
        // With no column for labels, only a total shows that the rows are figures.
        let sets: &[&[usize]] = if first == 0 {
            &[&[0], &[0, 1], &[1, 0]]
        } else {
            &[&[0], &[1], &[0, 1], &[1, 2, 3], &[2, 3, 1, 0]]
        };
        let kinds = *self.random.choice(sets).unwrap();
        let is_labelled = !self.sometimes();
        if self.sometimes() {
            self.rows.push(Vec::new());
        }
        for &kind in kinds {
            let mut row = vec![text(""); first];
            row.extend(columns.iter().map(|values| Number(figure(kind, values), decimals)));
            if is_labelled && first > 0 {
                row[0] = text(self.words[5 + kind]);
            }
            self.rows.push(row);
        }
    }

    fn add_side_note(&mut self) {
        let (width, top) = (self.header.len(), self.random.usize(..3));
        let rows = [&mut self.header].into_iter().chain(&mut self.rows).skip(top);
        for (row, word) in rows.zip(&self.words[6..8]) {
            row.resize(width + 1, text(""));
            row.extend([text(word), Number(16.25, 2), text("ms")]);
        }
    }

    fn save(mut self) -> String {
        if self.sometimes() {
            self.add_side_note();
        }
        let mut all = Vec::new();
        if self.sometimes() {
            all.push(vec![text(self.words[3])]);
            all.extend(self.random.bool().then(|| vec![text("Build"), Number(1234.0, 0)]));
            all.extend(self.random.bool().then(Vec::new));
        }
        all.push(self.header);
        all.extend(self.rows);
        let locales = [
            (',', '.', ','),
            (';', ',', '.'),
            ('\t', ',', '\u{a0}'),
            (';', '.', '\''),
            ('\t', '.', ','),
            (',', ',', '.'),
        ];
        let (separator, decimal, thousands) = self.random.choice(locales).unwrap();
        let (groups, width) = (self.random.bool(), all.iter().map(Vec::len).max().unwrap());
        let show = |cell: &Cell| {
            let shown = match *cell {
                Cell::Text(ref text) => text.clone(),
                Number(value, decimals) => {
                    let mut shown =
                        format!("{:.decimals$}", value.abs()).replace('.', &decimal.to_string());
                    let digits = shown.find(decimal).unwrap_or(shown.len());
                    for at in (1..digits).rev().filter(|at| groups && (digits - at) % 3 == 0) {
                        shown.insert(at, thousands);
                    }
                    format!("{}{shown}", if value < 0.0 { "-" } else { "" })
                }
            };
            if shown.contains(separator) { format!("\"{shown}\"") } else { shown }
        };
        let is_padded = self.random.bool();
        let line = |mut row: Vec<Cell>| {
            row.resize(if is_padded { width } else { row.len() }, text(""));
            row.iter().map(show).collect::<Vec<_>>().join(&separator.to_string()) + "\r\n"
        };
        all.into_iter().map(line).collect()
    }
}

fn is_near(found: &[f64], made: &[f64]) -> bool {
    found.len() == made.len() && found.iter().zip(made).all(|(a, b)| (a - b).abs() < 1e-9)
}

#[test]
fn a_dressed_list_gives_its_frame_times() {
    for seed in seeds() {
        let mut sheet = Sheet::new(seed);
        let mut ms: Vec<_> =
            sheet.rows.iter().map(|_| sheet.random.u32(800..2400) as f64 / 100.0).collect();
        if sheet.sometimes() {
            ms[2] += 1200.0;
        }
        let units = [
            (" (ms)", 1.0, 2),
            ("_ms", 1.0, 2),
            (" [µs]", 1e3, 0),
            (" (s)", 1e-3, 5),
            ("", 1.0, 2),
            ("", 1e-3, 5),
        ];
        let (unit, scale, decimals) = sheet.random.choice(units).unwrap();
        let values: Vec<_> = ms.iter().map(|ms| ms * scale).collect();
        if !sheet.sometimes() {
            sheet.add_lead();
        }
        let first = sheet.header.len();
        sheet.add_column(&format!("{}{unit}", sheet.words[1]), |at| Number(values[at], decimals));
        match sheet.random.u8(..5) {
            0 => sheet.add_column("FPS", |at| Number(1e3 / ms[at], 1)),
            1 => sheet.add_column("Delta", |at| match at {
                0 => text(""),
                _ => Number(values[at] - values[at - 1], decimals),
            }),
            _ => {}
        }
        if sheet.random.bool() {
            sheet.add_summary(first, &[values], decimals);
        }
        let file = sheet.save();
        let found = read_capture(file.as_bytes(), None)
            .map(|file| (times(&file), file.warnings().to_vec()));
        assert!(
            found.as_ref().is_ok_and(|x| is_near(&x.0, &ms)),
            "seed {seed}:\n{file}\n{found:?}"
        );
    }
}

#[test]
fn a_dressed_route_gives_its_points() {
    for seed in seeds() {
        let mut sheet = Sheet::new(seed);
        let (count, decimals) = (sheet.rows.len(), sheet.random.usize(1..3));
        let mut coordinate = || sheet.random.u32(..30_000) as f64 / 10.0;
        let mut axes: Vec<Vec<f64>> =
            (0..3).map(|_| (0..count).map(|_| coordinate()).collect()).collect();
        axes.truncate(sheet.random.usize(2..4));
        if !sheet.sometimes() {
            sheet.add_lead();
        }
        let first = sheet.header.len();
        let name = sheet
            .random
            .choice(["_", "_ (m)", "_-Koordinate", "Coordenada _", "_座標", "Pos_"])
            .unwrap();
        for (axis, values) in ["X", "Y", "Z"].into_iter().zip(&axes) {
            sheet.add_column(&name.replace('_', axis), |at| Number(values[at], decimals));
        }
        if sheet.sometimes() {
            sheet.add_column("Δs", |at| {
                if at == 0 { text("") } else { Number((axes[0][at] - axes[0][at - 1]).abs(), 1) }
            });
        }
        if sheet.random.bool() {
            sheet.add_summary(first, &axes, decimals);
        }
        let made: Vec<_> = (0..count)
            .flat_map(|at| [0, 1, 2].map(|axis| axes.get(axis).map_or(0.0, |x| x[at])))
            .collect();
        let file = sheet.save();
        let found = read_waypoints(file.as_bytes());
        // An unlabelled total that lies among the points could be one more of them.
        let is_doubted = |warnings: &[String]| {
            first == 0 && warnings.iter().any(|x| x.contains("could be a summary"))
        };
        let is_right = found
            .as_ref()
            .is_ok_and(|x| is_near(x.points().as_flattened(), &made) || is_doubted(x.warnings()));
        assert!(is_right, "seed {seed}:\n{file}\n{found:?}");
    }
}

#[test]
fn a_plain_table_is_read_whole_and_with_no_warning() {
    for seed in seeds() {
        let mut random = Rng::with_seed(seed);
        // So few values make every coincidence with a mean or a bound likely.
        let ms: Vec<_> =
            (0..random.usize(2..12)).map(|_| 16.0 + f64::from(random.u8(..3)) / 2.0).collect();
        let rows = ms.iter().enumerate().map(|(at, ms)| match seed % 3 {
            0 => format!("{ms}\n"),
            1 => format!("{at},{ms}\n"),
            _ => format!("{at},{},{ms}\n", ["menu", "cave", "boss"][random.usize(..3)]),
        });
        let file = ["", "frame,ms\n", "frame,scene,ms\n"][seed as usize % 3].to_owned()
            + &rows.collect::<String>();
        let found = read_capture(file.as_bytes(), None).unwrap();
        assert_eq!((times(&found), found.warnings()), (ms, &[][..]), "{file}");
    }
}
