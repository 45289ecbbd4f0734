//! Finding the rules that match an element, without trying every rule on every element.

use std::cell::{Cell, OnceCell};
use std::collections::HashMap;

use roxmltree::Node;

use super::selector::{Clue, Matcher};
use super::sheet::{Parsed, Sheet, cascade, declarations};
use super::style::Style;
use crate::Error;
use crate::svg::warnings::Warnings;

/// Rules by attribute, and then by a word in its value.
type Index = HashMap<String, HashMap<String, Vec<usize>>>;

/// The rules of a document's style sheets, the weakest first.
pub(in crate::svg) struct Rules<'a> {
    parsed: Parsed<'a>,
    /// The rules that have a [`Clue`] on the element itself, and on one round it.
    by_clue: [Index; 2],
    others: Vec<usize>,
    places: OnceCell<Vec<[[u32; 2]; 2]>>,
}

impl<'a> Rules<'a> {
    pub(in crate::svg) fn new(sheets: &'a [Sheet], warnings: &mut Warnings) -> Result<Self, Error> {
        let mut parsed = Parsed::new(sheets, warnings)?;
        parsed.selectors.sort_by_key(|(selector, _)| selector.specificity);
        let mut uses: HashMap<Clue, usize> = HashMap::new();
        for clue in parsed.selectors.iter().flat_map(|(selector, _)| selector.clues()) {
            *uses.entry(clue).or_default() += 1;
        }
        let (mut by_clue, mut others) = ([Index::new(), Index::new()], Vec::new());
        for (rule, (selector, _)) in parsed.selectors.iter().enumerate() {
            // The rarest clue leaves the fewest rules to try.
            match selector.clues().min_by_key(|clue| uses[clue]) {
                Some(Clue { attribute, word, on_ancestor }) => {
                    let words =
                        by_clue[usize::from(on_ancestor)].entry(attribute.into()).or_default();
                    words.entry(word.into()).or_default().push(rule);
                }
                None => others.push(rule),
            }
        }
        Ok(Self { parsed, by_clue, others, places: OnceCell::new() })
    }

    /// Each step of matching takes one from `work`. With none left, matching gives up.
    pub(in crate::svg) fn style(
        &self,
        node: Node<'a, '_>,
        work: &Cell<usize>,
        warnings: &mut Warnings,
    ) -> Style<'a> {
        let matcher = Matcher { work, places: &self.places };
        let mut winners = Vec::new();
        for rule in self.candidates(node, &matcher) {
            let (selector, block) = &self.parsed.selectors[rule];
            if matcher.matches(selector, node) {
                self.parsed.blocks[*block].iter().for_each(|&later| cascade(&mut winners, later));
            }
        }
        matcher.spend(winners.iter().map(|winner| winner.value.len()).sum());
        for later in declarations(node.attribute("style").unwrap_or(""), warnings) {
            cascade(&mut winners, later);
        }
        Style::new(node, winners)
    }

    /// The rules that might match, in order.
    fn candidates(&self, node: Node, matcher: &Matcher) -> Vec<usize> {
        let mut rules = self.others.clone();
        let around = node.ancestors().skip(1).take_while(|_| !self.by_clue[1].is_empty());
        let holders = around.map(|holder| (holder, &self.by_clue[1]));
        for (holder, index) in holders.chain([(node, &self.by_clue[0])]) {
            matcher.spend(1 + holder.attributes().len());
            for attribute in holder.attributes() {
                let Some(words) = index.get(attribute.name()) else { continue };
                for word in attribute.value().split_ascii_whitespace() {
                    let found = words.get(word).map_or(&[][..], Vec::as_slice);
                    if !matcher.spend(1 + found.len() / 2) {
                        return Vec::new();
                    }
                    rules.extend(found);
                    // A word that is repeated cannot make the list longer than twice the rules.
                    if rules.len() > 2 * self.parsed.selectors.len() {
                        in_order(&mut rules);
                    }
                }
            }
        }
        in_order(&mut rules);
        rules
    }
}

fn in_order(rules: &mut Vec<usize>) {
    rules.sort();
    rules.dedup();
}
