//! Reading the lines of a dialogue, where one line can change what another means.

use super::{Assistant, Game, Input, InputError, Line, chat, typing};
use crate::game::{Clue, LetterB, ReplyError};

/// Reads one dialogue, line after line, and remembers what the lines have shown.
///
/// [`Assistant::read`] and [`Game::read`] take each line on its own. A reader also lets a lone `B`
/// follow the game's other replies, and never gives the reply to a refused guess to another guess.
///
/// ```
/// use numball::play::{Assistant, Line, Reader};
/// use numball::{Goal, Rules};
///
/// let mut assistant = Assistant::new(&Rules::default(), Goal::Confirm);
/// let mut reader = Reader::default();
/// for typed in ["1234 1B", "1705 1B 1C"] {
///     for line in reader.read(&assistant, typed)? {
///         let Line::Input(input) = line else { continue };
///         assistant.apply(input)?;
///     }
/// }
/// // Beside cows, B stands for bulls.
/// assert_eq!(assistant.position().clues()[0].to_string(), "1234=1S0B");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Reader {
    /// How the replies so far have used the letter.
    uses: Vec<LetterB>,
    /// The clues whose lone B was read as a ball, for want of any other reply.
    unsure: Vec<Clue>,
    is_guess_refused: bool,
}

impl Reader {
    /// Reads a line for an assistant. Any further lines in the result correct earlier clues.
    ///
    /// # Errors
    /// If the line cannot be understood, or can be read in two ways.
    pub fn read(&mut self, assistant: &Assistant, text: &str) -> Result<Vec<Line>, InputError> {
        let line = assistant.read(text);
        match &line {
            Err(error) => self.is_guess_refused |= holds_lost_guess(assistant, text, error),
            Ok(Line::Input(Input::Reply(_))) if self.is_guess_refused => {
                return Err(InputError::GuessRefused);
            }
            Ok(Line::Input(_) | Line::Hint) => self.is_guess_refused = false,
            Ok(_) => {}
        }
        self.settle_letter_b(assistant, text, line?)
    }

    /// The same for a game.
    ///
    /// # Errors
    /// If the line cannot be understood, or can be read in two ways.
    pub fn read_in_game(&mut self, game: &Game, text: &str) -> Result<Vec<Line>, InputError> {
        let line = game.read(text)?;
        match game.computer() {
            Some(computer) => self.settle_letter_b(computer, text, line),
            None => Ok(vec![line]),
        }
    }

    fn settle_letter_b(
        &mut self,
        assistant: &Assistant,
        text: &str,
        line: Line,
    ) -> Result<Vec<Line>, InputError> {
        let Line::Input(input) = line else { return Ok(vec![line]) };
        let (rules, waiting) = (assistant.rules(), assistant.waiting());
        let mut clues = match (&input, waiting) {
            (Input::Clues(clues), _) => clues.clone(),
            (&Input::Change(_, clue), _) => vec![clue],
            (&Input::Reply(reply), Some(guess)) => vec![Clue::new(guess, reply)],
            (Input::New, _) => {
                *self = Self::default();
                return Ok(vec![Line::Input(input)]);
            }
            _ => return Ok(vec![Line::Input(input)]),
        };
        let texts = if clues.len() > 1 {
            typing::split_clues(rules, text)?
        } else {
            let fix = typing::about_clue(text, typing::FIX)?;
            vec![chat::bare(rules, fix.as_ref().map_or(text, |(_, rest)| rest))]
        };
        let uses: Vec<LetterB> = texts.iter().map(|text| rules.letter_b(text)).collect();
        let all = [&self.uses[..], &uses].concat();
        for (clue, _) in clues.iter_mut().zip(&uses).filter(|(_, used)| **used == LetterB::Lone) {
            *clue = typing::with_lone_b(*clue, &all)?;
            self.unsure.extend(all.iter().all(|used| !used.tells()).then_some(*clue));
        }
        self.uses.extend(uses.into_iter().filter(|used| used.tells()));
        self.uses.dedup();

        let changed = if let Input::Change(index, _) = input { Some(index) } else { None };
        let mut inputs = vec![match input {
            Input::Change(index, _) => Input::Change(index, clues[0]),
            Input::Reply(_) => Input::Reply(clues[0].reply()),
            _ => Input::Clues(clues),
        }];
        if !self.uses.is_empty() {
            let unsure = std::mem::take(&mut self.unsure);
            for (index, &old) in assistant.clues().iter().enumerate() {
                if unsure.contains(&old) && changed != Some(index) {
                    let new = typing::with_lone_b(old, &self.uses)?;
                    inputs.extend((new != old).then_some(Input::Change(index, new)));
                }
            }
        }
        Ok(inputs.into_iter().map(Line::Input).collect())
    }
}

/// Whether a refused line seems to hold a guess, whose reply is still to come.
fn holds_lost_guess(assistant: &Assistant, text: &str, error: &InputError) -> bool {
    let rules = assistant.rules();
    let text = chat::bare(rules, text);
    let figures = text.chars().filter(|c| c.is_numeric()).count();
    let has_own_reply = rules.parse_reply(&rules.cut_clue(&text).1).is_ok();
    match error {
        InputError::Clue(_) | InputError::InClue(..) => !has_own_reply,
        InputError::Reply(ReplyError::NotAReply) | InputError::Guess(_) => {
            figures >= rules.length().clamp(2, 3)
        }
        _ => false,
    }
}
