//! What a valid ruleset may have, but its author is unlikely to mean.

use panoply_input::{PlaceStep, Problem, value};
use rustc_hash::FxHashSet;

use crate::{
    Ruleset, Text,
    model::ValueLabel,
    names::{Meant, UnknownId},
    types::NOWHERE,
};

/// How many of each sort are reported.
const MOST: usize = 50;

/// By key, whether a formula reads it, and whether a source has it.
#[inline(never)]
pub fn find(ruleset: &Ruleset, is_read: &[bool], is_given: &[bool]) -> Vec<Problem> {
    let keys = ruleset.names.keys.all();
    let only = |these: &[bool], those: &[bool]| -> Vec<&str> {
        let is_set = |flags: &[bool], at| flags.get(at) == Some(&true);
        (0..keys.len())
            .filter(|at| is_set(these, *at) && !is_set(those, *at))
            .take(MOST)
            .map(|at| &*keys[at])
            .collect()
    };
    let lacking = only(is_read, is_given);
    let unread = only(is_given, is_read);
    let mut warnings = Vec::new();
    let mut warn =
        |steps: &[PlaceStep], message: String| warnings.push(Problem::at(steps, message));
    for key in &lacking {
        warn(
            &[],
            format!(
                "A formula reads the value \"{key}\", which nothing has.{}",
                Meant::among(unread.iter().copied(), key)
            ),
        );
    }
    let read = keys
        .iter()
        .zip(is_read)
        .filter(|(_, is_read)| **is_read)
        .map(|(key, _)| &**key);
    for key in &unread {
        warn(
            &[],
            format!(
                "No formula reads the value \"{key}\".{}",
                Meant::among(read.clone(), key)
            ),
        );
    }
    let mut kinds: FxHashSet<&Text> = ruleset
        .slots
        .iter()
        .flat_map(|slot| &slot.accepts)
        .collect();
    for (at, item) in ruleset
        .items
        .iter()
        .enumerate()
        // What no slot takes can still be carried.
        .filter(|(_, item)| !ruleset.reads_pack && kinds.insert(&item.kind))
        .take(MOST)
    {
        warn(
            &["items".into(), at.into(), "kind".into()],
            format!("No slot accepts the kind {}.", value::quote(&item.kind)),
        );
    }
    warnings
}

/// What names nothing, or can never count. `counted` are the words that `picked` and limits look for.
#[inline(never)]
pub fn idle_parts(ruleset: &Ruleset, counted: &[(usize, Text)]) -> Vec<Problem> {
    let counted: FxHashSet<&(usize, Text)> = counted.iter().take(10 * MOST).collect();
    let uncounted = counted.into_iter().filter_map(|(choice, word)| {
        let options = &ruleset.choices[*choice].options;
        let message = format!("No option has the id or the tag {}.", value::quote(word));
        let is_known = options.iter().any(|option| option.is_called(word));
        (!is_known).then(|| Problem::at(&["choices".into(), (*choice).into()], message))
    });
    let headings: FxHashSet<&Text> = ruleset
        .stats
        .iter()
        .filter_map(|stat| stat.group.as_ref())
        .collect();
    let groups = ruleset.groups.iter().enumerate();
    let empty = groups
        // Without a layout, it may only put actions or trackers in order.
        .filter(|(_, (heading, layout))| {
            *layout != crate::GroupLayout::Rows && !headings.contains(heading)
        })
        .map(|(at, (heading, _))| {
            let message = format!("No stat has the group {}.", value::quote(heading));
            Problem::at(&["groups".into(), at.into(), "id".into()], message)
        });
    let found = trees_without_start(ruleset).chain(uncounted).chain(empty);
    found.chain(unknown_trackers(ruleset)).take(MOST).collect()
}

fn unknown_trackers(ruleset: &Ruleset) -> impl Iterator<Item = Problem> {
    let options = ruleset.choices.iter().flat_map(|choice| &choice.options);
    let sources = options
        .chain(&ruleset.classes)
        .chain(&ruleset.items)
        .chain(&ruleset.mods);
    let sources = sources
        .map(|source| &**source)
        .chain(ruleset.types.0.values());
    let all = sources
        .filter_map(|source| source.powers.as_deref())
        .chain([&ruleset.powers]);
    let trackers = all.clone().flat_map(|powers| &powers.trackers);
    let mut known: FxHashSet<&Text> = trackers
        .flat_map(|tracker| tracker.tags.iter().chain([&tracker.id]))
        .collect();
    let actions = all.clone().flat_map(|powers| &powers.actions);
    let spent = actions.flat_map(|action| {
        action
            .spends
            .iter()
            .chain(&action.restores)
            .chain(&action.holds)
    });
    let absorbed = all
        .flat_map(|powers| &powers.trackers)
        .flat_map(|tracker| {
            [
                &tracker.absorbs,
                &tracker.resets_on_gain,
                &tracker.resets_on_empty,
            ]
        })
        .flatten();
    let spent = spent.chain(absorbed);
    spent.filter(move |word| known.insert(word)).map(|word| {
        let message = format!("No tracker has the id or the tag {}.", value::quote(word));
        Problem::at(&[], message)
    })
}

/// Each tree in which nothing can be picked first.
fn trees_without_start(ruleset: &Ruleset) -> impl Iterator<Item = Problem> {
    let choices = ruleset.choices.iter().enumerate();
    let closed = choices.filter(|(_, choice)| {
        choice.is_tree() && choice.options.iter().all(|option| !option.after.is_empty())
    });
    closed.map(|(at, _)| {
        let message = "Every option has after, so none can be picked first.";
        Problem::at(&["choices".into(), at.into()], message.to_owned())
    })
}

/// Each word in `types` or in a label's `on` that is no kind and no type.
#[inline(never)]
pub fn unknown_words(
    ruleset: &Ruleset,
    types: &[Text],
    labels: &[(Text, ValueLabel)],
) -> Vec<Problem> {
    let of_types = types
        .iter()
        .enumerate()
        .map(|(at, word)| (["types".into(), at.into(), "id".into()], word));
    let of_labels = labels.iter().enumerate().flat_map(|(at, (_, label))| {
        let words = label.on.iter().flatten().filter(|word| ***word != *NOWHERE);
        words.map(move |word| (["values".into(), at.into(), "on".into()], word))
    });
    let mut words = of_types.chain(of_labels).peekable();
    if words.peek().is_none() {
        return Vec::new();
    }
    let kinds = ruleset.slots.iter().flat_map(|slot| &slot.accepts);
    let items = ruleset.items.iter().chain(&ruleset.unlisted);
    let allowed = ruleset
        .classes
        .iter()
        .flat_map(|class| class.allows.iter().flatten());
    let known: FxHashSet<&Text> = kinds
        .chain(allowed)
        .chain(items.filter_map(|item| item.item_type.as_ref()))
        .collect();
    let warning = |(steps, word): ([PlaceStep; 3], &Text)| {
        let known = known.iter().map(|word| &***word);
        let unknown = UnknownId::among(known, word, "a kind or a type of item");
        Problem::at(&steps, unknown.to_string())
    };
    words
        .filter(|(_, word)| !known.contains(word))
        .take(MOST)
        .map(warning)
        .collect()
}
