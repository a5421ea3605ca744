//! What a game says of its counts, held to when it ends or allows a claim.

use dama_rules::{
    Claim, Color, CountKind, DrawCount, Game, Move, Position, Preset, Reason, Role, RuleOption,
    Setup,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::played;
use crate::random::config;

/// Each count's kind, limit and plies left.
fn told(game: &Game) -> Vec<String> {
    let tell = |it: &DrawCount| format!("{} {} {}", it.kind(), it.limit(), it.plies_left());
    game.draw_counts().iter().map(tell).collect()
}

#[test]
fn every_count_that_applies_is_listed() {
    assert_eq!(told(&played("dama", "", "")), ["quiet-moves 30 30"]);
    assert_eq!(played("thai", "W:WKc1:BKd8", "").draw_in(), None);
    let game = played("czech", "W:WKc1,a3:BKd8", "a3-b4 d8-c7");
    assert_eq!(told(&game), ["quiet-moves 30 29", "lone-king 10 8"]);
    let mut game = played("russian", "W:WKc1,Ke1,Kg1:BKh8", "c1-a3");
    let all = ["quiet-moves 30 29", "lone-king 30 29", "long-diagonal 10 9", "same-material 60 59"];
    assert_eq!((told(&game), game.draw_in()), (all.map(String::from).to_vec(), Some(9)));
    game.agree_draw().unwrap();
    assert_eq!((game.draw_counts(), game.draw_in()), (vec![], None));
}

#[test]
fn a_won_ending_counts_down_its_grace() {
    let line = "h8-f6 c1-h6 f6-e5 h6-g5 e5-g7 g5-d8 g7-d4 e1-h4 d4-c3 a3-b4";
    let mut game = played("russian", "B:WKa3,Kc1,Ke1:BKh8", line);
    assert_eq!(game.draw_in(), Some(6));
    game.undo();
    assert_eq!(game.draw_in(), Some(1));
}

/// Few pieces, most of them kings.
fn ending() -> impl Strategy<Value = Position> {
    let army = |most| vec((1..=32_u8, prop::bool::weighted(0.8)), 1..=most);
    let armies = (army(4), prop_oneof![army(1), army(3)]);
    let parts = (select(Preset::ALL), vec(select(RuleOption::ALL), 0..2), armies, any::<bool>());
    parts.prop_filter_map("a man on his far row", |(preset, options, armies, swap)| {
        let rules = options.into_iter().fold(preset.rules(), |rules, one| rules.with(one));
        let strong = Color::ALL[usize::from(swap)];
        let mut setup = Setup::new(rules);
        for (color, army) in [(strong, armies.0), (!strong, armies.1)] {
            for (number, is_king) in army {
                let role = if is_king { Role::King } else { Role::Man };
                setup = setup.piece(rules.numbered_square(number)?, role.of(color));
            }
        }
        setup.build().ok()
    })
}

/// Whether a count of this kind is sure to go on through the move.
fn goes_on(kind: CountKind, before: &Position, mv: Move) -> bool {
    let is_king = before.role_at(mv.from()) == Some(Role::King);
    let is_lone = before.by_color(before.turn()).len() == 1;
    let stays_on_diagonal = !is_lone || mv.to().file() as u8 == mv.to().rank() as u8;
    !mv.is_capture()
        && match kind {
            CountKind::QuietMoves => is_king,
            CountKind::LoneKing => true,
            CountKind::LongDiagonal => stays_on_diagonal,
            _ => !mv.is_crowning(),
        }
}

/// Plays the move, and compares what the counts foretold with what came.
fn check_move(game: &mut Game, mv: Move) {
    let (before, counts) = (*game.position(), game.draw_counts());
    game.play(mv).unwrap();
    let is_due = |count: &DrawCount| count.plies() + 1 >= count.limit();
    let was_due = |quiet: bool| {
        let ends =
            |it: &&DrawCount| !it.is_claim() && (it.kind() == CountKind::QuietMoves) == quiet;
        counts.iter().filter(ends).any(is_due)
    };
    match game.outcome().map(|outcome| outcome.reason()) {
        Some(Reason::QuietMoves) => assert!(was_due(true), "{game:?}"),
        Some(Reason::EndingLimit) => assert!(was_due(false), "{game:?}"),
        Some(_) => {}
        None => {
            let now = game.draw_counts();
            for old in counts.iter().filter(|old| goes_on(old.kind(), &before, mv)) {
                let new = now.iter().find(|new| new.kind() == old.kind()).unwrap();
                let granted = if new.plies() == new.limit() { new.grace() } else { 0 };
                let left = old.plies_left().saturating_sub(1) + granted;
                assert_eq!((new.plies_left(), new.limit()), (left, old.limit()), "{game:?}");
            }
            assert!(now.iter().all(|it| it.is_claim() || it.plies_left() > 0), "{game:?}");
            let may_claim = game.claims().contains(&Claim::QuietMoves);
            assert_eq!(game.draw_in() == Some(0), may_claim, "{game:?}");
        }
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn counts_run_out_when_they_say(start in ending(), choices in vec(any::<Index>(), 130)) {
        let mut game = Game::new(start);
        for choice in choices {
            // Mostly moves that offer no capture, or few games would last.
            let (position, moves) = (*game.position(), game.legal_moves().to_vec());
            let is_calm = |&mv: &Move| {
                let mut after = position;
                after.play_unchecked(mv);
                !mv.is_capture() && after.captures().is_empty()
            };
            let Some(first) = (!moves.is_empty()).then(|| choice.index(moves.len())) else { break };
            let calm = moves[first..].iter().chain(&moves[..first]).copied().find(is_calm);
            check_move(&mut game, calm.unwrap_or(moves[first]));
        }
    }
}
