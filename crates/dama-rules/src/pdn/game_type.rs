//! The value of a `GameType` tag: `21`, or in full `21,B,8,8,N1,0`.

use core::fmt;

use board_core::internal::{TagLookup, is_blank};

use crate::{Color, File, RuleOption, Rules, Square};

pub(super) const GAME_TYPE: &str = "GameType";
pub(super) const VARIANT: &str = "Variant";

/// A preset, with the first mover and the notation if the value is in its long form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct GameType {
    number: u32,
    pub(super) preset: Rules,
    pub(super) layout: Option<Layout>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    first_mover: Color,
    pub(super) style: Style,
    /// Where square 1 or a1 lies, as White sees it. The tag has it as the first mover does.
    pub(super) corner: Corner,
}

/// Each has its letter in the tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Style {
    /// `c3-d4`
    Letters = b'A',
    /// `cd4`
    Short = b'S',
    /// `22-18`
    Numbers = b'N',
}

/// A corner of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Corner {
    pub(super) top: bool,
    pub(super) right: bool,
}

impl Corner {
    /// Where the rules themselves have their first square, in this style.
    pub(super) fn usual(style: Style, rules: Rules) -> Corner {
        let numbered: Option<Square> = rules.numbered_square(1).filter(|_| style == Style::Numbers);
        let first: Square = numbered.unwrap_or(Square::A1);
        Corner { top: first.rank() != Square::A1.rank(), right: first.file() > File::D }
    }

    /// Changes between White's view and this player's.
    fn seen_by(self, player: Color) -> Corner {
        let turned = player == Color::Black;
        Corner { top: self.top ^ turned, right: self.right ^ turned }
    }
}

fn is_inverted(rules: Rules) -> bool {
    !rules.playing_squares().contains(Square::A1)
}

/// What a site means by a `Variant` that has no `GameType` and its moves in letters: there White
/// starts every game, and a1 is played on.
pub(super) fn of_site(variant: &str) -> Option<&'static str> {
    let games: [(&str, &str); 3] =
        [("pool", "23,W,8,8,A0,0"), ("spanish", "24,W,8,8,A1,1"), ("portuguese", "28,W,8,8,A1,1")];
    games.iter().find(|game| game.0.eq_ignore_ascii_case(variant)).map(|game| game.1)
}

impl GameType {
    /// The value that says all that a `GameType` can of these rules, in the short form if that
    /// does.
    pub(super) fn of(rules: Rules) -> Option<GameType> {
        let preset = rules.preset().rules();
        let short = GameType { number: preset.game_type()?, preset, layout: None };
        let style = if rules.has(RuleOption::Numbers) { Style::Numbers } else { Style::Letters };
        let corner = Corner::usual(style, rules);
        let layout = Layout { first_mover: rules.layout().first_mover, style, corner };
        Some(GameType { layout: Some(layout).filter(|_| !short.agrees_with(rules)), ..short })
    }

    /// The value that these tags give a game under these rules, if it agrees with them.
    pub(super) fn stated(rules: Rules, tag: TagLookup<'_>) -> Option<GameType> {
        let value: &str = tag(GAME_TYPE).or_else(|| of_site(tag(VARIANT)?))?;
        GameType::parse(value).filter(|stated| stated.agrees_with(rules))
    }

    /// With `A0` for the `A1` that the standard had for its games in letters until 2014; `None`
    /// for any other value.
    pub(super) fn with_usual_letters(self) -> Option<GameType> {
        let (first_mover, style) = (Color::White, Style::Letters);
        let at = |right| Some(Layout { first_mover, style, corner: Corner { top: false, right } });
        (matches!(self.number, 25 | 26 | 29) && self.layout == at(true))
            .then(|| GameType { layout: at(false), ..self })
    }

    /// Reads `number[,first mover,width,height,notation[,inverted]]`; `None` for another game or
    /// another board.
    pub(super) fn parse(value: &str) -> Option<GameType> {
        let mut fields = value.split(',').map(|field| field.trim_matches(is_blank));
        let number: u32 = fields.next()?.parse().ok()?;
        let preset = Rules::from_game_type(number)?;
        let Some(first_mover) = fields.next() else {
            return Some(GameType { number, preset, layout: None });
        };
        let first_mover: Color = match first_mover {
            "W" | "w" => Color::White,
            "B" | "b" => Color::Black,
            _ => return None,
        };
        let (width, height, notation) = (fields.next()?, fields.next()?, fields.next()?);
        let &[style, corner @ b'0'..=b'3'] = notation.as_bytes() else { return None };
        let mut styles = [Style::Letters, Style::Short, Style::Numbers].into_iter();
        let style: Style = styles.find(|&known| known as u8 == style.to_ascii_uppercase())?;
        let corner = Corner { top: corner & 2 != 0, right: corner & 1 != 0 }.seen_by(first_mover);
        let inverted = if is_inverted(preset) { "1" } else { "0" };
        let is_our_board = (width, height) == ("8", "8")
            && fields.next().is_none_or(|flag| flag == inverted)
            && fields.next().is_none();
        let layout = Some(Layout { first_mover, style, corner });
        is_our_board.then_some(GameType { number, preset, layout })
    }

    /// The rules with the first mover and the notation of the long form.
    pub(super) fn applied_to(self, rules: Rules) -> Rules {
        let Some(Layout { first_mover, style, .. }) = self.layout else { return rules };
        let rules = rules.with(match first_mover {
            Color::White => RuleOption::WhiteFirst,
            Color::Black => RuleOption::BlackFirst,
        });
        match style {
            Style::Numbers => rules.with(RuleOption::Numbers),
            _ if rules.has(RuleOption::Numbers) => rules.with(self.letters()),
            _ => rules,
        }
    }

    /// The letters, with this game's capture separator.
    pub(super) fn letters(self) -> RuleOption {
        let has_colon = self.preset.has(RuleOption::LettersWithColon);
        if has_colon { RuleOption::LettersWithColon } else { RuleOption::Letters }
    }

    /// The rules that this value names by itself.
    pub(super) fn rules(self) -> Rules {
        self.applied_to(self.preset)
    }

    /// Whether the rules have this preset, this first mover, and numbers or letters as it has.
    pub(super) fn agrees_with(self, rules: Rules) -> bool {
        let facts = |of: Rules| (of.preset(), of.layout().first_mover, of.has(RuleOption::Numbers));
        facts(self.rules()) == facts(rules)
    }

    /// With full moves for short ones, which PDN's writing grammar does not have.
    pub(super) fn for_export(mut self) -> GameType {
        if let Some(Layout { style: style @ Style::Short, .. }) = &mut self.layout {
            *style = Style::Letters;
        }
        self
    }
}

impl fmt::Display for GameType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.number)?;
        let Some(Layout { first_mover, style, corner }) = self.layout else { return Ok(()) };
        let Corner { top, right } = corner.seen_by(first_mover);
        let corner: u8 = 2 * u8::from(top) + u8::from(right);
        let first_mover = if first_mover == Color::White { 'W' } else { 'B' };
        let style = char::from(style as u8);
        write!(f, ",{first_mover},8,8,{style}{corner},{}", u8::from(is_inverted(self.preset)))
    }
}
