//! A whole text game. A chat bot would keep one `Game` for each player, and send what this prints.

use std::{error::Error, io, time::Duration, time::SystemTime};

use numball::{
    Rules,
    advice::Coach,
    messages::{Language, Localize},
    play::{Game, Line, Turn},
};

fn main() -> Result<(), Box<dyn Error>> {
    let say = |what: &dyn Localize| println!("{}", what.localize(Language::English));
    let coach = Coach::new(Duration::from_secs(1));
    let seed = SystemTime::UNIX_EPOCH.elapsed()?.as_nanos() as u64;
    let mut game = Game::seeded(&Rules::default(), seed);
    say(&game);
    for line in io::stdin().lines() {
        let hint = || game.player().advise(&coach, 1);
        match game.read(&line?) {
            Ok(Line::Input(input)) => match game.apply(input) {
                Ok(events) => events.iter().for_each(|event| say(event)),
                Err(error) => say(&error),
            },
            Ok(Line::Hint) => say(&hint()?),
            Ok(Line::Why) => coach.explain(&hint()?, None)?.iter().for_each(|why| say(why)),
            Ok(Line::Try(guess)) => coach.grade(&hint()?, guess)?.iter().for_each(|it| say(it)),
            Ok(Line::Quit) => break,
            Ok(_) => println!("{}", game.help(Language::English)),
            Err(error) => say(&error),
        }
        if let Turn::Over(_) = game.turn() {
            let review = game.review(&coach)?;
            review.moves.iter().for_each(|played| say(played));
            say(&review);
            break;
        }
    }
    Ok(())
}
