//! The tables' answers in a game, held to a search that only plays the game.

use dama_rules::endgame::{Tables, Value};
use dama_rules::pdn::Reader;
use dama_rules::{Color, Game, Position, Reason, Rules};

use crate::positions;

fn solved(tables: &Tables, rules: Rules, fen: &str) -> Game {
    let position = Position::from_fen(fen, rules).unwrap();
    tables.solve(&position).unwrap();
    Game::new(position)
}

const RUSSIAN_WIN_IN_61: &str = "W:Wa1,g1,Kb8:BKh8";

#[test]
fn a_win_whose_best_line_a_count_draws_does_not_hold() {
    let tables = Tables::new();
    let mut game = solved(&tables, Rules::RUSSIAN, RUSSIAN_WIN_IN_61);
    assert_eq!(tables.probe(game.position()).unwrap().distance(), Some(61));
    let forecast = tables.forecast(&game).unwrap();
    assert_eq!((forecast.holds(), forecast.value()), (false, Some(Value::Win)));

    while !game.is_over() {
        game.play(tables.best_move(game.position()).unwrap()).unwrap();
    }
    assert_eq!((game.moves().len(), game.outcome().unwrap().reason()), (10, Reason::EndingLimit));
    game.undo();
    let forecast = tables.forecast(&game).unwrap();
    assert_eq!((forecast.holds(), forecast.value()), (false, Some(Value::Draw)));
    game.play(forecast.best_move().unwrap()).unwrap();
    assert!(game.outcome().unwrap().is_draw());
}

#[test]
#[ignore = "slow without --release"]
fn the_forecasts_moves_win_where_the_tables_moves_draw() {
    let tables = Tables::new();
    let mut game = solved(&tables, Rules::RUSSIAN, RUSSIAN_WIN_IN_61);
    while !game.is_over() {
        let mv = match game.turn() {
            Color::White => tables.forecast(&game).unwrap().best_move(),
            Color::Black => tables.best_move(game.position()),
        };
        game.play(mv.unwrap()).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner(), Some(Color::White));
}

/// Whether `winner` can force a win in the game, by moves that the tables call won.
fn can_win(tables: &Tables, game: &mut Game, winner: Color) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.winner() == Some(winner);
    }
    let is_winners_turn = game.turn() == winner;
    let mut moves = tables.probe_moves(game.position()).unwrap();
    moves.retain(|(_, worth)| !is_winners_turn || worth.value() == Value::Win);
    let mut wins = moves.into_iter().map(|(mv, _)| {
        game.play(mv).unwrap();
        let wins = can_win(tables, game, winner);
        game.undo();
        wins
    });
    if is_winners_turn { wins.any(|wins| wins) } else { wins.all(|wins| wins) }
}

#[test]
fn a_forecast_is_what_playing_every_line_gives() {
    let (tables, mut seen) = (Tables::new(), [0; 2]);
    for (rules, turn) in [(Rules::CZECH, Color::White), (Rules::RUSSIAN, Color::Black)] {
        let mut number = 0;
        positions::for_each(rules, turn, &positions::pieces([1, 1, 1, 0]), &mut |position| {
            let solution = tables.solve(&position).unwrap();
            number += usize::from(solution.distance() > Some(3));
            if solution.distance() <= Some(3) || number % 7 != 0 {
                return;
            }
            let winner = if solution.value() == Value::Win { turn } else { !turn };
            // Some plies into the count, so that it is near its end.
            let fen = format!(
                "{position}:H{}:F20",
                number % 10 + if rules == Rules::CZECH { 0 } else { 3 }
            );
            let text = format!("[FEN \"{fen}\"]\n*");
            let mut game = game_of(&text, rules);
            let forecast = tables.forecast(&game).unwrap();
            let is_won = can_win(&tables, &mut game, winner);
            let value = if is_won { solution.value() } else { Value::Draw };
            assert_eq!(forecast.value(), Some(value), "{rules} {fen}");
            assert!(is_won || !forecast.holds());
            seen[usize::from(is_won)] += 1;
        });
    }
    assert!(seen.iter().all(|&count| count >= 10), "{seen:?}");
}

fn game_of(text: &str, rules: Rules) -> Game {
    Reader::with_options(text.as_bytes(), rules).next().unwrap().unwrap().to_game()
}

#[test]
fn a_win_that_holds_takes_its_distance() {
    let tables = Tables::new();
    let mut game = solved(&tables, Rules::ENGLISH, "W:WK29,K30:BK1");
    let distance = tables.probe(game.position()).unwrap().distance().unwrap();
    while !game.is_over() {
        let forecast = tables.forecast(&game).unwrap();
        assert!(forecast.holds());
        game.play(forecast.best_move().unwrap()).unwrap();
    }
    assert_eq!(game.moves().len(), distance as usize);
    assert_eq!(game.outcome().unwrap().reason(), Reason::NoPieces);
    assert!(tables.forecast(&game).unwrap().holds());
}

#[test]
fn repetitions_and_a_resignation_count() {
    let tables = Tables::new();
    let mut game = solved(&tables, Rules::ENGLISH, "B:WK29,K30:BK1");
    for text in ["1-5", "29-25", "5-1", "25-29"].repeat(2) {
        game.play_text(text).unwrap();
    }
    let claim = tables.forecast(&game).unwrap();
    assert_eq!((claim.holds(), claim.value(), claim.best_move()), (false, Some(Value::Draw), None));

    // White need not go back a third time.
    game.undo();
    let forecast = tables.forecast(&game).unwrap();
    assert_eq!(forecast.value(), Some(Value::Win));
    assert_ne!(forecast.best_move(), game.position().parse_move("25-29").ok());

    game.resign(Color::White).unwrap();
    let resigned = tables.forecast(&game).unwrap();
    assert_eq!((resigned.holds(), resigned.value()), (false, Some(Value::Loss)));
}
