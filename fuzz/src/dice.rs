//! Turns any bytes into valid positions and games, so that no run is wasted on a refusal.

use board_core::cpu::Backend;
use board_core::{Bitboard, Color, Filter, Game, GamePosition, Playable, Rank, Square};
use chess_rules::variant::{self, Variant};
use dama_rules::{Preset, RuleOption, Rules};

/// The fuzzer's input as a source of choices. Once it has run out, every choice is the first.
pub struct Dice<'a>(pub &'a [u8]);

impl Dice<'_> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn byte(&mut self) -> u8 {
        self.0.split_off_first().copied().unwrap_or(0)
    }

    pub fn bytes<const N: usize>(&mut self) -> [u8; N] {
        std::array::from_fn(|_| self.byte())
    }

    pub fn flag(&mut self) -> bool {
        self.byte() % 2 == 1
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[usize::from(self.byte()) % choices.len()]
    }

    pub fn square(&mut self) -> Square {
        self.pick(&Square::ALL)
    }

    pub fn squares(&mut self) -> Bitboard {
        Bitboard(u64::from_le_bytes(self.bytes()))
    }

    pub fn filter(&mut self) -> Filter {
        let filter = self.pick(&[Filter::ALL, Filter::CAPTURES, Filter::QUIETS]);
        match self.flag() {
            true => filter.starting_on(!self.squares()).ending_on(!self.squares()),
            false => filter,
        }
    }

    /// Changes some bytes, each pair of the rest of the input saying which and how.
    pub fn damage(&mut self, bytes: &mut [u8]) {
        while !self.is_empty() {
            bytes[usize::from(self.byte()) % bytes.len()] ^= self.byte();
        }
    }

    /// Puts one of the back ends that this CPU has in use.
    pub fn force_backend(&mut self) {
        self.pick(&Vec::from_iter(Backend::supported())).force().unwrap();
    }

    pub fn legal_move<P: GamePosition>(&mut self, position: &P) -> Option<P::Move> {
        let moves = position.legal_moves();
        (!moves.is_empty()).then(|| self.pick(&moves))
    }

    pub fn game<P: Playable>(&mut self, start: P) -> Game<P> {
        let mut game = Game::new(start);
        for _ in 0..self.byte() % 32 {
            let Some(mv) = self.legal_move(game.position()) else { break };
            game.replay(mv).unwrap();
        }
        game
    }

    pub fn rules(&mut self) -> Rules {
        let preset = self.pick(Preset::ALL).rules();
        (0..self.byte() % 8).fold(preset, |rules, _| rules.with(self.pick(RuleOption::ALL)))
    }

    /// A Chess960 start or a bare board, then each change that leaves it playable.
    pub fn chess_position(&mut self) -> chess_rules::Position {
        use chess_rules::{Position, Role};

        let mut position = match self.byte() % 4 {
            0 => Position::start(),
            1 => Position::chess960(u32::from(u16::from_le_bytes(self.bytes())) % 960).unwrap(),
            2 => "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -".parse().unwrap(),
            _ => "4k3/8/8/8/8/8/8/4K3 w - -".parse().unwrap(),
        };
        for _ in 0..self.byte() % 48 {
            let (setup, square, kind) = (position.to_setup(), self.square(), self.byte());
            let color = Color::ALL[usize::from(kind / 16 % 2)];
            let setup = match kind % 16 {
                role @ 0..5 => setup.piece(square, Role::ALL[usize::from(role)].of(color)),
                5 => setup.piece(position.king(color), None).piece(square, Role::King.of(color)),
                6 => setup.castling_rooks(position.castling_rooks() ^ square),
                7 => setup.passed_square(square),
                8 => setup.turn(color),
                9 => setup.halfmove_clock(self.pick(&[98, 148, 65_534])),
                10 => setup.fullmove_number(u32::MAX - 1),
                11 => setup.piece(square, Role::Pawn.of(color)),
                _ => setup.piece(square, None),
            };
            position = setup.drop_impossible_rights().build().unwrap_or(position);
        }
        position
    }

    pub fn variant(&mut self) -> Variant {
        self.pick(Variant::ALL)
    }

    /// A variant's start or a position of chess, then each change that the variant accepts.
    pub fn variant_position(&mut self) -> variant::Position {
        use chess_rules::Role;

        let (variant, chess) = (self.variant(), variant::Position::from(self.chess_position()));
        let setup = chess.to_setup().variant(variant).drop_impossible_rights();
        let mut position = setup.build().unwrap_or(variant::Position::start(variant));
        for _ in 0..self.byte() % 64 {
            let (setup, square, role) = (position.to_setup(), self.square(), self.pick(&Role::ALL));
            let color = self.pick(&Color::ALL);
            let setup = match self.byte() % 10 {
                0..3 => setup.piece(square, role.of(color)),
                3 => setup.in_pocket(color, role, self.byte() % 4),
                4 => setup.promoted(position.promoted() ^ square),
                5 => setup.checks_given(color, self.byte() % 4),
                6 => setup.passed_square(square).turn(color),
                7 => {
                    let king: Square = position.king(color).unwrap_or(square);
                    setup.piece(king, None).piece(square, Role::King.of(color))
                }
                _ => setup.piece(square, None),
            };
            position = setup.drop_impossible_rights().build().unwrap_or(position);
        }
        position
    }

    /// A start or an empty board under any rules, then each change that leaves it playable.
    pub fn dama_position(&mut self) -> dama_rules::Position {
        use dama_rules::{Position, Role};

        let rules = self.rules();
        let sparse = Position::from_fen("W:W14:B19", rules).unwrap();
        let mut position = self.pick(&[Position::start(rules), sparse]);
        for _ in 0..self.byte() % 48 {
            let setup = position.to_setup();
            let square = rules.numbered_square(self.byte() % 32 + 1);
            let (square, kind) = (square.unwrap(), self.byte());
            let color = Color::ALL[usize::from(kind / 8 % 2)];
            let is_far = square.rank() == color.relative_rank(Rank::Eighth);
            let setup = match kind % 8 {
                0..3 if !is_far => setup.piece(square, Role::Man.of(color)),
                0..5 => setup.piece(square, Role::King.of(color)),
                5 => setup.huffable(position.huffable() ^ square),
                6 => setup.turn(color),
                _ => setup.piece(square, None),
            };
            position = setup.build().unwrap_or(position);
        }
        position
    }
}
