//! Real processes: shell scripts that answer, crash, hang or print nonsense.

use std::process::Command;
use std::time::Duration;

use chess_rules::variant::Variant;

use crate::protocol::{Protocol, Subject};
use crate::uci::{GO_PERFT, Uci};

/// The counts and the total, or the message.
type Heard = Result<(Vec<(String, u64)>, u64), String>;

fn uci() -> Protocol {
    Protocol::Uci(Uci { variant: None, chess960: true, perft: GO_PERFT.into() })
}

fn ask(protocol: Protocol, script: &str, seconds: u64) -> Heard {
    ask_for(3, protocol, script, Some(Duration::from_secs(seconds)))
}

fn shell(protocol: Protocol, script: &str, timeout: Option<Duration>) -> Subject {
    let command: String = shlex::try_join(["sh", "-c", script, "sh"]).unwrap();
    Subject::new(&command, protocol, timeout).unwrap()
}

fn ask_for(depth: u8, protocol: Protocol, script: &str, timeout: Option<Duration>) -> Heard {
    let mut subject = shell(protocol, script, timeout);
    let answer = subject.ask("a $fen", &["e2e4".into(), "e7e5".into()], depth, 7);
    answer.map(|answer| (answer.counts, answer.total)).map_err(|error| format!("{error:#}"))
}

fn answer(name: &str, count: u64) -> Heard {
    Ok((vec![(name.into(), count)], count))
}

#[test]
fn a_script_may_print_further_columns() {
    for line in ["e2e4 7 0.01s rnbqkbnr/8", "e2e4 -> 7", "e2e4:7", "e2e4 : 7 12"] {
        assert_eq!(ask(Protocol::Script, &format!("echo '{line}'; echo 7"), 60), answer("e2e4", 7));
    }
}

#[test]
fn an_engine_gets_its_own_command() {
    for perft in ["go perft divide", "splitperft"] {
        let script: String = format!(
            r"while read -r line; do case $line in isready) echo readyok;;
            '{perft} '[13]) printf 'g1f3 7\ntotal 7\n';; esac; done"
        );
        let own = Protocol::Uci(Uci { variant: None, chess960: false, perft: perft.into() });
        assert_eq!(ask(own, &script, 60), answer("g1f3", 7));
    }
}

#[test]
fn an_engine_that_ignores_the_command_is_not_waited_for() {
    let message: String = ask_for(1, uci(), "echo readyok; sleep 600", None).unwrap_err();
    assert!(message.contains("gave no total for `go perft 1` in 3 s"), "{message}");
    assert!(message.contains("--uci-perft"), "{message}");
}

#[test]
fn a_total_that_is_not_flushed_is_prompted_for() {
    let script = r"while read -r line; do case $line in
        isready) echo $buffer; echo readyok;; go*) buffer='info nodes 7 nps 1 time 1';; esac; done";
    let mut subject = shell(uci(), script, Some(Duration::from_secs(60)));
    for depth in [1, 2] {
        assert_eq!(subject.ask("", &[], depth, 7).unwrap().total, 7);
    }
}

#[test]
fn an_info_line_is_the_total_once_the_engine_is_silent() {
    let script =
        r"echo readyok; echo info nodes 3 time 1; sleep 0.3; echo info nodes 7 time 2; sleep 600";
    assert_eq!(ask(uci(), script, 60), Ok((Vec::new(), 7)));
    // A wrong total is believed too, though the engine answers every prompt.
    let script = r"while read -r line; do case $line in
        isready) echo $buffer; buffer=; echo readyok;; go*) buffer='info nodes 8 time 1';; esac; done";
    assert_eq!(ask_for(1, uci(), script, Some(Duration::from_secs(60))), Ok((Vec::new(), 8)));
}

/// The total at depth 2, of an engine that gives the right one at depth 1 as `first`.
fn second_total(first: &str, reply: &str) -> Result<u64, String> {
    let script = format!(
        "while read -r line; do case $line in isready) echo readyok;;
        'go perft 1') echo {first};; go*) {reply};; esac; done; wait"
    );
    let mut subject = shell(uci(), &script, Some(Duration::from_secs(60)));
    assert_eq!(subject.ask("", &[], 1, 7).unwrap().total, 7);
    subject.ask("", &[], 2, 7).map(|answer| answer.total).map_err(|error| format!("{error:#}"))
}

#[test]
fn a_wrong_total_stands_only_once_the_engine_has_finished() {
    for (first, reply, total) in [
        ("Nodes: 7", "echo Nodes: 3; sleep 0.2; echo Nodes: 7", 7),
        ("Nodes: 7", "echo a2a3: 3; echo Nodes: 3; echo a2a4: 4; echo Nodes searched: 7", 7),
        ("info nodes 7 time 1", "echo info nodes 3 time 1; sleep 2.5; echo info nodes 7 time 2", 7),
        ("Nodes: 7", "(echo Nodes: 3; sleep 0.2; echo Nodes: 7) & :", 7),
        ("Nodes: 7", "echo Nodes: 3; echo Nodes: 8", 8),
        ("Total: 7", "echo Nodes: 3; sleep 2.5; echo Total: 8", 8),
        ("Total: 7", "echo Nodes: 7; echo Total: 8; echo", 8),
        ("Nodes: 7", "echo Nodes: 8; echo 0; echo bestmove 0000", 8),
        ("7 nodes", "echo 8 nodes; echo 1234 nodes per second", 8),
        ("Nodes: 7", "echo Nodes: 8; exit 1", 8),
    ] {
        assert_eq!(second_total(first, reply), Ok(total), "{reply}");
    }
    let unread = "echo a2a3: 3; echo Nodes: 3; echo O-O: 4; echo Nodes: 7";
    assert!(second_total("Nodes: 7", unread).unwrap_err().contains("was not understood"));
}

#[test]
fn an_engine_with_another_total_at_depth_1_has_none_in_an_info_line() {
    let message = second_total("Nodes: 7", "echo info nodes 3 time 1; exit").unwrap_err();
    assert!(message.contains("ended before"), "{message}");
}

#[test]
fn a_bare_generator_may_give_a_total_alone() {
    for script in ["echo Nodes: 7", "echo 64; echo Nodes: 7; sleep 600"] {
        assert_eq!(ask(uci(), script, 60), Ok((Vec::new(), 7)));
    }
}

#[test]
fn a_script_gets_the_depth_the_fen_and_the_moves() {
    let script = r#"[ "$1|$2|$3|$#" = '3|a $fen|e2e4 e7e5|3' ] && printf 'c3:e5 7\r\n\r\n7'"#;
    assert_eq!(ask(Protocol::Script, script, 60), answer("c3:e5", 7));
}

#[test]
fn an_engine_gets_the_option_and_the_position() {
    for reply in [r"g1f3: 7\n\nNodes searched: 7", r"g1f3 - 7\nNodes/second: 9\nTotal 7"] {
        let script: String = format!(
            r#"echo Engine 1; while read -r line; do all="$all$line;"; case $all in
            *'Chess960 value true;'*'position fen a $fen moves e2e4 e7e5;go perft 3;')
                printf 'uciok\ninfo nodes 5\n{reply}\n';;
            esac; done"#
        );
        assert_eq!(ask(uci(), &script, 60), answer("g1f3", 7));
    }
}

#[test]
fn an_engine_is_told_the_variant_and_may_list_drops() {
    let protocol = Protocol::Uci(Uci {
        variant: Some(Variant::ThreeCheck),
        chess960: false,
        perft: GO_PERFT.into(),
    });
    let engine = |greeting: &str| {
        let script: String = format!(
            r#"echo '{greeting}'; while read -r line; do all="$all$line;"; case $all in
            'uci;setoption name UCI_Variant value 3check;isready;'*'go perft 3;')
                printf 'N@f3: 7\nNodes searched: 7\n';;
            esac; done"#
        );
        ask(protocol.clone(), &script, 60)
    };
    let option = "option name UCI_Variant type combo default chess var chess var horde";
    assert_eq!(engine("Engine 1"), answer("N@f3", 7));
    assert_eq!(engine(&format!("{option} var 3check")), answer("N@f3", 7));
    for refusal in [option, "No such option: UCI_Variant"] {
        assert!(engine(refusal).unwrap_err().contains("it does not play 3check"));
    }
}

#[test]
fn a_crash_or_nonsense_is_named() {
    for (protocol, script, cause) in [
        (
            Protocol::Script,
            "echo e2e4 1; exit 3",
            "it ended before it had answered (exit status: 3)",
        ),
        (Protocol::Script, "sleep 600 & kill -KILL $$", "SIGKILL"),
        (Protocol::Script, r"printf 'how do \033 do\n'", r#"it printed "how do \u{1b} do""#),
        (Protocol::Script, "yes e2e4 1", "1 MiB"),
        (Protocol::Script, "cat /dev/zero", "1 MiB"),
        (uci(), "echo Unknown command", "its last line was \"Unknown command\""),
        (uci(), "echo e2e4: many", "its last line was \"e2e4: many\""),
        (uci(), "echo bestmove e2e4; sleep 600", "it started a search"),
        (uci(), "yes", "1 MiB"),
    ] {
        let message: String = ask(protocol, script, 60).unwrap_err();
        assert!(message.starts_with("sh, asked for depth 3 from a $fen after e2e4 e7e5: "));
        assert!(message.contains(cause), "{message}");
    }
    let mut absent: Subject = Subject::new("./no-such-engine", uci(), None).unwrap();
    assert!(format!("{:#}", absent.ask("", &[], 1, 7).unwrap_err()).contains("cannot be started"));
}

#[test]
fn nothing_is_left_running() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let start = format!("trap '' TERM; sleep 600 & echo $$ $! >> '{}'", file.path().display());
    assert!(
        ask(uci(), &format!("{start}; wait"), 1).unwrap_err().contains("did not answer within 1 s")
    );
    assert_eq!(
        ask(Protocol::Script, &format!("{start}; echo a 1; echo 1; wait"), 60),
        answer("a", 1)
    );

    let pids: String = std::fs::read_to_string(file.path()).unwrap();
    assert!(pids.split_whitespace().count() >= 2);
    for pid in pids.split_whitespace() {
        let is_gone = |_| {
            std::thread::sleep(Duration::from_millis(10));
            let state =
                Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
            matches!(state.trim_ascii(), [] | [b'Z', ..])
        };
        assert!((0..500).any(is_gone), "{pid} still runs");
    }
}
