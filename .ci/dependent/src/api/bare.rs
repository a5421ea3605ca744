//! What 0.1.0 offers with no feature.

use super::*;

listed! {
    use board::attacks;
    use chess::attacks;
    const fn king(a: board::Square) -> board::Bitboard { board::attacks::king(a) }
    const fn knight(a: board::Square) -> board::Bitboard { board::attacks::knight(a) }
    const fn pawn(a: board::Color, b: board::Square) -> board::Bitboard { board::attacks::pawn(a, b) }
    fn bishop(a: board::Square, b: board::Bitboard) -> board::Bitboard { board::attacks::bishop(a, b) }
    fn rook(a: board::Square, b: board::Bitboard) -> board::Bitboard { board::attacks::rook(a, b) }
    fn queen(a: board::Square, b: board::Bitboard) -> board::Bitboard { board::attacks::queen(a, b) }
    const fn diagonals(a: board::Square) -> board::Bitboard { board::attacks::diagonals(a) }
    const fn straights(a: board::Square) -> board::Bitboard { board::attacks::straights(a) }
    const fn line(a: board::Square, b: board::Square) -> board::Bitboard { board::attacks::line(a, b) }
    const fn between(a: board::Square, b: board::Square) -> board::Bitboard { board::attacks::between(a, b) }

    use chess::attacks::king;

    use chess::attacks::knight;

    use chess::attacks::pawn;

    use chess::attacks::bishop;

    use chess::attacks::rook;

    use chess::attacks::queen;

    use chess::attacks::diagonals;

    use chess::attacks::straights;

    use chess::attacks::line;

    use chess::attacks::between;

    use board::cpu;
    use chess::cpu;
    use dama::cpu;

    fn same(a: chess::cpu::Backend) -> board::cpu::Backend { a }
    fn same(a: dama::cpu::Backend) -> board::cpu::Backend { a }
    numbered!(board::cpu::Backend: Portable Bmi2 Avx512 ..);
    fn supported() -> impl Iterator<Item = board::cpu::Backend> { board::cpu::Backend::supported() }
    fn current() -> board::cpu::Backend { board::cpu::Backend::current() }
    fn force(a: board::cpu::Backend) -> Result<(), board::cpu::BackendError> { board::cpu::Backend::force(a) }
    const fn name(a: board::cpu::Backend) -> &'static str { board::cpu::Backend::name(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Hash + Display + FromStr<Err = board::cpu::BackendError>> { is::<board::cpu::Backend>() }

    fn same(a: chess::cpu::BackendError) -> board::cpu::BackendError { a }
    fn same(a: dama::cpu::BackendError) -> board::cpu::BackendError { a }
    fn plain() -> [board::cpu::BackendError; 1] { [board::cpu::BackendError::UnknownName] }
    fn unsupported(a: board::cpu::Backend) -> board::cpu::BackendError { board::cpu::BackendError::Unsupported(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Display + Error> { is::<board::cpu::BackendError>() }

    use chess::cpu::Cpu;
    use dama::cpu::Cpu;
    fn traits<S: board::cpu::Cpu>() -> Is<impl Copy + Debug + Send + Sync + 'static> { is::<S>() }
    const fn backend<S: board::cpu::Cpu>() -> board::cpu::Backend { <S as board::cpu::Cpu>::BACKEND }
    fn run<S: board::cpu::Cpu, R>(a: S, b: impl FnOnce() -> R) -> R { <S as board::cpu::Cpu>::run::<R>(a, b) }

    fn same(a: chess::cpu::Portable) -> board::cpu::Portable { a }
    fn same(a: dama::cpu::Portable) -> board::cpu::Portable { a }
    fn unit() -> board::cpu::Portable { board::cpu::Portable }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + Default + board::cpu::Cpu> { is::<board::cpu::Portable>() }

    use board::diagram;

    fn traits<S: board::diagram::Drawable>() -> Is<impl board::GamePosition> { is::<S>() }
    fn diagram<S: board::diagram::Drawable>(a: &S) -> board::diagram::Diagram<S> { <S as board::diagram::Drawable>::diagram(a) }

    fn traits<P: Send>() -> Is<impl Send> { is::<board::diagram::Diagram<P>>() }
    fn traits<P: Sync>() -> Is<impl Sync> { is::<board::diagram::Diagram<P>>() }
    fn traits<P: Unpin>() -> Is<impl Unpin> { is::<board::diagram::Diagram<P>>() }
    fn traits<P: UnwindSafe>() -> Is<impl UnwindSafe> { is::<board::diagram::Diagram<P>>() }
    fn traits<P: RefUnwindSafe>() -> Is<impl RefUnwindSafe> { is::<board::diagram::Diagram<P>>() }
    fn flipped<P: board::diagram::Drawable>(a: board::diagram::Diagram<P>, b: bool) -> board::diagram::Diagram<P> { <board::diagram::Diagram<P>>::flipped(a, b) }
    fn coordinates<P: board::diagram::Drawable>(a: board::diagram::Diagram<P>, b: bool) -> board::diagram::Diagram<P> { <board::diagram::Diagram<P>>::coordinates(a, b) }
    fn size<P: board::diagram::Drawable>(a: board::diagram::Diagram<P>, b: u16) -> board::diagram::Diagram<P> { <board::diagram::Diagram<P>>::size(a, b) }
    fn highlight<P: board::diagram::Drawable>(a: board::diagram::Diagram<P>, b: impl Into<board::Bitboard>) -> board::diagram::Diagram<P> { <board::diagram::Diagram<P>>::highlight(a, b) }
    fn dots<P: board::diagram::Drawable>(a: board::diagram::Diagram<P>, b: impl Into<board::Bitboard>) -> board::diagram::Diagram<P> { <board::diagram::Diagram<P>>::dots(a, b) }
    fn arrow<P: board::diagram::Drawable>(a: board::diagram::Diagram<P>, b: board::Square, c: board::Square) -> board::diagram::Diagram<P> { <board::diagram::Diagram<P>>::arrow(a, b, c) }
    fn last_move<P: board::diagram::Drawable>(a: board::diagram::Diagram<P>, b: P::Move) -> board::diagram::Diagram<P> { <board::diagram::Diagram<P>>::last_move(a, b) }
    fn next_move<P: board::diagram::Drawable>(a: board::diagram::Diagram<P>, b: P::Move) -> board::diagram::Diagram<P> { <board::diagram::Diagram<P>>::next_move(a, b) }
    fn ansi<P: board::diagram::Drawable>(a: board::diagram::Diagram<P>) -> impl Display { <board::diagram::Diagram<P>>::ansi(a) }
    fn svg<P: board::diagram::Drawable>(a: board::diagram::Diagram<P>) -> impl Display { <board::diagram::Diagram<P>>::svg(a) }
    fn traits<P: Clone>() -> Is<impl Clone> { is::<board::diagram::Diagram<P>>() }
    fn traits<P: Debug>() -> Is<impl Debug> { is::<board::diagram::Diagram<P>>() }
    fn traits<P: board::diagram::Drawable>() -> Is<impl Display> { is::<board::diagram::Diagram<P>>() }

    fn same<T: Copy, const N: usize>(a: chess::List<T, N>) -> board::List<T, N> { a }
    fn same<T: Copy, const N: usize>(a: dama::List<T, N>) -> board::List<T, N> { a }
    fn traits<T: Copy + Send, const N: usize>() -> Is<impl Send> { is::<board::List<T, N>>() }
    fn traits<T: Copy + Sync, const N: usize>() -> Is<impl Sync> { is::<board::List<T, N>>() }
    fn traits<T: Copy + Unpin, const N: usize>() -> Is<impl Unpin> { is::<board::List<T, N>>() }
    fn traits<T: Copy + UnwindSafe, const N: usize>() -> Is<impl UnwindSafe> { is::<board::List<T, N>>() }
    fn traits<T: Copy + RefUnwindSafe, const N: usize>() -> Is<impl RefUnwindSafe> { is::<board::List<T, N>>() }
    const fn new<T: Copy, const N: usize>() -> board::List<T, N> { <board::List<T, N>>::new() }
    fn as_slice<T: Copy, const N: usize>(a: &board::List<T, N>) -> &[T] { <board::List<T, N>>::as_slice(a) }
    fn pop<T: Copy, const N: usize>(a: &mut board::List<T, N>) -> Option<T> { <board::List<T, N>>::pop(a) }
    fn try_push<T: Copy, const N: usize>(a: &mut board::List<T, N>, b: T) -> Result<(), T> { <board::List<T, N>>::try_push(a, b) }
    fn swap_remove<T: Copy, const N: usize>(a: &mut board::List<T, N>, b: usize) -> Option<T> { <board::List<T, N>>::swap_remove(a, b) }
    fn clear<T: Copy, const N: usize>(a: &mut board::List<T, N>) { <board::List<T, N>>::clear(a) }
    fn retain<T: Copy, const N: usize>(a: &mut board::List<T, N>, b: impl FnMut(&T) -> bool) { <board::List<T, N>>::retain(a, b) }
    fn traits<T: Copy, const N: usize>() -> Is<impl Deref<Target = [T]> + DerefMut + AsRef<[T]> + Default + Clone + IntoIterator<Item = T, IntoIter = board::ListIter<T, N>>> { is::<board::List<T, N>>() }
    fn traits<T: Copy + PartialEq, const N: usize>() -> Is<impl PartialEq> { is::<board::List<T, N>>() }
    fn traits<T: Copy + Eq, const N: usize>() -> Is<impl Eq> { is::<board::List<T, N>>() }
    fn traits<T: Copy + Debug, const N: usize>() -> Is<impl Debug> { is::<board::List<T, N>>() }
    fn traits<'a, T: Copy, const N: usize>() -> Is<impl IntoIterator<Item = &'a T, IntoIter = Iter<'a, T>>> where T: 'a { is::<&'a board::List<T, N>>() }

    fn traits<T: Copy + Send, const N: usize>() -> Is<impl Send> { is::<board::ListIter<T, N>>() }
    fn traits<T: Copy + Sync, const N: usize>() -> Is<impl Sync> { is::<board::ListIter<T, N>>() }
    fn traits<T: Copy + Unpin, const N: usize>() -> Is<impl Unpin> { is::<board::ListIter<T, N>>() }
    fn traits<T: Copy + UnwindSafe, const N: usize>() -> Is<impl UnwindSafe> { is::<board::ListIter<T, N>>() }
    fn traits<T: Copy + RefUnwindSafe, const N: usize>() -> Is<impl RefUnwindSafe> { is::<board::ListIter<T, N>>() }
    fn traits<T: Clone + Copy, const N: usize>() -> Is<impl Clone> { is::<board::ListIter<T, N>>() }
    fn traits<T: Copy, const N: usize>() -> Is<impl Iterator<Item = T> + DoubleEndedIterator + ExactSizeIterator + FusedIterator> { is::<board::ListIter<T, N>>() }
    fn traits<T: Copy + Debug, const N: usize>() -> Is<impl Debug> { is::<board::ListIter<T, N>>() }

    fn same(a: chess::Bitboard) -> board::Bitboard { a }
    fn same(a: dama::Bitboard) -> board::Bitboard { a }
    fn fields(a: u64) -> board::Bitboard { board::Bitboard(a) }
    const fn empty() -> board::Bitboard { <board::Bitboard>::EMPTY }
    const fn full() -> board::Bitboard { <board::Bitboard>::FULL }
    const fn dark() -> board::Bitboard { <board::Bitboard>::DARK }
    const fn light() -> board::Bitboard { <board::Bitboard>::LIGHT }
    const fn from_square(a: board::Square) -> board::Bitboard { board::Bitboard::from_square(a) }
    const fn from_file(a: board::File) -> board::Bitboard { board::Bitboard::from_file(a) }
    const fn from_rank(a: board::Rank) -> board::Bitboard { board::Bitboard::from_rank(a) }
    const fn len(a: board::Bitboard) -> usize { board::Bitboard::len(a) }
    const fn is_empty(a: board::Bitboard) -> bool { board::Bitboard::is_empty(a) }
    const fn any(a: board::Bitboard) -> bool { board::Bitboard::any(a) }
    const fn more_than_one(a: board::Bitboard) -> bool { board::Bitboard::more_than_one(a) }
    const fn contains(a: board::Bitboard, b: board::Square) -> bool { board::Bitboard::contains(a, b) }
    const fn first(a: board::Bitboard) -> Option<board::Square> { board::Bitboard::first(a) }
    const fn last(a: board::Bitboard) -> Option<board::Square> { board::Bitboard::last(a) }
    const fn without_first(a: board::Bitboard) -> board::Bitboard { board::Bitboard::without_first(a) }
    const fn shift(a: board::Bitboard, b: i8, c: i8) -> board::Bitboard { board::Bitboard::shift(a, b, c) }
    const fn flip_ranks(a: board::Bitboard) -> board::Bitboard { board::Bitboard::flip_ranks(a) }
    const fn iter(a: board::Bitboard) -> board::Squares { board::Bitboard::iter(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Default + PartialEq + Eq + PartialOrd + Ord + Hash + From<board::Square> + From<board::File> + From<board::Rank> + Not<Output = board::Bitboard> + FromIterator<board::Square> + Extend<board::Square> + IntoIterator<Item = board::Square, IntoIter = board::Squares> + Debug> { is::<board::Bitboard>() }
    fn traits<T: Into<board::Bitboard>>() -> Is<impl BitAnd<T, Output = board::Bitboard> + BitAndAssign<T> + BitOr<T, Output = board::Bitboard> + BitOrAssign<T> + BitXor<T, Output = board::Bitboard> + BitXorAssign<T> + Sub<T, Output = board::Bitboard> + SubAssign<T>> { is::<board::Bitboard>() }

    fn same(a: chess::Squares) -> board::Squares { a }
    fn same(a: dama::Squares) -> board::Squares { a }
    fn traits() -> Is<impl Auto + Clone + Debug + Iterator<Item = board::Square> + DoubleEndedIterator + ExactSizeIterator + FusedIterator> { is::<board::Squares>() }

    fn same<T>(a: chess::ByColor<T>) -> board::ByColor<T> { a }
    fn same<T>(a: dama::ByColor<T>) -> board::ByColor<T> { a }
    fn traits<T: Send>() -> Is<impl Send> { is::<board::ByColor<T>>() }
    fn traits<T: Sync>() -> Is<impl Sync> { is::<board::ByColor<T>>() }
    fn traits<T: Unpin>() -> Is<impl Unpin> { is::<board::ByColor<T>>() }
    fn traits<T: UnwindSafe>() -> Is<impl UnwindSafe> { is::<board::ByColor<T>>() }
    fn traits<T: RefUnwindSafe>() -> Is<impl RefUnwindSafe> { is::<board::ByColor<T>>() }
    fn fields<T>(a: T, b: T) -> board::ByColor<T> { board::ByColor { white: a, black: b } }
    fn from_fn<T>(a: impl FnMut(board::Color) -> T) -> board::ByColor<T> { <board::ByColor<T>>::from_fn(a) }
    fn traits<T: Clone>() -> Is<impl Clone> { is::<board::ByColor<T>>() }
    fn traits<T: Copy>() -> Is<impl Copy> { is::<board::ByColor<T>>() }
    fn traits<T: Debug>() -> Is<impl Debug> { is::<board::ByColor<T>>() }
    fn traits<T: Default>() -> Is<impl Default> { is::<board::ByColor<T>>() }
    fn traits<T: PartialEq>() -> Is<impl PartialEq> { is::<board::ByColor<T>>() }
    fn traits<T: Eq>() -> Is<impl Eq> { is::<board::ByColor<T>>() }
    fn traits<T: Hash>() -> Is<impl Hash> { is::<board::ByColor<T>>() }
    fn traits<T>() -> Is<impl Index<board::Color, Output = T> + IndexMut<board::Color>> { is::<board::ByColor<T>>() }

    fn same(a: chess::Color) -> board::Color { a }
    fn same(a: dama::Color) -> board::Color { a }
    numbered!(board::Color: White Black);
    const fn all() -> [board::Color; 2] { <board::Color>::ALL }
    const fn index(a: board::Color) -> usize { board::Color::index(a) }
    const fn opponent(a: board::Color) -> board::Color { board::Color::opponent(a) }
    const fn relative_rank(a: board::Color, b: board::Rank) -> board::Rank { board::Color::relative_rank(a, b) }
    const fn name(a: board::Color) -> &'static str { board::Color::name(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Not<Output = board::Color> + Display + FromStr<Err = board::ParseColorError>> { is::<board::Color>() }

    fn same(a: chess::ParseColorError) -> board::ParseColorError { a }
    fn same(a: dama::ParseColorError) -> board::ParseColorError { a }
    fn unit(board::ParseColorError { .. }: board::ParseColorError) {}
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Display + Error> { is::<board::ParseColorError>() }

    fn same(a: chess::Filter) -> board::Filter { a }
    fn same(a: dama::Filter) -> board::Filter { a }
    const fn all() -> board::Filter { <board::Filter>::ALL }
    const fn captures() -> board::Filter { <board::Filter>::CAPTURES }
    const fn tactical() -> board::Filter { <board::Filter>::TACTICAL }
    const fn quiets() -> board::Filter { <board::Filter>::QUIETS }
    fn starting_on(a: board::Filter, b: impl Into<board::Bitboard>) -> board::Filter { board::Filter::starting_on(a, b) }
    fn ending_on(a: board::Filter, b: impl Into<board::Bitboard>) -> board::Filter { board::Filter::ending_on(a, b) }
    const fn captures(a: board::Filter) -> bool { board::Filter::captures(a) }
    const fn quiets(a: board::Filter) -> bool { board::Filter::quiets(a) }
    const fn promotions(a: board::Filter) -> bool { board::Filter::promotions(a) }
    const fn origins(a: board::Filter) -> board::Bitboard { board::Filter::origins(a) }
    const fn targets(a: board::Filter) -> board::Bitboard { board::Filter::targets(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Hash + Default> { is::<board::Filter>() }

    fn traits<const N: usize>() -> Is<impl Auto + Clone + Copy + Deref<Target = str> + AsRef<str> + PartialEq + Eq + PartialEq<str> + for<'t> PartialEq<&'t str> + Display + Debug + Hash> { is::<board::MoveText<N>>() }
    fn as_str<const N: usize>(a: &board::MoveText<N>) -> &str { <board::MoveText<N>>::as_str(a) }

    use chess::perft;
    use dama::perft;

    fn perft<P: board::GamePosition>(a: &P, b: u8) -> u64 { board::perft::<P>(a, b) }

    use chess::GamePosition;
    use dama::GamePosition;
    fn traits<S: board::GamePosition>() -> Is<impl Copy + Eq + Hash + Debug + Display + Send + Sync + 'static> { is::<S>() }
    fn traits<S: board::GamePosition>() -> Is<impl Copy + Eq + Hash + Debug + Display + Send + Sync + 'static> { is::<<S as board::GamePosition>::Move>() }
    fn traits<S: board::GamePosition>() -> Is<impl DerefMut<Target = [S::Move]> + IntoIterator<Item = S::Move>> { is::<<S as board::GamePosition>::MoveList>() }
    fn turn<S: board::GamePosition>(a: &S) -> board::Color { <S as board::GamePosition>::turn(a) }
    fn key<S: board::GamePosition>(a: &S) -> u64 { <S as board::GamePosition>::key(a) }
    fn legal_moves<S: board::GamePosition>(a: &S) -> S::MoveList { <S as board::GamePosition>::legal_moves(a) }
    fn legal_moves_matching<S: board::GamePosition>(a: &S, b: board::Filter) -> S::MoveList { <S as board::GamePosition>::legal_moves_matching(a, b) }
    fn count_moves<S: board::GamePosition>(a: &S) -> usize { <S as board::GamePosition>::count_moves(a) }
    fn play_unchecked<S: board::GamePosition>(a: &mut S, b: S::Move) { <S as board::GamePosition>::play_unchecked(a, b) }
    fn winner_without_moves<S: board::GamePosition>(a: &S) -> Option<board::Color> { <S as board::GamePosition>::winner_without_moves(a) }
    fn legal_moves_on<S: board::GamePosition, C: board::cpu::Cpu>(a: &S, b: C, c: board::Filter) -> S::MoveList { <S as board::GamePosition>::legal_moves_on::<C>(a, b, c) }
    fn count_moves_on<S: board::GamePosition, C: board::cpu::Cpu>(a: &S, b: C) -> usize { <S as board::GamePosition>::count_moves_on::<C>(a, b) }
    fn pick_move_on<S: board::GamePosition, C: board::cpu::Cpu>(a: &S, b: C, c: impl FnOnce(usize) -> usize) -> Option<S::Move> { <S as board::GamePosition>::pick_move_on::<C>(a, b, c) }
    fn for_each_child_on<S: board::GamePosition, C: board::cpu::Cpu>(a: &S, b: C, c: impl FnMut(S::Move, &S)) { <S as board::GamePosition>::for_each_child_on::<C>(a, b, c) }
    fn play_unchecked_on<S: board::GamePosition, C: board::cpu::Cpu>(a: &mut S, b: C, c: S::Move) { <S as board::GamePosition>::play_unchecked_on::<C>(a, b, c) }

    fn same(a: chess::File) -> board::File { a }
    fn same(a: dama::File) -> board::File { a }
    numbered!(board::File: A B C D E F G H);
    const fn all() -> [board::File; 8] { <board::File>::ALL }
    const fn index(a: board::File) -> usize { board::File::index(a) }
    const fn from_index(a: usize) -> Option<board::File> { board::File::from_index(a) }
    const fn from_char(a: char) -> Option<board::File> { board::File::from_char(a) }
    const fn to_char(a: board::File) -> char { board::File::to_char(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Display> { is::<board::File>() }

    fn same(a: chess::ParseSquareError) -> board::ParseSquareError { a }
    fn same(a: dama::ParseSquareError) -> board::ParseSquareError { a }
    fn plain() -> [board::ParseSquareError; 1] { [board::ParseSquareError::Length] }
    fn file(a: char) -> board::ParseSquareError { board::ParseSquareError::File(a) }
    fn rank(a: char) -> board::ParseSquareError { board::ParseSquareError::Rank(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Display + Error> { is::<board::ParseSquareError>() }

    fn same(a: chess::Rank) -> board::Rank { a }
    fn same(a: dama::Rank) -> board::Rank { a }
    numbered!(board::Rank: First Second Third Fourth Fifth Sixth Seventh Eighth);
    const fn all() -> [board::Rank; 8] { <board::Rank>::ALL }
    const fn index(a: board::Rank) -> usize { board::Rank::index(a) }
    const fn from_index(a: usize) -> Option<board::Rank> { board::Rank::from_index(a) }
    const fn from_char(a: char) -> Option<board::Rank> { board::Rank::from_char(a) }
    const fn to_char(a: board::Rank) -> char { board::Rank::to_char(a) }
    const fn flip(a: board::Rank) -> board::Rank { board::Rank::flip(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Display> { is::<board::Rank>() }

    fn same(a: chess::Square) -> board::Square { a }
    fn same(a: dama::Square) -> board::Square { a }
    numbered!(board::Square: A1 B1 C1 D1 E1 F1 G1 H1 A2 B2 C2 D2 E2 F2 G2 H2 A3 B3 C3 D3 E3 F3 G3 H3 A4 B4 C4 D4 E4 F4 G4 H4 A5 B5 C5 D5 E5 F5 G5 H5 A6 B6 C6 D6 E6 F6 G6 H6 A7 B7 C7 D7 E7 F7 G7 H7 A8 B8 C8 D8 E8 F8 G8 H8);
    const fn all() -> [board::Square; 64] { <board::Square>::ALL }
    const fn index(a: board::Square) -> usize { board::Square::index(a) }
    const fn from_index(a: usize) -> Option<board::Square> { board::Square::from_index(a) }
    const fn new(a: board::File, b: board::Rank) -> board::Square { board::Square::new(a, b) }
    const fn wrapping(a: usize) -> board::Square { board::Square::wrapping(a) }
    const fn file(a: board::Square) -> board::File { board::Square::file(a) }
    const fn rank(a: board::Square) -> board::Rank { board::Square::rank(a) }
    const fn is_dark(a: board::Square) -> bool { board::Square::is_dark(a) }
    const fn offset(a: board::Square, b: i8, c: i8) -> Option<board::Square> { board::Square::offset(a, b, c) }
    const fn flip_rank(a: board::Square) -> board::Square { board::Square::flip_rank(a) }
    const fn distance(a: board::Square, b: board::Square) -> u8 { board::Square::distance(a, b) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Display + FromStr<Err = board::ParseSquareError>> { is::<board::Square>() }

    use board::with_cpu;
    use chess::with_cpu;
    use dama::with_cpu;
    fn with_cpu(a: &chess::Position) -> usize { board::with_cpu!(|cpu| board::GamePosition::count_moves_on(a, cpu)) }

    use chess::notation;

    fn parse<'a>(a: &'a str) -> Result<chess::notation::Epd<'a>, chess::notation::FenError> { <chess::notation::Epd<'a>>::parse(a) }
    fn parse_with<'a>(a: &'a str, b: chess::notation::FenOptions) -> Result<chess::notation::Epd<'a>, chess::notation::FenError> { <chess::notation::Epd<'a>>::parse_with(a, b) }
    fn position<'s, 'a>(a: &'s chess::notation::Epd<'a>) -> &'s chess::Position { <chess::notation::Epd<'a>>::position(a) }
    fn operations<'a>(a: &chess::notation::Epd<'a>) -> chess::notation::Operations<'a> { <chess::notation::Epd<'a>>::operations(a) }
    fn operation<'a>(a: &chess::notation::Epd<'a>, b: &str) -> Option<chess::notation::Operation<'a>> { <chess::notation::Epd<'a>>::operation(a, b) }
    fn traits<'a>() -> Is<impl Auto + Clone + Copy + Debug> { is::<chess::notation::Epd<'a>>() }
    fn traits() -> Is<impl From<chess::Position> + Display> { is::<chess::notation::Epd<'_>>() }

    fn opcode<'a>(a: &chess::notation::Operation<'a>) -> &'a str { <chess::notation::Operation<'a>>::opcode(a) }
    fn operands<'a>(a: &chess::notation::Operation<'a>) -> impl Iterator<Item = &'a str> + use<'a> { <chess::notation::Operation<'a>>::operands(a) }
    fn traits<'a>() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq> { is::<chess::notation::Operation<'a>>() }

    fn traits<'a>() -> Is<impl Auto + Clone + Debug + Iterator<Item = chess::notation::Operation<'a>>> { is::<chess::notation::Operations<'a>>() }
    fn traits() -> Is<impl FusedIterator> { is::<chess::notation::Operations<'_>>() }

    fn same(a: chess::FenError) -> chess::notation::FenError { a }
    fn missing(a: chess::notation::FenField) -> chess::notation::FenError { chess::notation::FenError::Missing { field: a } }
    fn unexpected(a: chess::notation::FenField, b: char) -> chess::notation::FenError { chess::notation::FenError::Unexpected { field: a, found: b } }
    fn rank_length(a: board::Rank, b: usize) -> chess::notation::FenError { chess::notation::FenError::RankLength { rank: a, squares: b } }
    fn rank_count(a: usize) -> chess::notation::FenError { chess::notation::FenError::RankCount { count: a } }
    fn repeated_castling(a: char) -> chess::notation::FenError { chess::notation::FenError::RepeatedCastling { letter: a } }
    fn impossible_castling(a: char) -> chess::notation::FenError { chess::notation::FenError::ImpossibleCastling { letter: a } }
    fn chess960castling(a: char) -> chess::notation::FenError { chess::notation::FenError::Chess960Castling { letter: a } }
    fn too_large(a: chess::notation::FenField) -> chess::notation::FenError { chess::notation::FenError::TooLarge { field: a } }
    fn setup(a: chess::SetupError) -> chess::notation::FenError { chess::notation::FenError::Setup(a) }
    fn field(a: &chess::notation::FenError) -> chess::notation::FenField { chess::notation::FenError::field(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Display + Error + From<chess::SetupError>> { is::<chess::notation::FenError>() }

    numbered!(chess::notation::FenField: Board Turn Castling EnPassant HalfmoveClock FullmoveNumber Rest ..);
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Hash + Display> { is::<chess::notation::FenField>() }

    fn same(a: chess::FenOptions) -> chess::notation::FenOptions { a }
    const fn new() -> chess::notation::FenOptions { chess::notation::FenOptions::new() }
    const fn chess960(a: chess::notation::FenOptions, b: bool) -> chess::notation::FenOptions { chess::notation::FenOptions::chess960(a, b) }
    const fn drop_impossible_rights(a: chess::notation::FenOptions, b: bool) -> chess::notation::FenOptions { chess::notation::FenOptions::drop_impossible_rights(a, b) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + Default + PartialEq + Eq + Hash> { is::<chess::notation::FenOptions>() }

    numbered!(chess::notation::CastlingStyle: XFen Shredder ..);
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Hash> { is::<chess::notation::CastlingStyle>() }

    fn castling(a: chess::notation::Fen, b: chess::notation::CastlingStyle) -> chess::notation::Fen { chess::notation::Fen::castling(a, b) }
    fn always_en_passant(a: chess::notation::Fen, b: bool) -> chess::notation::Fen { chess::notation::Fen::always_en_passant(a, b) }
    fn counters(a: chess::notation::Fen, b: bool) -> chess::notation::Fen { chess::notation::Fen::counters(a, b) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + Display> { is::<chess::notation::Fen>() }

    fn same(a: chess::Language) -> chess::notation::Language { a }
    numbered!(chess::notation::Language: English Czech Figurine ..);
    const fn letter(a: chess::notation::Language, b: chess::Role) -> char { chess::notation::Language::letter(a, b) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + Default + PartialEq + Eq + Hash> { is::<chess::notation::Language>() }

    fn same(a: chess::ParseMoveError) -> chess::notation::ParseMoveError { a }
    fn plain() -> [chess::notation::ParseMoveError; 2] { [chess::notation::ParseMoveError::Syntax, chess::notation::ParseMoveError::UciSyntax] }
    fn unknown_letter(a: char) -> chess::notation::ParseMoveError { chess::notation::ParseMoveError::UnknownLetter { letter: a } }
    fn ambiguous(a: chess::Role, b: board::Bitboard, c: board::Square) -> chess::notation::ParseMoveError { chess::notation::ParseMoveError::Ambiguous { role: a, from: b, to: c } }
    fn illegal(a: chess::IllegalMove) -> chess::notation::ParseMoveError { chess::notation::ParseMoveError::Illegal(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Display + Error + From<chess::IllegalMove>> { is::<chess::notation::ParseMoveError>() }

    use chess::MoveText;
    fn same(a: chess::notation::MoveText) -> board::MoveText<16> { a }
    fn traits() -> Is<impl Auto> { is::<chess::notation::MoveText>() }

    fn same(a: chess::Style) -> chess::notation::Style { a }
    const fn san() -> chess::notation::Style { <chess::notation::Style>::SAN }
    const fn long() -> chess::notation::Style { <chess::notation::Style>::LONG }
    const fn language(a: chess::notation::Style, b: chess::notation::Language) -> chess::notation::Style { chess::notation::Style::language(a, b) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + Default + PartialEq + Eq + Hash> { is::<chess::notation::Style>() }

    use chess::proof;

    fn same(a: chess::Diagram) -> board::diagram::Diagram<chess::Position> { a }
    fn traits() -> Is<impl Auto> { is::<chess::Diagram>() }

    fn plain() -> [chess::IllegalMove; 3] { [chess::IllegalMove::PromotionMissing, chess::IllegalMove::NotAPromotion, chess::IllegalMove::NullMove] }
    fn no_piece(a: board::Square) -> chess::IllegalMove { chess::IllegalMove::NoPiece { square: a } }
    fn opponents_piece(a: board::Square) -> chess::IllegalMove { chess::IllegalMove::OpponentsPiece { square: a } }
    fn no_such_piece(a: chess::Role, b: board::Bitboard, c: board::Square) -> chess::IllegalMove { chess::IllegalMove::NoSuchPiece { role: a, from: b, to: c } }
    fn wrong_pattern(a: chess::Role, b: board::Square, c: board::Square) -> chess::IllegalMove { chess::IllegalMove::WrongPattern { role: a, from: b, to: c } }
    fn own_piece(a: board::Square) -> chess::IllegalMove { chess::IllegalMove::OwnPiece { square: a } }
    fn blocked(a: board::Square) -> chess::IllegalMove { chess::IllegalMove::Blocked { by: a } }
    fn nothing_to_take(a: board::Square) -> chess::IllegalMove { chess::IllegalMove::NothingToTake { square: a } }
    fn wrong_promotion(a: chess::Role) -> chess::IllegalMove { chess::IllegalMove::WrongPromotion { role: a } }
    fn pinned(a: chess::Role, b: board::Square, c: board::Square) -> chess::IllegalMove { chess::IllegalMove::Pinned { role: a, square: b, by: c } }
    fn king_would_be_attacked(a: board::Square, b: board::Square) -> chess::IllegalMove { chess::IllegalMove::KingWouldBeAttacked { square: a, by: b } }
    fn still_in_check(a: board::Square) -> chess::IllegalMove { chess::IllegalMove::StillInCheck { by: a } }
    fn no_castling_right(a: chess::CastlingSide) -> chess::IllegalMove { chess::IllegalMove::NoCastlingRight { side: a } }
    fn castling_out_of_check(a: board::Square) -> chess::IllegalMove { chess::IllegalMove::CastlingOutOfCheck { by: a } }
    fn castling_through_check(a: board::Square, b: board::Square) -> chess::IllegalMove { chess::IllegalMove::CastlingThroughCheck { square: a, by: b } }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Display + Error> { is::<chess::IllegalMove>() }

    fn same(a: chess::MoveList) { let _: board::List<chess::Move, _> = a; }
    fn traits() -> Is<impl Auto> { is::<chess::MoveList>() }

    fn role(a: &chess::MoveSet) -> chess::Role { chess::MoveSet::role(a) }
    fn targets(a: &chess::MoveSet) -> board::Bitboard { chess::MoveSet::targets(a) }
    fn len(a: &chess::MoveSet) -> usize { chess::MoveSet::len(a) }
    fn is_empty(a: &chess::MoveSet) -> bool { chess::MoveSet::is_empty(a) }
    fn iter(a: &chess::MoveSet) -> chess::MoveSetIter { chess::MoveSet::iter(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + IntoIterator<Item = chess::Move, IntoIter = chess::MoveSetIter> + Debug> { is::<chess::MoveSet>() }

    fn traits() -> Is<impl Auto + Clone + Iterator<Item = chess::Move> + ExactSizeIterator + FusedIterator + Debug> { is::<chess::MoveSetIter>() }

    const fn null() -> chess::Move { <chess::Move>::NULL }
    const fn new(a: board::Square, b: board::Square) -> chess::Move { chess::Move::new(a, b) }
    const fn promoting_to(a: chess::Move, b: chess::Role) -> chess::Move { chess::Move::promoting_to(a, b) }
    const fn from(a: chess::Move) -> board::Square { chess::Move::from(a) }
    const fn to(a: chess::Move) -> board::Square { chess::Move::to(a) }
    const fn promotion(a: chess::Move) -> Option<chess::Role> { chess::Move::promotion(a) }
    const fn is_null(a: chess::Move) -> bool { chess::Move::is_null(a) }
    const fn to_bits(a: chess::Move) -> u16 { chess::Move::to_bits(a) }
    const fn from_bits(a: u16) -> Option<chess::Move> { chess::Move::from_bits(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + Hash + Debug + Display + FromStr<Err = chess::notation::ParseMoveError>> { is::<chess::Move>() }

    fn byte(a: usize) -> chess::UnpackError { chess::UnpackError::Byte { offset: a } }
    fn setup(a: chess::SetupError) -> chess::UnpackError { chess::UnpackError::Setup(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Display + Error + From<chess::SetupError>> { is::<chess::UnpackError>() }

    fn fields(a: board::Color, b: chess::Role) -> chess::Piece { chess::Piece { color: a, role: b } }
    const fn to_char(a: chess::Piece) -> char { chess::Piece::to_char(a) }
    const fn from_char(a: char) -> Option<chess::Piece> { chess::Piece::from_char(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Display> { is::<chess::Piece>() }

    numbered!(chess::Role: Pawn Knight Bishop Rook Queen King);
    const fn all() -> [chess::Role; 6] { <chess::Role>::ALL }
    const fn promotions() -> [chess::Role; 4] { <chess::Role>::PROMOTIONS }
    const fn index(a: chess::Role) -> usize { chess::Role::index(a) }
    const fn of(a: chess::Role, b: board::Color) -> chess::Piece { chess::Role::of(a, b) }
    const fn name(a: chess::Role) -> &'static str { chess::Role::name(a) }
    const fn to_char(a: chess::Role) -> char { chess::Role::to_char(a) }
    const fn from_char(a: char) -> Option<chess::Role> { chess::Role::from_char(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Display> { is::<chess::Role>() }

    numbered!(chess::CastlingSide: KingSide QueenSide);
    const fn all() -> [chess::CastlingSide; 2] { <chess::CastlingSide>::ALL }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Hash + Display> { is::<chess::CastlingSide>() }

    fn diagram(a: &chess::Position) -> chess::Diagram { chess::Position::diagram(a) }
    fn play(a: &mut chess::Position, b: chess::Move) -> Result<(), chess::IllegalMove> { chess::Position::play(a, b) }
    fn play_null(a: &mut chess::Position) -> Result<(), chess::IllegalMove> { chess::Position::play_null(a) }
    fn is_legal(a: &chess::Position, b: chess::Move) -> bool { chess::Position::is_legal(a, b) }
    fn validate(a: &chess::Position, b: chess::Move) -> Result<(), chess::IllegalMove> { chess::Position::validate(a, b) }
    fn legal_moves(a: &chess::Position) -> chess::MoveList { chess::Position::legal_moves(a) }
    fn legal_moves_matching(a: &chess::Position, b: board::Filter) -> chess::MoveList { chess::Position::legal_moves_matching(a, b) }
    fn count_moves(a: &chess::Position) -> usize { chess::Position::count_moves(a) }
    fn visit_moves<B>(a: &chess::Position, b: board::Filter, c: impl FnMut(chess::MoveSet) -> ControlFlow<B>) -> ControlFlow<B> { chess::Position::visit_moves::<B>(a, b, c) }
    fn pick_move(a: &chess::Position, b: impl FnOnce(usize) -> usize) -> Option<chess::Move> { chess::Position::pick_move(a, b) }
    fn is_checkmate(a: &chess::Position) -> bool { chess::Position::is_checkmate(a) }
    fn is_stalemate(a: &chess::Position) -> bool { chess::Position::is_stalemate(a) }
    fn from_fen(a: &str) -> Result<chess::Position, chess::notation::FenError> { chess::Position::from_fen(a) }
    fn from_fen_with(a: &str, b: chess::notation::FenOptions) -> Result<chess::Position, chess::notation::FenError> { chess::Position::from_fen_with(a, b) }
    fn fen(a: &chess::Position) -> chess::notation::Fen { chess::Position::fen(a) }
    fn parse_move(a: &chess::Position, b: &str) -> Result<chess::Move, chess::notation::ParseMoveError> { chess::Position::parse_move(a, b) }
    fn parse_move_in(a: &chess::Position, b: &str, c: chess::notation::Language) -> Result<chess::Move, chess::notation::ParseMoveError> { chess::Position::parse_move_in(a, b, c) }
    fn notate(a: &chess::Position, b: chess::Move) -> Result<chess::notation::MoveText, chess::IllegalMove> { chess::Position::notate(a, b) }
    fn notate_with(a: &chess::Position, b: chess::Move, c: chess::notation::Style) -> Result<chess::notation::MoveText, chess::IllegalMove> { chess::Position::notate_with(a, b, c) }
    fn parse_uci(a: &chess::Position, b: &str) -> Result<chess::Move, chess::notation::ParseMoveError> { chess::Position::parse_uci(a, b) }
    fn uci_chess960(a: &chess::Position, b: chess::Move) -> impl Display + use<> { chess::Position::uci_chess960(a, b) }
    fn pack(a: &chess::Position) -> [u8; 32] { chess::Position::pack(a) }
    fn unpack(a: &[u8; 32]) -> Result<chess::Position, chess::UnpackError> { chess::Position::unpack(a) }
    fn polyglot_key(a: &chess::Position) -> u64 { chess::Position::polyglot_key(a) }
    fn polyglot_move(a: &chess::Position, b: u16) -> Result<chess::Move, chess::IllegalMove> { chess::Position::polyglot_move(a, b) }
    fn attackers(a: &chess::Position, b: board::Square, c: board::Color) -> board::Bitboard { chess::Position::attackers(a, b, c) }
    fn attackers_among(a: &chess::Position, b: board::Square, c: board::Color, d: board::Bitboard) -> board::Bitboard { chess::Position::attackers_among(a, b, c, d) }
    fn checkers(a: &chess::Position) -> board::Bitboard { chess::Position::checkers(a) }
    fn is_check(a: &chess::Position) -> bool { chess::Position::is_check(a) }
    fn gives_check(a: &chess::Position, b: chess::Move) -> bool { chess::Position::gives_check(a, b) }
    fn pinned(a: &chess::Position, b: board::Color) -> board::Bitboard { chess::Position::pinned(a, b) }
    fn castling_rook(a: &chess::Position, b: board::Color, c: chess::CastlingSide) -> Option<board::Square> { chess::Position::castling_rook(a, b, c) }
    fn castling_side(a: &chess::Position, b: chess::Move) -> Option<chess::CastlingSide> { chess::Position::castling_side(a, b) }
    fn is_chess960(a: &chess::Position) -> bool { chess::Position::is_chess960(a) }
    fn chess960(a: u32) -> Option<chess::Position> { chess::Position::chess960(a) }
    fn has_insufficient_material(a: &chess::Position, b: board::Color) -> bool { chess::Position::has_insufficient_material(a, b) }
    fn play_unchecked(a: &mut chess::Position, b: chess::Move) { chess::Position::play_unchecked(a, b) }
    fn to_setup(a: &chess::Position) -> chess::Setup { chess::Position::to_setup(a) }
    fn start() -> chess::Position { chess::Position::start() }
    fn turn(a: &chess::Position) -> board::Color { chess::Position::turn(a) }
    fn key(a: &chess::Position) -> u64 { chess::Position::key(a) }
    fn same_position(a: &chess::Position, b: &chess::Position) -> bool { chess::Position::same_position(a, b) }
    fn piece_at(a: &chess::Position, b: board::Square) -> Option<chess::Piece> { chess::Position::piece_at(a, b) }
    fn role_at(a: &chess::Position, b: board::Square) -> Option<chess::Role> { chess::Position::role_at(a, b) }
    fn occupied(a: &chess::Position) -> board::Bitboard { chess::Position::occupied(a) }
    fn by_color(a: &chess::Position, b: board::Color) -> board::Bitboard { chess::Position::by_color(a, b) }
    fn by_role(a: &chess::Position, b: chess::Role) -> board::Bitboard { chess::Position::by_role(a, b) }
    fn pieces(a: &chess::Position, b: board::Color, c: chess::Role) -> board::Bitboard { chess::Position::pieces(a, b, c) }
    fn king(a: &chess::Position, b: board::Color) -> board::Square { chess::Position::king(a, b) }
    fn castling_rooks(a: &chess::Position) -> board::Bitboard { chess::Position::castling_rooks(a) }
    fn en_passant(a: &chess::Position) -> Option<board::Square> { chess::Position::en_passant(a) }
    fn passed_square(a: &chess::Position) -> Option<board::Square> { chess::Position::passed_square(a) }
    fn halfmove_clock(a: &chess::Position) -> u32 { chess::Position::halfmove_clock(a) }
    fn fullmove_number(a: &chess::Position) -> u32 { chess::Position::fullmove_number(a) }
    fn captured_role(a: &chess::Position, b: chess::Move) -> Option<chess::Role> { chess::Position::captured_role(a, b) }
    fn is_capture(a: &chess::Position, b: chess::Move) -> bool { chess::Position::is_capture(a, b) }
    fn is_en_passant(a: &chess::Position, b: chess::Move) -> bool { chess::Position::is_en_passant(a, b) }
    fn cannot_mate(a: &chess::Position, b: board::Color) -> bool { chess::Position::cannot_mate(a, b) }
    fn is_dead(a: &chess::Position) -> bool { chess::Position::is_dead(a) }
    fn traits() -> Is<impl Auto + board::diagram::Drawable + board::GamePosition<Move = chess::Move, MoveList = chess::MoveList> + FromStr<Err = chess::notation::FenError> + Display + Clone + Copy + Default + PartialEq + Eq + Hash + Debug> { is::<chess::Position>() }

    const fn new() -> chess::Setup { chess::Setup::new() }
    fn piece(a: chess::Setup, b: board::Square, c: impl Into<Option<chess::Piece>>) -> chess::Setup { chess::Setup::piece(a, b, c) }
    fn piece_at(a: &chess::Setup, b: board::Square) -> Option<chess::Piece> { chess::Setup::piece_at(a, b) }
    fn turn(a: chess::Setup, b: board::Color) -> chess::Setup { chess::Setup::turn(a, b) }
    fn castling_rooks(a: chess::Setup, b: impl Into<board::Bitboard>) -> chess::Setup { chess::Setup::castling_rooks(a, b) }
    fn passed_square(a: chess::Setup, b: impl Into<Option<board::Square>>) -> chess::Setup { chess::Setup::passed_square(a, b) }
    fn halfmove_clock(a: chess::Setup, b: u32) -> chess::Setup { chess::Setup::halfmove_clock(a, b) }
    fn fullmove_number(a: chess::Setup, b: u32) -> chess::Setup { chess::Setup::fullmove_number(a, b) }
    fn drop_impossible_rights(a: chess::Setup) -> chess::Setup { chess::Setup::drop_impossible_rights(a) }
    fn build(a: &chess::Setup) -> Result<chess::Position, chess::SetupError> { chess::Setup::build(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + PartialEq + Eq + Default + Debug> { is::<chess::Setup>() }

    fn plain() -> [chess::SetupError; 1] { [chess::SetupError::HalfmoveClockTooLarge] }
    fn king_count(a: board::Color, b: usize) -> chess::SetupError { chess::SetupError::KingCount { color: a, count: b } }
    fn too_many_pieces(a: usize) -> chess::SetupError { chess::SetupError::TooManyPieces { count: a } }
    fn pawn_on_end_rank(a: board::Square) -> chess::SetupError { chess::SetupError::PawnOnEndRank { square: a } }
    fn impossible_castling(a: board::Square) -> chess::SetupError { chess::SetupError::ImpossibleCastling { rook: a } }
    fn impossible_en_passant(a: board::Square) -> chess::SetupError { chess::SetupError::ImpossibleEnPassant { square: a } }
    fn waiting_side_in_check(a: board::Color, b: board::Square) -> chess::SetupError { chess::SetupError::WaitingSideInCheck { color: a, by: b } }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Display + Error> { is::<chess::SetupError>() }

    use dama::notation;
    const fn numbered_square(a: u8) -> Option<board::Square> { dama::notation::numbered_square(a) }
    const fn square_number(a: board::Square) -> Option<u8> { dama::notation::square_number(a) }

    fn same(a: dama::FenError) -> dama::notation::FenError { a }
    fn plain() -> [dama::notation::FenError; 1] { [dama::notation::FenError::TooLong] }
    fn missing(a: dama::notation::FenField) -> dama::notation::FenError { dama::notation::FenError::Missing { field: a } }
    fn unexpected(a: dama::notation::FenField, b: usize, c: char) -> dama::notation::FenError { dama::notation::FenError::Unexpected { field: a, column: b, found: c } }
    fn bad_number(a: dama::notation::FenField, b: usize) -> dama::notation::FenError { dama::notation::FenError::BadNumber { field: a, column: b } }
    fn bad_range(a: dama::notation::FenField, b: usize) -> dama::notation::FenError { dama::notation::FenError::BadRange { field: a, column: b } }
    fn repeated_square(a: dama::notation::FenError) -> Option<dama::notation::FenField> { if let dama::notation::FenError::RepeatedSquare { field: b, .. } = a { Some(b) } else { None } }
    fn repeated_square(a: dama::notation::FenError) -> Option<board::Square> { if let dama::notation::FenError::RepeatedSquare { square: b, .. } = a { Some(b) } else { None } }
    fn repeated_square(a: dama::notation::FenError) -> Option<dama::Rules> { if let dama::notation::FenError::RepeatedSquare { rules: b, .. } = a { Some(b) } else { None } }
    fn repeated_field(a: dama::notation::FenField) -> dama::notation::FenError { dama::notation::FenError::RepeatedField { field: a } }
    fn setup(a: dama::SetupError) -> dama::notation::FenError { dama::notation::FenError::Setup(a) }
    fn field(a: &dama::notation::FenError) -> dama::notation::FenField { dama::notation::FenError::field(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Display + Error + From<dama::SetupError>> { is::<dama::notation::FenError>() }

    fn plain() -> [dama::notation::FenField; 5] { [dama::notation::FenField::Turn, dama::notation::FenField::Label, dama::notation::FenField::Board, dama::notation::FenField::Huffable, dama::notation::FenField::Rest] }
    fn pieces(a: board::Color) -> dama::notation::FenField { dama::notation::FenField::Pieces(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Hash + Display> { is::<dama::notation::FenField>() }

    fn same(a: dama::ParseMoveError) -> dama::notation::ParseMoveError { a }
    fn plain() -> [dama::notation::ParseMoveError; 2] { [dama::notation::ParseMoveError::LosslessSyntax, dama::notation::ParseMoveError::TooLong] }
    fn syntax(a: usize, b: Option<char>) -> dama::notation::ParseMoveError { dama::notation::ParseMoveError::Syntax { column: a, found: b } }
    fn lone_square(a: board::Square) -> dama::notation::ParseMoveError { dama::notation::ParseMoveError::LoneSquare { square: a } }
    fn bad_number(a: usize) -> dama::notation::ParseMoveError { dama::notation::ParseMoveError::BadNumber { column: a } }
    fn ambiguous(a: dama::notation::Candidates) -> dama::notation::ParseMoveError { dama::notation::ParseMoveError::Ambiguous { candidates: a } }
    fn illegal(a: dama::IllegalMove) -> dama::notation::ParseMoveError { dama::notation::ParseMoveError::Illegal(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Display + Error + From<dama::IllegalMove>> { is::<dama::notation::ParseMoveError>() }

    fn moves(a: &dama::notation::Candidates) -> dama::MoveList { dama::notation::Candidates::moves(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq> { is::<dama::notation::Candidates>() }

    use dama::MoveText;
    fn same(a: dama::notation::MoveText) -> board::MoveText<40> { a }
    fn traits() -> Is<impl Auto> { is::<dama::notation::MoveText>() }

    fn same(a: dama::Diagram) -> board::diagram::Diagram<dama::Position> { a }
    fn traits() -> Is<impl Auto> { is::<dama::Diagram>() }

    fn plain() -> [dama::IllegalMove; 8] { [dama::IllegalMove::NoPiecesLeft, dama::IllegalMove::NotMoved, dama::IllegalMove::CapturesBackwards, dama::IllegalMove::TwoAtOnce, dama::IllegalMove::NoHuffing, dama::IllegalMove::WrongVictims, dama::IllegalMove::PromotionMissing, dama::IllegalMove::NotAPromotion] }
    fn light_square(a: board::Square) -> dama::IllegalMove { dama::IllegalMove::LightSquare { square: a } }
    fn no_piece(a: dama::IllegalMove) -> Option<board::Square> { if let dama::IllegalMove::NoPiece { square: b, .. } = a { Some(b) } else { None } }
    fn no_piece(a: dama::IllegalMove) -> Option<dama::Rules> { if let dama::IllegalMove::NoPiece { rules: b, .. } = a { Some(b) } else { None } }
    fn opponents_piece(a: dama::IllegalMove) -> Option<board::Square> { if let dama::IllegalMove::OpponentsPiece { square: b, .. } = a { Some(b) } else { None } }
    fn opponents_piece(a: dama::IllegalMove) -> Option<dama::Rules> { if let dama::IllegalMove::OpponentsPiece { rules: b, .. } = a { Some(b) } else { None } }
    fn stuck(a: dama::IllegalMove) -> Option<board::Square> { if let dama::IllegalMove::Stuck { square: b, .. } = a { Some(b) } else { None } }
    fn stuck(a: dama::IllegalMove) -> Option<dama::Rules> { if let dama::IllegalMove::Stuck { rules: b, .. } = a { Some(b) } else { None } }
    fn wrong_pattern(a: dama::IllegalMove) -> Option<dama::Role> { if let dama::IllegalMove::WrongPattern { role: b, .. } = a { Some(b) } else { None } }
    fn wrong_pattern(a: dama::IllegalMove) -> Option<board::Square> { if let dama::IllegalMove::WrongPattern { from: b, .. } = a { Some(b) } else { None } }
    fn wrong_pattern(a: dama::IllegalMove) -> Option<board::Square> { if let dama::IllegalMove::WrongPattern { to: b, .. } = a { Some(b) } else { None } }
    fn wrong_pattern(a: dama::IllegalMove) -> Option<dama::Rules> { if let dama::IllegalMove::WrongPattern { rules: b, .. } = a { Some(b) } else { None } }
    fn own_piece(a: dama::IllegalMove) -> Option<board::Square> { if let dama::IllegalMove::OwnPiece { square: b, .. } = a { Some(b) } else { None } }
    fn own_piece(a: dama::IllegalMove) -> Option<dama::Rules> { if let dama::IllegalMove::OwnPiece { rules: b, .. } = a { Some(b) } else { None } }
    fn occupied(a: dama::IllegalMove) -> Option<board::Square> { if let dama::IllegalMove::Occupied { square: b, .. } = a { Some(b) } else { None } }
    fn occupied(a: dama::IllegalMove) -> Option<dama::Rules> { if let dama::IllegalMove::Occupied { rules: b, .. } = a { Some(b) } else { None } }
    fn blocked(a: dama::IllegalMove) -> Option<board::Square> { if let dama::IllegalMove::Blocked { by: b, .. } = a { Some(b) } else { None } }
    fn blocked(a: dama::IllegalMove) -> Option<dama::Rules> { if let dama::IllegalMove::Blocked { rules: b, .. } = a { Some(b) } else { None } }
    fn already_jumped(a: dama::IllegalMove) -> Option<board::Square> { if let dama::IllegalMove::AlreadyJumped { square: b, .. } = a { Some(b) } else { None } }
    fn already_jumped(a: dama::IllegalMove) -> Option<dama::Rules> { if let dama::IllegalMove::AlreadyJumped { rules: b, .. } = a { Some(b) } else { None } }
    fn nothing_to_take(a: dama::IllegalMove) -> Option<board::Square> { if let dama::IllegalMove::NothingToTake { from: b, .. } = a { Some(b) } else { None } }
    fn nothing_to_take(a: dama::IllegalMove) -> Option<board::Square> { if let dama::IllegalMove::NothingToTake { to: b, .. } = a { Some(b) } else { None } }
    fn nothing_to_take(a: dama::IllegalMove) -> Option<dama::Rules> { if let dama::IllegalMove::NothingToTake { rules: b, .. } = a { Some(b) } else { None } }
    fn no_such_capture(a: dama::IllegalMove) -> Option<board::Square> { if let dama::IllegalMove::NoSuchCapture { from: b, .. } = a { Some(b) } else { None } }
    fn no_such_capture(a: dama::IllegalMove) -> Option<board::Square> { if let dama::IllegalMove::NoSuchCapture { to: b, .. } = a { Some(b) } else { None } }
    fn no_such_capture(a: dama::IllegalMove) -> Option<dama::Rules> { if let dama::IllegalMove::NoSuchCapture { rules: b, .. } = a { Some(b) } else { None } }
    fn move_has_ended(a: dama::IllegalMove) -> Option<board::Square> { if let dama::IllegalMove::MoveHasEnded { square: b, .. } = a { Some(b) } else { None } }
    fn move_has_ended(a: dama::IllegalMove) -> Option<dama::Rules> { if let dama::IllegalMove::MoveHasEnded { rules: b, .. } = a { Some(b) } else { None } }
    fn must_capture(a: dama::IllegalMove) -> Option<board::Bitboard> { if let dama::IllegalMove::MustCapture { men: b, .. } = a { Some(b) } else { None } }
    fn must_capture(a: dama::IllegalMove) -> Option<board::Bitboard> { if let dama::IllegalMove::MustCapture { kings: b, .. } = a { Some(b) } else { None } }
    fn must_capture(a: dama::IllegalMove) -> Option<dama::Rules> { if let dama::IllegalMove::MustCapture { rules: b, .. } = a { Some(b) } else { None } }
    fn king_must_capture(a: dama::IllegalMove) -> Option<board::Bitboard> { if let dama::IllegalMove::KingMustCapture { kings: b, .. } = a { Some(b) } else { None } }
    fn king_must_capture(a: dama::IllegalMove) -> Option<dama::Rules> { if let dama::IllegalMove::KingMustCapture { rules: b, .. } = a { Some(b) } else { None } }
    fn must_capture_most(a: usize) -> dama::IllegalMove { dama::IllegalMove::MustCaptureMost { count: a } }
    fn must_go_on(a: dama::IllegalMove) -> Option<board::Bitboard> { if let dama::IllegalMove::MustGoOn { from: b, .. } = a { Some(b) } else { None } }
    fn must_go_on(a: dama::IllegalMove) -> Option<dama::Rules> { if let dama::IllegalMove::MustGoOn { rules: b, .. } = a { Some(b) } else { None } }
    fn not_huffable(a: dama::IllegalMove) -> Option<board::Square> { if let dama::IllegalMove::NotHuffable { square: b, .. } = a { Some(b) } else { None } }
    fn not_huffable(a: dama::IllegalMove) -> Option<dama::Rules> { if let dama::IllegalMove::NotHuffable { rules: b, .. } = a { Some(b) } else { None } }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Hash + Display + Error> { is::<dama::IllegalMove>() }

    fn targets(a: &dama::MoveBuilder) -> board::Bitboard { dama::MoveBuilder::targets(a) }
    fn land_on(a: &mut dama::MoveBuilder, b: board::Square) -> Result<(), dama::IllegalMove> { dama::MoveBuilder::land_on(a, b) }
    fn route(a: &dama::MoveBuilder) -> dama::Route { dama::MoveBuilder::route(a) }
    fn victims(a: &dama::MoveBuilder) -> board::Bitboard { dama::MoveBuilder::victims(a) }
    fn finish(a: &dama::MoveBuilder) -> Result<dama::Move, dama::IllegalMove> { dama::MoveBuilder::finish(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug> { is::<dama::MoveBuilder>() }

    fn same(a: dama::MoveList) { let _: board::List<dama::Move, _> = a; }
    fn traits() -> Is<impl Auto> { is::<dama::MoveList>() }

    fn len(a: &dama::MoveSet) -> usize { dama::MoveSet::len(a) }
    fn is_empty(a: &dama::MoveSet) -> bool { dama::MoveSet::is_empty(a) }
    fn iter(a: &dama::MoveSet) -> dama::MoveSetIter { dama::MoveSet::iter(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + IntoIterator<Item = dama::Move, IntoIter = dama::MoveSetIter> + Debug> { is::<dama::MoveSet>() }
    fn traits() -> Is<impl IntoIterator<Item = dama::Move, IntoIter = dama::MoveSetIter>> { is::<&dama::MoveSet>() }

    fn traits() -> Is<impl Auto + Clone + Debug + Iterator<Item = dama::Move> + ExactSizeIterator + FusedIterator> { is::<dama::MoveSetIter>() }

    fn traits() -> Is<impl Auto + Clone + Copy + PartialEq + Eq + Hash + Deref<Target = [board::Square]> + AsRef<[board::Square]> + Debug> { is::<dama::Route>() }
    fn traits<'a>() -> Is<impl IntoIterator<Item = &'a board::Square, IntoIter = Iter<'a, board::Square>>> { is::<&'a dama::Route>() }

    const fn from(a: dama::Move) -> board::Square { dama::Move::from(a) }
    const fn to(a: dama::Move) -> board::Square { dama::Move::to(a) }
    const fn victims(a: dama::Move) -> board::Bitboard { dama::Move::victims(a) }
    const fn is_capture(a: dama::Move) -> bool { dama::Move::is_capture(a) }
    const fn is_huff(a: dama::Move) -> bool { dama::Move::is_huff(a) }
    const fn is_crowning(a: dama::Move) -> bool { dama::Move::is_crowning(a) }
    fn to_bits(a: dama::Move) -> u32 { dama::Move::to_bits(a) }
    fn from_bits(a: u32) -> Option<dama::Move> { dama::Move::from_bits(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + Hash + Debug + Display + FromStr<Err = dama::notation::ParseMoveError>> { is::<dama::Move>() }

    fn byte(a: usize) -> dama::UnpackError { dama::UnpackError::Byte { offset: a } }
    fn setup(a: dama::SetupError) -> dama::UnpackError { dama::UnpackError::Setup(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Display + Error + From<dama::SetupError>> { is::<dama::UnpackError>() }

    fn fields(a: board::Color, b: dama::Role) -> dama::Piece { dama::Piece { color: a, role: b } }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Display> { is::<dama::Piece>() }

    numbered!(dama::Role: Man King);
    const fn all() -> [dama::Role; 2] { <dama::Role>::ALL }
    const fn index(a: dama::Role) -> usize { dama::Role::index(a) }
    const fn of(a: dama::Role, b: board::Color) -> dama::Piece { dama::Role::of(a, b) }
    const fn name(a: dama::Role) -> &'static str { dama::Role::name(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Display> { is::<dama::Role>() }

    fn diagram(a: &dama::Position) -> dama::Diagram { dama::Position::diagram(a) }
    fn begin_move(a: &dama::Position, b: board::Square) -> Result<dama::MoveBuilder, dama::IllegalMove> { dama::Position::begin_move(a, b) }
    fn huff(a: &dama::Position, b: board::Square) -> Result<dama::Move, dama::IllegalMove> { dama::Position::huff(a, b) }
    fn route(a: &dama::Position, b: dama::Move) -> Result<dama::Route, dama::IllegalMove> { dama::Position::route(a, b) }
    fn legal_moves(a: &dama::Position) -> dama::MoveList { dama::Position::legal_moves(a) }
    fn legal_moves_matching(a: &dama::Position, b: board::Filter) -> dama::MoveList { dama::Position::legal_moves_matching(a, b) }
    fn count_moves(a: &dama::Position) -> usize { dama::Position::count_moves(a) }
    fn visit_moves<B>(a: &dama::Position, b: board::Filter, c: impl FnMut(dama::MoveSet) -> ControlFlow<B>) -> ControlFlow<B> { dama::Position::visit_moves::<B>(a, b, c) }
    fn pick_move(a: &dama::Position, b: impl FnOnce(usize) -> usize) -> Option<dama::Move> { dama::Position::pick_move(a, b) }
    fn is_blocked(a: &dama::Position) -> bool { dama::Position::is_blocked(a) }
    fn is_legal(a: &dama::Position, b: dama::Move) -> bool { dama::Position::is_legal(a, b) }
    fn validate(a: &dama::Position, b: dama::Move) -> Result<(), dama::IllegalMove> { dama::Position::validate(a, b) }
    fn play(a: &mut dama::Position, b: dama::Move) -> Result<(), dama::IllegalMove> { dama::Position::play(a, b) }
    fn play_null(a: &mut dama::Position) -> Result<(), dama::IllegalMove> { dama::Position::play_null(a) }
    fn play_unchecked(a: &mut dama::Position, b: dama::Move) { dama::Position::play_unchecked(a, b) }
    fn from_fen(a: &str, b: dama::Rules) -> Result<dama::Position, dama::notation::FenError> { dama::Position::from_fen(a, b) }
    fn parse_move(a: &dama::Position, b: &str) -> Result<dama::Move, dama::notation::ParseMoveError> { dama::Position::parse_move(a, b) }
    fn notate(a: &dama::Position, b: dama::Move) -> Result<dama::notation::MoveText, dama::IllegalMove> { dama::Position::notate(a, b) }
    fn pack(a: &dama::Position) -> [u8; 16] { dama::Position::pack(a) }
    fn unpack(a: &[u8; 16], b: dama::Rules) -> Result<dama::Position, dama::UnpackError> { dama::Position::unpack(a, b) }
    fn to_setup(a: &dama::Position) -> dama::Setup { dama::Position::to_setup(a) }
    fn start(a: dama::Rules) -> dama::Position { dama::Position::start(a) }
    fn rules(a: &dama::Position) -> dama::Rules { dama::Position::rules(a) }
    fn turn(a: &dama::Position) -> board::Color { dama::Position::turn(a) }
    fn key(a: &dama::Position) -> u64 { dama::Position::key(a) }
    fn piece_at(a: &dama::Position, b: board::Square) -> Option<dama::Piece> { dama::Position::piece_at(a, b) }
    fn role_at(a: &dama::Position, b: board::Square) -> Option<dama::Role> { dama::Position::role_at(a, b) }
    fn occupied(a: &dama::Position) -> board::Bitboard { dama::Position::occupied(a) }
    fn by_color(a: &dama::Position, b: board::Color) -> board::Bitboard { dama::Position::by_color(a, b) }
    fn by_role(a: &dama::Position, b: dama::Role) -> board::Bitboard { dama::Position::by_role(a, b) }
    fn pieces(a: &dama::Position, b: board::Color, c: dama::Role) -> board::Bitboard { dama::Position::pieces(a, b, c) }
    fn huffable(a: &dama::Position) -> board::Bitboard { dama::Position::huffable(a) }
    fn same_position(a: &dama::Position, b: &dama::Position) -> bool { dama::Position::same_position(a, b) }
    fn traits() -> Is<impl Auto + board::diagram::Drawable + board::GamePosition<Move = dama::Move, MoveList = dama::MoveList> + FromStr<Err = dama::notation::FenError> + Display + Clone + Copy + PartialEq + Eq + Default + Hash + Debug> { is::<dama::Position>() }

    fn new(a: dama::Rules) -> dama::Setup { dama::Setup::new(a) }
    fn piece(a: dama::Setup, b: board::Square, c: impl Into<Option<dama::Piece>>) -> dama::Setup { dama::Setup::piece(a, b, c) }
    fn piece_at(a: &dama::Setup, b: board::Square) -> Option<dama::Piece> { dama::Setup::piece_at(a, b) }
    fn turn(a: dama::Setup, b: board::Color) -> dama::Setup { dama::Setup::turn(a, b) }
    fn huffable(a: dama::Setup, b: impl Into<board::Bitboard>) -> dama::Setup { dama::Setup::huffable(a, b) }
    fn rules(a: dama::Setup, b: dama::Rules) -> dama::Setup { dama::Setup::rules(a, b) }
    fn build(a: &dama::Setup) -> Result<dama::Position, dama::SetupError> { dama::Setup::build(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Hash + Default> { is::<dama::Setup>() }

    fn plain() -> [dama::SetupError; 2] { [dama::SetupError::EmptyBoard, dama::SetupError::NoHuffing] }
    fn light_square(a: board::Square) -> dama::SetupError { dama::SetupError::LightSquare { square: a } }
    fn too_many_pieces(a: board::Color, b: usize) -> dama::SetupError { dama::SetupError::TooManyPieces { color: a, count: b } }
    fn man_on_far_row(a: dama::SetupError) -> Option<board::Square> { if let dama::SetupError::ManOnFarRow { square: b, .. } = a { Some(b) } else { None } }
    fn man_on_far_row(a: dama::SetupError) -> Option<dama::Rules> { if let dama::SetupError::ManOnFarRow { rules: b, .. } = a { Some(b) } else { None } }
    fn not_huffable(a: dama::SetupError) -> Option<board::Square> { if let dama::SetupError::NotHuffable { square: b, .. } = a { Some(b) } else { None } }
    fn not_huffable(a: dama::SetupError) -> Option<dama::Rules> { if let dama::SetupError::NotHuffable { rules: b, .. } = a { Some(b) } else { None } }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Display + Error> { is::<dama::SetupError>() }

    fn plain() -> [dama::ParseRulesError; 1] { [dama::ParseRulesError::UnknownPreset] }
    fn unknown_option(a: usize) -> dama::ParseRulesError { dama::ParseRulesError::UnknownOption { place: a } }
    fn contradiction(a: dama::RuleOption) -> dama::ParseRulesError { dama::ParseRulesError::Contradiction(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Display + Error> { is::<dama::ParseRulesError>() }

    numbered!(dama::Preset: Dama Czech English Russian Brazilian Pool ..);
    const fn all() -> &'static [dama::Preset] { <dama::Preset>::ALL }
    const fn name(a: dama::Preset) -> &'static str { dama::Preset::name(a) }
    const fn rules(a: dama::Preset) -> dama::Rules { dama::Preset::rules(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Hash + Display> { is::<dama::Preset>() }
    fn traits() -> Is<impl From<dama::Preset>> { is::<dama::Rules>() }

    numbered!(dama::RuleOption: TwelveMen EightMen WhiteFirst BlackFirst NoBackwardCaptures BackwardCaptures FlyingKings ShortKings AnyCapture KingPriority MostPieces CrownAndStop CrownAndGoOn CrownAtEnd NoHuffing Huffing BlockedLoses BlockedDraws Letters LettersWithColon Numbers ..);
    const fn all() -> &'static [dama::RuleOption] { <dama::RuleOption>::ALL }
    const fn name(a: dama::RuleOption) -> &'static str { dama::RuleOption::name(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Hash + Display> { is::<dama::RuleOption>() }

    const fn dama() -> dama::Rules { <dama::Rules>::DAMA }
    const fn czech() -> dama::Rules { <dama::Rules>::CZECH }
    const fn english() -> dama::Rules { <dama::Rules>::ENGLISH }
    const fn russian() -> dama::Rules { <dama::Rules>::RUSSIAN }
    const fn brazilian() -> dama::Rules { <dama::Rules>::BRAZILIAN }
    const fn pool() -> dama::Rules { <dama::Rules>::POOL }
    const fn with(a: dama::Rules, b: dama::RuleOption) -> dama::Rules { dama::Rules::with(a, b) }
    const fn has(a: dama::Rules, b: dama::RuleOption) -> bool { dama::Rules::has(a, b) }
    const fn preset(a: dama::Rules) -> dama::Preset { dama::Rules::preset(a) }
    fn game_type(a: dama::Rules) -> Option<u32> { dama::Rules::game_type(a) }
    fn from_game_type(a: u32) -> Option<dama::Rules> { dama::Rules::from_game_type(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + PartialEq + Eq + Hash + Default + Display + Debug + FromStr<Err = dama::ParseRulesError>> { is::<dama::Rules>() }
}
