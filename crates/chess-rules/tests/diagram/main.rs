//! Diagrams of chess positions, and all that the two games' diagrams share.

use chess_rules::{Bitboard, Diagram, Move, Position, Square};

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn rows(diagram: &Diagram) -> Vec<String> {
    diagram.to_string().lines().map(|line| line.trim_end().to_owned()).collect()
}

fn showing(fen: &str, mv: &str) -> Diagram {
    let position = position(fen);
    position.diagram().next_move(position.parse_move(mv).unwrap())
}

fn with_every_mark() -> Diagram {
    showing("rnb1k2r/pppp1ppp/8/4p3/1b2q3/2N5/PPPP1PPP/R1BQK1NR w KQkq -", "Nxe4")
        .last_move(Move::new(Square::H4, Square::E4))
        .highlight(Square::B4)
        .dots(Bitboard::from(Square::F1) | Square::E5)
        .arrow(Square::G1, Square::E2)
        .arrow(Square::A8, Square::A8)
}

#[test]
fn text_shows_every_mark() {
    let expected = [
        "8 (r) n  b  .  k  .  .  r",
        "7  p  p  p  p  .  p  p  p",
        "6  .  .  .  .  .  .  .  .",
        "5  .  .  .  . *p* .  .  .",
        "4  . (b) .  . >q< .  . [.]",
        "3  .  . (N) .  .  .  .  .",
        "2  P  P  P  P (.) P  P  P",
        "1  R  .  B  Q !K! * (N) R",
        "   a  b  c  d  e  f  g  h",
    ];
    assert_eq!(rows(&with_every_mark()), expected);
}

#[test]
fn flipping_turns_the_board_and_its_labels() {
    let flipped = rows(&Position::start().diagram().flipped(true));
    assert_eq!(flipped[0], "1  R  N  B  K  Q  B  N  R");
    assert_eq!(flipped[8], "   h  g  f  e  d  c  b  a");

    let diagram = position("7k/8/8/8/8/8/8/1K6 w - -").diagram();
    let white_king_at = |place: &str| format!(r##"translate({place})" fill="#fffcf4""##);
    assert!(diagram.clone().svg().to_string().contains(&white_king_at("100 700")));
    assert!(diagram.flipped(true).svg().to_string().contains(&white_king_at("600 0")));
}

#[test]
fn coordinates_can_be_left_out() {
    let diagram = Position::start().diagram().coordinates(false);
    assert_eq!(rows(&diagram).len(), 8);
    assert_eq!(rows(&diagram)[0], " r  n  b  q  k  b  n  r");
    let svg = diagram.size(96).svg().to_string();
    assert!(svg.contains(r#"width="96" height="96" viewBox="0 0 800 800""#));
}

#[test]
fn en_passant_marks_the_pawn_that_is_taken() {
    let rows = rows(&showing("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6"));
    assert_eq!(rows[2..4], ["6  .  .  .  1  .  .  .  .", "5  .  .  . >p<(P) .  .  ."]);
}

#[test]
fn castling_shows_where_both_pieces_go_and_takes_nothing() {
    let usual = showing("4k3/8/8/8/8/8/8/R3K3 w Q -", "O-O-O");
    assert_eq!(rows(&usual)[7], "1 (R) . (.)(.)(K) .  .  .");
    let chess960 = showing("4k3/8/8/8/8/8/8/1KR5 w C -", "O-O");
    assert_eq!(rows(&chess960)[7], "1  . (K)(R) .  . (.)(.) .");
}

#[test]
fn an_illegal_move_is_a_bare_arrow_and_a_null_move_is_nothing() {
    let plain = || Position::start().diagram();
    let svg = |diagram: Diagram| diagram.svg().to_string();
    let illegal = plain().next_move(Move::new(Square::D1, Square::D8));
    assert_eq!(svg(illegal), svg(plain().arrow(Square::D1, Square::D8)));
    assert_eq!(svg(plain().next_move(Move::NULL).last_move(Move::NULL)), svg(plain()));
}

#[test]
fn an_arrow_points_at_its_square() {
    let svg = Position::start().diagram().arrow(Square::A1, Square::D5).svg().to_string();
    // Three squares right and four up, from the middle of a1.
    assert!(svg.contains("matrix(0.600 -0.800 0.800 0.600 50 750)"));
}

#[test]
fn each_mark_changes_both_colour_forms_in_a_way_of_its_own() {
    let position = position("4k3/8/8/8/8/8/8/R3K3 w - -");
    let (plain, mv) = (|| position.diagram(), Move::new(Square::A1, Square::A2));
    let ends = Bitboard::from(Square::A1) | Square::A2;
    let diagrams = [
        plain(),
        plain().highlight(ends),
        plain().dots(ends),
        plain().last_move(mv),
        plain().next_move(mv),
    ];
    let forms = diagrams.map(|one| (one.clone().svg().to_string(), one.ansi().to_string()));
    for (index, (svg, ansi)) in forms.iter().enumerate() {
        assert!(forms[..index].iter().all(|other| other.0 != *svg && other.1 != *ansi), "{index}");
    }
}

#[test]
fn coloured_text_leaves_the_terminal_as_it_was() {
    let ansi = with_every_mark().ansi().to_string();
    assert_eq!(ansi.lines().filter(|line| line.ends_with("\x1b[0m")).count(), 8);
    assert!(!ansi.lines().last().unwrap().contains('\x1b'));
}

#[test]
fn svg_is_well_formed_and_shares_nothing_with_its_page() {
    let svg = with_every_mark().svg().to_string();
    let mut open = Vec::new();
    for tag in svg.split('<').skip(1).map(|rest| rest.split_once('>').unwrap().0) {
        let name = tag.split([' ', '/']).find(|word| !word.is_empty()).unwrap();
        assert!(["svg", "desc", "g", "path", "rect", "circle"].contains(&name), "{name}");
        assert!(tag.matches('"').count().is_multiple_of(2), "{tag}");
        if tag.starts_with('/') {
            assert_eq!(open.pop(), Some(name));
        } else if !tag.ends_with('/') {
            open.push(name);
        }
    }
    assert!(open.is_empty());
    for shared in [" id=", " class=", " style=", "href", "url(", "font"] {
        assert!(!svg.contains(shared), "{shared}");
    }
}
