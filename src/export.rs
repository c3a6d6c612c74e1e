//! Contest submissions to start from, and ones that play a strategy tree.

pub use crate::contest::Language;
use crate::{
    contest::{Contest, Kit},
    game::{Goal, Reply, Rules},
    messages::{self, localized, tr},
    name::named,
    strategy::{Node, Tree},
};

/// The characters of one packed guess: depth, strikes, balls and four digits.
const STEP: usize = 7;
const STEPS_PER_LINE: usize = 13;

/// The names of a reply's two fields, which differ between revisions of the problem.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fields {
    /// `strike` and `ball`.
    #[default]
    StrikeBall,
    /// `hit` and `miss`.
    HitMiss,
}

named!(Fields {
    StrikeBall => "strike,ball",
    HitMiss => "hit,miss",
});

localized! {
    /// Why a tree cannot be made into a submission.
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum ExportError: Error in language {
        /// The tree is for these rules, which are not the contest's.
        OtherRules(rules: Rules) =>
            "the contest has four distinct digits, of 0-9 for swea and 1-9 for programmers, and \
             these rules are `{rules}`",
            "대회는 서로 다른 숫자 네 개(swea는 0-9, programmers는 1-9)를 쓰는데, 이 규칙은 \
             `{rules}`입니다";
        /// The tree starts after some clues.
        AfterClues =>
            "the tree starts after clues, and a submission must play the whole game",
            "단서를 받은 뒤에 시작하는 트리입니다. 제출 코드는 게임을 처음부터 해야 합니다";
        /// The tree has too many guesses.
        TooLarge =>
            "the tree does not fit in a submission",
            "트리가 너무 커서 제출 코드에 들어가지 않습니다";
        /// The contest does not take this language.
        NotTaken(contest: Contest, name: Language) =>
            "the contest `{contest}` does not take {name}; --contest names another",
            "`{contest}` 대회는 {name} 언어를 받지 않습니다. --contest 옵션으로 다른 대회를 \
             고르세요";
    }
}

/// Writes submissions for one contest, in one language.
///
/// ```
/// use numball::export::{Exporter, Language};
/// use numball::judge::Contest;
///
/// let source = Exporter::new(Contest::Swea, Language::Cpp)?.submission(Contest::Swea.tree())?;
/// assert!(source.contains("void doUserImplementation(int guess[])"));
/// # Ok::<(), numball::export::ExportError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Exporter {
    contest: Contest,
    kit: &'static Kit,
    fields: Fields,
}

impl Exporter {
    /// An exporter for `contest`.
    ///
    /// # Errors
    /// If the contest does not take `language`.
    pub fn new(contest: Contest, language: Language) -> Result<Self, ExportError> {
        let kit = contest.kit(language).ok_or(ExportError::NotTaken(contest, language))?;
        Ok(Self { contest, kit, fields: Fields::default() })
    }

    /// Sets the names of a reply's fields, where the contest has any.
    pub fn fields(self, fields: Fields) -> Self {
        Self { fields, ..self }
    }

    /// The source of a small solution that leaves plenty to improve, with `comments` in that language.
    pub fn starter(self, comments: messages::Language) -> String {
        with_fields(&in_one_language(self.kit.starter, comments), self.fields)
    }

    /// The source of a solution that plays `tree`, and answers as soon as one secret is left.
    ///
    /// # Errors
    /// If the tree is not for a whole game under the contest's rules, or is too large.
    pub fn submission(self, tree: &Tree) -> Result<String, ExportError> {
        let (contest, own, rules) =
            (self.contest.description(), tree.rules(), self.contest.rules());
        // Where no guess repeats a digit, every scoring gives the same replies.
        let is_plain = !own.any_guess() && !own.repeats() && own.secrets().eq(rules.secrets());
        if *own != rules && !is_plain {
            return Err(ExportError::OtherRules(own.clone()));
        } else if !tree.start().clues().is_empty() {
            return Err(ExportError::AfterClues);
        }
        let mut packed = String::new();
        pack(own, contest.packs_secrets, tree.root(), b'a', Reply::new(0, 0), &mut packed)?;
        let joint = match self.kit.language {
            Language::Cpp | Language::Python => "\"\n\"",
            Language::Java | Language::JavaScript => "\"+\n\"",
        };
        let width = STEP * STEPS_PER_LINE;
        let starts = (0..packed.len()).step_by(width);
        let lines: Vec<&str> =
            starts.map(|start| &packed[start..packed.len().min(start + width)]).collect();

        let lengths = tree.root().lengths(Goal::Identify);
        let source = with_fields(self.kit.walker, self.fields)
            .replace("{total}", &lengths.total().to_string())
            .replace("{worst}", &lengths.worst().to_string())
            .replace("{tree}", &lines.join(joint));
        if source.len() <= contest.max_size { Ok(source) } else { Err(ExportError::TooLarge) }
    }
}

/// A template has each comment in both languages, as `«English|한국어»`.
fn in_one_language(template: &str, language: messages::Language) -> String {
    let keep = |(index, part): (usize, &str)| match part.split_once('|') {
        Some((english, korean)) if index % 2 == 1 => tr!(language, "{english}", "{korean}"),
        _ => part.to_owned(),
    };
    template.split(['«', '»']).enumerate().map(keep).collect()
}

/// A template spells the fields only as `result.strike` and `int strike;`, and likewise `ball`.
fn with_fields(template: &str, fields: Fields) -> String {
    let mut source = template.to_owned();
    if fields == Fields::HitMiss {
        for (from, to) in [("strike", "hit"), ("ball", "miss")] {
            source = source.replace(&format!("result.{from}"), &format!("result.{to}"));
            source = source.replace(&format!("int {from};"), &format!("int {to};"));
        }
    }
    source
}

/// Appends the guesses of `node`, each before those under it, and its leaves too `with_secrets`.
fn pack(
    rules: &Rules,
    with_secrets: bool,
    node: &Node,
    depth: u8,
    reply: Reply,
    packed: &mut String,
) -> Result<(), ExportError> {
    if matches!(node, Node::Known(_)) && !with_secrets {
        return Ok(());
    } else if depth > b'z' {
        return Err(ExportError::TooLarge);
    }
    let (strikes, balls, guess) = (reply.strikes(), reply.balls(), rules.code(node.id()));
    *packed += &format!("{}{strikes}{balls}{guess}", char::from(depth));
    node.branches()
        .iter()
        .try_for_each(|(reply, node)| pack(rules, with_secrets, node, depth + 1, *reply, packed))
}
