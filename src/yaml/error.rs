//! Why the server refuses a file.

use super::Span;

/// A bound of ours, far above what real files need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    FileSize,
    CsvSize,
    Values,
    AliasExpansion,
    Nesting,
    LootEntries,
    LuaTokens,
    LuaNesting,
}

impl Limit {
    pub const FILE_BYTES: usize = 8 << 20;
    /// A language file holds the texts of all other files, twice.
    pub const CSV_BYTES: usize = 64 << 20;
    pub const CSV_CELLS: usize = 1_000_000;
    pub const VALUES: usize = 500_000;
    pub const ALIAS_BYTES: usize = 16 << 20;
    /// Each takes many times the memory of another value.
    pub const LOOT_ENTRIES: usize = 100_000;
    /// Levels made by aliases and dotted keys, which the server's own limit does not count.
    pub const NESTING: usize = 200;
    /// A script's blocks and brackets within each other, and the operators of one expression.
    /// They share one allowance, which fits a stack of 1 MiB in a debug build.
    pub const LUA_NESTING: usize = 40;
    pub const LUA_OPERATORS: usize = 200;
    /// The server's limit on levels as written.
    pub const SERVER_NESTING: usize = 100;
}

/// The mistake behind a refusal, as opposed to the place where a parser gives up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Many of them, as in a file saved as UTF-16.
    ZeroBytes,
    ControlCharacter,
    /// Every tab that the server would refuse; the error's span is the first.
    Tabs(Vec<Span>),
    /// A value that starts with `&`. The span is the whole value.
    UnquotedAmpersand,
    /// A value that starts with another character that YAML reserves. The span is the whole value.
    ReservedStart(char),
    /// `: ` inside unquoted text. The span is the whole value.
    ColonInText,
    /// A quote ends the text early. The span is that quote.
    EarlyQuote {
        opening: Span,
    },
    /// A quote closes a text that goes on in the next line. The span is that quote.
    StrayQuote {
        continuation: Span,
    },
    /// The span is the opening quote and the rest of its line.
    UnclosedQuote,
    BadEscape,
    /// The span is the colon or dash.
    MissingSpace,
    /// A no-break space, or its like, stands where a space must.
    FalseSpace,
    /// The span is the line.
    MissingColon,
    Indentation,
    /// A comment or blank line in one of the places where SnakeYAML's comment handling fails.
    MisplacedComment,
    QuestionMarkInBrackets,
    UnclosedBracket,
    CodeFence,
    SecondDocument,
    NotAMapping,
    TooDeep,
    /// A mapping that contains itself.
    Recursive,
    EmptyKey,
    SerializedObject,
    /// A value that does not fit its tag, or that SnakeYAML cannot construct.
    BadValue,
    Limit(Limit),
    /// In libyaml's words.
    Other(&'static str),
}

/// When the server notices. Before 10.9 only the first kind gets the file overwritten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Parsing,
    Constructing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    pub cause: Cause,
    pub span: Span,
    pub stage: Stage,
    /// How far the parser had read.
    pub(super) stopped_at: usize,
}

impl SyntaxError {
    pub fn new(cause: Cause, span: Span) -> SyntaxError {
        SyntaxError { cause, span, stage: Stage::Parsing, stopped_at: span.start() }
    }

    pub(super) fn constructing(cause: Cause, span: Span) -> SyntaxError {
        SyntaxError { stage: Stage::Constructing, ..SyntaxError::new(cause, span) }
    }

    pub(super) fn stopped_at(self, stopped_at: usize) -> SyntaxError {
        SyntaxError { stopped_at, ..self }
    }

    /// Whether this error is real although the text was cut off at the other one.
    pub(super) fn precedes(&self, fault: &SyntaxError) -> bool {
        self.stage == Stage::Parsing
            && self.cause != Cause::NotAMapping
            && self.stopped_at < fault.stopped_at
    }
}
