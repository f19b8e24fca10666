//! The planner's questions that rest on the search, for a build of any game.

mod balance;
mod form;
mod limits;
mod outfits;
mod ownership;
mod pool;
mod route;
mod run;
mod trade_off;
mod tree_change;

use panoply_app::{format::search::ItemPool, session::Belongings};
use panoply_app::{
    format::search::Search,
    session::OwnedGear,
    study::{CheckedSearch, SharedLimits, Study},
};
use panoply_input::words::Keyword;
use yew::prelude::*;

use super::point_worth::worth_table;
use crate::{
    advice::{self, PlannerAction, PlannerQuestion, PlannerSettings},
    components::{Button, Panel},
    state::{
        GameAction, Shared, use_current_build, use_dispatch, use_games, use_library,
        use_provided_reducer, use_rules,
    },
};

use form::SearchForm;

/// What each question is asked with.
#[derive(PartialEq, Properties)]
pub struct QuestionProps {
    study: Shared<Study>,
    checked_search: Shared<CheckedSearch>,
}

/// What each part of the form is given.
#[derive(PartialEq, Properties)]
pub struct PartProps {
    study: Shared<Study>,
    search: Search,
    on_change: Callback<Search>,
}

impl PartProps {
    fn setter<T: 'static>(&self, set: impl Fn(&mut Search, T) + 'static) -> Callback<T> {
        let search = self.search.clone();
        self.on_change.reform(move |value| {
            let mut search = search.clone();
            set(&mut search, value);
            search
        })
    }
}

/// A build's searches are saved with it. Classic's file has no room for them, so the page's settings
/// keep those.
#[component]
pub fn OpenBuildSearches() -> Html {
    let dispatch = use_dispatch();
    let current = use_current_build();
    let rules = use_rules();
    let games = use_games();
    let library = use_library();
    let settings = use_provided_reducer::<PlannerSettings>();
    let build = &current.build;
    let gear = OwnedGear::new(&library, &rules.cache, games);
    let is_spare = |search: &Search| search.pool == ItemPool::Spare;
    let mut searches = build.searches.iter().chain(&settings.searches);
    let others = match searches.any(is_spare) {
        true => current.others(&library),
        false => Vec::new(),
    };
    let study = use_memo(
        (build.clone(), rules.offered_items.clone(), others),
        |(build, offered_items, others)| {
            let mut study = Study::new(
                build.clone(),
                offered_items.clone()?,
                gear.all(&build.edition.id),
            );
            study
                .belongings
                .lend(&Belongings::worn_by(&study.ruleset, others));
            Some(Shared::new(study))
        },
    );
    let Some(study) = Option::clone(&study) else {
        return html! {
            <p class="hint" role="status">
                { "The planner needs this build’s ruleset: see the builder." }
            </p>
        };
    };
    let Some(hero) = build.hero() else {
        let on_save = dispatch.callback(GameAction::SaveSearches);
        return html! { <Searches {study} saved={build.searches.clone()} {on_save} /> };
    };
    let constraints = settings.constraints(&current, &rules.content);
    let limits = SharedLimits::new(&hero, &constraints, settings.is_own_only);
    let send = settings.dispatcher().to_callback();
    let on_save = send.reform(PlannerAction::SaveSearches);
    html! { <Searches {study} saved={settings.searches.clone()} {limits} {on_save} /> }
}

#[derive(PartialEq, Properties)]
struct SearchesProps {
    study: Shared<Study>,
    /// The first is the one that is open.
    saved: Vec<Search>,
    /// Those set elsewhere on the page.
    #[prop_or_default]
    limits: SharedLimits,
    on_save: Callback<Vec<Search>>,
}

#[component]
fn Searches(
    SearchesProps {
        study,
        saved,
        limits,
        on_save,
    }: &SearchesProps,
) -> Html {
    let settings = use_provided_reducer::<PlannerSettings>();
    let all = if saved.is_empty() {
        vec![study.new_search()]
    } else {
        saved.clone()
    };
    let checked_search = use_memo(
        (study.clone(), limits.added_to(&all[0])),
        |(study, search)| study.checked_search(search).map(Shared::new),
    );
    let is_offered = |question: &PlannerQuestion| {
        *question != PlannerQuestion::Route
            || (study.ruleset.levels > Some(1) && !study.build.is_classic())
    };
    let question = Some(settings.question)
        .filter(is_offered)
        .unwrap_or_default();

    let others = all[1..].to_vec();
    let send = settings.dispatcher().to_callback();
    let on_change = on_save.reform(move |search| [vec![search], others.clone()].concat());
    let open = all[0].clone();
    let on_exclude = on_change.reform(move |id| Search {
        excluded: [open.excluded.clone(), vec![id]].concat(),
        ..open.clone()
    });
    let answer = checked_search.as_ref().clone().ok().map(|checked_search| (study.clone(), checked_search)).map(|(study, checked_search)| match question {
        PlannerQuestion::Outfits => html! { <outfits::BestOutfits {study} {checked_search} {on_exclude} /> },
        PlannerQuestion::TradeOff => html! {
            <trade_off::TradeOff {study} {checked_search} search={all[0].clone()} on_change={&on_change} />
        },
        PlannerQuestion::Worth => html! { <GoalWorth {study} {checked_search} /> },
        PlannerQuestion::Route => html! { <route::Route {study} {checked_search} /> },
        PlannerQuestion::Balance => html! { <balance::Balance {study} {checked_search} /> },
    });
    html! {
        <div class="searches">
            <Panel title="Your search">
                <form::SavedSearches study={study.clone()} all={all.clone()} {on_save} />
                <SearchForm study={study.clone()} search={all[0].clone()} {on_change} />
                if !limits.is_empty() {
                    <p class="hint">{ "What is locked or left out under Best gear holds here too." }</p>
                }
            </Panel>
            <div class="stack">
                <div class="actions questions" role="group" aria-label="Question">
                    for each in PlannerQuestion::ALL.iter().copied().filter(is_offered) {
                        <Button
                            label={each.id()}
                            pressed={each == question}
                            on_press={send.reform(move |()| PlannerAction::Ask(each))}
                        />
                    }
                </div>
                <Panel title={question.id()}>
                    { answer.unwrap_or_else(|| html! { <p class="hint">{ "Correct what is marked in your search." }</p> }) }
                </Panel>
            </div>
        </div>
    }
}

#[component]
fn GoalWorth(
    QuestionProps {
        study,
        checked_search,
    }: &QuestionProps,
) -> Html {
    let table = use_memo(
        (study.clone(), checked_search.clone()),
        |(study, checked_search)| study.worth(&checked_search.goal),
    );
    worth_table(&table)
}

/// Adds the id to the list, or takes it out.
fn toggle(ids: &mut Vec<String>, id: &str) {
    advice::toggle(ids, id.to_owned());
}
