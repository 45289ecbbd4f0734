//! The tokens of CSS Syntax that an easing can hold.

use alloc::string::String;
use core::fmt;

use crate::{Error, ErrorKind};

/// Longer than any name. A longer word is cut short, which keeps messages and suggestions small.
const LONGEST_WORD: usize = 40;

#[derive(Clone, PartialEq)]
pub(super) enum Token {
    /// In lower case, as is a function's name.
    Word(String),
    /// A word with an opening bracket straight after it.
    Function(String),
    Number {
        value: f64,
        whole: bool,
    },
    Percentage(f64),
    /// A number with a unit.
    Dimension(String),
    Symbol(char),
    End,
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word(word) => write!(f, "`{}`", word.escape_debug()),
            Self::Function(name) => write!(f, "`{}()`", name.escape_debug()),
            Self::Number { whole: true, .. } => f.write_str("a number"),
            Self::Number { .. } => f.write_str("a number with a point or an exponent"),
            Self::Percentage(_) => f.write_str("a percentage"),
            Self::Dimension(unit) => write!(f, "a number with the unit `{}`", unit.escape_debug()),
            Self::Symbol(symbol) => write!(f, "`{}`", symbol.escape_debug()),
            Self::End => f.write_str("the end of the text"),
        }
    }
}

/// Reads one token ahead.
pub(super) struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
    pub(super) token: Token,
    /// The byte at which `token` starts.
    pub(super) start: usize,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut scanner = Self { text, rest: text, token: Token::End, start: 0 };
        scanner.advance();
        scanner
    }

    /// The current token, in the case in which it was written.
    pub(super) fn written(&self) -> &'a str {
        &self.text[self.start..self.text.len() - self.rest.len()]
    }

    /// An error at the current token.
    pub(super) fn error(&self, reason: impl fmt::Display) -> Error {
        Error::new(ErrorKind::Syntax, "easing", reason).at(self.start)
    }

    /// Moves past the current token if it is this symbol.
    pub(super) fn take(&mut self, symbol: char) -> bool {
        let found = self.token == Token::Symbol(symbol);
        if found {
            self.advance();
        }
        found
    }

    pub(super) fn advance(&mut self) {
        loop {
            self.rest = self.rest.trim_ascii_start();
            let Some(comment) = self.rest.strip_prefix("/*") else { break };
            self.rest = comment.split_once("*/").map_or("", |(_, after)| after);
        }
        self.start = self.text.len() - self.rest.len();
        self.token = if let Some(number) = self.number() {
            number
        } else if let Some(word) = self.word() {
            if self.skip('(') { Token::Function(word) } else { Token::Word(word) }
        } else {
            self.next_char().map_or(Token::End, Token::Symbol)
        };
    }

    fn skip(&mut self, symbol: char) -> bool {
        self.rest.strip_prefix(symbol).inspect(|rest| self.rest = rest).is_some()
    }

    fn next_char(&mut self) -> Option<char> {
        self.rest.chars().next().inspect(|next| self.rest = &self.rest[next.len_utf8()..])
    }

    fn number(&mut self) -> Option<Token> {
        let bytes = self.rest.as_bytes();
        let after = |at: usize, any_of: &[u8]| {
            at + usize::from(bytes.get(at).is_some_and(|byte| any_of.contains(byte)))
        };
        let digits = |from: usize| {
            let count = bytes[from..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            (count > 0).then_some(from + count)
        };
        let unsigned = after(0, b"+-");
        let whole = digits(unsigned);
        let mut end = digits(after(whole.unwrap_or(unsigned), b".")).or(whole)?;
        if after(end, b"eE") > end {
            end = digits(after(end + 1, b"+-")).unwrap_or(end);
        }
        let value = self.rest[..end].parse().ok()?;
        self.rest = &self.rest[end..];
        Some(if self.skip('%') {
            Token::Percentage(value)
        } else if let Some(unit) = self.word() {
            Token::Dimension(unit)
        } else {
            Token::Number { value, whole: whole == Some(end) }
        })
    }

    /// A CSS identifier. A dot may join its parts too, as in `Quad.easeIn`.
    fn word(&mut self) -> Option<String> {
        let starts = |c: char| c.is_ascii_alphabetic() || !c.is_ascii() || matches!(c, '_' | '\\');
        if !self.rest.strip_prefix('-').unwrap_or(self.rest).starts_with(starts) {
            return None;
        }
        let mut word = String::new();
        while self.rest.starts_with(|c| starts(c) || matches!(c, '0'..='9' | '-' | '.')) {
            let next = if self.skip('\\') { self.escaped() } else { self.next_char() };
            if word.len() < LONGEST_WORD {
                word.push(next.unwrap_or(char::REPLACEMENT_CHARACTER).to_ascii_lowercase());
            }
        }
        Some(word)
    }

    /// What follows a backslash: up to six hexadecimal digits and a space, or any one character.
    fn escaped(&mut self) -> Option<char> {
        let length = self.rest.bytes().take(6).take_while(u8::is_ascii_hexdigit).count();
        let (digits, rest) = self.rest.split_at(length);
        let Ok(code) = u32::from_str_radix(digits, 16) else { return self.next_char() };
        let one_space = rest.strip_prefix(|c: char| c.is_ascii_whitespace());
        self.rest = rest.strip_prefix("\r\n").or(one_space).unwrap_or(rest);
        char::from_u32(code)
    }
}
