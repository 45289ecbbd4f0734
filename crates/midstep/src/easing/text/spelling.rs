//! The many spellings of a name, and the nearest name to a wrong one.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use crate::Easing;
use crate::easing::named::NAMES;

/// Other libraries' words for the families. GSAP counts its powers from the square.
const SYNONYMS: [(&str, &str); 14] = [
    ("sin", "sine"),
    ("sinusoidal", "sine"),
    ("quadratic", "quad"),
    ("quartic", "quart"),
    ("quintic", "quint"),
    ("exp", "expo"),
    ("exponential", "expo"),
    ("circle", "circ"),
    ("circular", "circ"),
    ("power1", "quad"),
    ("power2", "cubic"),
    ("power3", "quart"),
    ("power4", "quint"),
    ("strong", "quint"),
];

/// The word without what joins its parts.
pub(super) fn squeezed(word: &str) -> String {
    word.replace(['-', '_', '.'], "")
}

/// The ways in which a name is written, squeezed: `quad-in` gives `quadin`, `easeinquad`,
/// `quadraticeasein` and more.
fn spellings(name: &str) -> Vec<String> {
    let Some((family, direction)) = name.split_once('-').filter(|(first, _)| *first != "ease")
    else {
        return vec![squeezed(name), squeezed(&format!("ease{name}"))];
    };
    let direction = squeezed(direction);
    let synonyms = SYNONYMS.iter().filter(|(_, ours)| *ours == family).map(|(theirs, _)| *theirs);
    let orders = |family| {
        [
            format!("{family}{direction}"),
            format!("{direction}{family}"),
            format!("ease{family}{direction}"),
            format!("ease{direction}{family}"),
            format!("{family}ease{direction}"),
        ]
    };
    synonyms.chain([family]).flat_map(orders).collect()
}

/// The easing that a word in lower case names.
pub(super) fn named(word: &str) -> Option<Easing> {
    let word_squeezed = squeezed(word);
    let spelled = || NAMES.iter().position(|name| spellings(name).contains(&word_squeezed));
    let index = NAMES.iter().position(|name| *name == word).or_else(spelled)?;
    Some(Easing::NAMED[index].clone())
}

/// The name, or the one of `others`, that is fewest edits from the word in any of its spellings.
pub(super) fn nearest(word: &str, others: &[&'static str]) -> &'static str {
    let word = squeezed(word);
    let names = NAMES.iter().map(|name| (*name, spellings(name)));
    let others = others.iter().map(|name| (*name, vec![squeezed(name).replace("()", "")]));
    let distance = |(_, spellings): &(_, Vec<String>)| {
        spellings.iter().map(|spelling| edits(word.as_bytes(), spelling.as_bytes())).min()
    };
    names.chain(others).min_by_key(distance).map_or("linear", |(name, _)| name)
}

/// The fewest insertions, deletions, changes and swaps of neighbours that make `a` into `b`.
fn edits(a: &[u8], b: &[u8]) -> usize {
    let width = b.len() + 1;
    let mut table: Vec<usize> = (0..width).collect();
    for i in 0..a.len() {
        table.push(i + 1);
        for j in 0..b.len() {
            let here = table.len();
            let changed = table[here - width - 1] + usize::from(a[i] != b[j]);
            let mut fewest = changed.min(table[here - 1] + 1).min(table[here - width] + 1);
            if i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j] {
                fewest = fewest.min(table[here - 2 * width - 2] + 1);
            }
            table.push(fewest);
        }
    }
    table[table.len() - 1]
}
