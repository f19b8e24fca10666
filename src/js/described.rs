//! What a sheet shows beside its numbers, as the `Description` of `types.d.ts`.

use panoply_input::Json;
use panoply_rules::{ActionRow, ActionUse, Calculation, Roll, Ruleset, Text};

pub fn sheet(game: &Ruleset, now: &Calculation) -> Json {
    let text_of = |stat: usize| {
        (
            game.stats[stat].id.to_string(),
            Json::Text(game.stat_text(stat, now)),
        )
    };
    let features = game.features(now).into_iter().map(|feature| {
        Json::object([
            ("name", Json::from(&*feature.name)),
            ("source", optional(feature.source)),
            ("description", Json::Text(feature.description)),
        ])
    });
    let trackers = game.trackers(now).into_iter().map(|tracker| {
        Json::object([
            ("key", Json::from(&*tracker.key)),
            ("name", Json::from(&*tracker.name)),
            ("now", Json::Number(tracker.now)),
            ("most", tracker.most.map_or(Json::Null, Json::Number)),
            ("text", Json::from(&*tracker.words)),
        ])
    });
    Json::object([
        (
            "stats",
            Json::Object(game.shown_stats(now).map(text_of).collect()),
        ),
        ("features", Json::List(features.collect())),
        ("trackers", Json::List(trackers.collect())),
        (
            "actions",
            Json::List(game.actions(now).into_iter().map(action).collect()),
        ),
    ])
}

fn action(action: ActionRow) -> Json {
    Json::object([
        ("name", Json::from(&*action.name)),
        ("source", optional(action.source)),
        (
            "uses",
            Json::List(action.uses.into_iter().map(one_use).collect()),
        ),
    ])
}

fn one_use(chosen: ActionUse) -> Json {
    let (tracker, amount) = chosen
        .cost
        .map(|(tracker, amount)| (tracker.key, amount))
        .unzip();
    Json::object([
        ("tracker", optional(tracker)),
        ("amount", amount.map_or(Json::Null, Json::Number)),
        ("description", Json::Text(chosen.description)),
        (
            "rolls",
            Json::List(chosen.rolls.into_iter().map(roll).collect()),
        ),
    ])
}

fn roll((name, roll): (Text, Roll)) -> Json {
    let dice = roll.dice.into_iter().map(|(count, sides)| {
        Json::object([
            ("count", Json::Number(count.into())),
            ("sides", Json::Number(sides.into())),
        ])
    });
    Json::object([
        ("name", Json::from(&*name)),
        ("text", Json::Text(roll.text)),
        ("dice", Json::List(dice.collect())),
        ("bonus", Json::Number(roll.bonus)),
    ])
}

fn optional(text: Option<Text>) -> Json {
    text.as_deref().map_or(Json::Null, Json::from)
}
