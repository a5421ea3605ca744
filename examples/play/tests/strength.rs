use std::sync::atomic::AtomicBool;

use board_core::{Color, Game};
use chess_rules::variant::{self, Variant};
use dama_rules::Rules;
use fastrand::Rng;

use crate::engine::{self, Budget};
use crate::game::Played;

/// Far below the default level, and without the endgame tables.
const NODES: u64 = 10_000;
const GAMES: u64 = 20;

fn best_move<P: Played>(positions: &[P], nodes: u64, rng: &mut Rng) -> Option<(P::Move, i32)> {
    let budget = Budget { nodes, stop: &AtomicBool::new(false) };
    engine::best_move(positions, &positions.last()?.legal_moves(), budget, rng)
}

fn wins_against_random_mover<P: Played>(start: P, nodes: u64) -> usize {
    let wins = |&number: &u64| {
        let (computer, mut rng) = (Color::ALL[number as usize % 2], Rng::with_seed(number));
        let mut game = Game::new(start);
        game.set_auto_claim(true);
        while !game.is_over() {
            let mv = if game.turn() == computer {
                best_move(game.positions(), nodes, &mut rng).unwrap().0
            } else {
                let moves = game.position().legal_moves();
                moves[rng.usize(..moves.len())]
            };
            game.play(mv).unwrap();
        }
        game.outcome().unwrap().winner() == Some(computer)
    };
    (0..GAMES).filter(wins).count()
}

#[test]
fn it_beats_a_random_mover_at_chess() {
    let wins = wins_against_random_mover(chess_rules::Position::start(), NODES);
    assert!(wins >= 19, "{wins} of {GAMES}");
}

#[test]
fn it_beats_a_random_mover_at_dama() {
    for rules in [Rules::DAMA, Rules::CZECH, Rules::ENGLISH] {
        let wins = wins_against_random_mover(dama_rules::Position::start(rules), NODES);
        assert!(wins >= 18, "{rules}: {wins} of {GAMES}");
    }
}

#[test]
fn it_gives_its_pieces_away_faster_than_a_random_mover() {
    for rules in ["czech+giveaway", "english+giveaway", "russian+giveaway"] {
        let start = dama_rules::Position::start(rules.parse().unwrap());
        let wins = wins_against_random_mover(start, NODES / 3);
        assert!(wins >= 18, "{rules}: {wins} of {GAMES}");
    }
}

#[test]
fn it_beats_a_random_mover_at_each_variant() {
    for &variant in &Variant::ALL[1..] {
        let wins = wins_against_random_mover(variant::Position::start(variant), NODES / 10);
        assert!(wins >= 18, "{variant}: {wins} of {GAMES}");
    }
}

#[test]
fn it_heads_for_a_variants_goal_before_it_sees_the_win() {
    for (variant, fen, squares) in [
        (Variant::RacingKings, "8/8/8/8/8/8/k7/6RK w - -", "g2 h2"),
        (Variant::KingOfTheHill, "7k/8/8/8/8/8/8/K7 w - -", "b2"),
        (Variant::ThreeCheck, "7k/8/8/8/8/8/8/KR6 w - - 3+3", "b8 h1"),
        (Variant::Antichess, "rn6/pp5p/8/8/6P1/6P1/PP6/RN6 b - -", "h5"),
    ] {
        let position = variant::Position::from_fen(fen, variant).unwrap();
        let (mv, _) = best_move(&[position], 100, &mut Rng::with_seed(0)).unwrap();
        assert!(squares.contains(&mv.to().to_string()), "{variant}: {mv}");
    }
}

#[test]
fn it_finds_a_mate_in_two_by_a_sacrifice() {
    let position: chess_rules::Position = "kbK5/pp6/1P6/8/8/8/8/R7 w - -".parse().unwrap();
    assert_eq!(
        best_move(&[position], NODES, &mut Rng::with_seed(0)).unwrap().0.to_string(),
        "a1a6"
    );
}

#[test]
fn it_knows_that_it_moves_again_after_a_huff() {
    let position: dama_rules::Position = "B:WKa1,h2,g1,a3:Bb8,d8,h6:Xa1,a3".parse().unwrap();
    let (mv, score) = best_move(&[position], NODES, &mut Rng::with_seed(0)).unwrap();
    assert_eq!(mv.to_string(), "xa1");
    assert!(score.abs() < 100, "three men each, not {score}");
}

#[test]
fn it_has_no_move_when_the_game_is_over() {
    let stalemate: chess_rules::Position = "7k/8/6Q1/8/8/8/8/5K2 b - -".parse().unwrap();
    assert_eq!(best_move(&[stalemate], NODES, &mut Rng::with_seed(0)), None);
}
