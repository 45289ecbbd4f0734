//! The warnings about rows that were left out or are in doubt, one for each reason.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Notice {
    Above,
    Below,
    Beside,
    Subtotal,
    CutShort,
    Comment,
    Joined,
    MaybeSummary,
    MaybeComment,
}

impl Notice {
    fn text(self) -> &'static str {
        match self {
            Self::Above => "left out, as numbers above the table's rows; --lines chooses the rows",
            Self::Below => {
                "left out, as a summary or a note below the table; --lines chooses the rows"
            }
            Self::Beside => "the numbers beside the table were left out",
            Self::Subtotal => "left out, as a summary of the rows above; --lines chooses the rows",
            Self::CutShort => "the last row is cut short and was skipped",
            Self::Comment => "left out as a comment, but could be data",
            Self::Joined => {
                "the header is repeated, and the rows on both sides were read as one table"
            }
            Self::MaybeSummary => "read as data, but could be a summary; --lines chooses the rows",
            Self::MaybeComment => {
                "read as data, but starts with #; a space after it makes a comment"
            }
        }
    }
}

/// For each notice its first line, its last, and how many there are.
#[derive(Default)]
pub(super) struct Notices(Vec<(Notice, u64, u64, u64)>);

impl Notices {
    pub(super) fn add(&mut self, notice: Notice, line: u64) {
        match self.0.iter_mut().find(|known| known.0 == notice) {
            Some((_, _, last, count)) => (*last, *count) = (line, *count + 1),
            None => self.0.push((notice, line, line, 1)),
        }
    }

    pub(super) fn warnings(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|&(notice, first, last, count)| match count {
            1 => format!("line {first}: {}", notice.text()),
            _ if count == last - first + 1 => format!("lines {first} to {last}: {}", notice.text()),
            _ => format!("{count} of lines {first} to {last}: {}", notice.text()),
        })
    }
}
