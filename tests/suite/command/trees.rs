//! Tree files.

use std::{fs, io};

use numball::{
    Goal, Tree, TreeError, TreeFault,
    messages::{Language, Localize},
};
use proptest::{prelude::*, sample::Index};
use serde_json::json;

use crate::run::{Ran, numball, project, seeded, with};

/// A file in the first released format. Every later release must open it.
const SAVED: &str = include_str!("../../fixtures/format-1.tree");
const SAVED_RULES: &str = "--length 2 --digits 0-3";

fn on_file(arguments: &str, content: impl AsRef<[u8]>) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    fs::write(&file, content).unwrap();
    with(arguments, &file)
}

#[track_caller]
fn edited(from: &str, to: &str) -> Ran {
    assert!(SAVED.contains(from));
    on_file("verify", SAVED.replacen(from, to, 1))
}

#[test]
fn the_built_in_trees_replay_to_the_optima() {
    for (goal, total, worst) in [(Goal::Identify, 22_351, 6), (Goal::Confirm, 26_274, 7)] {
        let replayed =
            with("verify --json", project(&format!("trees/{goal}.tree"))).exits(0).json();
        let figures = json!([replayed["secrets"], replayed["total"], replayed["worst"]]);
        assert_eq!(figures, json!([5040, total, worst]));
        let tree = Tree::standard(goal);
        let games = tree.start().candidates().iter().map(|secret| tree.play(secret).unwrap().len());
        assert_eq!(games.sum::<usize>(), total);
    }
}

#[test]
fn format_1_opens_and_is_written_back_the_same() {
    assert_eq!(Tree::read(SAVED.as_bytes()).unwrap().to_string(), SAVED);
    on_file(&format!("--all {SAVED_RULES} --goal confirm --tree"), SAVED)
        .exits(0)
        .says("total query = 30\n");
}

#[test]
fn line_ends_encodings_and_comments_do_no_harm() {
    let windows = format!("\u{feff}{}", SAVED.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let commented = SAVED.replace('\n', " # 메모\n\n");
    let texts = [windows, commented, SAVED.replace("  ", "\t"), SAVED.trim_end().into()];
    for file in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(Tree::read(&file[..]).unwrap().to_string(), SAVED);
    }
}

#[test]
fn causes_are_typed() {
    let load = |from, to| Tree::read(SAVED.replacen(from, to, 1).as_bytes()).unwrap_err();
    let error = load("total 30", "total 29");
    assert!(matches!(error, TreeError::Inconsistent(TreeFault::WrongClaim(_, 30))));
    assert!(error.localize(Language::Korean).starts_with("수정된 파일입니다"));
    let error = load("  0S1B", " 0S1B");
    assert!(matches!(error, TreeError::Malformed { line: 16, fault: TreeFault::StrayBranch, .. }));
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    for length in 0..SAVED.trim_end().len() {
        let error = Tree::read(&SAVED.as_bytes()[..length]).unwrap_err();
        let cause = if length < "numball-tree 1".len() { "not a tree file" } else { "cut short" };
        assert!(error.to_string().contains(cause), "{length}: {error}");
    }
}

#[test]
fn an_edited_file_is_refused() {
    edited("numball-tree 1", "numball-tree 3").refuses("too new");
    edited("numball-tree 1", "50").refuses("not a tree file");
    edited("total 30", "total 29").refuses("it says total 29, and a replay gives 30");
    edited("goal confirm", "goal identify").refuses("edited");
    edited("length 2", "length 9").refuses("line 2: no code has 9 distinct digits");
    edited("repeats no", "repeats maybe").refuses("line 4: expected `repeats yes|no`");
    edited("? 01", "? 0\u{fffd}").refuses("line 12: this is not UTF-8 text");
    edited("? 01", "? 00").refuses("line 12: bad code `00`");
    edited("  0S1B", "  0S0B").refuses("line 16: a branch is misaligned or repeated");
    edited("  0S1B", " 0S1B").refuses("line 16: a branch is misaligned");
    edited("end\n", "end\nmore\n").refuses("nothing after `end`");
    edited("    2S0B ! 23\n", "    2S0B ! 23\n    1S0B ! 21\n").refuses("no secret reaches");
    edited("  0S2B ! 10\n", "  0S2B ? 01\n    0S2B ! 10\n").refuses("guess 01 tells nothing new");
}

#[test]
fn a_tree_that_loses_is_a_no() {
    edited("! 10", "! 12").exits(1).notes("does not find the secret 10");
    edited("  0S2B ! 10\n", "").exits(1).notes("does not find the secret 10");
}

#[test]
fn an_endless_file_is_refused() {
    let header = &SAVED[..SAVED.find('?').unwrap()];
    let cycle: String = (1..500).map(|depth| format!("{}0S0B ? 01\n", " ".repeat(depth))).collect();
    on_file("verify", format!("{header}? 01\n{cycle}end\n")).refuses("over 100 guesses deep");
    let endless = io::Read::chain(header.as_bytes(), io::repeat(b'\n'));
    assert_eq!(Tree::read(endless).unwrap_err().to_string(), "it is larger than 256 MiB");
}

#[test]
fn a_tree_for_another_game_is_refused() {
    on_file("--length 2 --secret 01 --tree", SAVED)
        .refuses("the tree is for other rules: `--length 2 --digits 0-3`");
    on_file("verify --length 3", SAVED).refuses("other rules");
    on_file("export --lang cpp --tree", SAVED).refuses("the contest has four distinct digits");
    numball("verify no-such.tree").refuses("no-such.tree");

    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    with("solve 0123=2S0B --out", &file).exits(0);
    with("verify", &file).exits(0).says(" 0123=2S0B\n").says(" 180, all found");
    with("--all --tree", &file).refuses("starts after clues");
    with("export --lang java --tree", &file).refuses("starts after clues");
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_damaged_file_is_refused_or_still_finds_every_secret(
        changes in prop::collection::vec((any::<Index>(), "[0-3SB?! \n#]{0,2}|\\PC"), 1..3),
    ) {
        let mut file = SAVED.as_bytes().to_vec();
        for (place, text) in changes {
            let place = place.index(file.len());
            file.splice(place..=place, text.bytes());
        }
        if let Ok(tree) = Tree::read(&file[..]) {
            let games = tree.start().candidates().iter().map(|s| tree.play(s).unwrap().len());
            prop_assert_eq!(games.sum::<usize>(), 30);
        }
    }
}
