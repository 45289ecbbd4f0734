//! Reading an easing from text.

use alloc::vec::Vec;
use core::fmt::Display;
use core::str::FromStr;

use super::gsap;
use super::scanner::{Scanner, Token};
use super::spelling::{named, nearest, squeezed};
use crate::easing::argument::{self, Argument};
use crate::easing::penner::Elastic;
use crate::easing::points::{MOST_POINTS, Points};
use crate::easing::shape::Shape;
use crate::easing::steps::{POSITIONS, Steps};
use crate::{Easing, Error, StepPosition};

const LONGEST_TEXT: usize = 1 << 20;
const DEEPEST: usize = 64;

/// What may be written besides the names of the constants.
const OTHER_NAMES: [&str; 7] =
    ["spring()", "step-start", "step-end", "cubic-bezier()", "steps()", "reversed()", "mirrored()"];

impl FromStr for Easing {
    type Err = Error;

    /// Reads CSS (without `calc()`), a name in any usual spelling, `back-out(2.5)`,
    /// `elastic-out(1.2, 0.4)`, `spring(1 100 10 0)`, or `reversed()` or `mirrored()` around any of
    /// these. GSAP's spellings, such as `back.inOut`, give GSAP's curves. Text is limited to 1 MiB
    /// and 64 levels of brackets. An error gives its [position](Error::position).
    fn from_str(text: &str) -> Result<Self, Error> {
        if text.len() > LONGEST_TEXT {
            return Err(Scanner::new("").error("the text is longer than 1 MiB").at(LONGEST_TEXT));
        }
        let mut scanner = Scanner::new(text);
        let easing = scanner.easing(0)?;
        match scanner.token {
            Token::End => Ok(easing),
            Token::Symbol(',') => Err(scanner.error("expected one easing, but found a list")),
            _ => Err(scanner.expected("the end of the text")),
        }
    }
}

impl Scanner<'_> {
    fn expected(&self, what: impl Display) -> Error {
        let found = &self.token;
        match found {
            Token::Function(_) => {
                self.error(format_args!("{found} is not supported here; expected {what}"))
            }
            _ => self.error(format_args!("expected {what}, but found {found}")),
        }
    }

    fn unknown(&self, word: &str) -> Error {
        let (found, nearest) = (&self.token, nearest(word, &OTHER_NAMES));
        match nearest.strip_suffix("()") {
            Some(function) if squeezed(function) == squeezed(word) => self
                .error(format_args!("{found} needs its arguments, in brackets straight after it")),
            _ => self.error(format_args!("{found} is not an easing; the nearest is `{nearest}`")),
        }
    }

    /// The easing that the current token names.
    fn named(&self, word: &str) -> Result<Easing, Error> {
        gsap::named(word, self.written()).or_else(|| named(word)).ok_or_else(|| self.unknown(word))
    }

    fn easing(&mut self, depth: usize) -> Result<Easing, Error> {
        match self.token.clone() {
            Token::Word(word) => {
                let easing = match squeezed(&word).as_str() {
                    "stepstart" => steps(1, "start", StepPosition::JumpStart)?,
                    "stepend" => steps(1, "end", StepPosition::JumpEnd)?,
                    _ => self.named(&word)?,
                };
                self.advance();
                Ok(easing)
            }
            Token::Function(_) if depth == DEEPEST => {
                Err(self.error(format_args!("brackets are nested more than {DEEPEST} deep")))
            }
            Token::Function(name) => {
                let easing = self.function(&name, depth)?;
                if self.take(')') { Ok(easing) } else { Err(self.expected("`)`")) }
            }
            _ => Err(self.expected("the name of an easing")),
        }
    }

    /// Reads a function up to its closing bracket.
    fn function(&mut self, name: &str, depth: usize) -> Result<Easing, Error> {
        let arguments: fn(&mut Self, usize) -> Result<Easing, Error> = match &*squeezed(name) {
            "cubicbezier" => |scanner, _| scanner.cubic_bezier(),
            "steps" => |scanner, _| scanner.steps(false),
            "steppedease" => |scanner, _| scanner.steps(true),
            "spring" => |scanner, _| scanner.spring(),
            "linear" => |scanner, _| scanner.linear(),
            "reversed" => |scanner, depth| scanner.easing(depth + 1).map(Easing::reversed),
            "mirrored" => |scanner, depth| scanner.easing(depth + 1).map(Easing::mirrored),
            _ => return self.parameters(self.named(name)?),
        };
        self.advance();
        arguments(self, depth)
    }

    fn parameters(&mut self, mut easing: Easing) -> Result<Easing, Error> {
        easing.shape = match easing.shape {
            Shape::Back(_) => {
                self.advance();
                Shape::Back(self.number_for(argument::OVERSHOOT)?)
            }
            Shape::Elastic(Elastic { mut period, .. }) => {
                self.advance();
                let amplitude = self.number_for(argument::AMPLITUDE)?;
                if self.take(',') {
                    period = self.number_for(argument::PERIOD)?;
                }
                Shape::Elastic(Elastic::new(amplitude, period))
            }
            Shape::GsapElastic(Elastic { mut period, .. }) => {
                self.advance();
                let (start, amplitude) = (self.start, self.number_for(argument::GSAP_AMPLITUDE)?);
                if self.take(',') {
                    period = self.number_for(argument::PERIOD)?;
                }
                let period = argument::PERIOD.check(period / amplitude.min(1.0));
                let period = period.map_err(|error| error.at(start))?;
                Shape::GsapElastic(Elastic::new(amplitude.max(1.0), period))
            }
            _ => return Err(self.error(format_args!("`{easing}` takes no arguments"))),
        };
        Ok(easing)
    }

    /// Checks the current token's value and moves past it.
    fn accept(&mut self, argument: Argument, value: f64) -> Result<f64, Error> {
        let value = argument.check(value).map_err(|error| error.at(self.start))?;
        self.advance();
        Ok(value)
    }

    fn number_for(&mut self, argument: Argument) -> Result<f64, Error> {
        match self.token {
            Token::Number { value, .. } => self.accept(argument, value),
            _ => Err(self.expected(format_args!("a number for {}", argument.name))),
        }
    }

    fn comma_and(&mut self, argument: Argument) -> Result<f64, Error> {
        if !self.take(',') {
            return Err(self.expected(format_args!("a comma and then {}", argument.name)));
        }
        self.number_for(argument)
    }

    fn cubic_bezier(&mut self) -> Result<Easing, Error> {
        let (x1, y1) = (self.number_for(argument::X1)?, self.comma_and(argument::Y1)?);
        let (x2, y2) = (self.comma_and(argument::X2)?, self.comma_and(argument::Y2)?);
        Easing::cubic_bezier(x1, y1, x2, y2)
    }

    /// WebKit parts the numbers with spaces, and other libraries with commas.
    fn spring(&mut self) -> Result<Easing, Error> {
        let (start, mass) = (self.start, self.number_for(argument::MASS)?);
        let mut next = |argument: Argument| {
            self.take(',');
            self.number_for(argument)
        };
        let (stiffness, damping) = (next(argument::STIFFNESS)?, next(argument::DAMPING)?);
        let velocity = next(argument::VELOCITY)?;
        Easing::spring(mass, stiffness, damping, velocity).map_err(|error| error.at(start))
    }

    /// CSS counts the levels, and GSAP the jumps between them.
    fn steps(&mut self, is_gsap: bool) -> Result<Easing, Error> {
        let Token::Number { value: count, whole: true } = self.token else {
            return Err(self.expected("a whole number of steps"));
        };
        let start = self.start;
        if count > f64::from(u32::MAX) {
            return Err(
                Error::invalid("count", format_args!("the limit is {}", u32::MAX)).at(start)
            );
        }
        self.advance();
        let (mut word, mut position) = ("end", StepPosition::JumpEnd);
        if self.take(',') {
            let listed =
                |(word, _): &&(&str, _)| matches!(&self.token, Token::Word(w) if w == word);
            let mut known = POSITIONS.iter().chain(&gsap::STEP_FLAGS);
            (word, position) = *known.find(listed).ok_or_else(|| {
                self.expected("jump-start, jump-end, jump-none, jump-both, start or end")
            })?;
            self.advance();
        } else if is_gsap {
            position = StepPosition::JumpNone;
            word = "false";
        }
        let count = if word == "false" { count + 1.0 } else { count };
        // A negative count becomes 0, which is refused.
        steps(count as u32, word, position).map_err(|error| error.at(start))
    }

    /// Up to two percentages.
    fn percentages(&mut self) -> Result<[Option<f64>; 2], Error> {
        let mut next = || match self.token {
            Token::Percentage(value) => self.accept(argument::PERCENTAGE, value).map(Some),
            _ => Ok(None),
        };
        Ok([next()?, next()?])
    }

    fn linear(&mut self) -> Result<Easing, Error> {
        let (mut points, mut stops) = (Vec::new(), 0);
        while stops == 0 || (points.len() <= MOST_POINTS && self.take(',')) {
            let before = self.percentages()?;
            let output = self.number_for(argument::OUTPUT)?;
            let [first, second] = if before[0].is_some() { before } else { self.percentages()? };
            points.push((output, first));
            points.extend(second.map(|second| (output, Some(second))));
            stops += 1;
        }
        if points.len() <= MOST_POINTS && self.token != Token::Symbol(')') {
            return Err(self.expected("a comma or `)`"));
        } else if stops == 1 {
            return Err(self.expected("a comma and a second stop"));
        }
        Points::check_count(points.len()).map_err(|error| error.at(self.start))?;
        Ok(Easing::plain(Shape::Points(Points::new(&points))))
    }
}

fn steps(count: u32, word: &str, position: StepPosition) -> Result<Easing, Error> {
    Ok(Easing::plain(Shape::Steps(Steps {
        short: word == "start",
        ..Steps::new(count, position)?
    })))
}
