//! Who cannot win by material. No position may be called drawn that can still be won.

use std::collections::HashSet;

use board_core::attacks;
use board_core::internal::split_mix;
use chess_rules::variant::{Position, Setup, Variant};
use chess_rules::{Bitboard, Color, Piece, Role, Square, Status};

use crate::at;

/// The sides that cannot win: `W`, `B`, both or neither.
fn unable(position: &Position) -> String {
    let sides = Color::ALL.into_iter().filter(|&side| position.has_insufficient_material(side));
    sides.map(|side| if side == Color::White { 'W' } else { 'B' }).collect()
}

fn assert_unable(variant: Variant, cases: &[(&str, &str)]) {
    for &(fen, expected) in cases {
        let position = at(variant, fen);
        assert!(position.has_legal_moves(), "{fen}");
        assert_eq!(unable(&position), expected, "{fen}");
        assert_eq!(position.status() == Status::Drawn, expected == "WB", "{fen}");
    }
}

/// Plays the moves, which must win for White, and finds White able to win before each.
fn assert_white_wins(variant: Variant, fen: &str, moves: &str) {
    let mut position = at(variant, fen);
    for text in moves.split(' ') {
        assert!(!position.has_insufficient_material(Color::White), "{position}");
        position.play(position.parse_move(text).unwrap()).unwrap();
    }
    assert_eq!(position.status(), Status::Won(Color::White), "{position}");
}

#[test]
fn atomic_draws() {
    assert_unable(
        Variant::Atomic,
        &[
            ("7k/8/8/8/8/8/8/K7 w - -", "WB"),
            ("7k/8/8/8/8/8/8/KR6 w - -", "WB"),
            ("7k/8/8/8/8/8/8/KN6 w - -", "WB"),
            ("7k/8/8/8/8/8/8/KNN5 w - -", "WB"),
            ("7k/8/8/8/8/8/8/KB1B1B2 w - -", "WB"),
            ("7k/8/8/8/8/8/8/KNNN4 w - -", "B"),
            ("7k/8/8/8/8/8/8/KBB5 w - -", "B"),
            ("7k/8/8/8/8/8/8/KBN5 w - -", "B"),
            ("7k/8/8/8/8/8/8/KRR5 w - -", "B"),
            ("7k/8/8/8/8/8/8/KQ6 w - -", "B"),
            ("7k/8/8/8/8/8/P7/K7 w - -", "B"),
            ("6nk/8/8/8/8/8/8/KN6 w - -", ""),
            // Bishops: on opposite colours, on the same, and two that can wall their king in.
            ("5b1k/8/8/8/8/8/8/KB6 w - -", "WB"),
            ("6bk/8/8/8/8/8/8/KB6 w - -", ""),
            ("3b1b1k/8/8/8/8/8/8/KB6 w - -", "B"),
            // Locked pawns: alone, with harmless bishops, and with one that can take.
            ("7k/8/8/p2p4/P2P4/8/8/K7 w - -", "WB"),
            ("5b1k/8/8/2p5/2P5/8/8/KB6 w - -", "WB"),
            ("7k/8/8/2p5/2P5/8/8/K1B5 w - -", ""),
            // Pawns that can take, and one that can only take en passant.
            ("7k/8/8/pp6/PP6/8/8/K7 w - -", ""),
            ("7k/8/p7/Pp6/1P6/8/8/K7 w - b6", ""),
            ("7k/8/p7/Pp6/1P6/8/8/K7 w - -", "WB"),
        ],
    );
}

#[test]
fn atomic_mates_that_look_impossible() {
    assert_white_wins(Variant::Atomic, "kbK5/b7/B7/8/8/8/8/8 w - -", "Bb7");
    // All pawns are locked and no bishop can take, but the pawns wall the king in.
    assert_white_wins(Variant::Atomic, "kb6/p7/P7/8/8/7B/8/7K w - -", "Bg2");
}

#[test]
fn antichess_draws() {
    assert_unable(
        Variant::Antichess,
        &[
            ("7b/8/8/8/8/8/8/1B6 w - -", "WB"),
            ("5b1b/8/8/8/8/8/8/1B1B4 b - -", "WB"),
            ("7b/8/8/8/8/8/8/2B5 w - -", ""),
            // White can never lose the bishop on b1, but can take Black's.
            ("7b/8/8/8/8/8/8/1BR5 w - -", "W"),
            ("7b/8/8/8/8/8/8/1BB5 w - -", "W"),
            ("7b/8/8/8/8/8/2P5/1B6 w - -", ""),
            // Locked pawns: with harmless bishops, with one that can take, and with one alone.
            ("7b/8/8/2p5/2P5/8/8/1B6 w - -", "WB"),
            ("6b1/8/8/2p5/2P5/8/8/2B5 w - -", ""),
            ("8/8/8/2p5/2P5/8/8/1B6 w - -", "W"),
            // Knights on one colour, and on two.
            ("7n/8/8/8/8/8/8/N7 w - -", "B"),
            ("7n/8/8/8/8/8/8/N7 b - -", "W"),
            ("7n/8/8/8/8/8/8/1N6 w - -", "W"),
            ("7n/8/8/8/8/8/8/1N6 b - -", "B"),
            ("7n/8/8/8/8/8/8/NN6 w - -", ""),
            ("7k/8/8/8/8/8/8/K7 w - -", ""),
        ],
    );
}

#[test]
fn antichess_is_won_by_a_bishop_that_its_own_pawn_shuts_in() {
    assert_white_wins(Variant::Antichess, "7B/5bP1/8/8/8/8/8/8 b - -", "Bg8");
}

/// Whatever has a queen's or king's moves has a rook's.
#[test]
fn sixteen_men_without_a_pawn_cannot_block_all_their_own_moves() {
    fn can_jam(men: Bitboard, blocked: Bitboard) -> bool {
        let Some(man) = (men - blocked).first() else { return true };
        let all = Bitboard::FULL;
        let steps = [attacks::bishop(man, all), attacks::rook(man, all), attacks::knight(man)];
        steps.iter().any(|&step| (men | step).len() <= 16 && can_jam(men | step, blocked | man))
    }
    assert!(Square::ALL.into_iter().all(|man| !can_jam(man.into(), Bitboard::EMPTY)));
}

/// The least that mates in horde, with White to move. Black needs each of its men.
const HORDE_MATES: [(&str, &str); 19] = [
    ("8/8/8/2Q5/8/8/r7/k7", "Qc1"),
    ("8/8/8/2Q5/8/8/b7/kb6", "Qc3"),
    ("8/8/8/2R5/8/8/rn6/k7", "Rc1"),
    ("8/8/8/B7/8/8/b7/kb6", "Bc3"),
    ("8/8/8/8/3N4/8/nn6/kn6", "Nc2"),
    ("8/8/8/8/3N4/8/qb6/kr6", "Nc2"),
    ("8/8/8/8/3N4/8/bb6/kr6", "Nc2"),
    ("8/8/8/8/8/B7/n7/knB5", "Bab2"),
    ("8/8/8/B7/8/8/b1B5/k7", "Bc3"),
    ("8/8/8/1B6/8/B7/n7/rk6", "Bd3"),
    ("8/8/8/8/8/8/q7/k3B2R", "Bc3"),
    ("8/8/8/B7/8/8/8/kbN5", "Bc3"),
    ("8/8/8/4B3/3N4/8/q7/kq6", "Nc2"),
    ("8/8/8/8/3N4/2N5/1b6/k7", "Nc2"),
    ("8/8/8/8/3N4/2N5/8/k2N4", "Nc2"),
    ("8/8/8/8/8/B1N5/8/k1B5", "Bab2"),
    ("8/8/8/1R6/8/2N5/8/k7", "Rb1"),
    ("k7/r1P5/8/8/8/8/8/8", "c8=Q"),
    ("8/8/8/2R5/8/8/7R/k7", "Rc1"),
];

#[test]
fn each_horde_mate_needs_all_its_men() {
    for (board, mv) in HORDE_MATES {
        let fen = format!("{board} w - -");
        assert_white_wins(Variant::Horde, &fen, mv);
        let start = at(Variant::Horde, &fen);
        for square in start.by_color(Color::Black) - start.by_role(Role::King) {
            let less = start.to_setup().piece(square, None).turn(Color::Black).build().unwrap();
            assert_eq!(unable(&less), "W", "{less}");
        }
    }
}

#[test]
fn horde_counts_a_pawn_as_anything_that_it_may_become() {
    assert_unable(
        Variant::Horde,
        &[
            ("7k/8/8/8/8/8/P7/8 w - -", "W"),
            ("7k/8/8/8/8/8/PP6/8 w - -", ""),
            ("7k/7p/8/8/8/8/8/1Q6 w - -", ""),
            ("7k/7p/8/8/8/8/8/1R6 w - -", "W"),
            ("7k/6pp/8/8/8/8/8/1R6 w - -", ""),
            // Only a knight mates here.
            ("4nnnk/8/8/8/8/8/P7/8 w - -", ""),
            ("4nnnk/8/8/8/8/8/Q7/8 w - -", "W"),
            ("3qqrrk/8/8/8/8/8/8/1B1B1B1B w - -", "W"),
        ],
    );
}

#[test]
fn two_bishops_of_one_colour_and_a_knight_mate_a_bare_king() {
    assert_white_wins(Variant::Horde, "8/8/8/8/7N/7B/8/5Bk1 w - -", "Nf3 Kh1 Bhg2");
}

/// A search for every mate of the black king by a few white men.
struct Mates {
    king: Square,
    white: Vec<(Role, Square)>,
    black: Vec<(Role, Square)>,
    found: usize,
}

fn attacked(role: Role, color: Color, from: Square, occupied: Bitboard) -> Bitboard {
    match role {
        Role::Pawn => attacks::pawn(color, from),
        Role::Knight => attacks::knight(from),
        Role::Bishop => attacks::bishop(from, occupied),
        Role::Rook => attacks::rook(from, occupied),
        Role::Queen | Role::King => attacks::queen(from, occupied),
    }
}

fn squares(men: &[(Role, Square)]) -> Bitboard {
    men.iter().map(|man| man.1).collect()
}

impl Mates {
    fn place_white(&mut self, roles: &[Role]) {
        let Some((&role, rest)) = roles.split_first() else { return self.wall_in() };
        for square in !squares(&self.white) - self.king {
            self.white.push((role, square));
            self.place_white(rest);
            self.white.pop();
        }
    }

    /// Finds a move that answers the check, and tries each black man that would stand in its way.
    /// A mate with more men holds one of these. Once Black has enough, more change nothing.
    fn wall_in(&mut self) {
        let checkers = self.attackers(self.king, squares(&self.white) | squares(&self.black));
        if checkers.is_empty() {
            return;
        }
        if !self.is_called_drawn() {
            self.found += 1;
            return;
        }
        let way = self.ways_out(checkers).into_iter().min_by_key(|way| way.len());
        let way = way.unwrap_or_else(|| panic!("{} {:?} {:?}", self.king, self.white, self.black));
        for square in way {
            for role in [Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn] {
                if role != Role::Pawn || (1..7).contains(&square.rank().index()) {
                    self.black.push((role, square));
                    self.wall_in();
                    self.black.pop();
                }
            }
        }
    }

    /// For each legal move, the empty squares on which a black man would stop it.
    fn ways_out(&self, checkers: Bitboard) -> Vec<Bitboard> {
        let (white, black, king) = (squares(&self.white), squares(&self.black), self.king);
        let occupied = white | black;
        let safe = (attacks::king(king) - black).iter();
        let safe = safe.filter(|&to| self.attackers(to, occupied).is_empty());
        let mut ways: Vec<_> = safe.map(|to| Bitboard::from(to) - white).collect();

        let lines = checkers.iter().fold(checkers, |all, at| all | attacks::between(king, at));
        let roles = self.white.iter().filter(|man| checkers.contains(man.1)).map(|man| man.0);
        let roles: Vec<_> = roles.collect();
        // No move gives these two checks at once, so a man must stand in one of them.
        if roles == [Role::Bishop; 2] || roles == [Role::Knight; 2] {
            ways.push(lines - checkers);
        }
        for &(role, from) in &self.black {
            let mut reach = attacked(role, Color::Black, from, occupied | king);
            if role == Role::Pawn {
                reach = reach & white | (Bitboard::from(from).shift(0, -1) - occupied);
            }
            for to in reach & lines {
                if (self.attackers(king, (occupied - from) | to) - to).is_empty() {
                    ways.push(attacks::between(from, to));
                }
            }
        }
        ways
    }

    fn attackers(&self, target: Square, occupied: Bitboard) -> Bitboard {
        let hits = |&&(role, from): &&(Role, Square)| {
            attacked(role, Color::White, from, occupied).contains(target)
        };
        self.white.iter().filter(hits).map(|man| man.1).collect()
    }

    fn is_called_drawn(&self) -> bool {
        let white = self.white.iter().map(|&(role, at)| (at, role.of(Color::White)));
        let black = self.black.iter().map(|&(role, at)| (at, role.of(Color::Black)));
        let king = (self.king, Role::King.of(Color::Black));
        let setup = set_up(Variant::Horde, white.chain(black).chain([king]));
        setup.turn(Color::Black).build().unwrap().has_insufficient_material(Color::White)
    }
}

fn set_up(variant: Variant, men: impl IntoIterator<Item = (Square, Piece)>) -> Setup {
    men.into_iter().fold(Setup::new(variant), |setup, (at, piece)| setup.piece(at, piece))
}

/// Panics at a mate by an army that is said to be too small. Two men with a queen or a pawn among
/// them are never said to be, and a lone pawn's check leaves more ways out than a queen's.
fn search_horde_mates(armies: &[&[Role]], kings: Bitboard) {
    for roles in armies {
        let found = kings.iter().map(|king| {
            let mut mates = Mates { king, white: Vec::new(), black: Vec::new(), found: 0 };
            mates.place_white(roles);
            mates.found
        });
        assert!(found.sum::<usize>() > 0, "{roles:?}");
    }
}

#[test]
fn one_man_has_no_other_mate_in_a_corner() {
    let armies = [&[Role::Queen][..], &[Role::Rook], &[Role::Bishop], &[Role::Knight]];
    search_horde_mates(&armies, Bitboard::from(Square::A1) | Square::A8);
}

#[test]
#[ignore = "slow"]
fn a_small_horde_has_no_other_mate_anywhere() {
    use Role::{Bishop, Knight, Queen, Rook};
    let armies: [&[Role]; 8] = [
        &[Queen],
        &[Rook],
        &[Bishop],
        &[Knight],
        &[Rook, Bishop],
        &[Bishop, Bishop],
        &[Bishop, Knight],
        &[Knight, Knight],
    ];
    // The other half of the board is its mirror image.
    search_horde_mates(&armies, Bitboard(0x0f0f_0f0f_0f0f_0f0f));
}

/// A position with a few men near one corner, many of them bishops and pawns that block each other.
fn random_position(variant: Variant, seed: u64) -> Option<Position> {
    let mut numbers = (0..).map(|index| split_mix(seed, index) as usize);
    let mut below = |limit: usize| numbers.next().unwrap() % limit;
    let (span, mirror) = (3 + below(6), [0, 7, 56, 63][below(4)]);
    let kings: &[u8] = match variant {
        Variant::Atomic => b"Kk",
        Variant::Horde => b"k",
        _ => b"",
    };
    let choice = [&b"Bb="[..], b"BBbb==Nn", b"BbNnRrQqPp="][below(3)];
    let letters: Vec<u8> = (0..=below(5)).map(|_| choice[below(choice.len())]).collect();
    let mut men = Vec::new();
    for &letter in letters.iter().chain(kings) {
        let at = (8 * below(span) + below(span)) ^ mirror;
        let placed =
            if letter == b'=' { &[(at, b'P'), ((at + 8) % 64, b'p')][..] } else { &[(at, letter)] };
        men.extend(
            placed
                .iter()
                .map(|&(at, letter)| (Square::ALL[at], Piece::from_char(letter.into()).unwrap())),
        );
    }
    set_up(variant, men).turn(Color::ALL[below(2)]).build().ok()
}

/// Searches breadth first from seeded positions in which a side is said to be unable to win. It must
/// not win, nor be said to be able again. Gives the number of positions searched.
fn search_for_wins(variant: Variant, starts: usize, limit: usize) -> usize {
    let positions = (0..).filter_map(|seed| random_position(variant, seed));
    let claims = positions.filter(Position::has_legal_moves).flat_map(|start| {
        // A bare king has been shown often enough.
        let has_men = move |&side: &Color| (start.by_color(side) - start.by_role(Role::King)).any();
        let sides = Color::ALL.into_iter().filter(has_men);
        sides
            .filter(move |&side| start.has_insufficient_material(side))
            .map(move |side| (start, side))
    });
    let mut searched = 0;
    for (start, side) in claims.take(starts) {
        let (mut queue, mut seen) = (vec![start], HashSet::new());
        for index in 0..limit {
            let Some(&at) = queue.get(index) else { break };
            assert_ne!(at.status(), Status::Won(side), "{at} from {start}");
            assert!(at.has_insufficient_material(side), "{side}: {at} from {start}");
            searched += 1;
            for &mv in &at.legal_moves() {
                let mut next = at;
                next.play_unchecked(mv);
                if queue.len() < limit && seen.insert(next.key()) {
                    queue.push(next);
                }
            }
        }
    }
    searched
}

const VARIANTS: [Variant; 3] = [Variant::Atomic, Variant::Antichess, Variant::Horde];

#[test]
fn no_short_line_wins_for_a_side_that_cannot_win() {
    for variant in VARIANTS {
        assert!(search_for_wins(variant, 200, 150) > 10_000);
    }
}

#[test]
#[ignore = "slow"]
fn no_long_line_wins_for_a_side_that_cannot_win() {
    for variant in VARIANTS {
        let near = search_for_wins(variant, 20_000, 500);
        let far = search_for_wins(variant, 60, 600_000);
        println!("{variant}: {near} and {far} positions");
    }
}
