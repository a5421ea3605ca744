//! Each rule set's counts, one ply before the limit and at it.

use dama_rules::{Claim, Color, Game, Move, Outcome, Position, Reason, Role};

use crate::{at, played};

/// Which moves a line may have: it is given the ply, from 0, and the position before the move.
type Style = fn(usize, &Position, Move) -> bool;

fn is_king_move(position: &Position, mv: Move) -> bool {
    position.by_role(Role::King).contains(mv.from())
}

/// Whether the move leaves Black's lone king on the long diagonal.
fn holds_diagonal(position: &Position, mv: Move) -> bool {
    let king = position.by_color(Color::Black).first().unwrap();
    let king = if position.turn() == Color::Black { mv.to() } else { king };
    king.file() as u8 == king.rank() as u8
}

const KINGS: Style = |_, position, mv| is_king_move(position, mv);
const ON_DIAGONAL: Style = |_, position, mv| holds_diagonal(position, mv);
/// White moves a man every 20 plies, which restarts the count of quiet plies.
const SOME_MEN: Style = |ply, position, mv| is_king_move(position, mv) != (ply % 20 == 18);
const OFF_DIAGONAL: Style = |ply, position, mv| {
    let has_men = position.by_role(Role::Man).any();
    !holds_diagonal(position, mv) && (!has_men || SOME_MEN(ply, position, mv))
};

/// Not inlined, so that the search keeps no move lists on its stack.
#[inline(never)]
fn sorted_moves(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves().to_vec();
    moves.sort_by_key(|mv| mv.to_bits());
    moves
}

fn white_wins(position: &Position, plies: usize) -> bool {
    let wins = |mv: Move| {
        let mut after: Position = *position;
        after.play_unchecked(mv);
        plies > 0 && white_wins(&after, plies - 1)
    };
    let mut moves = sorted_moves(position).into_iter();
    if position.turn() == Color::White { moves.any(wins) } else { moves.all(wins) }
}

/// Searches for `plies` more moves in which no position repeats, no man is crowned, no capture is
/// ever possible and no ending is left won. It asks nothing of `Game`, whose verdicts are
/// under test.
fn extend(line: &mut Vec<Position>, moves: &mut Vec<Move>, plies: usize, style: Style) -> bool {
    let position = *line.last().unwrap();
    if plies == 0 {
        return position.occupied().len() > 4 || !white_wins(&position, 6);
    }
    sorted_moves(&position).into_iter().any(|mv| {
        let mut after = position;
        after.play_unchecked(mv);
        let is_calm = !sorted_moves(&after).iter().any(|mv| mv.is_capture());
        let fits = style(moves.len(), &position, mv) && !mv.is_capture() && !mv.is_crowning();
        if !(fits && is_calm && after.count_moves() > 0) || line.contains(&after) {
            return false;
        }
        line.push(after);
        moves.push(mv);
        extend(line, moves, plies - 1, style) || line.pop().and(moves.pop()).is_none()
    })
}

/// Goes on for `plies` calm moves, checking that the game is not over before any of them.
fn wander(mut game: Game, plies: usize, style: Style) -> Game {
    let mut moves = Vec::new();
    assert!(extend(&mut game.positions().to_vec(), &mut moves, plies, style), "{game:?}");
    for (ply, mv) in moves.into_iter().enumerate() {
        let counts = game.draw_counts();
        let is_foretold = counts.iter().any(|count| count.plies_left() as usize == plies - ply);
        assert!(is_foretold || counts.is_empty(), "{game:?}");
        assert_eq!((game.outcome(), game.claims()), (None, vec![]), "{game:?}");
        game.play(mv).unwrap();
    }
    game
}

fn assert_drawn_after(game: Game, plies: usize, style: Style, reason: Reason) {
    let mut game = wander(game, plies, style);
    assert_eq!(game.outcome(), Outcome::new(None, reason), "{game:?}");
    let last = game.undo().unwrap();
    assert_eq!(game.outcome(), None);
    game.play(last).unwrap();
    assert_eq!(game.ended_at(), Some(game.moves().len()));
}

const TWO_KINGS_EACH: &str = "W:WKc1,Ke1:BKd8,Kf8";

#[test]
fn quiet_plies() {
    let limits = [("czech", 30), ("russian", 30), ("brazilian", 30), ("pool", 60)];
    for (rules, plies) in limits {
        assert_drawn_after(played(rules, TWO_KINGS_EACH, ""), plies, KINGS, Reason::QuietMoves);
    }
    let claims =
        [("dama", 30), ("english", 80), ("italian", 80), ("spanish", 40), ("portuguese", 40)];
    for (rules, plies) in claims {
        let mut game = wander(played(rules, "W:WK30,K31:BK2,K3", ""), plies, KINGS);
        assert_eq!((game.outcome(), game.claims()), (None, vec![Claim::QuietMoves]));
        assert_eq!(game.claim(Claim::QuietMoves).ok(), Outcome::new(None, Reason::QuietMoves));
    }
    assert_eq!(wander(played("thai", TWO_KINGS_EACH, ""), 100, KINGS).claims(), []);
}

#[test]
fn a_mans_move_a_capture_or_a_huff_restarts_the_quiet_plies() {
    let restarts = [
        ("czech", "B:WKc1,Ke1,a3:BKb8,Kh8", "b8-a7 a3-b4 h8-g7"),
        ("czech", "B:WKc1,Ke1:BKb8,Kf8,Kh8", "b8-f4 c1xg5 h8-a1"),
        ("czech+huffing", "W:WKc1,Ke1,Kg1:BKb8,Kf8,f4", "e1-a5 xc1 f8-g7"),
    ];
    for (rules, fen, moves) in restarts {
        assert_drawn_after(played(rules, fen, moves), 29, KINGS, Reason::QuietMoves);
    }
}

#[test]
fn the_third_repetition() {
    let shuffle = "c1-b2 d8-c7 b2-c1 c7-d8 ".repeat(2);
    for rules in ["dama", "czech", "english", "russian", "brazilian", "pool"] {
        let mut game = played(rules, TWO_KINGS_EACH, &shuffle);
        let expected = match rules {
            "dama" | "english" => (None, vec![Claim::Repetition]),
            _ => (Outcome::new(None, Reason::Repetition), vec![]),
        };
        assert_eq!((game.outcome(), game.claims()), expected);
        game.undo();
        assert_eq!((game.outcome(), game.claims(), game.repetitions()), (None, vec![], 2));
    }
}

#[test]
fn repetitions_that_must_be_claimed() {
    let boards = [
        ("italian", "W:WKb1:BKg8", "b1-c2 g8-f7 c2-b1 f7-g8 ", 4),
        ("spanish", "W:WKb1:BKg8", "b1-c2 g8-f7 c2-b1 f7-g8 ", 3),
        ("thai", TWO_KINGS_EACH, "c1-b2 d8-c7 b2-c1 c7-d8 ", 3),
    ];
    for (rules, fen, shuffle, times) in boards {
        let mut game = played(rules, fen, &shuffle.repeat(times - 1));
        assert_eq!((game.outcome(), game.claims()), (None, vec![Claim::Repetition]), "{rules}");
        game.undo();
        assert_eq!(game.claims(), []);
    }
}

#[test]
fn five_moves_do_not_draw_an_ending_that_is_won() {
    let (fen, line) =
        ("B:WKa3,Kc1,Ke1:BKh8", "h8-f6 c1-h6 f6-e5 h6-g5 e5-g7 g5-d8 g7-d4 e1-h4 d4-c3 a3-b4");
    for rules in ["russian", "brazilian"] {
        assert_eq!(played(rules, fen, line).outcome(), None);
        let won = played(rules, fen, &format!("{line} c3xa5 h4-e1 a5-b6 d8xa5"));
        assert_eq!(won.outcome(), Outcome::new(Some(Color::White), Reason::NoPieces));
    }
    assert_eq!(played("czech", fen, line).outcome(), Outcome::new(None, Reason::EndingLimit));

    // Two kings take a lone one on the eleventh ply, or let the chance go.
    let line: &str = "g1-f2 f8-h6 f2-h4 h6-f8 h4-e1 f8-h6 e1-a5 h6-f8 a5-e1 f8-b4";
    assert_eq!(played("russian", "W:WKg1,Kb8:BKf8", line).outcome(), None);
    let spoilt = played("russian+huffing", "W:WKg1,Kb8:BKf8", &format!("{line} e1-h4"));
    assert_eq!(spoilt.outcome(), Outcome::new(None, Reason::EndingLimit));
}

#[test]
fn endings_against_a_lone_king() {
    let endings = [
        ("czech", "W:WKc1:BKd8", 10, KINGS),
        ("czech", "W:WKc1,Ke1:BKd8", 10, KINGS),
        ("czech", "W:WKc1:BKd8,h8", 10, KINGS),
        ("czech", "W:WKc1,Ke1,Kg1:BKh8", 10, ON_DIAGONAL),
        ("pool", "W:WKc1,Ke1,Kg1:BKd8", 26, KINGS),
    ];
    for (rules, fen, plies, style) in endings {
        assert_drawn_after(played(rules, fen, ""), plies, style, Reason::EndingLimit);
    }
}

#[test]
fn russian_and_brazilian_endings() {
    let endings = [
        ("W:WKc1,Ke1,Kg1,a3:BKd8", 30, OFF_DIAGONAL),
        ("W:WKc1,Ke1,Kg1:BKh8", 10, ON_DIAGONAL),
        ("W:WKc1,e1,g1:BKh8", 10, ON_DIAGONAL),
        ("W:WKc1,Ke1:BKd8", 10, KINGS),
        ("W:WKc1,e1,g1:BKd8,Kf8", 60, SOME_MEN),
        ("W:WKc1,a1,e1,g1:BKd8,Kf8", 120, SOME_MEN),
        ("W:WKc1,a1,e1,g1:BKd8,Kf8,b8", 120, SOME_MEN),
    ];
    for rules in ["russian", "brazilian"] {
        for (fen, plies, style) in endings {
            assert_drawn_after(played(rules, fen, ""), plies, style, Reason::EndingLimit);
        }
    }
}

#[test]
fn an_endings_count_starts_when_the_ending_does() {
    let limit = Reason::EndingLimit;
    assert_drawn_after(played("czech", "W:WKc1,Ke1:BKd8,f4", "c1xh6"), 10, KINGS, limit);
    // The lone king comes back to the diagonal, and the ten plies start again.
    let returned = played("czech", "W:WKc1,Ke1,Kg1:BKh8", "c1-a3 h8-f6 a3-c1 f6-d8 g1-h2 d8-f6");
    assert_drawn_after(returned, 10, ON_DIAGONAL, limit);
    // A crowning restarts the Russian count, but not the Czech.
    assert_drawn_after(played("russian", "W:WKc1,a7:BKd8", "a7-b8"), 10, KINGS, limit);
    assert_drawn_after(played("czech", "W:WKc1,a7:BKd8", "a7-b8"), 9, KINGS, limit);
}

#[test]
fn other_endings_have_only_the_quiet_plies() {
    let endings = [
        ("czech", "W:WKc1,Ke1,Kg1:BKd8", 30, OFF_DIAGONAL),
        ("russian", "W:WKc1,Ke1,Kg1:BKd8", 30, OFF_DIAGONAL),
        ("pool", "W:WKc1,Ke1:BKd8", 60, KINGS),
    ];
    for (rules, fen, plies, style) in endings {
        assert_drawn_after(Game::new(at(rules, fen)), plies, style, Reason::QuietMoves);
    }
}

#[test]
fn a_win_on_the_last_ply_beats_the_count() {
    let shuffle = "g1-f2 f8-h6 f2-h4 h6-f8 h4-e1 f8-h6 e1-a5 h6-f8";
    let mut game = played("czech", "W:WKg1:BKf8", &format!("{shuffle} a5-b4"));
    assert_eq!(game.play_text("f8xa3").map(|_| game.moves().len()), Ok(10));
    assert_eq!(game.outcome(), Outcome::new(Some(Color::Black), Reason::NoPieces));
}
