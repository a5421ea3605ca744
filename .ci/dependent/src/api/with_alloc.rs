//! What 0.1.0 offers only with `alloc`.

use super::*;

listed! {
    use board::record;

    use board::record::limits;
    use chess::pgn::limits;
    use dama::pdn::limits;
    const MAX_TOKEN_BYTES: usize = board::record::limits::MAX_TOKEN_BYTES;
    const MAX_TAG_BYTES: usize = board::record::limits::MAX_TAG_BYTES;
    const MAX_TAGS: usize = board::record::limits::MAX_TAGS;
    const MAX_COMMENT_BYTES: usize = board::record::limits::MAX_COMMENT_BYTES;
    const MAX_NESTING: usize = board::record::limits::MAX_NESTING;
    const MAX_MOVES: usize = board::record::limits::MAX_MOVES;
    const MAX_GAME_BYTES: usize = board::record::limits::MAX_GAME_BYTES;

    use chess::pgn::limits::MAX_TOKEN_BYTES;
    use dama::pdn::limits::MAX_TOKEN_BYTES;

    use chess::pgn::limits::MAX_TAG_BYTES;
    use dama::pdn::limits::MAX_TAG_BYTES;

    use chess::pgn::limits::MAX_TAGS;
    use dama::pdn::limits::MAX_TAGS;

    use chess::pgn::limits::MAX_COMMENT_BYTES;
    use dama::pdn::limits::MAX_COMMENT_BYTES;

    use chess::pgn::limits::MAX_NESTING;
    use dama::pdn::limits::MAX_NESTING;

    use chess::pgn::limits::MAX_MOVES;
    use dama::pdn::limits::MAX_MOVES;

    use chess::pgn::limits::MAX_GAME_BYTES;
    use dama::pdn::limits::MAX_GAME_BYTES;

    fn same(a: chess::pgn::limits::Limit) -> board::record::limits::Limit { a }
    fn same(a: dama::pdn::limits::Limit) -> board::record::limits::Limit { a }
    numbered!(board::record::limits::Limit: Token Tag Tags Comment Nesting Moves Game ..);
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Hash + Display> { is::<board::record::limits::Limit>() }

    fn traits<P: board::record::Recordable + Send>() -> Is<impl Send> { is::<board::record::EditError<P>>() }
    fn traits<P: board::record::Recordable + Sync>() -> Is<impl Sync> { is::<board::record::EditError<P>>() }
    fn plain<P: board::record::Recordable>() -> [board::record::EditError<P>; 5] { [board::record::EditError::NoSuchNode, board::record::EditError::NotAMove, board::record::EditError::BadTagName, board::record::EditError::StartTag, board::record::EditError::BadResult] }
    fn illegal<P: board::record::Recordable>(a: P::IllegalMove) -> board::record::EditError<P> { board::record::EditError::Illegal(a) }
    fn too_large<P: board::record::Recordable>(a: board::record::limits::Limit) -> board::record::EditError<P> { board::record::EditError::TooLarge(a) }
    fn traits<P: Clone + board::record::Recordable>() -> Is<impl Clone> where P::IllegalMove: Clone { is::<board::record::EditError<P>>() }
    fn traits<P: Debug + board::record::Recordable>() -> Is<impl Debug> where P::IllegalMove: Debug { is::<board::record::EditError<P>>() }
    fn traits<P: PartialEq + board::record::Recordable>() -> Is<impl PartialEq> where P::IllegalMove: PartialEq { is::<board::record::EditError<P>>() }
    fn traits<P: Eq + board::record::Recordable>() -> Is<impl Eq> where P::IllegalMove: Eq { is::<board::record::EditError<P>>() }
    fn traits<P: board::record::Recordable>() -> Is<impl Display + Error> { is::<board::record::EditError<P>>() }

    fn same(a: chess::pgn::Nag) -> board::record::Nag { a }
    fn same(a: dama::pdn::Nag) -> board::record::Nag { a }
    fn fields(a: u8) -> board::record::Nag { board::record::Nag(a) }
    const fn good() -> board::record::Nag { <board::record::Nag>::GOOD }
    const fn mistake() -> board::record::Nag { <board::record::Nag>::MISTAKE }
    const fn brilliant() -> board::record::Nag { <board::record::Nag>::BRILLIANT }
    const fn blunder() -> board::record::Nag { <board::record::Nag>::BLUNDER }
    const fn interesting() -> board::record::Nag { <board::record::Nag>::INTERESTING }
    const fn dubious() -> board::record::Nag { <board::record::Nag>::DUBIOUS }
    fn mark(a: board::record::Nag) -> Option<&'static str> { board::record::Nag::mark(a) }
    fn from_mark(a: &str) -> Option<board::record::Nag> { board::record::Nag::from_mark(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Display> { is::<board::record::Nag>() }

    fn traits<P: board::record::Recordable + Send>() -> Is<impl Send> { is::<board::record::Node<P>>() }
    fn traits<P: board::record::Recordable + Sync>() -> Is<impl Sync> { is::<board::record::Node<P>>() }
    fn id<P: board::record::Recordable>(a: &board::record::Node<P>) -> board::record::NodeId { <board::record::Node<P>>::id(a) }
    fn position<P: board::record::Recordable>(a: &board::record::Node<P>) -> &P { <board::record::Node<P>>::position(a) }
    fn last_move<P: board::record::Recordable>(a: &board::record::Node<P>) -> Option<P::Move> { <board::record::Node<P>>::last_move(a) }
    fn parent<P: board::record::Recordable>(a: &board::record::Node<P>) -> Option<board::record::NodeId> { <board::record::Node<P>>::parent(a) }
    fn next<P: board::record::Recordable>(a: &board::record::Node<P>) -> Option<board::record::NodeId> { <board::record::Node<P>>::next(a) }
    fn comment<P: board::record::Recordable>(a: &board::record::Node<P>) -> &str { <board::record::Node<P>>::comment(a) }
    fn intro<P: board::record::Recordable>(a: &board::record::Node<P>) -> &str { <board::record::Node<P>>::intro(a) }
    fn nags<P: board::record::Recordable>(a: &board::record::Node<P>) -> &[board::record::Nag] { <board::record::Node<P>>::nags(a) }
    fn clock<P: board::record::Recordable>(a: &board::record::Node<P>) -> Option<Duration> { <board::record::Node<P>>::clock(a) }
    fn traits<P: Clone + board::record::Recordable>() -> Is<impl Clone> where P::Move: Clone { is::<board::record::Node<P>>() }
    fn traits<P: Debug + board::record::Recordable>() -> Is<impl Debug> where P::Move: Debug { is::<board::record::Node<P>>() }

    fn same(a: chess::pgn::NodeId) -> board::record::NodeId { a }
    fn same(a: dama::pdn::NodeId) -> board::record::NodeId { a }
    const fn start() -> board::record::NodeId { <board::record::NodeId>::START }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash> { is::<board::record::NodeId>() }
    fn traits<P: board::record::Recordable>() -> Is<impl Index<board::record::NodeId, Output = board::record::Node<P>>> { is::<board::record::Record<P>>() }

    fn traits<S: board::record::Recordable>() -> Is<impl board::Playable> { is::<S>() }
    fn traits<S: board::record::Recordable>() -> Is<impl Clone + Debug + Default + Send + Sync + 'static> { is::<<S as board::record::Recordable>::ReadOptions>() }
    fn traits<S: board::record::Recordable>() -> Is<impl Error + Send + Sync + 'static> { is::<<S as board::record::Recordable>::StartError>() }

    fn same(a: chess::pgn::GameResult) -> board::record::GameResult { a }
    fn same(a: dama::pdn::GameResult) -> board::record::GameResult { a }
    fn plain() -> [board::record::GameResult; 3] { [board::record::GameResult::Draw, board::record::GameResult::BothLose, board::record::GameResult::Unknown] }
    fn win(a: board::Color) -> board::record::GameResult { board::record::GameResult::Win(a) }
    const fn winner(a: board::record::GameResult) -> Option<board::Color> { board::record::GameResult::winner(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + Default + PartialEq + Eq + Hash> { is::<board::record::GameResult>() }

    fn traits<P: board::record::Recordable + Send>() -> Is<impl Send> { is::<board::record::Record<P>>() }
    fn traits<P: board::record::Recordable + Sync>() -> Is<impl Sync> { is::<board::record::Record<P>>() }
    fn to_game<P: board::record::Recordable>(a: &board::record::Record<P>) -> board::Game<P> { <board::record::Record<P>>::to_game(a) }
    fn set_outcome<P: board::record::Recordable>(a: &mut board::record::Record<P>, b: Option<board::Outcome<P::Reason>>) { <board::record::Record<P>>::set_outcome(a, b) }
    fn add_move<P: board::record::Recordable>(a: &mut board::record::Record<P>, b: board::record::NodeId, c: P::Move) -> Result<board::record::NodeId, board::record::EditError<P>> { <board::record::Record<P>>::add_move(a, b, c) }
    fn remove<P: board::record::Recordable>(a: &mut board::record::Record<P>, b: board::record::NodeId) -> Result<(), board::record::EditError<P>> { <board::record::Record<P>>::remove(a, b) }
    fn promote<P: board::record::Recordable>(a: &mut board::record::Record<P>, b: board::record::NodeId) -> Result<(), board::record::EditError<P>> { <board::record::Record<P>>::promote(a, b) }
    fn set_comment<P: board::record::Recordable>(a: &mut board::record::Record<P>, b: board::record::NodeId, c: &str) -> Result<(), board::record::EditError<P>> { <board::record::Record<P>>::set_comment(a, b, c) }
    fn set_intro<P: board::record::Recordable>(a: &mut board::record::Record<P>, b: board::record::NodeId, c: &str) -> Result<(), board::record::EditError<P>> { <board::record::Record<P>>::set_intro(a, b, c) }
    fn set_nags<P: board::record::Recordable>(a: &mut board::record::Record<P>, b: board::record::NodeId, c: &[board::record::Nag]) -> Result<(), board::record::EditError<P>> { <board::record::Record<P>>::set_nags(a, b, c) }
    fn set_clock<P: board::record::Recordable>(a: &mut board::record::Record<P>, b: board::record::NodeId, c: Option<Duration>) -> Result<(), board::record::EditError<P>> { <board::record::Record<P>>::set_clock(a, b, c) }
    fn tag<'s, P: board::record::Recordable>(a: &'s board::record::Record<P>, b: &str) -> Option<&'s str> { <board::record::Record<P>>::tag(a, b) }
    fn tags<P: board::record::Recordable>(a: &board::record::Record<P>) -> impl Iterator<Item = (&str, &str)> { <board::record::Record<P>>::tags(a) }
    fn set_tag<P: board::record::Recordable>(a: &mut board::record::Record<P>, b: &str, c: &str) -> Result<(), board::record::EditError<P>> { <board::record::Record<P>>::set_tag(a, b, c) }
    fn remove_tag<P: board::record::Recordable>(a: &mut board::record::Record<P>, b: &str) -> Option<String> { <board::record::Record<P>>::remove_tag(a, b) }
    fn set_result<P: board::record::Recordable>(a: &mut board::record::Record<P>, b: board::record::GameResult) { <board::record::Record<P>>::set_result(a, b) }
    fn new<P: board::record::Recordable>(a: P) -> board::record::Record<P> { <board::record::Record<P>>::new(a) }
    fn start<P: board::record::Recordable>(a: &board::record::Record<P>) -> &P { <board::record::Record<P>>::start(a) }
    fn result<P: board::record::Recordable>(a: &board::record::Record<P>) -> board::record::GameResult { <board::record::Record<P>>::result(a) }
    fn moves<P: board::record::Recordable>(a: &board::record::Record<P>) -> impl Iterator<Item = P::Move> { <board::record::Record<P>>::moves(a) }
    fn main_line<P: board::record::Recordable>(a: &board::record::Record<P>) -> impl Iterator<Item = &board::record::Node<P>> { <board::record::Record<P>>::main_line(a) }
    fn end<P: board::record::Recordable>(a: &board::record::Record<P>) -> &board::record::Node<P> { <board::record::Record<P>>::end(a) }
    fn get<P: board::record::Recordable>(a: &board::record::Record<P>, b: board::record::NodeId) -> Option<&board::record::Node<P>> { <board::record::Record<P>>::get(a, b) }
    fn children<P: board::record::Recordable>(a: &board::record::Record<P>, b: board::record::NodeId) -> impl Iterator<Item = &board::record::Node<P>> { <board::record::Record<P>>::children(a, b) }
    fn traits<P: board::record::Recordable>() -> Is<impl Display + Default + PartialEq + Eq> { is::<board::record::Record<P>>() }
    fn traits<P: Clone + board::record::Recordable>() -> Is<impl Clone> { is::<board::record::Record<P>>() }
    fn traits<P: Debug + board::record::Recordable>() -> Is<impl Debug> { is::<board::record::Record<P>>() }

    fn traits<P: board::Playable + Send>() -> Is<impl Send> { is::<board::Game<P>>() }
    fn traits<P: board::Playable + Sync>() -> Is<impl Sync> { is::<board::Game<P>>() }
    fn claims<P: board::Playable>(a: &board::Game<P>) -> Vec<P::Claim> { <board::Game<P>>::claims(a) }
    fn claims_after<P: board::Playable>(a: &board::Game<P>, b: P::Move) -> Vec<P::Claim> { <board::Game<P>>::claims_after(a, b) }
    fn claim<P: board::Playable>(a: &mut board::Game<P>, b: P::Claim) -> Result<board::Outcome<P::Reason>, board::GameError<P>> { <board::Game<P>>::claim(a, b) }
    fn claim_after<P: board::Playable>(a: &mut board::Game<P>, b: P::Move, c: P::Claim) -> Result<board::Outcome<P::Reason>, board::GameError<P>> { <board::Game<P>>::claim_after(a, b, c) }
    fn auto_claim<P: board::Playable>(a: &board::Game<P>) -> bool { <board::Game<P>>::auto_claim(a) }
    fn set_auto_claim<P: board::Playable>(a: &mut board::Game<P>, b: bool) { <board::Game<P>>::set_auto_claim(a, b) }
    fn resign<P: board::Playable>(a: &mut board::Game<P>, b: board::Color) -> Result<board::Outcome<P::Reason>, board::GameError<P>> { <board::Game<P>>::resign(a, b) }
    fn flag_fall<P: board::Playable>(a: &mut board::Game<P>, b: board::Color) -> Result<board::Outcome<P::Reason>, board::GameError<P>> { <board::Game<P>>::flag_fall(a, b) }
    fn agree_draw<P: board::Playable>(a: &mut board::Game<P>) -> Result<board::Outcome<P::Reason>, board::GameError<P>> { <board::Game<P>>::agree_draw(a) }
    fn adjudicate<P: board::Playable>(a: &mut board::Game<P>, b: Option<board::Color>) -> Result<board::Outcome<P::Reason>, board::GameError<P>> { <board::Game<P>>::adjudicate(a, b) }
    fn reopen<P: board::Playable>(a: &mut board::Game<P>) -> Option<board::Outcome<P::Reason>> { <board::Game<P>>::reopen(a) }
    fn new<P: board::Playable>(a: P) -> board::Game<P> { <board::Game<P>>::new(a) }
    fn start<P: board::Playable>(a: &board::Game<P>) -> &P { <board::Game<P>>::start(a) }
    fn position<P: board::Playable>(a: &board::Game<P>) -> &P { <board::Game<P>>::position(a) }
    fn turn<P: board::Playable>(a: &board::Game<P>) -> board::Color { <board::Game<P>>::turn(a) }
    fn moves<P: board::Playable>(a: &board::Game<P>) -> &[P::Move] { <board::Game<P>>::moves(a) }
    fn positions<P: board::Playable>(a: &board::Game<P>) -> &[P] { <board::Game<P>>::positions(a) }
    fn repetitions<P: board::Playable>(a: &board::Game<P>) -> u32 { <board::Game<P>>::repetitions(a) }
    fn legal_moves<P: board::Playable>(a: &board::Game<P>) -> P::MoveList { <board::Game<P>>::legal_moves(a) }
    fn play<P: board::Playable>(a: &mut board::Game<P>, b: P::Move) -> Result<(), board::GameError<P>> { <board::Game<P>>::play(a, b) }
    fn play_text<P: board::Playable>(a: &mut board::Game<P>, b: &str) -> Result<P::Move, board::GameError<P>> { <board::Game<P>>::play_text(a, b) }
    fn replay<P: board::Playable>(a: &mut board::Game<P>, b: P::Move) -> Result<(), board::GameError<P>> { <board::Game<P>>::replay(a, b) }
    fn undo<P: board::Playable>(a: &mut board::Game<P>) -> Option<P::Move> { <board::Game<P>>::undo(a) }
    fn outcome<P: board::Playable>(a: &board::Game<P>) -> Option<board::Outcome<P::Reason>> { <board::Game<P>>::outcome(a) }
    fn is_over<P: board::Playable>(a: &board::Game<P>) -> bool { <board::Game<P>>::is_over(a) }
    fn ended_at<P: board::Playable>(a: &board::Game<P>) -> Option<usize> { <board::Game<P>>::ended_at(a) }
    fn set_prover<P: board::Playable>(a: &mut board::Game<P>, b: impl Into<P::Prover>) { <board::Game<P>>::set_prover(a, b) }
    fn to_record<P: board::record::Recordable>(a: &board::Game<P>) -> board::record::Record<P> { <board::Game<P>>::to_record(a) }
    fn traits<P: Clone + board::Playable>() -> Is<impl Clone> where P::Move: Clone, P::Reason: Clone, P::Prover: Clone { is::<board::Game<P>>() }
    fn traits<P: board::Playable>() -> Is<impl Default + PartialEq + Eq + Debug> { is::<board::Game<P>>() }

    fn traits<P: board::Playable + Send>() -> Is<impl Send> { is::<board::GameError<P>>() }
    fn traits<P: board::Playable + Sync>() -> Is<impl Sync> { is::<board::GameError<P>>() }
    fn plain<P: board::Playable>() -> [board::GameError<P>; 1] { [board::GameError::TooLong] }
    fn over<P: board::Playable>(a: board::Outcome<P::Reason>) -> board::GameError<P> { board::GameError::Over(a) }
    fn illegal<P: board::Playable>(a: P::IllegalMove) -> board::GameError<P> { board::GameError::Illegal(a) }
    fn parse<P: board::Playable>(a: P::ParseMoveError) -> board::GameError<P> { board::GameError::Parse(a) }
    fn wrong_claim<P: board::Playable>(a: P::Claim) -> board::GameError<P> { board::GameError::WrongClaim(a) }
    fn traits<P: Clone + board::Playable>() -> Is<impl Clone> where P::Reason: Clone, P::IllegalMove: Clone, P::ParseMoveError: Clone, P::Claim: Clone { is::<board::GameError<P>>() }
    fn traits<P: Debug + board::Playable>() -> Is<impl Debug> where P::Reason: Debug, P::IllegalMove: Debug, P::ParseMoveError: Debug, P::Claim: Debug { is::<board::GameError<P>>() }
    fn traits<P: PartialEq + board::Playable>() -> Is<impl PartialEq> where P::Reason: PartialEq, P::IllegalMove: PartialEq, P::ParseMoveError: PartialEq, P::Claim: PartialEq { is::<board::GameError<P>>() }
    fn traits<P: Eq + board::Playable>() -> Is<impl Eq> where P::Reason: Eq, P::IllegalMove: Eq, P::ParseMoveError: Eq, P::Claim: Eq { is::<board::GameError<P>>() }
    fn traits<P: board::Playable>() -> Is<impl Display + Error> { is::<board::GameError<P>>() }

    fn traits<R: Send>() -> Is<impl Send> { is::<board::Outcome<R>>() }
    fn traits<R: Sync>() -> Is<impl Sync> { is::<board::Outcome<R>>() }
    fn traits<R: Unpin>() -> Is<impl Unpin> { is::<board::Outcome<R>>() }
    fn traits<R: UnwindSafe>() -> Is<impl UnwindSafe> { is::<board::Outcome<R>>() }
    fn traits<R: RefUnwindSafe>() -> Is<impl RefUnwindSafe> { is::<board::Outcome<R>>() }
    const fn winner<R: Copy>(a: board::Outcome<R>) -> Option<board::Color> { <board::Outcome<R>>::winner(a) }
    const fn reason<R: Copy>(a: board::Outcome<R>) -> R { <board::Outcome<R>>::reason(a) }
    const fn is_draw<R: Copy>(a: board::Outcome<R>) -> bool { <board::Outcome<R>>::is_draw(a) }
    fn traits<R: Clone>() -> Is<impl Clone> { is::<board::Outcome<R>>() }
    fn traits<R: Copy>() -> Is<impl Copy> { is::<board::Outcome<R>>() }
    fn traits<R: Debug>() -> Is<impl Debug> { is::<board::Outcome<R>>() }
    fn traits<R: PartialEq>() -> Is<impl PartialEq> { is::<board::Outcome<R>>() }
    fn traits<R: Eq>() -> Is<impl Eq> { is::<board::Outcome<R>>() }
    fn traits<R: Hash>() -> Is<impl Hash> { is::<board::Outcome<R>>() }
    fn new<P: board::Playable>(a: Option<board::Color>, b: P::Reason) -> Option<board::Outcome<P::Reason>> { board::Outcome::new(a, b) }
    fn traits<P: board::Playable>() -> Is<impl Display> { is::<board::Outcome<P::Reason>>() }

    fn same(a: chess::ParseNameError) -> board::ParseNameError { a }
    fn same(a: dama::ParseNameError) -> board::ParseNameError { a }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Display + Error> { is::<board::ParseNameError>() }

    fn traits<S: board::Playable>() -> Is<impl board::GamePosition<MoveList: Default> + Default> { is::<S>() }
    fn traits<S: board::Playable>() -> Is<impl Copy + Eq + Hash + Debug + Display + Send + Sync + 'static + From<S::Claim>> { is::<<S as board::Playable>::Reason>() }
    fn traits<S: board::Playable>() -> Is<impl Copy + Eq + Hash + Debug + Display + Send + Sync + 'static> { is::<<S as board::Playable>::Claim>() }
    fn traits<S: board::Playable>() -> Is<impl Clone + Debug + Default + Send + Sync + 'static> { is::<<S as board::Playable>::Prover>() }
    fn traits<S: board::Playable>() -> Is<impl Error + Clone + Eq + Send + Sync + 'static> { is::<<S as board::Playable>::IllegalMove>() }
    fn traits<S: board::Playable>() -> Is<impl Error + Clone + Eq + Send + Sync + 'static> { is::<<S as board::Playable>::ParseMoveError>() }
    fn traits<S: board::Playable>() -> Is<impl Deref<Target = str> + Copy + Debug + Display> { is::<<S as board::Playable>::MoveText>() }
    fn is_legal<S: board::Playable>(a: &S, b: S::Move) -> bool { <S as board::Playable>::is_legal(a, b) }
    fn play<S: board::Playable>(a: &mut S, b: S::Move) -> Result<(), S::IllegalMove> { <S as board::Playable>::play(a, b) }
    fn parse_move<S: board::Playable>(a: &S, b: &str) -> Result<S::Move, S::ParseMoveError> { <S as board::Playable>::parse_move(a, b) }
    fn notate<S: board::Playable>(a: &S, b: S::Move) -> Result<S::MoveText, S::IllegalMove> { <S as board::Playable>::notate(a, b) }
    fn same_position<S: board::Playable>(a: &S, b: &S) -> bool { <S as board::Playable>::same_position(a, b) }

    fn traits() -> Is<impl From<chess::notation::FenOptions>> { is::<chess::pgn::ReadOptions>() }

    fn traits() -> Is<impl From<chess::notation::Language>> { is::<chess::pgn::ReadOptions>() }

    fn traits() -> Is<impl From<chess::notation::ParseMoveError>> { is::<chess::GameError>() }

    use chess::pgn;

    fn same(a: chess::pgn::Record) -> board::record::Record<chess::Position> { a }
    fn traits() -> Is<impl Auto> { is::<chess::pgn::Record>() }

    fn same(a: chess::pgn::Node) -> board::record::Node<chess::Position> { a }
    fn traits() -> Is<impl Auto> { is::<chess::pgn::Node>() }

    fn same(a: chess::pgn::EditError) -> board::record::EditError<chess::Position> { a }
    fn traits() -> Is<impl Auto> { is::<chess::pgn::EditError>() }

    fn new() -> chess::pgn::ReadOptions { chess::pgn::ReadOptions::new() }
    const fn language(a: chess::pgn::ReadOptions, b: chess::notation::Language) -> chess::pgn::ReadOptions { chess::pgn::ReadOptions::language(a, b) }
    const fn fen(a: chess::pgn::ReadOptions, b: chess::notation::FenOptions) -> chess::pgn::ReadOptions { chess::pgn::ReadOptions::fen(a, b) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + Default + PartialEq + Eq + Hash> { is::<chess::pgn::ReadOptions>() }

    fn fen(a: chess::notation::FenError) -> chess::pgn::StartError { chess::pgn::StartError::Fen(a) }
    fn unsupported(a: String) -> chess::pgn::StartError { chess::pgn::StartError::Unsupported(a) }
    fn traits() -> Is<impl Auto + Clone + Debug + PartialEq + Eq + Display + Error> { is::<chess::pgn::StartError>() }

    const fn default() -> chess::proof::Budget { <chess::proof::Budget>::DEFAULT }
    const fn nodes(a: u32) -> chess::proof::Budget { chess::proof::Budget::nodes(a) }
    const fn max_nodes(a: chess::proof::Budget) -> u32 { chess::proof::Budget::max_nodes(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Default> { is::<chess::proof::Budget>() }

    fn plain() -> [chess::proof::Verdict; 2] { [chess::proof::Verdict::No, chess::proof::Verdict::Unknown] }
    fn yes(a: Vec<chess::Move>) -> chess::proof::Verdict { chess::proof::Verdict::Yes(a) }
    fn exhaustive(a: chess::proof::Verdict) { match a { chess::proof::Verdict::Yes { .. } | chess::proof::Verdict::No { .. } | chess::proof::Verdict::Unknown { .. } => {} } }
    fn traits() -> Is<impl Auto + Clone + Debug + PartialEq + Eq + Hash> { is::<chess::proof::Verdict>() }

    numbered!(chess::Claim: ThreefoldRepetition FiftyMoves ..);
    const fn name(a: chess::Claim) -> &'static str { chess::Claim::name(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Hash + FromStr<Err = board::ParseNameError> + Display> { is::<chess::Claim>() }
    fn traits() -> Is<impl From<chess::Claim>> { is::<chess::Reason>() }

    fn same(a: chess::Game) -> board::Game<chess::Position> { a }
    fn traits() -> Is<impl Auto> { is::<chess::Game>() }
    fn traits() -> Is<impl Auto> { is::<<chess::Position as board::Playable>::Prover>() }

    fn same(a: chess::GameError) -> board::GameError<chess::Position> { a }
    fn traits() -> Is<impl Auto> { is::<chess::GameError>() }

    fn same(a: chess::Outcome) -> board::Outcome<chess::Reason> { a }
    fn traits() -> Is<impl Auto> { is::<chess::Outcome>() }

    numbered!(chess::Reason: Checkmate Stalemate InsufficientMaterial DeadPosition FivefoldRepetition SeventyFiveMoves ThreefoldRepetition FiftyMoves Resignation Timeout Agreement Adjudication ..);
    const fn name(a: chess::Reason) -> &'static str { chess::Reason::name(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Hash + FromStr<Err = board::ParseNameError> + Display> { is::<chess::Reason>() }

    fn traits() -> Is<impl From<chess::IllegalMove>> { is::<chess::GameError>() }

    fn can_mate(a: &chess::Position, b: board::Color, c: chess::proof::Budget) -> chess::proof::Verdict { chess::Position::can_mate(a, b, c) }
    fn traits() -> Is<impl board::Playable<Reason = chess::Reason, Claim = chess::Claim, Prover = chess::proof::Budget, IllegalMove = chess::IllegalMove, ParseMoveError = chess::notation::ParseMoveError, MoveText = board::MoveText<16>> + board::record::Recordable<ReadOptions = chess::pgn::ReadOptions, StartError = chess::pgn::StartError>> { is::<chess::Position>() }

    fn traits() -> Is<impl From<dama::notation::ParseMoveError>> { is::<dama::GameError>() }

    use dama::pdn;

    fn same(a: dama::pdn::Record) -> board::record::Record<dama::Position> { a }
    fn traits() -> Is<impl Auto> { is::<dama::pdn::Record>() }

    fn same(a: dama::pdn::Node) -> board::record::Node<dama::Position> { a }
    fn traits() -> Is<impl Auto> { is::<dama::pdn::Node>() }

    fn same(a: dama::pdn::EditError) -> board::record::EditError<dama::Position> { a }
    fn traits() -> Is<impl Auto> { is::<dama::pdn::EditError>() }

    fn fen(a: dama::notation::FenError) -> dama::pdn::StartError { dama::pdn::StartError::Fen(a) }
    fn rules(a: dama::ParseRulesError) -> dama::pdn::StartError { dama::pdn::StartError::Rules(a) }
    fn unsupported(a: String) -> dama::pdn::StartError { dama::pdn::StartError::Unsupported(a) }
    fn traits() -> Is<impl Auto + Clone + Debug + PartialEq + Eq + Display + Error> { is::<dama::pdn::StartError>() }

    numbered!(dama::Claim: Repetition QuietMoves ..);
    const fn name(a: dama::Claim) -> &'static str { dama::Claim::name(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Hash + FromStr<Err = board::ParseNameError> + Display> { is::<dama::Claim>() }
    fn traits() -> Is<impl From<dama::Claim>> { is::<dama::Reason>() }

    fn same(a: dama::Game) -> board::Game<dama::Position> { a }
    fn traits() -> Is<impl Auto> { is::<dama::Game>() }
    fn traits() -> Is<impl Auto> { is::<<dama::Position as board::Playable>::Prover>() }

    fn same(a: dama::GameError) -> board::GameError<dama::Position> { a }
    fn traits() -> Is<impl Auto> { is::<dama::GameError>() }

    fn same(a: dama::Outcome) -> board::Outcome<dama::Reason> { a }
    fn traits() -> Is<impl Auto> { is::<dama::Outcome>() }

    numbered!(dama::Reason: NoPieces Blocked NoForcedCapture Repetition QuietMoves EndingLimit Resignation Timeout Agreement Adjudication ..);
    const fn name(a: dama::Reason) -> &'static str { dama::Reason::name(a) }
    fn traits() -> Is<impl Auto + Clone + Copy + Debug + PartialEq + Eq + Hash + FromStr<Err = board::ParseNameError> + Display> { is::<dama::Reason>() }

    fn traits() -> Is<impl From<dama::IllegalMove>> { is::<dama::GameError>() }

    fn traits() -> Is<impl board::Playable<Reason = dama::Reason, Claim = dama::Claim, IllegalMove = dama::IllegalMove, ParseMoveError = dama::notation::ParseMoveError, MoveText = board::MoveText<40>> + board::record::Recordable<ReadOptions = dama::Rules, StartError = dama::pdn::StartError>> { is::<dama::Position>() }
}
