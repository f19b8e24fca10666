//! Columns that say the same in several languages: `name.en` and `name.fr`, or "Name (en)".

use crate::headers::folded;

const LANGUAGES: [(&str, &str); 22] = [
    ("en", "English"),
    ("ar", "Arabic"),
    ("cs", "Czech"),
    ("da", "Danish"),
    ("de", "German"),
    ("es", "Spanish"),
    ("fi", "Finnish"),
    ("fr", "French"),
    ("hu", "Hungarian"),
    ("it", "Italian"),
    ("ja", "Japanese"),
    ("jp", "Japanese"),
    ("ko", "Korean"),
    ("nl", "Dutch"),
    ("pl", "Polish"),
    ("pt", "Portuguese"),
    ("ru", "Russian"),
    ("sv", "Swedish"),
    ("th", "Thai"),
    ("tr", "Turkish"),
    ("uk", "Ukrainian"),
    ("zh", "Chinese"),
];
/// The language of "name" beside "name_fr".
const UNMARKED: &str = "default";

#[derive(Clone, Debug)]
pub struct Translation {
    /// The header without its language.
    pub stem: String,
    /// "en", "pt-br".
    pub language: String,
}

/// For each header, what it translates, if another header does too.
pub fn translations(headers: &[String]) -> Vec<Option<Translation>> {
    let all = Vec::from_iter(headers.iter().map(|header| {
        split(header).unwrap_or_else(|| Translation {
            stem: header.clone(),
            language: UNMARKED.to_owned(),
        })
    }));
    let stems = Vec::from_iter(all.iter().map(|each| folded(&each.stem)));
    let has_sibling = |at: usize| {
        let mut others = all.iter().zip(&stems);
        others.any(|(other, stem)| *stem == stems[at] && other.language != all[at].language)
    };
    Vec::from_iter((0..all.len()).map(|at| has_sibling(at).then(|| all[at].clone())))
}

fn split(header: &str) -> Option<Translation> {
    let header = header.trim_end_matches([')', ']']);
    let is_break = |letter: char| matches!(letter, '.' | '_' | ' ' | '(' | '[' | '-');
    let starts = header.char_indices().skip(1).filter(|(at, letter)| {
        let before = &header[..*at];
        before.ends_with(is_break)
            || (letter.is_uppercase() && before.ends_with(char::is_lowercase))
    });
    let mut endings = starts.map(|(at, _)| header.split_at(at));
    let (stem, language) = endings.find_map(|(stem, ending)| Some((stem, code(ending)?)))?;
    Some(Translation {
        stem: stem.trim_end_matches(is_break).to_owned(),
        language,
    })
}

/// "pt-br" for "pt_BR", and "en" for "English".
fn code(text: &str) -> Option<String> {
    let text = text.to_lowercase().replace('_', "-");
    let (first, region) = text.split_once('-').unwrap_or((&text, ""));
    let (code, _) = LANGUAGES
        .iter()
        .find(|(code, name)| *code == first || name.eq_ignore_ascii_case(first))?;
    match region.len() {
        0 => Some((*code).to_owned()),
        2 | 4 => Some(format!("{code}-{region}")),
        _ => None,
    }
}

/// "Portuguese (br)" for "pt-br".
pub fn title(language: &str) -> String {
    let (first, region) = language.split_once('-').unwrap_or((language, ""));
    match LANGUAGES.iter().find(|(code, _)| *code == first) {
        Some((_, name)) if region.is_empty() => (*name).to_owned(),
        Some((_, name)) => format!("{name} ({region})"),
        None => "The table’s own".to_owned(),
    }
}

/// The less, the likelier it is to be wanted.
pub fn rank(language: &str) -> usize {
    match language.split('-').next() {
        Some(UNMARKED) => 0,
        Some("en") => 1,
        _ => 2,
    }
}
