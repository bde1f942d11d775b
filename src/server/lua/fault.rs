//! What can be wrong with a script.

use crate::game::lua::Member;
use crate::game::vocabulary::Vocabulary;
use crate::yaml::Span;

/// A fault with its place in the script.
#[derive(Debug)]
pub struct Located {
    pub span: Span,
    /// The included file and the line that have it. The span is then that of the `@include`.
    pub within: Option<(String, usize)>,
    pub fault: Fault,
}

impl Located {
    pub(super) fn at(span: Span, fault: Fault) -> Located {
        Located { span, within: None, fault }
    }
}

#[derive(Debug)]
pub enum Fault {
    /// This release reads no such script.
    NotYetRead,
    NotUtf8,
    ByteOrderMark,
    Syntax(SyntaxFault),
    Include {
        path: String,
        why: IncludeFault,
    },

    NoTableReturned,
    NoApiVersion,
    /// A key of the returned table. It does no harm if its value is nil.
    UnknownKey {
        key: String,
        may_be_nil: bool,
    },
    BadValue(&'static Member),

    /// `stops` if it is called or indexed, and never tested.
    UnknownGlobal {
        name: String,
        stops: bool,
    },
    /// `owner` is `None` where we do not know the receiver. `stops` as for a global.
    UnknownMember {
        owner: Option<&'static str>,
        name: String,
        stops: bool,
    },
    FieldCalled(&'static Member),
    ColonOnFunction(&'static Member),
    /// `position` counts from 1.
    BadArgument {
        member: &'static Member,
        position: usize,
        takes: &'static str,
        is_missing: bool,
    },
    BadName {
        member: &'static Member,
        name: String,
        why: NameFault,
    },
}

#[derive(Debug)]
pub enum SyntaxFault {
    /// An operator or comment of another language, or of a later Lua, with what to write.
    Foreign {
        written: &'static str,
        instead: &'static str,
    },
    Character(char),
    UnclosedText,
    UnclosedComment,
    BadNumber,
    NestedLongBrackets,
    /// A block or bracket, by the word that opens it and the one that would close it.
    Unclosed {
        opener: String,
        closer: &'static str,
    },
    /// The parser cannot go on at this token, which is empty at the end of the file.
    Unexpected {
        token: String,
        reason: String,
    },
    BreakOutsideLoop,
    NoLabel(String),
    DotsOutsideVarargs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IncludeFault {
    Missing,
    LeavesFolder,
    Cycle,
    TooDeep,
    TooLarge,
    NotUtf8,
    /// The server may well read it, but we cannot.
    NotSeen,
}

#[derive(Debug)]
pub enum NameFault {
    Unknown(Vocabulary),
    NeedsData,
    NotAmong(Vec<&'static str>),
    NoSoundKey,
    NoSoundConstant,
}
