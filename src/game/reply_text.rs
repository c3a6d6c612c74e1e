//! The one reader of replies as people type them, in Korean, English, Chinese and Japanese.

use std::str::FromStr;

use super::{Reply, Rules, chars};
use crate::messages::localized;

localized! {
    /// Why text is not a reply.
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum ReplyError: Error in language {
        /// There is no text.
        Empty => "it is empty", "비어 있습니다";
        /// The text cannot be read as a reply.
        NotAReply =>
            "not a reply; write strikes and balls, as in 1S2B or 1 2",
            "결과로 읽을 수 없습니다. 1스 2볼, 1S2B, 1 2처럼 스트라이크와 볼을 적으세요";
        /// The text can be read in two ways.
        Ambiguous =>
            "ambiguous: it can mean no match, or four balls; write 0S0B or 0S4B",
            "아웃이라는 뜻도, 볼 4개라는 뜻도 됩니다. 0S0B 또는 0S4B처럼 적으세요";
        /// The strikes, the balls or the outs are given twice.
        CountedTwice => "a count is given twice", "같은 개수가 두 번 적혀 있습니다";
        /// The strikes and balls add up to more than the length.
        TooManyMatches => "more matches than digits", "스트라이크와 볼의 합이 자릿수보다 많습니다";
        /// The strikes, balls and outs do not add up to the length.
        WrongSum(length: usize) =>
            "the counts do not add up to the length, {length}",
            "스트라이크, 볼, 아웃의 합이 자릿수({length})와 다릅니다";
        /// All digits but one are strikes, and the last is a ball.
        Impossible => "no two codes give this reply", "나올 수 없는 결과입니다";
    }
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
    /// How the text of a reply uses the letter.
    pub fn of(reply: &str) -> Self {
        let tokens = tokens(&chars::fold(reply)).unwrap_or_default();
        let has = |token| tokens.contains(&token);
        if has(Token::BullsOrBlacks) || has(Token::CowsOrWhites) {
            Self::Bull
        } else if has(Token::Unit(Unit::Strikes))
            || has(Token::Unit(Unit::Balls))
            || (has(Token::B) && has(Token::Unit(Unit::Outs)))
        {
            Self::Ball
        } else if has(Token::B) {
            Self::Lone
        } else {
            Self::Unused
        }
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

impl Token {
    fn is_unit(self) -> bool {
        matches!(self, Self::Unit(_) | Self::B | Self::BullsOrBlacks | Self::CowsOrWhites)
    }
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
        let tokens = tokens(&spell_signs(&folded))?;
        // `노노`, `스포`, `볼일` and `A: no` are talk, though they can be cut into the words of a reply.
        let is_mark = |c: char| c.is_ascii_punctuation();
        let is_other_word = match tokens[..] {
            [Token::Number(_), Token::Number(_), ..] => folded.contains(char::is_alphabetic),
            [_, Token::Number(_)] if !folded.contains(char::is_numeric) => {
                !folded.trim().contains(' ') || folded.contains(is_mark)
            }
            _ => false,
        };
        if is_other_word {
            return Err(ReplyError::NotAReply);
        }
        let [strikes, balls, outs] = counts(&tokens, length)?;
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
}

/// How many words such as `strike` or `볼` folded `text` has, if it has only the words of replies.
pub(crate) fn count_units(text: &str) -> Option<usize> {
    Some(tokens(&spell_signs(text)).ok()?.into_iter().filter(|token| token.is_unit()).count())
}

/// `+1 -2` as `s1 b2`. With no plus sign, a dash is a minus only if it is the one dash and leads.
fn spell_signs(text: &str) -> String {
    let text = text.replace('−', "-");
    let after_dash = text.trim_start_matches(is_punctuation).strip_prefix('-');
    let is_signed = text.contains('+') || after_dash.is_some_and(|rest| !rest.contains('-'));
    if is_signed { text.replace('+', " s ").replace('-', " b ") } else { text }
}

fn tokens(text: &str) -> Result<Vec<Token>, ReplyError> {
    let (mut rest, mut tokens) = (text, Vec::new());
    let is_letter = |c: char| c.is_ascii_alphabetic();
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
            // A single letter is no part of a longer word: `now` is not `no w`.
            let before = &text[..text.len() - rest.len()];
            let is_joined = before.ends_with(is_letter) || after.starts_with(is_letter);
            if is_joined && after.len() + 1 == rest.len() {
                return Err(ReplyError::NotAReply);
            }
            tokens.extend(Some(token).filter(|&token| token != Token::Filler));
            // After `1S` a dash parts two counts; after `strike` alone it would be a sign.
            let counted = matches!(tokens.first(), Some(Token::Number(_)));
            rest = after.strip_prefix('-').filter(|_| counted).unwrap_or(after);
        }
    }
    Ok(tokens)
}

fn is_punctuation(c: char) -> bool {
    chars::is_gap(c) || ":|/;=&.!?()[]{}'\"・。".contains(c)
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
        // The umpire's call follows the counts in `3 strikes out` and `0S 0B nothing`.
        [
            Number(_),
            ..,
            last,
            call @ (Token::Unit(Unit::Outs) | Token::Nothing | Token::HomeRun),
        ] if last.is_unit() && tokens.len() % 2 == 1 => {
            let given = counts(&tokens[..tokens.len() - 1], length)?;
            let is_win = given[0] == Some(length) && call != Token::Nothing;
            let is_miss = given[..2] == [Some(0); 2] && call != Token::HomeRun;
            return if is_win || is_miss { Ok(given) } else { Err(ReplyError::NotAReply) };
        }
        _ => {}
    }
    let mut counts = [None; 3];
    let half = tokens.len() / 2;
    if tokens.len() % 2 == 1 {
        return Err(ReplyError::NotAReply);
    }
    for at in 0..half {
        let (count, label) = match tokens[..2] {
            [Number(_), _] => (tokens[2 * at], tokens[2 * at + 1]),
            [_, Number(_)] => (tokens[2 * at + 1], tokens[2 * at]),
            // The words are a heading in `bulls and cows: 1 2`.
            _ => (tokens[half + at], tokens[at]),
        };
        let Number(count) = count else { return Err(ReplyError::NotAReply) };
        let unit = match label {
            Token::Unit(unit) => unit,
            Token::BullsOrBlacks => Unit::Strikes,
            Token::B if tokens.contains(&Token::CowsOrWhites) => Unit::Strikes,
            Token::B | Token::CowsOrWhites => Unit::Balls,
            _ => return Err(ReplyError::NotAReply),
        };
        if counts[unit as usize].replace(count).is_some() {
            return Err(ReplyError::CountedTwice);
        }
    }
    Ok(counts)
}
