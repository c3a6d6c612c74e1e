//! Draws the README's chart:
//!
//! ```sh
//! numball compare --json | cargo run --example chart > docs/game-lengths.svg
//! ```

mod draw;

use std::{error::Error, io};

fn main() -> Result<(), Box<dyn Error>> {
    let compared = serde_json::from_reader(io::stdin())?;
    print!("{}", draw::chart(&compared).ok_or("the input is not from `numball compare --json`")?);
    Ok(())
}
