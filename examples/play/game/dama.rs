//! Dáma at the terminal.

use board_core::{Bitboard, Square};
use board_examples::{GameKind, Language, text};
use dama_rules::{Game, IllegalMove, Move, ParseMoveError, Position, Reason, RuleOption};

use super::{Hops, MissedCapture, Played, Reading, Shortlist};
use crate::chess_aids::ChessAids;
use crate::endgames::Endgames;
use crate::rules::endings;
use crate::words::spelling;

impl Played for Position {
    const EXTENSION: &str = "pdn";

    fn kind(&self) -> GameKind {
        GameKind::Dama(self.rules())
    }

    fn read_move(&self, text: &str, language: Language) -> Reading<Move> {
        let mut parsed: Result<Move, ParseMoveError> = self.parse_move(text);
        let (squares, takes) = named_squares(self, text, language).unwrap_or_default();
        let is_clear = matches!(
            parsed,
            Ok(_) | Err(ParseMoveError::Illegal(_) | ParseMoveError::Ambiguous { .. })
        );
        if !is_clear && squares.len() > 1 {
            let names: Vec<String> = squares.iter().map(Square::to_string).collect();
            parsed = self.parse_move(&names.join(" "));
        }
        match (parsed, &squares[..]) {
            (Ok(mv), _) => whole_or_begun(self, mv),
            (Err(error @ ParseMoveError::Ambiguous { .. }), _) => refused(error, language),
            (Err(_), &[square]) => read_square(self, square, takes, language),
            (Err(ParseMoveError::Illegal(reason)), &[from, ref rest @ ..]) => {
                // A step that an owed capture forbids is not the beginning of one.
                let is_step = matches!(reason, IllegalMove::MustCapture { .. });
                let start = Hops::begin(self, from).filter(|_| !is_step);
                among(Hops::through(start, rest)).unwrap_or_else(|| refused(reason, language))
            }
            (Err(ParseMoveError::Illegal(reason)), []) => refused(reason, language),
            (Err(_), _) => Reading::NoMove,
        }
    }

    fn read_hop(&self, hops: Hops, text: &str, language: Language) -> Reading<Move> {
        let Some((squares, _)) = named_squares(self, text, language) else {
            let next: Option<Reading<Move>> = among(hops.safe_hops());
            return next.filter(|_| spelling::says_go_on(text)).unwrap_or(Reading::NoMove);
        };
        // The player may repeat the way so far.
        let mut rest: &[Square] = &squares;
        while let [first, later @ ..] = rest
            && !later.is_empty()
            && hops.has_passed(*first)
        {
            rest = later;
        }
        among(Hops::through([hops], rest)).unwrap_or_else(|| {
            let at: String = hops.name(hops.at());
            let reason: Option<IllegalMove> = match *rest {
                [to] if to != hops.at() => hops.why_not(to),
                _ => None,
            };
            let jumping: String = text!(
                language,
                "the piece on {at} is in the middle of its capture",
                "figura na {at} ještě nedoskákala"
            );
            let reason = reason.map_or(jumping, |reason| language.localize(reason).to_string());
            let mut meant: Vec<String> = hops.safe_names();
            meant.extend(hops.may_stop_safely().then(|| "stop".into()));
            meant.extend(meant.is_empty().then(|| text!(language, "undo", "zpět")));
            Reading::Refused { reason, meant }
        })
    }

    fn stop(&self, hops: Hops, language: Language) -> Reading<Move> {
        hops.finish().map_or_else(|reason| refused(reason, language), Reading::Move)
    }

    fn write_move(&self, mv: Move, _: Language) -> Option<String> {
        Some(self.notate(mv).ok()?.to_string())
    }

    fn special_move(&self, mv: Move, language: Language) -> Option<String> {
        let way =
            Hops::of(self, mv).filter(|hops| hops.victims().len() > 1).map(|it| it.to_string());
        let crowning = mv.is_crowning().then(|| text!(language, "crowned", "proměna v dámu"));
        [way, crowning].into_iter().flatten().reduce(|way, crowning| format!("{way}, {crowning}"))
    }

    fn destinations(&self, from: Square) -> Bitboard {
        self.destinations(from)
    }

    fn why_immovable(&self, from: Square) -> Option<IllegalMove> {
        self.begin_move(from).err()
    }

    fn huffed_by(mv: Move) -> Option<Square> {
        mv.is_huff().then_some(mv.to())
    }

    fn is_punishable(&self, mv: Move) -> bool {
        self.played(mv).is_ok_and(|after| after.huffable().any())
    }

    fn missed_capture(&self, played: Move, square: Square) -> Option<MissedCapture> {
        let from: Square = if square == played.to() { played.from() } else { square };
        let is_owed = |&mv: &Move| mv.from() == from && !mv.is_huff() && !self.is_punishable(mv);
        let goes_on = |mv: &Move| {
            played.is_capture() && from == played.from() && !(played.victims() - mv.victims()).any()
        };
        let owed: Move = self.legal_moves().into_iter().filter(is_owed).max_by_key(goes_on)?;
        Some(MissedCapture {
            owed: self.notate(owed).ok()?.to_string(),
            stopped_short: goes_on(&owed),
        })
    }

    fn why_ended(&self, reason: Reason, language: Language) -> Option<String> {
        endings::in_dama(self, reason, language)
    }

    fn prove(game: &mut Game, endgames: &mut Endgames) {
        endgames.prove(game);
    }

    fn look_up(game: &Game, endgames: &Endgames, _: &ChessAids) -> Option<Shortlist<Move>> {
        Some((vec![endgames.winning_move(game)?], i32::MAX))
    }
}

fn refused(reason: impl board_core::Localize, language: Language) -> Reading<Move> {
    Reading::refused(language.localize(reason))
}

/// The squares in a text, and whether it speaks of taking. One that ends a hop and begins the next
/// counts once.
fn named_squares(at: &Position, text: &str, language: Language) -> Option<(Vec<Square>, bool)> {
    let (names, takes) = spelling::dama_squares(text)?;
    let square = |name: &String| at.kind().square(name, language).ok();
    let mut squares: Vec<Square> = names.iter().map(square).collect::<Option<_>>()?;
    squares.dedup();
    Some((squares, takes))
}

/// A legal move; but if it is a capture that could go on, the player has yet to say that it stops.
fn whole_or_begun(position: &Position, mv: Move) -> Reading<Move> {
    let may_stop_short = !position.rules().has(RuleOption::NoHuffing);
    let begun: Option<Hops> =
        Hops::of(position, mv).filter(|hops| may_stop_short && hops.is_open());
    begun.map_or(Reading::Move(mv), Reading::Hops)
}

/// What a text means that fits each of these; `None` if there are none.
fn among(found: Vec<Hops>) -> Option<Reading<Move>> {
    match found[..] {
        [] => None,
        [hops] if hops.is_open() => Some(Reading::Hops(hops)),
        [hops] => hops.finish().ok().map(Reading::Move),
        _ => Some(Reading::Unclear(found.iter().map(Hops::to_string).collect())),
    }
}

/// One square: a piece to take, or where the only move that can ends.
fn read_square(at: &Position, square: Square, takes: bool, language: Language) -> Reading<Move> {
    if takes && let Ok(huff) = at.huff(square) {
        return Reading::Move(huff);
    }
    let is_own: bool = at.by_color(at.turn()).contains(square);
    let pieces = at.movable().iter().filter_map(|from| Hops::begin(at, from));
    let mut captures: Vec<Hops> = Hops::through(pieces, &[square]);
    captures.retain(|hops| !is_own && hops.can_end_safely());
    if let Some(reading) = among(captures) {
        return reading;
    }
    let mut moves: Vec<Move> = at.legal_moves().to_vec();
    moves.retain(|&mv| [mv.from(), mv.to()].contains(&square) && !at.is_punishable(mv));
    match moves[..] {
        [] if takes => Reading::refused(text!(
            language,
            "there is nothing that you can take there",
            "tam teď nemůžeš nic vzít"
        )),
        [] => at
            .why_immovable(square)
            .filter(|_| is_own || !at.rules().playing_squares().contains(square))
            .map_or(Reading::NoMove, |reason| refused(reason, language)),
        [mv] if !takes && !is_own && !mv.is_huff() => Reading::Move(mv),
        _ => Reading::Unclear(moves.iter().filter_map(|&mv| at.write_move(mv, language)).collect()),
    }
}
