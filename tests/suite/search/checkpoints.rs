//! `numball solve --checkpoint`

use std::fs;

use numball::{Checkpoint, Goal, Position, Rules, Solver};
use proptest::{prelude::*, sample::Index};

use crate::run::{Ran, seeded, with};

/// A search that was stopped halfway, in the first released format. Every later release opens it.
const SAVED: &str = include_str!("../../fixtures/format-1.checkpoint");
const FLAGS: &str = "--length 3 --digits 0-6 --goal confirm";

/// Runs on a checkpoint with this content, and returns the content afterwards too.
fn on_file(flags: &str, content: &str) -> (Ran, String) {
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    fs::write(&file, content).unwrap();
    let ran = with(&format!("solve --json {flags} --checkpoint"), &file);
    (ran, fs::read_to_string(file).unwrap())
}

fn read(file: &[u8]) -> Result<Checkpoint, numball::CheckpointError> {
    let rules = Rules::builder().length(3).digits("0-6".parse().unwrap()).build().unwrap();
    Checkpoint::read(&Solver::new(), &Position::new(&rules, Goal::Confirm), file)
}

#[test]
fn format_1_opens_whole() {
    let lines = |text: &str| -> Vec<String> {
        let is_hint = |line: &&str| line.starts_with("passes") || line.starts_with("checksum");
        text.lines().filter(|line| !is_hint(line)).map(String::from).collect()
    };
    assert!(["at-least", "exactly", "guesses"].iter().all(|word| SAVED.contains(word)));
    for file in [SAVED.into(), format!("\u{feff}{}", SAVED.replace('\n', "\r\n"))] {
        assert_eq!(lines(&read(file.as_bytes()).unwrap().to_string()), lines(SAVED));
    }
}

#[test]
fn a_search_goes_on_from_its_checkpoint_and_ends_once() {
    let folder = tempfile::tempdir().unwrap();
    let fresh = with(&format!("solve --json {FLAGS} --checkpoint"), folder.path().join("new"));
    let (continued, finished) = on_file(FLAGS, SAVED);
    let (again, _) = on_file(&format!("{FLAGS} --time 0"), &finished);
    let [fresh, continued, again] = [fresh, continued, again].map(|ran| ran.exits(0).json());
    assert!(
        [&continued, &again]
            .iter()
            .all(|run| run["total"] == fresh["total"] && run["proven"] == true)
    );
    assert!(continued["nodes"].as_u64() < fresh["nodes"].as_u64());
    assert_eq!((again["nodes"].as_u64(), fs::read_dir(&folder).unwrap().count()), (Some(0), 1));
}

#[test]
fn a_file_that_does_not_continue_the_search_is_refused_and_left() {
    let other = "for another search: `--length 3 --digits 0-6 --goal confirm`";
    for (flags, content, cause) in [
        ("--length 3 --digits 0-6", SAVED, other),
        (&format!("{FLAGS} --within 4"), SAVED, other),
        (&format!("{FLAGS} --candidates-only"), SAVED, other),
        (&format!("{FLAGS} 012=1S0B"), SAVED, other),
        (FLAGS, &SAVED.replacen("at-least ", "at-least 1", 1), "damaged"),
        (FLAGS, &SAVED[..SAVED.len() / 2], "damaged"),
        (FLAGS, &format!("{SAVED}more\n"), "damaged"),
        (FLAGS, &SAVED.replacen("checkpoint 1", "checkpoint 3", 1), "too new"),
        (FLAGS, "my notes\n", "not a checkpoint"),
    ] {
        let (ran, after) = on_file(flags, content);
        ran.refuses(cause);
        assert_eq!(after, content);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_changed_file_is_refused_or_means_the_same(place in any::<Index>(), byte in any::<u8>()) {
        let mut file = SAVED.as_bytes().to_vec();
        *place.get_mut(&mut file) = byte;
        if let Ok(checkpoint) = read(&file) {
            prop_assert_eq!(checkpoint.to_string(), read(SAVED.as_bytes()).unwrap().to_string());
        }
    }
}
