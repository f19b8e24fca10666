//! Add-ons: listing a game's, sharing one, and showing what a change of them would do.

use std::sync::Arc;

use panoply_app::{built_in::present_edition, format::Edition};
use panoply_input::{Json, ReadError, envelope::VERSION, link, value::quote};
use panoply_rules::{AddOn, AddOnMisfit, Extended, Ruleset};
use yew::prelude::*;

use super::offered_game::GameReview;
use crate::{
    browser,
    components::{Button, Excerpt, copy_text, nothing},
    hooks::use_rulesets,
    state::{
        AddOnChange, AddOnRequest, ImportAction, Share, Shared, use_dispatch, use_games, use_rules,
    },
};

const MISFITS_SHOWN: usize = 200;

#[derive(PartialEq, Properties)]
pub struct AddOnOfferProps {
    pub request: Shared<AddOnRequest>,
    pub on_back: Callback<()>,
}

/// The game as the change would leave it. A built-in game is brought to its present revision too.
#[component]
pub fn AddOnOffer(AddOnOfferProps { request, on_back }: &AddOnOfferProps) -> Html {
    let rules = use_rules();
    let present = use_games().edition_of(&request.game);
    let editions = [present, present_edition(&request.game)];
    use_rulesets(editions.iter().flatten().cloned().collect());
    let file = |edition: &Option<Edition>| rules.cache.get(edition.as_ref()?);
    let is_waiting = editions
        .iter()
        .flatten()
        .any(|edition| rules.cache.get(edition).is_none() && !rules.cache.is_missing(edition));
    let files = editions.each_ref().map(file);
    let outcome = use_memo((request.clone(), files), |(request, [game, built_in])| {
        let game = game.as_ref().or(built_in.as_ref())?;
        Some(Outcome::of(changed(
            game,
            built_in.as_deref(),
            &request.change,
        )))
    });
    match &*outcome {
        _ if is_waiting => nothing(),
        Some(outcome) => outcome.review(on_back),
        None => html! {
            <p class="error" role="alert">
                { format!("This add-on is for the game {}, which this browser does not have. Import that game’s ruleset first.", quote(&request.game)) }
            </p>
        },
    }
}

fn changed(
    game: &Ruleset,
    built_in: Option<&Ruleset>,
    change: &AddOnChange,
) -> Result<Extended, ReadError> {
    let mut stack = match built_in {
        Some(base) => game.stack().on(base),
        None => game.stack(),
    };
    match change {
        AddOnChange::Put(file) => stack.put(AddOn::read(&Json::parse_strict(file)?)?),
        AddOnChange::Remove(id) => stack.add_ons.retain(|add_on| add_on.id() != id),
        AddOnChange::Renew => {}
    }
    stack.applied()
}

/// A game with its add-ons and what was left out of them, or why there is none.
pub struct Outcome(pub Result<(Arc<Ruleset>, Vec<AddOnMisfit>), ReadError>);

impl Outcome {
    pub fn of(extended: Result<Extended, ReadError>) -> Self {
        Self(extended.map(|Extended { ruleset, misfits }| (Arc::new(ruleset), misfits)))
    }

    /// What was left out, or what went wrong.
    pub fn problems(&self) -> Html {
        match &self.0 {
            Ok((_, misfits)) if misfits.is_empty() => nothing(),
            Ok((_, misfits)) => html! {
                <Excerpt
                    title="What does not fit the game"
                    total={misfits.len()}
                    lines={Vec::from_iter(misfits.iter().take(MISFITS_SHOWN).map(|misfit| misfit.to_string().into()))}
                />
            },
            Err(problem) => html! { <p class="error" role="alert">{ problem.in_full() }</p> },
        }
    }

    pub fn review(&self, on_back: &Callback<()>) -> Html {
        html! {
            <div class="stack">
                { self.problems() }
                if let Ok((ruleset, _)) = &self.0 {
                    <GameReview ruleset={ruleset.clone()} {on_back} />
                }
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct AddOnListProps {
    pub game: Arc<Ruleset>,
}

#[component]
pub fn AddOnList(AddOnListProps { game }: &AddOnListProps) -> Html {
    let dispatch = use_dispatch();
    let add_ons = use_memo(game.clone(), |game| game.stack().add_ons);
    let remove = |add_on: &AddOn| {
        dispatch.sends(ImportAction::ChangeAddOns(Shared::new(AddOnRequest {
            game: game.id().to_owned(),
            change: AddOnChange::Remove(add_on.id().to_owned()),
        })))
    };
    html! {
        <ul class="lines" aria-label={format!("Add-ons of {}", game.name())}>
            for add_on in add_ons.iter() {
                <li key={add_on.id()} class="line">
                    <div><b>{ add_on.name() }</b><small class="hint">{ " Add-on" }</small></div>
                    <AddOnSharing add_on={add_on.clone()} />
                    <Button
                        label="Take off"
                        about={add_on.name().to_owned()}
                        icon="trash"
                        compact=true
                        on_press={remove(add_on)}
                    />
                </li>
            }
        </ul>
    }
}

#[derive(PartialEq, Properties)]
pub struct AddOnSharingProps {
    pub add_on: AddOn,
    /// Others now know its ids.
    #[prop_or_default]
    pub on_shared: Callback<()>,
}

#[component]
pub fn AddOnSharing(AddOnSharingProps { add_on, on_shared }: &AddOnSharingProps) -> Html {
    let dispatch = use_dispatch();
    let share = |send: Box<dyn Fn(Share)>| {
        let add_on = add_on.clone();
        let on_shared = on_shared.clone();
        move |()| {
            let code = link::encode(
                VERSION as u8,
                add_on.without_pictures().to_string().as_bytes(),
            );
            send(Share::new(
                link::PREFIX,
                &code,
                &format!("add-on {}", add_on.name()),
                add_on.to_json(),
            ));
            on_shared.emit(());
        }
    };
    let about = AttrValue::from(add_on.name().to_owned());
    html! {
        <>
            <Button
                label="Copy link"
                about={&about}
                icon="copy"
                on_press={share(Box::new(move |share| copy_text(&dispatch, share.link, "The add-on’s link is copied.")))}
            />
            <Button
                label="Download"
                about={&about}
                icon="export"
                on_press={share(Box::new(|share| browser::download(&share.file_name, share.json)))}
            />
        </>
    }
}
