//! Selectors, and matching them against a document at rest: nothing is hovered over or focused.

use std::cell::{Cell, OnceCell};
use std::collections::HashMap;

use raffia::ast::{
    self, AttributeSelectorMatcherKind as Operator, AttributeSelectorValue, CombinatorKind,
    ComplexSelectorChild, InterpolableIdent, InterpolableStr, NthIndex,
    PseudoClassSelectorArgKind as Argument, SimpleSelector, TypeSelector,
};
use roxmltree::{Document, Node};

use super::syntax::Statement;

/// The most compounds in a chain. Matching recurses on them.
const MAX_COMPOUNDS: usize = 32;

/// States that only a user brings about.
const AT_REST: [&str; 7] =
    ["hover", "active", "focus", "focus-visible", "focus-within", "target", "visited"];

/// Ids, then classes and the like, then element names.
type Specificity = [u32; 3];

pub(super) struct Selector {
    /// The element's own tests come last. Each has the combinator that leads to it.
    compounds: Vec<(Option<CombinatorKind>, Vec<Test>)>,
    pub(super) specificity: Specificity,
}

enum Test {
    Name(Box<str>),
    Attribute {
        name: Box<str>,
        wanted: Option<(Operator, Box<str>)>,
        any_case: bool,
    },
    /// The element's place among its siblings, from 1, is `step * n + first` for some n.
    Nth {
        step: i32,
        first: i32,
        from_end: bool,
        of_type: bool,
    },
    AnyOf(Vec<Selector>),
    NoneOf(Vec<Selector>),
    Root,
    Empty,
}

/// A word that must be in an attribute of an element, or of one round it, for a selector to match.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Clue<'a> {
    pub(super) attribute: &'a str,
    pub(super) word: &'a str,
    pub(super) on_ancestor: bool,
}

impl Selector {
    /// Nothing if it has a mistake, or a part that cannot be matched here.
    pub(super) fn parse(text: &str) -> Option<Self> {
        Self::new(&Statement::new(text)?.parse()?)
    }

    fn new(parsed: &ast::ComplexSelector) -> Option<Self> {
        let mut selector = Self { compounds: Vec::new(), specificity: [0; 3] };
        let mut combinator = None;
        for child in &parsed.children {
            match child {
                ComplexSelectorChild::Combinator(next) => {
                    let follows_one = !selector.compounds.is_empty() && combinator.is_none();
                    let is_known = follows_one && next.kind != CombinatorKind::Column;
                    combinator = Some(is_known.then(|| next.kind.clone())?);
                }
                ComplexSelectorChild::CompoundSelector(compound) => {
                    let mut tests = Vec::with_capacity(compound.children.len());
                    for simple in &compound.children {
                        let weight = add_tests(simple, &mut tests)?;
                        (0..3).for_each(|rank| selector.specificity[rank] += weight[rank]);
                    }
                    selector.compounds.push((combinator.take(), tests));
                }
            }
        }
        (combinator.is_none() && selector.compounds.len() <= MAX_COMPOUNDS).then_some(selector)
    }

    /// Every clue to the elements that it can match.
    pub(super) fn clues(&self) -> impl Iterator<Item = Clue<'_>> {
        self.compounds.iter().enumerate().rev().flat_map(|(index, (_, tests))| {
            let next =
                self.compounds.get(index + 1).and_then(|(combinator, _)| combinator.as_ref());
            let is_sibling =
                matches!(next, Some(CombinatorKind::NextSibling | CombinatorKind::LaterSibling));
            tests.iter().filter(move |_| !is_sibling).filter_map(move |test| match test {
                Test::Attribute {
                    name,
                    wanted: Some((Operator::Exact | Operator::MatchWord, value)),
                    any_case: false,
                } => {
                    let word = value.split_ascii_whitespace().next()?;
                    Some(Clue { attribute: name, word, on_ancestor: next.is_some() })
                }
                _ => None,
            })
        })
    }
}

fn literal<'a>(name: &'a InterpolableIdent) -> Option<&'a str> {
    if let InterpolableIdent::Literal(name) = name { Some(&name.name) } else { None }
}

/// Adds what a simple selector asks for, and returns its specificity.
fn add_tests(simple: &SimpleSelector, tests: &mut Vec<Test>) -> Option<Specificity> {
    let attribute = |name: &str, operator, value: &str| Test::Attribute {
        name: name.into(),
        wanted: Some((operator, value.into())),
        any_case: false,
    };
    let (test, weight) = match simple {
        SimpleSelector::Type(TypeSelector::Universal(any)) if any.prefix.is_none() => {
            return Some([0; 3]);
        }
        SimpleSelector::Type(TypeSelector::TagName(tag)) if tag.name.prefix.is_none() => {
            (Test::Name(literal(&tag.name.name)?.into()), [0, 0, 1])
        }
        SimpleSelector::Id(id) => (attribute("id", Operator::Exact, literal(&id.name)?), [1, 0, 0]),
        SimpleSelector::Class(class) => {
            (attribute("class", Operator::MatchWord, literal(&class.name)?), [0, 1, 0])
        }
        SimpleSelector::Attribute(parsed) => (attribute_test(parsed)?, [0, 1, 0]),
        SimpleSelector::PseudoClass(class) => return add_pseudo_class(class, tests),
        SimpleSelector::PseudoElement(_) => (Test::AnyOf(Vec::new()), [0, 0, 1]),
        _ => return None,
    };
    tests.push(test);
    Some(weight)
}

fn attribute_test(parsed: &ast::AttributeSelector) -> Option<Test> {
    let name = literal(&parsed.name.name).filter(|_| parsed.name.prefix.is_none())?;
    let value = match &parsed.value {
        None => None,
        Some(AttributeSelectorValue::Ident(word)) => Some(literal(word)?),
        Some(AttributeSelectorValue::Str(InterpolableStr::Literal(text))) => Some(&*text.value),
        Some(_) => return None,
    };
    let flag = parsed.modifier.as_ref().and_then(|modifier| literal(&modifier.ident));
    let any_case = flag.is_some_and(|flag| flag.eq_ignore_ascii_case("i"));
    let value =
        value.map(|value| if any_case { value.to_ascii_lowercase().into() } else { value.into() });
    let wanted = parsed.matcher.as_ref().map(|matcher| matcher.kind.clone()).zip(value);
    Some(Test::Attribute { name: name.into(), wanted, any_case })
}

fn add_pseudo_class(
    class: &ast::PseudoClassSelector,
    tests: &mut Vec<Test>,
) -> Option<Specificity> {
    let name = literal(&class.name)?.to_ascii_lowercase();
    let of_type = name.ends_with("-of-type");
    let nth = |[step, first]: [i32; 2], from_end| Test::Nth { step, first, from_end, of_type };
    match (name.as_str(), class.arg.as_ref().map(|argument| &argument.kind)) {
        ("root", None) => tests.push(Test::Root),
        ("empty", None) => tests.push(Test::Empty),
        ("first-child" | "first-of-type", None) => tests.push(nth([0, 1], false)),
        ("last-child" | "last-of-type", None) => tests.push(nth([0, 1], true)),
        ("only-child" | "only-of-type", None) => {
            tests.extend([nth([0, 1], false), nth([0, 1], true)])
        }
        (
            "nth-child" | "nth-of-type" | "nth-last-child" | "nth-last-of-type",
            Some(Argument::Nth(ast::Nth { index, matcher: None, .. })),
        ) => {
            let formula = match index {
                NthIndex::Odd(_) => [2, 1],
                NthIndex::Even(_) => [2, 0],
                NthIndex::Integer(number) => [0, number.raw.parse().ok()?],
                NthIndex::AnPlusB(formula) => [formula.a, formula.b],
            };
            tests.push(nth(formula, name.contains("-last-")));
        }
        ("not" | "is" | "where", Some(Argument::SelectorList(list))) => {
            let list: Vec<_> = list.selectors.iter().map(Selector::new).collect::<Option<_>>()?;
            let weight = list.iter().map(|selector| selector.specificity).max()?;
            tests.push(if name == "not" { Test::NoneOf(list) } else { Test::AnyOf(list) });
            return Some(if name == "where" { [0; 3] } else { weight });
        }
        (state, None) if AT_REST.contains(&state) => tests.push(Test::AnyOf(Vec::new())),
        _ => return None,
    }
    Some([0, 1, 0])
}

/// Matches selectors in one document. Each step takes from `work`, and with none left nothing matches.
pub(super) struct Matcher<'a> {
    pub(super) work: &'a Cell<usize>,
    /// For each node, its place among all its siblings and among those of its name, from each end.
    pub(super) places: &'a OnceCell<Vec<[[u32; 2]; 2]>>,
}

impl Matcher<'_> {
    pub(super) fn spend(&self, steps: usize) -> bool {
        self.work.replace(self.work.get().saturating_sub(steps)) > 0
    }

    pub(super) fn matches(&self, selector: &Selector, node: Node) -> bool {
        self.chain(&selector.compounds, node)
    }

    fn chain(&self, compounds: &[(Option<CombinatorKind>, Vec<Test>)], node: Node) -> bool {
        let Some(((combinator, tests), before)) = compounds.split_last() else { return true };
        if !self.spend(1) || !tests.iter().all(|test| self.passes(test, node)) {
            return false;
        }
        let (relatives, only_nearest) = match combinator {
            None => return true,
            Some(CombinatorKind::Child) => (node.ancestors(), true),
            Some(CombinatorKind::NextSibling) => (node.prev_siblings(), true),
            Some(CombinatorKind::LaterSibling) => (node.prev_siblings(), false),
            Some(_) => (node.ancestors(), false),
        };
        let relatives = relatives.skip(1).take_while(|other| self.spend(other.is_comment().into()));
        let mut relatives =
            relatives.filter(Node::is_element).take(if only_nearest { 1 } else { usize::MAX });
        relatives.any(|other| self.chain(before, other))
    }

    fn passes(&self, test: &Test, node: Node) -> bool {
        match test {
            Test::Name(name) => node.tag_name().name() == &**name,
            Test::Attribute { name, wanted, any_case } => {
                let found = node.attribute(&**name);
                self.spend(1 + (node.attributes().len() + found.map_or(0, str::len)) / 16);
                found.is_some_and(|found| match wanted {
                    None => true,
                    Some((operator, value)) if *any_case => {
                        compare(&found.to_ascii_lowercase(), operator, value)
                    }
                    Some((operator, value)) => compare(found, operator, value),
                })
            }
            &Test::Nth { step, first, from_end, of_type } => {
                let places = self.places.get_or_init(|| places(node.document()));
                let place =
                    places[node.id().get_usize()][usize::from(of_type)][usize::from(from_end)];
                let (past, step) = (i64::from(place) - i64::from(first), i64::from(step));
                if step == 0 { past == 0 } else { past % step == 0 && past / step >= 0 }
            }
            Test::AnyOf(list) => list.iter().any(|selector| self.matches(selector, node)),
            Test::NoneOf(list) => !list.iter().any(|selector| self.matches(selector, node)),
            Test::Root => node.parent_element().is_none(),
            Test::Empty => {
                node.children().all(|child| self.spend(1) && (child.is_comment() || child.is_pi()))
            }
        }
    }
}

fn compare(found: &str, operator: &Operator, value: &str) -> bool {
    match operator {
        Operator::Exact => found == value,
        Operator::MatchWord => found.split_ascii_whitespace().any(|word| word == value),
        Operator::ExactOrPrefixThenHyphen => {
            found.strip_prefix(value).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
        }
        _ if value.is_empty() => false,
        Operator::Prefix => found.starts_with(value),
        Operator::Suffix => found.ends_with(value),
        Operator::Substring => found.contains(value),
    }
}

fn places(document: &Document) -> Vec<[[u32; 2]; 2]> {
    let mut places = vec![[[0; 2]; 2]; document.descendants().len()];
    for parent in document.descendants().filter(Node::has_children) {
        for from_end in [false, true] {
            let mut children = parent.children().filter(Node::is_element);
            let next = || if from_end { children.next_back() } else { children.next() };
            let mut of_name: HashMap<&str, u32> = HashMap::new();
            for (child, place) in std::iter::from_fn(next).zip(1..) {
                let count = of_name.entry(child.tag_name().name()).or_default();
                *count += 1;
                let [among_all, among_name] = &mut places[child.id().get_usize()];
                (among_all[usize::from(from_end)], among_name[usize::from(from_end)]) =
                    (place, *count);
            }
        }
    }
    places
}
