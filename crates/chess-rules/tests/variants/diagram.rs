//! What the variants add to a diagram.

use chess_rules::variant::{Diagram, Move, Position, Setup, Variant};
use chess_rules::{Color, Language, Role, Square};

use crate::at;

const POCKETS: &str = "3q~k3/8/8/8/8/8/8/4K3[QNNPPPPPPPPPPPPr] w - -";

fn pockets() -> Diagram {
    at(Variant::Crazyhouse, POCKETS).diagram()
}

fn checks() -> Diagram {
    at(Variant::ThreeCheck, "4k3/8/8/8/8/8/8/R3K3 w - - 0 1 +2+1").diagram()
}

fn rows(diagram: impl ToString) -> Vec<String> {
    diagram.to_string().lines().map(|line| line.trim_end().to_owned()).collect()
}

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn forms(diagram: Diagram) -> [String; 3] {
    [diagram.to_string(), diagram.clone().ansi().to_string(), diagram.svg().to_string()]
}

/// The three forms, less the FEN that describes the SVG.
fn looks(diagram: Diagram) -> [String; 3] {
    forms(diagram).map(|form| form.lines().filter(|line| !line.starts_with("<desc>")).collect())
}

#[test]
fn pockets_lie_along_their_own_edges() {
    let expected = [
        "   Black's pocket: r",
        "8  .  .  .  q~ k  .  .  .",
        "7  .  .  .  .  .  .  .  .",
        "6  .  .  .  .  .  .  .  .",
        "5  .  .  .  .  .  .  .  .",
        "4  .  .  .  .  .  .  .  .",
        "3  .  .  .  .  .  .  .  .",
        "2  .  .  .  .  .  .  .  .",
        "1  .  .  .  .  K  .  .  .",
        "   a  b  c  d  e  f  g  h",
        "   White's pocket: Q 2N 12P",
    ];
    assert_eq!(rows(pockets()), expected);

    let turned = rows(pockets().flipped(true).coordinates(false));
    assert_eq!([&turned[0], &turned[9]], [" White's pocket: Q 2N 12P", " Black's pocket: r"]);
    assert_eq!(rows(Position::start(Variant::Crazyhouse).diagram())[0], "   Black's pocket: -");
}

#[test]
fn checks_are_counted_for_the_side_that_gave_them() {
    let rows = rows(checks());
    assert_eq!([&rows[0], &rows[10]], ["   checks by Black: 1/3", "   checks by White: 2/3"]);
}

#[test]
fn czech_has_its_own_words_and_letters() {
    let czech = rows(Language::Czech.localize(&pockets().next_move(mv("N@a7"))));
    assert_eq!(
        czech[..3],
        ["   zásoba černého: v", "8  .  .  .  d~ k  .  .  .", "7 @J@ .  .  .  .  .  .  ."]
    );
    assert_eq!(czech[10], "   zásoba bílého: D 2J 12P");
    assert_eq!(rows(Language::Czech.localize(&checks()))[10], "   šachy od bílého: 2/3");
}

#[test]
fn the_hill_and_the_finish_are_marked_and_give_way_to_other_marks() {
    let hill = at(Variant::KingOfTheHill, "4k3/8/8/3p4/8/8/8/4K3 w - -").diagram();
    let hill = rows(hill.last_move(mv("d7d5")));
    assert_eq!(hill[3..5], ["5  .  .  . [p]{.} .  .  .", "4  .  .  . {.}{.} .  .  ."]);
    let race = Position::start(Variant::RacingKings).diagram();
    assert_eq!(rows(race.flipped(true))[7], "8 {.}{.}{.}{.}{.}{.}{.}{.}");
}

#[test]
fn a_drop_marks_one_square() {
    assert_eq!(rows(pockets().next_move(mv("P@b7")))[2], "7  . @P@ .  .  .  .  .  .");
    let mut after = at(Variant::Crazyhouse, POCKETS);
    after.play(mv("N@c7")).unwrap();
    let text = after.diagram().last_move(mv("N@c7")).to_string();
    assert_eq!(rows(&text)[1..3], ["8  .  .  .  q~!k! .  .  .", "7  .  . [N] .  .  .  .  ."]);
    assert_eq!(text.matches('[').count(), 1);
}

#[test]
fn an_illegal_drop_is_a_bare_circle_and_a_null_move_is_nothing() {
    for (text, square) in [("R@b7", Square::B7), ("P@a8", Square::A8), ("Q@e8", Square::E8)] {
        assert_eq!(forms(pockets().next_move(mv(text))), forms(pockets().arrow(square, square)));
    }
    assert_eq!(forms(pockets().next_move(Move::NULL).last_move(Move::NULL)), forms(pockets()));
}

#[test]
fn a_blast_marks_all_its_victims_and_spares_pawns() {
    let diagram = at(Variant::Atomic, "4k3/2n1B3/2p5/3pP3/8/8/8/4K3 w - d6").diagram();
    let expected =
        ["7  .  . >n< . >B< .  .  .", "6  .  .  p  1  .  .  .  .", "5  .  .  . >p<(P) .  .  ."];
    assert_eq!(rows(diagram.next_move(mv("e5d6")))[1..4], expected);
}

#[test]
fn check_is_marked_only_where_the_variant_has_it() {
    let is_marked = |fen, variant| at(variant, fen).diagram().to_string().contains('!');
    assert!(is_marked("R3k3/8/8/8/8/8/8/8 b - -", Variant::Horde));
    assert!(!is_marked("R3k3/8/8/8/8/8/8/8 b - -", Variant::Antichess));
    assert!(!is_marked("R3k3/4K3/8/8/8/8/8/8 b - -", Variant::Atomic));
}

#[test]
fn under_the_rules_of_chess_it_is_the_diagram_of_chess() {
    let chess: chess_rules::Position = "r3k3/1P6/8/3pP3/8/8/8/R3K2R w KQq d6 0 1".parse().unwrap();
    for &mv in &chess.legal_moves() {
        let theirs = chess.diagram().next_move(mv).last_move(mv);
        let ours = Position::from(chess).diagram().next_move(mv.into()).last_move(mv.into());
        let theirs =
            [theirs.to_string(), theirs.clone().ansi().to_string(), theirs.svg().to_string()];
        assert_eq!(forms(ours), theirs, "{mv}");
    }
}

#[test]
fn each_difference_shows_in_every_form() {
    let with = |variant, board: &str, rest: &str| {
        at(variant, &format!("4k3/8/8/8/8/8/8/{board} w - - 0 1{rest}")).diagram()
    };
    let house = |board| with(Variant::Crazyhouse, board, "");
    let diagrams = [
        with(Variant::Chess, "N3K3", ""),
        with(Variant::KingOfTheHill, "N3K3", ""),
        with(Variant::RacingKings, "N3K3", ""),
        with(Variant::ThreeCheck, "N3K3", " +0+0"),
        with(Variant::ThreeCheck, "N3K3", " +1+0"),
        with(Variant::ThreeCheck, "N3K3", " +0+1"),
        house("N3K3[]"),
        house("N~3K3[]"),
        house("N3K3[p]"),
        house("N3K3[P]"),
        house("N3K3[PP]"),
        house("N3K3[PPPPPPPPPPPP]"),
        house("N3K3[NP]"),
        house("N3K3[NP]").next_move(mv("N@e4")),
        house("N3K3[NP]").next_move(mv("P@e4")),
        house("N3K3[NP]").last_move(mv("P@e4")),
    ];
    let all = diagrams.map(looks);
    for (index, one) in all.iter().enumerate() {
        for other in &all[..index] {
            assert!(one.iter().zip(other).all(|(one, other)| one != other), "{index}");
        }
    }
}

#[test]
fn coloured_panels_are_as_wide_as_the_board_and_leave_the_terminal_as_it_was() {
    for diagram in [pockets(), checks()] {
        let ansi = diagram.coordinates(false).ansi().to_string();
        assert_eq!(ansi.lines().count(), 10);
        for line in ansi.lines() {
            let texts = line.split('\x1b').skip(1).map(|part| part.split_once('m').unwrap().1);
            assert_eq!(texts.flat_map(str::chars).filter(|&c| c != '\u{fe0e}').count(), 24);
            assert!(line.ends_with("\x1b[0m"));
        }
    }
}

#[test]
fn panels_make_the_svg_taller() {
    let svg = |diagram: Diagram| diagram.svg().to_string();
    assert!(svg(pockets()).contains(r#"width="440" height="554" viewBox="-40 -154 880 1108""#));
    let bare = checks().coordinates(false).size(828);
    assert!(svg(bare).contains(r#"width="828" height="1056" viewBox="-14 -128 828 1056""#));
}

#[test]
fn svg_is_well_formed_and_shares_nothing_with_its_page() {
    let hill = Position::start(Variant::KingOfTheHill).diagram();
    for diagram in [pockets().next_move(mv("N@e4")), checks(), hill] {
        let svg = diagram.svg().to_string();
        let mut open = Vec::new();
        for tag in svg.split('<').skip(1).map(|rest| rest.split_once('>').unwrap().0) {
            let name = tag.split([' ', '/']).find(|word| !word.is_empty()).unwrap();
            assert!(["svg", "desc", "g", "path", "rect", "circle"].contains(&name), "{name}");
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
}

#[test]
fn a_set_up_is_drawn_though_it_makes_no_sense() {
    let setup = Setup::new(Variant::Crazyhouse)
        .in_pocket(Color::White, Role::King, 255)
        .in_pocket(Color::White, Role::Pawn, 1)
        .promoted(Square::A8);
    let text = rows(setup.diagram());
    assert_eq!([&text[1], &text[10]], ["8  .  .  .  .  .  .  .  .", "   White's pocket: P 255K"]);
    assert!(setup.diagram().ansi().to_string().contains("♚255"));
    assert!(setup.diagram().svg().to_string().ends_with("</svg>"));

    let setup = Setup::new(Variant::ThreeCheck).checks_given(Color::Black, 200);
    assert_eq!(rows(setup.diagram())[0], "   checks by Black: 200/3");
}
