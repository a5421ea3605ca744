//! Positions to ask about, and what the rules alone say of them.

use dama_rules::endgame::{Solution, Value};
use dama_rules::{
    Bitboard, ByColor, Color, Move, Piece, Position, Preset, Role, RuleOption, Rules, Setup, Square,
};

pub(crate) fn presets_with_and_without_huffing() -> impl Iterator<Item = Rules> {
    let both = |rules: Rules| [rules.with(RuleOption::NoHuffing), rules.with(RuleOption::Huffing)];
    Preset::ALL.iter().flat_map(move |preset| both(preset.rules()))
}

/// So many kings and men of each colour, White's first.
pub(crate) fn pieces([white_kings, white_men, black_kings, black_men]: [usize; 4]) -> Vec<Piece> {
    let some = |count, role: Role, color| vec![role.of(color); count];
    [
        some(white_kings, Role::King, Color::White),
        some(white_men, Role::Man, Color::White),
        some(black_kings, Role::King, Color::Black),
        some(black_men, Role::Man, Color::Black),
    ]
    .concat()
}

/// Visits each position with these pieces once. Equal pieces must be neighbours in the list.
pub(crate) fn for_each(
    rules: Rules,
    turn: Color,
    pieces: &[Piece],
    visit: &mut dyn FnMut(Position),
) {
    place(Setup::new(rules).turn(turn), rules.playing_squares(), pieces, None, visit);
}

fn place(
    setup: Setup,
    squares: Bitboard,
    pieces: &[Piece],
    after: Option<Square>,
    visit: &mut dyn FnMut(Position),
) {
    let Some((&piece, rest)) = pieces.split_first() else {
        return setup.build().into_iter().for_each(visit);
    };
    for square in squares {
        if Some(square) > after && setup.piece_at(square).is_none() {
            let after = Some(square).filter(|_| rest.first() == Some(&piece));
            place(setup.piece(square, piece), squares, rest, after, visit);
        }
    }
}

pub(crate) fn after(position: &Position, mv: Move) -> Position {
    let mut next = *position;
    next.play_unchecked(mv);
    next
}

/// What a solution says, in a form that a test can make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub(crate) value: Value,
    pub(crate) distance: Option<u32>,
    /// Who can force a capture.
    pub(crate) forces: ByColor<bool>,
}

impl From<Solution> for Answer {
    fn from(solution: Solution) -> Answer {
        let forces = ByColor::from_fn(|side| solution.can_force_capture(side));
        Answer { value: solution.value(), distance: solution.distance(), forces }
    }
}

/// The answer by the rules alone, if the game is over.
pub(crate) fn answer_if_over(position: &Position) -> Option<Answer> {
    let turn = position.turn();
    let winner = match Color::ALL.into_iter().find(|&side| position.by_color(side).is_empty()) {
        Some(loser) => Some(!loser),
        None if position.count_moves() > 0 => return None,
        None => position.rules().has(RuleOption::BlockedLoses).then_some(!turn),
    };
    let is_giveaway = position.rules().has(RuleOption::Giveaway);
    let winner = winner.map(|side| if is_giveaway { !side } else { side });
    Some(Answer {
        value: winner
            .map_or(Value::Draw, |side| if side == turn { Value::Win } else { Value::Loss }),
        distance: winner.map(|_| 0),
        forces: ByColor::from_fn(|side| winner == Some(side)),
    })
}
