//! Rules, and the codes that they allow.

use numball::{Candidates, CodeError, Digits, Rules};

use crate::run::numball;

#[test]
fn flags_select_secrets_and_guesses() {
    let (base, digits) = (Rules::builder(), |text: &str| text.parse().unwrap());
    for (options, secrets, guesses) in [
        (base, 5040, 5040),
        (base.leading_zero(false), 4536, 4536),
        (base.any_guess(true), 5040, 10_000),
        (base.leading_zero(false).any_guess(true), 4536, 10_000),
        (base.digits(digits("0-5")).repeats(true), 1296, 1296),
        (base.length(2).digits(digits("0-9a-f")), 240, 240),
        (base.length(1).digits(digits("7")), 1, 1),
    ] {
        let rules = options.build().unwrap();
        assert_eq!((rules.secrets().len(), rules.guesses().len()), (secrets, guesses), "{rules}");
        assert!(rules.secrets().is_sorted() && rules.guesses().is_sorted());
        assert!(rules.secrets().all(|code| rules.parse_secret(&code.to_string()) == Ok(code)));
        assert!(Candidates::all(&rules).iter().eq(rules.secrets()));
    }
}

#[test]
fn options_without_effect_make_equal_rules() {
    let base = Rules::builder().digits("1-6".parse().unwrap()).repeats(true);
    assert_eq!(base.leading_zero(false).any_guess(true).build(), base.build());
}

#[test]
fn each_broken_rule_has_its_own_error() {
    let rules = Rules::builder().leading_zero(false).build().unwrap();
    assert_eq!(rules.parse_secret("0123"), Err(CodeError::LeadingZero));
    assert_eq!(rules.parse_secret("1213"), Err(CodeError::Repeated('1')));
    assert_eq!(rules.parse_secret("12a4"), Err(CodeError::OutsideAlphabet('a', Digits::DECIMAL)));
    // A zero in front would not help here, so none is suggested.
    assert_eq!(rules.parse_secret("987").unwrap_err().to_string(), "it has 3 digits, not 4");
}

#[test]
fn unplayable_rules_are_refused_on_every_command() {
    for command in
        ["--all", "compare", "solve", "play", "assist", "review 1 1", "export --lang cpp"]
    {
        numball(&format!("{command} --length 11")).refuses("no code has 11 distinct digits");
    }
    numball("--all --length 0").refuses("1 to 20 digits");
    numball("--all --length 4000000000 --repeats").refuses("1 to 20 digits");
    numball("--all --length 7 --repeats").refuses("10000000 guesses");
    numball("--all --length 7 --any-guess").refuses("the limit is 1,000,000");
    numball("--all --length 20 --digits 0-9a-f --repeats").refuses("the limit is 1,000,000");
    numball("--all --length 1 --digits 0 --no-leading-zero").refuses("no code exists");
    numball("--all --digits 9-0").refuses("backwards");
}

#[test]
fn a_game_of_one_secret_works() {
    let flags = "--length 1 --digits 7";
    numball(&format!("--all {flags}")).exits(0).says("#1 0\n");
    numball(&format!("--all {flags} --goal confirm --strategy entropy")).exits(0).says("#1 1\n");
    numball(&format!("compare {flags}")).exits(0).says("optimal");
    numball(&format!("review {flags} 7 7")).exits(0).says("1S0B");
}

#[test]
fn each_digit_scoring_holds_in_every_command() {
    let flags = "--any-guess --scoring each-digit";
    crate::run::piped("play --secret 1357 --scoring each-digit", "3333\n1355\n")
        .says("strike: 1 | ball: 3")
        .says("strike: 3 | ball: 1");
    numball(&format!("assist {flags} 1355=3S1B 7777=1S3B")).says("1357").exits(0);
    numball("assist --any-guess 1355=3S1B").refuses("add --scoring each-digit");
    numball("review --scoring each-digit --time 0 1357 3333 1357").says("1S3B");

    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let small = format!("--length 2 --digits 0-3 {flags}");
    crate::run::with(&format!("solve {small} --out"), &file).exits(0);
    let tree = std::fs::read_to_string(&file).unwrap();
    assert!(tree.starts_with("numball-tree 2\n") && tree.contains("\nscoring each-digit\n"));
    crate::run::with(&format!("--all {small} --tree"), &file).says("score = 100");
    crate::run::with("--all --length 2 --digits 0-3 --any-guess --tree", &file).refuses("rules");
}

#[test]
fn stored_rules_with_each_digit_scoring_have_an_alphabet_that_older_releases_refuse() {
    use ::numball::{Digits, Rules, Scoring};

    let rules = Rules::builder().scoring(Scoring::EachDigit).build().unwrap();
    let stored = serde_json::to_value(&rules).unwrap();
    assert!(stored["digits"].as_str().unwrap().parse::<Digits>().is_err());
    assert_eq!(serde_json::from_value::<Rules>(stored).unwrap(), rules);
}
