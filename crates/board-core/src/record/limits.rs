//! The sizes past which a record is refused. All are far above real use.

/// The bytes of one move, move number or other word.
pub const MAX_TOKEN_BYTES: usize = 255;

/// The bytes of one tag's value.
pub const MAX_TAG_BYTES: usize = 8 << 10;

/// The tags of one game.
pub const MAX_TAGS: usize = 1_000;

/// The bytes of one move's comment. In a file it may take four times as many, with its line
/// breaks, indents and escapes.
pub const MAX_COMMENT_BYTES: usize = 1 << 20;

/// How deep variations may lie within each other.
pub const MAX_NESTING: usize = 10_000;

/// The moves of one game, those of its variations included.
pub const MAX_MOVES: usize = crate::game::MAX_MOVES;

/// The bytes of one game's text, as UTF-8.
pub const MAX_GAME_BYTES: usize = 32 << 20;

/// The warnings that are listed for one game. More are no error.
pub const MAX_WARNINGS: usize = 1_000;

/// One of the limits of this module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// [`MAX_TOKEN_BYTES`].
    Token,
    /// [`MAX_TAG_BYTES`].
    Tag,
    /// [`MAX_TAGS`].
    Tags,
    /// [`MAX_COMMENT_BYTES`].
    Comment,
    /// [`MAX_NESTING`].
    Nesting,
    /// [`MAX_MOVES`].
    Moves,
    /// [`MAX_GAME_BYTES`].
    Game,
}

impl Limit {
    /// The number, and what it limits and counts in English and in Czech.
    pub(super) fn wording(self) -> (usize, [&'static str; 2], [&'static str; 2]) {
        match self {
            Limit::Token => (MAX_TOKEN_BYTES, ["a word", "bytes"], ["slovo", "bajtů"]),
            Limit::Tag => (MAX_TAG_BYTES, ["a tag", "bytes"], ["tag", "bajtů"]),
            Limit::Tags => (MAX_TAGS, ["a game", "tags"], ["hlavička", "tagů"]),
            Limit::Comment => (MAX_COMMENT_BYTES, ["a comment", "bytes"], ["komentář", "bajtů"]),
            Limit::Nesting => {
                (MAX_NESTING, ["a game", "levels of variations"], ["partie", "úrovní variant"])
            }
            Limit::Moves => (MAX_MOVES, ["a game", "moves"], ["partie", "tahů"]),
            Limit::Game => (MAX_GAME_BYTES, ["a game", "bytes"], ["partie", "bajtů"]),
        }
    }
}

/// States the limit: `a comment may have at most 1048576 bytes`.
impl core::fmt::Display for Limit {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        let (most, [what, unit], _) = self.wording();
        write!(f, "{what} may have at most {most} {unit}")
    }
}
