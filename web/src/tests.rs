//! The readers of the stored state and of copied rules. The browser's tests play the games.

use numball::{Rules, messages::Language};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use serde_json::{Value, json};

use super::*;
use crate::setup::Setup;

const FIXTURE: &str = include_str!("../tests/stored-1.json");

/// The state that the page would store after `action`, and a search that is given no time.
fn open(stored: &str, action: Value) -> Result<String, Fault> {
    let solver = Solver::new().cancel_on(std::sync::Arc::new(true.into()));
    let request =
        json!({"stored": stored, "language": "ko", "seed": 1, "action": action, "round": 0});
    let coach = Coach::new(Duration::ZERO).solver(solver);
    respond(serde_json::from_value(request).unwrap(), &coach).map(|view| view.stored)
}

/// The JSON pointer of every value in `value`.
fn pointers(value: &Value, at: String) -> Vec<String> {
    let children: Vec<_> = match value {
        Value::Object(map) => map.iter().map(|(key, it)| (key.clone(), it)).collect(),
        Value::Array(items) => {
            items.iter().enumerate().map(|(i, it)| (i.to_string(), it)).collect()
        }
        _ => Vec::new(),
    };
    let below = children.iter().flat_map(|(key, child)| pointers(child, format!("{at}/{key}")));
    below.chain([at.clone()]).collect()
}

#[test]
fn what_earlier_releases_stored_reads_whole() {
    let of_0_3 =
        [include_str!("../tests/stored-1-match.json"), include_str!("../tests/stored-1-over.json")];
    for stored in of_0_3.into_iter().chain([FIXTURE]) {
        assert_eq!(State::read(stored).unwrap().write(), stored.trim());
    }
}

#[test]
fn a_cut_state_is_damaged_and_a_later_one_too_new() {
    for end in 0..FIXTURE.trim().len() {
        assert_eq!(State::read(&FIXTURE[..end]).err(), Some(Fault::Damaged));
    }
    assert_eq!(State::read(&"[".repeat(100_000)).err(), Some(Fault::Damaged));
    assert_eq!(State::read(r#"{"version": 2, "game": 0}"#).err(), Some(Fault::TooNew));
}

#[test]
fn any_rules_come_back_from_the_command_that_is_copied() {
    let (plain, language) = (Setup::new(&Rules::default()), Language::English);
    for digits in ["1,2", "2468", "0-9a-f"] {
        for switches in 0..32 {
            let [repeats, leading_zero, any_guess, each_digit, has_tries] =
                [1, 2, 4, 8, 16].map(|bit| switches & bit > 0);
            let (digits, tries) = (digits.into(), has_tries.then_some(5));
            let setup = Setup {
                length: 2,
                digits,
                repeats,
                leading_zero,
                any_guess,
                each_digit,
                tries,
                versus: false,
            };
            let rules = setup.rules(language).unwrap();
            let back = plain.with_flags_in(&setup.command(&rules), language).unwrap().unwrap();
            assert_eq!((back.rules(language), back.tries), (Ok(rules), tries));
        }
    }
}

fn value() -> impl Strategy<Value = Value> {
    prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        prop_oneof![0..5_u64, Just(u64::MAX)].prop_map(Value::from),
        "[0-9]{2,5}|[1-9]{3,4}=[0-4]S[0-4]B|[01]-[1-9]|assist|identify|.{0,4}"
            .prop_map(Value::from),
        prop::collection::vec("[1-9]{3}=[0-3]S[0-2]B", 0..9).prop_map(Value::from),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_changed_state_is_refused_or_plays_on(
        changes in prop::collection::vec((any::<Index>(), value()), 1..8),
        action in prop::sample::select(vec![
            Value::Null, json!("undo"), json!("confirm"), json!("new_game"), json!({"mark": "7"}), json!({"try": "729"}), json!("give_up"), json!("hint"), json!({"guess": "729"}),
            json!({"reply": "3S0B"}), json!({"remove": 1}), json!({"show": "assist"}),
        ]),
    ) {
        let mut state: Value = serde_json::from_str(FIXTURE).unwrap();
        for (index, value) in changes {
            let mut changed = state.clone();
            let pointer = index.get(&pointers(&state, String::new())).clone();
            *changed.pointer_mut(&pointer).unwrap() = value;
            // Changes that are accepted build on each other.
            if State::read(&changed.to_string()).is_ok() {
                state = changed;
            }
        }
        match open(&state.to_string(), action) {
            Ok(stored) => prop_assert_eq!(State::read(&stored).map(|it| it.write()), Ok(stored)),
            Err(fault) => prop_assert!(![Fault::Damaged, Fault::TooNew].contains(&fault)),
        }
    }
}
