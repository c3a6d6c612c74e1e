//! Just enough reading of Java, and of C++, to edit it or to ask a question of it.

use std::ops::Range;

/// A source file as tokens, with changes to make. Changes keep every line where it is, so the
/// compiler's messages fit the user's file.
pub(super) struct Source<'a> {
    text: &'a str,
    /// Words, literals and single signs. Comments and preprocessor lines are left out.
    tokens: Vec<Range<usize>>,
    /// For each token, what stands in its place.
    changes: Vec<Option<String>>,
}

impl<'a> Source<'a> {
    /// Reads `text`, but for the bytes in `skipped`.
    pub fn new(text: &'a str, skipped: &[Range<usize>]) -> Self {
        let (mut tokens, mut start) = (Vec::new(), 0);
        while start < text.len() {
            let (length, is_token) = match skipped.iter().find(|span| span.contains(&start)) {
                Some(span) => (span.end - start, false),
                None => piece(&text[start..]),
            };
            if is_token {
                tokens.push(start..start + length);
            }
            start += length;
        }
        Self { text, changes: vec![None; tokens.len()], tokens }
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    /// The token at `index`, or nothing if there is none.
    pub fn at(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |span| &self.text[span.clone()])
    }

    /// The line of the token at `index`.
    pub fn line(&self, index: usize) -> usize {
        1 + self.text[..self.tokens[index].start].matches('\n').count()
    }

    /// Each index where these tokens come in a row.
    pub fn find(&self, words: &[&str]) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.len()).filter(move |&at| (at..).zip(words).all(|(at, word)| self.at(at) == *word))
    }

    pub fn words(&self, span: Range<usize>) -> Vec<&'a str> {
        span.map(|index| self.at(index)).collect()
    }

    /// The index after the bracket that closes the one at `open`.
    pub fn past(&self, open: usize) -> usize {
        let (opening, closing) = match self.at(open) {
            "(" => ("(", ")"),
            "[" => ("[", "]"),
            _ => ("{", "}"),
        };
        let mut depth = 0;
        let closes = |&index: &usize| {
            depth +=
                isize::from(self.at(index) == opening) - isize::from(self.at(index) == closing);
            depth == 0
        };
        (open..self.len()).find(closes).map_or(self.len(), |close| close + 1)
    }

    /// The declarations directly within `span`. Each ends at its `;`, or with its block.
    pub fn items(&self, span: Range<usize>) -> Vec<Item> {
        let (mut items, mut start) = (Vec::new(), span.start);
        while start < span.end {
            let ends_head = |&index: &usize| matches!(self.at(index), ";" | "{");
            let head = start..(start..span.end).find(ends_head).unwrap_or(span.end);
            let end = if self.at(head.end) == "{" { self.past(head.end) } else { head.end + 1 };
            start = end;
            items.push(Item { body: head.end..end.min(span.end), head });
        }
        items
    }

    /// The name of the one parameter, if `item` declares `function(int NAME[])` in some spelling.
    pub fn array_parameter(&self, item: &Item, function: &str) -> Option<&'a str> {
        let name = self.function(item, function)?;
        let parameter = self.words(name + 2..self.past(name + 1) - 1);
        let is_array = parameter.iter().any(|word| matches!(*word, "[" | "*" | "."));
        let is_name = |word: &&str| word.starts_with(|c: char| is_word(c) && !c.is_numeric());
        let after_type = parameter.iter().copied().skip_while(|&word| word != "int").skip(1);
        let is_one_array = is_array && parameter.contains(&"int") && !parameter.contains(&",");
        is_one_array.then(|| after_type.filter(|&word| word != "const").find(is_name).unwrap_or(""))
    }

    /// Whether `item` declares `function`, and with one array as its parameter if it `takes_array`.
    pub fn declares(&self, item: &Item, function: &str, takes_array: bool) -> bool {
        match takes_array {
            true => self.array_parameter(item, function).is_some(),
            false => self.function(item, function).is_some(),
        }
    }

    /// The index of `name`, if `item` declares a function of that name.
    pub fn function(&self, item: &Item, name: &str) -> Option<usize> {
        let mut before_value = item.head.clone().take_while(|&index| self.at(index) != "=");
        before_value.find(|&index| self.at(index) == name && self.at(index + 1) == "(")
    }

    /// Whether `function` is defined here, and can be seen never to read its first parameter.
    pub fn ignores_first_parameter(&self, function: &str) -> bool {
        let directives = || self.text.lines().filter_map(|line| line.trim().strip_prefix('#'));
        let is_ignored = |name: usize| {
            let close = self.past(name + 1);
            let open = (close..self.len()).find(|&at| !self.at(at).starts_with(is_word));
            let body =
                open.filter(|&open| self.at(open) == "{").map(|open| open..self.past(open))?;
            let first = (name + 2..close).take_while(|&at| !matches!(self.at(at), "," | ")"));
            let parameter = self.at(first.last()?);
            let names_it = |line: &str| line.split(|c| !is_word(c)).any(|word| word == parameter);
            let is_read = self.words(body).contains(&parameter) || directives().any(names_it);
            Some(parameter == "int" || (parameter.starts_with(is_word) && !is_read))
        };
        // These could hide a mention of it, or the end of the body.
        let is_obscure = ["\\u", "\\\n", "R\""].iter().any(|sign| self.text.contains(sign))
            || directives().any(|it| it.contains(['"', '{', '}', '#']) || it.contains("if"));
        let definitions: Vec<bool> = self.find(&[function, "("]).filter_map(is_ignored).collect();
        !is_obscure && definitions == [true]
    }

    /// Puts `text`, which must be one line, in place of the tokens in `span`.
    pub fn replace(&mut self, span: Range<usize>, text: &str) {
        for (offset, change) in self.changes.get_mut(span).into_iter().flatten().enumerate() {
            *change = Some(if offset == 0 { text.into() } else { String::new() });
        }
    }

    /// Removes each token in `span` that is one of `words`.
    pub fn remove(&mut self, span: Range<usize>, words: &[&str]) {
        for index in span {
            if words.contains(&self.at(index)) {
                self.replace(index..index + 1, "");
            }
        }
    }

    /// The text with the changes made.
    pub fn edited(&self) -> String {
        let (mut edited, mut copied) = (String::new(), 0);
        for (span, change) in self.tokens.iter().zip(&self.changes) {
            if let Some(change) = change {
                edited += &self.text[copied..span.start];
                edited += change;
                edited.extend(self.text[span.clone()].matches('\n'));
                copied = span.end;
            }
        }
        edited + &self.text[copied..]
    }
}

/// A declaration, as ranges of tokens.
pub(super) struct Item {
    pub head: Range<usize>,
    /// The block with its braces, or the `;`.
    pub body: Range<usize>,
}

impl Item {
    pub fn whole(&self) -> Range<usize> {
        self.head.start..self.body.end
    }

    pub fn has_block(&self) -> bool {
        self.body.len() > 1
    }
}

fn is_word(c: char) -> bool {
    // A Korean name that was not saved as UTF-8 is still one word.
    c.is_alphanumeric() || c == '_' || c == '$' || !(c.is_ascii() || c.is_whitespace())
}

/// The length of the piece that `rest` starts with, and whether it is a token.
fn piece(rest: &str) -> (usize, bool) {
    let through = |from: usize, end: &str| {
        rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len())
    };
    // The end of a literal, where a backslash hides the next character.
    let escaped_until = |end: char| {
        let mut is_hidden = false;
        let mut ends = |c| {
            let ends = !is_hidden && (c == end || c == '\n');
            is_hidden = !is_hidden && c == '\\';
            ends
        };
        rest.char_indices().skip(1).find(|&(_, c)| ends(c)).map_or(rest.len(), |(at, _)| at + 1)
    };
    match rest.chars().next().unwrap_or(' ') {
        '/' if rest.starts_with("//") => (through(2, "\n"), false),
        '/' if rest.starts_with("/*") => (through(2, "*/"), false),
        '#' => (through(1, "\n"), false),
        '"' if rest.starts_with("\"\"\"") => (through(3, "\"\"\""), true),
        quote @ ('"' | '\'') => (escaped_until(quote), true),
        c if is_word(c) => {
            // C++ lets a quote part the digits of a number.
            let goes_on = |next| is_word(next) || (next == '\'' && c.is_ascii_digit());
            (rest.find(|next| !goes_on(next)).unwrap_or(rest.len()), true)
        }
        c => (c.len_utf8(), !c.is_whitespace()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_parameter_is_ignored_only_where_that_is_plain() {
        let ignores = |text| Source::new(text, &[]).ignores_first_parameter("f");
        assert!(ignores("int g(int n) { return n; } int f(int n) { /* n */ return g('n'); }"));
        assert!(ignores("int f(int); int f(int) { int a; }"));
        assert!(ignores("int f(int n, F<A, B> ask) throws E { return ask.n1; }"));
        assert!(!ignores("int f(int n, F ask) { { } return n; }"));
        assert!(!ignores("#define LEFT n\nint f(int n) { return LEFT; }"));
        assert!(!ignores("int f(int n) {\n#if 0\n}\n#endif\nreturn n; }"));
        assert!(!ignores("int f(int n);"));
    }
}
