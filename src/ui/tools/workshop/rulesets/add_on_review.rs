//! The last step of a draft that is an add-on: naming it, using it and sharing it.

use panoply_app::design::Document;
use panoply_input::words::Name;
use yew::prelude::*;

use super::{Review, saving};
use crate::{
    components::{Panel, PublishButton, TextField},
    state::{DraftAction, Shared, use_dispatch},
    tools::add_ons::{AddOnSharing, Outcome},
};

#[derive(PartialEq, Properties)]
pub struct AddOnReviewProps {
    pub document: Shared<Document>,
}

#[component]
pub fn AddOnReview(AddOnReviewProps { document }: &AddOnReviewProps) -> Html {
    let dispatch = use_dispatch();
    let typed = use_state_eq(|| None::<String>);
    let name = typed.as_deref().map(Name::new);
    let problem = name
        .as_ref()
        .and_then(|name| Some(AttrValue::from(name.as_ref().err()?.to_string())));
    let name = name.and_then(Result::ok);
    let made = use_memo((document.clone(), name), |(document, name)| {
        let outcome = Outcome::of(document.finished(name.clone()));
        let add_on = outcome
            .0
            .as_ref()
            .ok()
            .and_then(|(game, _)| game.stack().add_ons.pop());
        (outcome, add_on)
    });
    let (outcome, add_on) = &*made;
    html! {
        <Panel title="Review and use">
            <p class="hint">
                { "Your changes are an add-on. It holds only what you changed, and stays when the game is revised." }
            </p>
            { outcome.problems() }
            if let (Ok((game, _)), Some(add_on)) = (&outcome.0, add_on) {
                <TextField
                    label="Name of the add-on"
                    value={Option::clone(&typed).unwrap_or_else(|| add_on.name().to_owned())}
                    {problem}
                    on_input={typed.setter().to_callback().reform(Some)}
                />
                <Review
                    ruleset={game.clone()}
                    on_take={{ let game = game.clone(); dispatch.callback(move |builds| DraftAction::Take(game.clone(), builds)) }}
                >
                    <AddOnSharing
                        add_on={add_on.clone()}
                        on_shared={{ let game = game.clone(); dispatch.callback(move |()| saving::settle(&Document::on(Some(&game)))) }}
                    />
                    <PublishButton ruleset={game.clone()} is_draft=true />
                </Review>
            }
        </Panel>
    }
}
