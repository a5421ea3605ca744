//! A slow generator that walks an 8 by 8 array square by square, straight from the rules, and
//! [`check`], which holds the library to it. It uses the public API alone and no other test file.

use std::collections::{BTreeMap, BTreeSet};

use dama_rules::{
    Color, File, Filter, Move, Piece, Position, Preset, Rank, Role, RuleOption, Rules, Setup,
    Square, Status,
};

const DIAGONALS: [(i8, i8); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// What makes a move the move that it is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SlowMove {
    from: Square,
    to: Square,
    victims: BTreeSet<Square>,
    crowns: bool,
    huff: bool,
}

impl From<Move> for SlowMove {
    fn from(mv: Move) -> SlowMove {
        let victims = mv.victims().iter().collect();
        SlowMove {
            from: mv.from(),
            to: mv.to(),
            victims,
            crowns: mv.is_crowning(),
            huff: mv.is_huff(),
        }
    }
}

impl SlowMove {
    /// Whether the move passes one of the five named filters.
    pub(crate) fn passes(&self, kind: Filter) -> bool {
        match kind {
            Filter::CAPTURES => !self.victims.is_empty(),
            Filter::TACTICAL => !self.victims.is_empty() || self.crowns,
            Filter::QUIETS => self.victims.is_empty(),
            Filter::NON_TACTICAL => self.victims.is_empty() && !self.crowns,
            _ => true,
        }
    }
}

/// The ways of making one move.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ways {
    pub(crate) routes: Vec<Vec<Square>>,
    whole: bool,
    /// Which victims are kings, in the order of the route that meets them earliest.
    kings_met: Vec<bool>,
}

type Moves = BTreeMap<SlowMove, Ways>;

/// A capture under way.
#[derive(Clone)]
struct Progress {
    route: Vec<Square>,
    victims: BTreeSet<Square>,
    kings_met: Vec<bool>,
    role: Role,
    stopped: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mailbox {
    cells: [Option<Piece>; 64],
    turn: Color,
    huffable: BTreeSet<Square>,
    rules: Rules,
}

impl Mailbox {
    pub(crate) fn of(position: &Position) -> Mailbox {
        Mailbox {
            cells: Square::ALL.map(|square| position.piece_at(square)),
            turn: position.turn(),
            huffable: position.huffable().iter().collect(),
            rules: position.rules(),
        }
    }

    /// The same position built afresh, so with a key that no move has updated.
    fn build(&self) -> Position {
        let mut setup = Setup::new(self.rules).turn(self.turn);
        for square in Square::ALL {
            setup = setup.piece(square, self.at(square));
        }
        setup
            .huffable(self.huffable.iter().copied().collect::<dama_rules::Bitboard>())
            .build()
            .unwrap()
    }

    fn at(&self, square: Square) -> Option<Piece> {
        self.cells[square.index()]
    }

    fn pieces(&self, color: Color) -> Vec<(Square, Role)> {
        let owned = |square| self.at(square).filter(|piece| piece.color == color);
        Square::ALL.iter().filter_map(|&square| Some((square, owned(square)?.role))).collect()
    }

    fn is_far_row(&self, square: Square) -> bool {
        square.rank() == if self.turn == Color::White { Rank::Eighth } else { Rank::First }
    }

    fn is_forwards(&self, (_, ranks): (i8, i8)) -> bool {
        (ranks > 0) == (self.turn == Color::White)
    }

    /// How many squares the piece may slide, before a victim, after one or in a plain move.
    fn range(&self, role: Role) -> usize {
        if role == Role::King && self.rules.has(RuleOption::FlyingKings) { 7 } else { 1 }
    }

    fn plain_moves(&self) -> Moves {
        let mut moves = Moves::new();
        for (from, role) in self.pieces(self.turn) {
            for way in
                DIAGONALS.into_iter().filter(|&way| role == Role::King || self.is_forwards(way))
            {
                for to in
                    line(from, way).take(self.range(role)).take_while(|&to| self.at(to).is_none())
                {
                    let crowns = role == Role::Man && self.is_far_row(to);
                    let mv = SlowMove { from, to, victims: BTreeSet::new(), crowns, huff: false };
                    moves.entry(mv).or_default().routes.push(vec![from, to]);
                }
            }
        }
        moves
    }

    /// The jumps that come next, one group for each victim, with a member for each landing.
    fn jumps(&self, so_far: &Progress) -> Vec<Vec<Progress>> {
        let (start, at) = (so_far.route[0], *so_far.route.last().unwrap());
        let is_thai: bool = self.rules.preset() == Preset::Thai;
        let is_lifted = |square: &Square| is_thai && so_far.victims.contains(square);
        let is_free =
            |square: &Square| *square == start || self.at(*square).is_none() || is_lifted(square);
        let any_way = so_far.role == Role::King || self.rules.has(RuleOption::BackwardCaptures);
        let range = self.range(so_far.role);
        let mut groups = Vec::new();
        for way in DIAGONALS.into_iter().filter(|&way| any_way || self.is_forwards(way)) {
            let Some(victim) = line(at, way).take(range).find(|square| !is_free(square)) else {
                continue;
            };
            let Piece { color, role } = self.at(victim).unwrap();
            let is_safe: bool = self.rules.preset() == Preset::Italian && role > so_far.role;
            let is_prey: bool = color != self.turn && !is_safe;
            if is_prey && !so_far.victims.contains(&victim) && !so_far.stopped {
                let landings =
                    line(victim, way).take(if is_thai { 1 } else { range }).take_while(is_free);
                groups.push(landings.map(|to| self.land(so_far, victim, to)).collect::<Vec<_>>());
            }
        }
        groups.retain(|group| !group.is_empty());
        groups
    }

    fn land(&self, so_far: &Progress, victim: Square, to: Square) -> Progress {
        let mut next = so_far.clone();
        next.route.push(to);
        next.victims.insert(victim);
        next.kings_met.push(self.at(victim).unwrap().role == Role::King);
        if next.role == Role::Man && self.is_far_row(to) {
            next.stopped = self.rules.has(RuleOption::CrownAndStop);
            if self.rules.has(RuleOption::CrownAndGoOn) {
                next.role = Role::King;
            }
        }
        next
    }

    fn collect_captures(&self, so_far: &Progress, captures: &mut Moves) {
        for group in self.jumps(so_far) {
            let whole = group.iter().all(|landed| self.jumps(landed).is_empty());
            for landed in group {
                let (from, to) = (landed.route[0], *landed.route.last().unwrap());
                let was_man = self.at(from).unwrap().role == Role::Man;
                let crowns = was_man && (landed.role == Role::King || self.is_far_row(to));
                let mv =
                    SlowMove { from, to, victims: landed.victims.clone(), crowns, huff: false };
                let ways = captures.entry(mv).or_default();
                ways.routes.push(landed.route.clone());
                ways.whole |= whole;
                ways.kings_met = landed.kings_met.clone().max(ways.kings_met.clone());
                self.collect_captures(&landed, captures);
            }
        }
    }

    /// Every capture, whole or not.
    fn captures(&self) -> Moves {
        let mut captures = Moves::new();
        for (from, role) in self.pieces(self.turn) {
            let start = Progress {
                route: vec![from],
                victims: BTreeSet::new(),
                kings_met: Vec::new(),
                role,
                stopped: false,
            };
            self.collect_captures(&start, &mut captures);
        }
        captures
    }

    fn owed(&self) -> Moves {
        let mut owed = self.captures();
        owed.retain(|_, ways| ways.whole && !self.rules.has(RuleOption::OptionalCaptures));
        let merit = |mv: &SlowMove, ways: &Ways| -> (usize, bool, usize, Vec<bool>) {
            let by_king: bool = self.at(mv.from).unwrap().role == Role::King;
            let kings: usize = ways.kings_met.iter().filter(|&&is_king| is_king).count();
            match self.rules.preset() {
                _ if self.rules.has(RuleOption::AnyCapture) => (0, false, 0, Vec::new()),
                _ if self.rules.has(RuleOption::KingPriority) => (0, by_king, 0, Vec::new()),
                Preset::Italian => (mv.victims.len(), by_king, kings, ways.kings_met.clone()),
                Preset::Spanish | Preset::Portuguese => {
                    (mv.victims.len(), false, kings, Vec::new())
                }
                _ => (mv.victims.len(), false, 0, Vec::new()),
            }
        };
        let best = owed.iter().map(|(mv, ways)| merit(mv, ways)).max();
        owed.retain(|mv, ways| Some(merit(mv, ways)) == best);
        owed
    }

    pub(crate) fn legal_moves(&self) -> Moves {
        let (ours, theirs) = (self.pieces(self.turn).len(), self.pieces(!self.turn).len());
        if ours == 0 || theirs == 0 {
            return Moves::new();
        }
        if self.rules.has(RuleOption::NoHuffing) {
            let owed = self.owed();
            return if owed.is_empty() { self.plain_moves() } else { owed };
        }
        let mut moves = self.plain_moves();
        moves.extend(self.captures());
        for &at in &self.huffable {
            let huff =
                SlowMove { from: at, to: at, victims: [at].into(), crowns: false, huff: true };
            moves.entry(huff).or_default().routes.push(vec![at]);
        }
        moves
    }

    /// How the board alone decides the game.
    fn status(&self) -> Status {
        let is_out = |side: &Color| self.pieces(*side).is_empty();
        let loser: Color = match Color::ALL.into_iter().find(is_out) {
            Some(side) => side,
            None if !self.legal_moves().is_empty() => return Status::Ongoing,
            None if self.rules.has(RuleOption::BlockedDraws) => return Status::Drawn,
            None => self.turn,
        };
        Status::Won(if self.rules.has(RuleOption::Giveaway) { loser } else { !loser })
    }

    #[allow(dead_code, reason = "the fuzzer shares this file, and counts nothing")]
    pub(crate) fn perft(&self, depth: u8) -> u64 {
        let moves = self.legal_moves();
        if depth <= 1 {
            return if depth == 0 { 1 } else { moves.len() as u64 };
        }
        let owed = self.owed();
        moves.keys().map(|mv| self.after(mv, &owed).perft(depth - 1)).sum()
    }

    fn after(&self, mv: &SlowMove, owed: &Moves) -> Mailbox {
        let mut next = self.clone();
        next.huffable.clear();
        for victim in &mv.victims {
            next.cells[victim.index()] = None;
        }
        if mv.huff {
            return next;
        }
        let piece = next.cells[mv.from.index()].take().unwrap();
        next.cells[mv.to.index()] = Some(if mv.crowns { Role::King.of(self.turn) } else { piece });
        next.turn = !self.turn;
        if !owed.contains_key(mv) {
            let debtors: BTreeSet<_> = owed.keys().map(|owed| owed.from).collect();
            next.huffable = if !mv.victims.is_empty() && debtors.contains(&mv.from) {
                [mv.to].into()
            } else {
                debtors.iter().map(|&at| if at == mv.from { mv.to } else { at }).collect()
            };
        }
        next
    }
}

fn line(from: Square, (files, ranks): (i8, i8)) -> impl Iterator<Item = Square> {
    (1..8).map_while(move |steps| {
        let file = File::from_index((from.file() as i8 + files * steps) as usize)?;
        Some(Square::new(file, Rank::from_index((from.rank() as i8 + ranks * steps) as usize)?))
    })
}

/// Panics unless the library has the same status and legal moves as the slow generator, each once,
/// and each leads to the same position, key included.
pub(crate) fn check(position: &Position) {
    let mailbox = Mailbox::of(position);
    let (moves, owed) = (position.legal_moves(), mailbox.owed());
    let mut found: Vec<SlowMove> = moves.iter().map(|&mv| mv.into()).collect();
    found.sort();
    assert_eq!(found, Vec::from_iter(mailbox.legal_moves().into_keys()), "{position:?}");
    assert_eq!(position.count_moves(), found.len(), "{position:?}");
    assert_eq!(position.status(), mailbox.status(), "{position:?}");
    for &mv in &moves {
        let (mut child, expected) = (*position, mailbox.after(&mv.into(), &owed).build());
        child.play_unchecked(mv);
        assert_eq!(child, expected, "{position:?} {mv:?}");
        assert_eq!(child.key(), expected.key(), "{position:?} {mv:?}");
    }
}
