//! The edits that make a Java file build where the contest's judge would refuse it.

use std::ops::Range;

use crate::{contest::Description, runner::build::source::Source};

/// The package that an edited submission is moved to, beside the contest's `Solution`.
pub(super) const PACKAGE: &str = "contest";

/// Drops the file's `package` line, and points what named that package at [`PACKAGE`].
pub(super) fn in_common_package(text: &str) -> String {
    let (mut source, mut own) = (Source::new(text, &[]), Vec::new());
    for item in source.items(0..source.len()) {
        let (head, start) = (source.words(item.head.clone()), item.head.start);
        let name = start + 1 + usize::from(head.get(1) == Some(&"static"));
        match head.first() {
            Some(&"package") => {
                own = head[1..].to_vec();
                source.replace(item.whole(), "");
            }
            Some(&"import") if source.at(name) == "Solution" => {
                source.replace(name..name + 1, &format!("{PACKAGE}.Solution"));
            }
            Some(&"import") if !own.is_empty() && head[name - start..].starts_with(&own) => {
                source.replace(name..name + own.len(), PACKAGE);
            }
            _ => {}
        }
    }
    // `Solution` is in that package whatever the file says, as in `import other.Solution.Result`.
    for class in (0..source.len()).filter(|&at| source.at(at) == "Solution").collect::<Vec<_>>() {
        let mut start = class;
        while start >= 2 && source.at(start - 1) == "." {
            start -= 2;
        }
        source.replace(start..class, &format!("{PACKAGE}."));
    }
    source.edited()
}

/// What a walk over the file's classes finds.
pub(super) struct Classes {
    contest: &'static Description,
    /// Whether the file calls `Solution.query`, so that a `query` elsewhere is only a helper.
    asks_judge: bool,
    /// The class that has the entry point, as the Java machine names it.
    pub entry: Option<String>,
    /// Whether a class has the name of the judge's.
    pub has_judge_class: bool,
    pub has_judge: bool,
}

impl Classes {
    /// Walks every class, and hands a pasted judge's `query` to the driver.
    pub fn of(source: &mut Source<'_>, contest: &'static Description) -> Self {
        let asks_judge = source.find(&[contest.java.judge.0, ".", contest.query]).next().is_some();
        let mut classes =
            Self { contest, asks_judge, entry: None, has_judge_class: false, has_judge: false };
        classes.visit(source, 0..usize::MAX, "");
        classes
    }

    fn visit(&mut self, source: &mut Source<'_>, span: Range<usize>, outer: &str) {
        const MAX_NESTING: usize = 8;
        let items = source.items(span.start..span.end.min(source.len()));
        let has_main = items.iter().any(|item| source.function(item, "main").is_some());
        let (contest, judge_class) = (self.contest, self.contest.java.judge.0);
        let is_judge = outer == judge_class || (has_main && !self.asks_judge);
        for item in items.into_iter().filter(|item| item.has_block()) {
            let head = source.words(item.head.clone());
            let class = head.windows(2).find(|pair| pair[0] == "class").map(|pair| pair[1]);
            if outer.is_empty() {
                // Only a class named as its file may be public.
                source.remove(item.head.clone(), &["public"]);
            }
            if let Some(class) = class.filter(|_| outer.matches('$').count() < MAX_NESTING) {
                self.has_judge_class |= outer.is_empty() && class == judge_class;
                let name = if outer.is_empty() { class.into() } else { format!("{outer}${class}") };
                self.visit(source, item.body.start + 1..item.body.end - 1, &name);
            } else if source.declares(&item, contest.entry, contest.takes_array) {
                self.entry = self
                    .entry
                    .take()
                    .filter(|old| old == contest.java.class)
                    .or(Some(outer.into()));
            } else if let Some(guess) =
                source.array_parameter(&item, contest.query).filter(|_| is_judge)
                && head.contains(&"static")
                && head.windows(2).any(|pair| pair == ["Result", contest.query])
                && !source.words(item.body.clone()).contains(&contest.query)
            {
                self.has_judge = true;
                let body = format!("{{ return numball.Adapter.query({guess}, Result.class); }}");
                source.replace(item.body, &body);
            }
        }
    }
}
