//! The one reader of replies as people type them, in Korean, English, Chinese and Japanese.

use std::str::FromStr;

use super::{Reply, Rules, chars};

/// Why text is not a reply.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplyError {
    /// There is no text.
    Empty,
    /// The text cannot be read as a reply.
    NotAReply,
    /// The text can be read in two ways.
    Ambiguous,
    /// The named count is given twice.
    Twice(&'static str),
    /// The strikes and balls add up to more than the length.
    TooManyMatches,
    /// The strikes, balls and outs do not add up to the length.
    WrongSum(usize),
    /// All digits but one are strikes, and the last is a ball.
    Impossible,
}

/// What a reply shows of the letter B, which is a ball in some games and a bull in others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LetterB {
    /// The reply has no word, as `1 2`.
    Unused,
    /// It is the only word, as in `2B`.
    Lone,
    /// The game counts strikes and balls.
    Ball,
    /// The game counts bulls and cows, or black and white pegs.
    Bull,
}

impl LetterB {
    /// Whether it says how to read a lone B.
    pub fn tells(self) -> bool {
        matches!(self, Self::Ball | Self::Bull)
    }
}

/// What a count counts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Unit {
    Strikes,
    Balls,
    Outs,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    Number(usize),
    Unit(Unit),
    /// The letter B: a ball, except beside cows or whites, where it is a bull or a black.
    B,
    BullsOrBlacks,
    CowsOrWhites,
    Nothing,
    HomeRun,
    /// A word that adds nothing.
    Filler,
}

#[rustfmt::skip]
const WORDS: &[(Token, &[&str])] = &[
    (Token::Unit(Unit::Strikes), &[
        "s", "strike", "strikes", "a", "h", "hit", "hits", "e", "eat", "eats", "스트라이크", "스트라잌",
        "스트", "스", "히트", "ストライク", "ヒット", "イート",
    ]),
    (Token::BullsOrBlacks, &["bull", "bulls", "black", "blacks", "r", "red", "reds", "검정", "흑"]),
    (Token::Unit(Unit::Balls), &[
        "ball", "balls", "blow", "blows", "bite", "bites", "m", "miss", "misses", "볼", "미스",
        "ボール", "ブロー", "バイト",
    ]),
    (Token::Unit(Unit::Outs), &["o", "out", "outs", "아웃", "アウト"]),
    (Token::B, &["b"]),
    (Token::CowsOrWhites, &["c", "cow", "cows", "w", "white", "whites", "하양", "흰색", "백"]),
    (Token::Nothing, &["nothing", "none", "낫싱", "낫씽", "나싱"]),
    (Token::HomeRun, &["win", "홈런", "정답", "ホームラン"]),
    (Token::Filler, &["and", "peg", "pegs", "개", "と"]),
    (Token::Number(0), &["no", "zero", "노", "제로", "영", "ノー"]),
    (Token::Number(1), &["one", "원", "일", "한", "하나", "ワン"]),
    (Token::Number(2), &["two", "투", "이", "두", "둘", "ツー"]),
    (Token::Number(3), &["three", "쓰리", "스리", "삼", "세", "셋", "スリー"]),
    (Token::Number(4), &["four", "포", "사", "네", "넷", "フォー"]),
    (Token::Number(5), &["five", "파이브", "오", "다섯"]),
    (Token::Number(6), &["six", "식스", "육", "여섯"]),
];

/// Baseball's walk, which players use both for no match and for four balls.
const WALKS: [&str; 3] = ["포볼", "볼넷", "フォーボール"];

impl FromStr for Reply {
    type Err = ReplyError;

    /// Reads what `Display` writes, under no rules.
    fn from_str(text: &str) -> Result<Self, ReplyError> {
        let (strikes, balls) = (text.strip_suffix(['B', 'b']))
            .and_then(|counts| counts.split_once(['S', 's']))
            .and_then(|(strikes, balls)| strikes.parse().ok().zip(balls.parse().ok()))
            .ok_or(ReplyError::NotAReply)?;
        Ok(Self::new(strikes, balls))
    }
}

impl Rules {
    /// Reads a reply as people type it, in any letter case, order, spacing or width.
    ///
    /// `1S2B`, `2b 1s`, `1 2`, `1A2B`, `+1 -2`, `1 bull and 2 cows` and `원스 투볼` all mean one strike
    /// and two balls. A count that is left out is zero.
    ///
    /// # Errors
    /// If the text is not a reply or can be read in two ways, or if no two codes of this length
    /// give that reply.
    pub fn parse_reply(&self, text: &str) -> Result<Reply, ReplyError> {
        let length = self.length();
        let folded = chars::fold(text);
        if WALKS.contains(&folded.replace(is_punctuation, "").as_str()) {
            return Err(ReplyError::Ambiguous);
        }
        let [strikes, balls, outs] = counts(&tokens(&spell_signs(&folded))?, length)?;
        let (strikes, balls) = (strikes.unwrap_or(0), balls.unwrap_or(0));
        if strikes + balls > length {
            Err(ReplyError::TooManyMatches)
        } else if outs.is_some_and(|outs| strikes + balls + outs != length) {
            Err(ReplyError::WrongSum(length))
        } else if (strikes + 1, balls) == (length, 1) && !self.has_last_ball() {
            Err(ReplyError::Impossible)
        } else {
            Ok(Reply::new(strikes as u8, balls as u8))
        }
    }

    /// How a reply, or the reply of a clue, uses the letter B.
    pub(crate) fn letter_b(&self, text: &str) -> LetterB {
        let (guess, reply) = self.cut_clue(text);
        let is_clue = self.parse_casual_guess(&guess).is_ok() && self.parse_reply(&reply).is_ok();
        let tokens = tokens(&chars::fold(if is_clue { &reply } else { text })).unwrap_or_default();
        let has = |token| tokens.contains(&token);
        if has(Token::BullsOrBlacks) || has(Token::CowsOrWhites) {
            LetterB::Bull
        } else if has(Token::Unit(Unit::Strikes))
            || has(Token::Unit(Unit::Balls))
            || (has(Token::B) && has(Token::Unit(Unit::Outs)))
        {
            LetterB::Ball
        } else if has(Token::B) {
            LetterB::Lone
        } else {
            LetterB::Unused
        }
    }
}

/// `+1 -2` as `s1 b2`. With no plus sign, a dash is a minus only if it is the one dash and leads.
fn spell_signs(text: &str) -> String {
    let text = text.replace('−', "-");
    let after_dash = text.trim_start_matches(is_punctuation).strip_prefix('-');
    let is_signed = text.contains('+') || after_dash.is_some_and(|rest| !rest.contains('-'));
    if is_signed { text.replace('+', " s ").replace('-', " b ") } else { text }
}

fn tokens(mut rest: &str) -> Result<Vec<Token>, ReplyError> {
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let figures = rest.bytes().take_while(u8::is_ascii_digit).count();
        if figures > 0 {
            let (number, after) = rest.split_at(figures);
            rest = after;
            if tokens.is_empty() && figures == 2 && after.chars().all(is_punctuation) {
                // A bare `12` is one strike and two balls.
                tokens.extend(number.bytes().map(|figure| Token::Number((figure - b'0').into())));
            } else if figures <= 2 {
                tokens.push(Token::Number(number.parse().map_err(|_| ReplyError::NotAReply)?));
            } else {
                return Err(ReplyError::NotAReply);
            }
            // A dash that touches the number before it is no minus sign.
            rest = rest.strip_prefix('-').unwrap_or(rest);
        } else if is_punctuation(first) || (rest.starts_with("- ") && !tokens.is_empty()) {
            rest = &rest[first.len_utf8()..];
        } else {
            let (token, after) = word(rest).ok_or(ReplyError::NotAReply)?;
            tokens.extend(Some(token).filter(|&token| token != Token::Filler));
            // After `1S` a dash parts two counts; after `strike` alone it would be a sign.
            let counted = matches!(tokens.first(), Some(Token::Number(_)));
            rest = after.strip_prefix('-').filter(|_| counted).unwrap_or(after);
        }
    }
    Ok(tokens)
}

fn is_punctuation(c: char) -> bool {
    chars::is_gap(c) || ":|/;=&.!()[]{}'\"・。".contains(c)
}

/// The longest known word that `text` starts with, and the text after it.
fn word(text: &str) -> Option<(Token, &str)> {
    if let Some(after) = text.strip_prefix("home").map(str::trim_start) {
        return Some((Token::HomeRun, after.strip_prefix("run")?));
    }
    WORDS
        .iter()
        .flat_map(|&(token, words)| words.iter().map(move |word| (token, word)))
        .filter_map(|(token, word)| Some((token, text.strip_prefix(word)?)))
        .min_by_key(|(_, after)| after.len())
}

/// Strikes, balls and outs, each where it is given.
fn counts(tokens: &[Token], length: usize) -> Result<[Option<usize>; 3], ReplyError> {
    use Token::Number;
    match *tokens {
        [] => return Err(ReplyError::Empty),
        [Token::Nothing | Token::Unit(Unit::Outs)] => return Ok([None; 3]),
        [Token::HomeRun] => return Ok([Some(length), None, None]),
        [Number(strikes), Number(balls)] => return Ok([Some(strikes), Some(balls), None]),
        [Number(s), Number(b), Number(outs)] => return Ok([Some(s), Some(b), Some(outs)]),
        _ => {}
    }
    let numbers_lead = matches!(tokens[0], Number(_));
    let mut counts = [None; 3];
    for pair in tokens.chunks(2) {
        let (count, label) = match *pair {
            [Number(count), label] if numbers_lead => (count, label),
            [label, Number(count)] if !numbers_lead => (count, label),
            _ => return Err(ReplyError::NotAReply),
        };
        let unit = match label {
            Token::Unit(unit) => unit,
            Token::BullsOrBlacks => Unit::Strikes,
            Token::B if tokens.contains(&Token::CowsOrWhites) => Unit::Strikes,
            Token::B | Token::CowsOrWhites => Unit::Balls,
            _ => return Err(ReplyError::NotAReply),
        } as usize;
        if counts[unit].replace(count).is_some() {
            return Err(ReplyError::Twice(["strikes", "balls", "outs"][unit]));
        }
    }
    Ok(counts)
}
