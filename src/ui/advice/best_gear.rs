use panoply_app::{character::ItemView, session::ItemReference};
use panoply_classic::{
    Item, Slot,
    planner::{Goal, SlotChoice, advise},
};
use panoply_games::battle::built_in;
use panoply_input::words::Keyword;
use yew::prelude::*;

use super::settings::{PlannerAction, PlannerSettings, items};
use crate::{
    components::{Button, Change, Checkbox, ItemLine, KeywordSelect},
    state::{
        BuildAction, LibraryAction, use_current_build, use_dispatch, use_provided_reducer,
        use_rules,
    },
};

/// The best outfit, with each slot's runners-up.
#[component]
pub fn BestGear() -> Html {
    let dispatch = use_dispatch();
    let current = use_current_build();
    let rules = use_rules();
    let settings = use_provided_reducer::<PlannerSettings>();
    let hero = &current.hero();
    let build = &current.key;
    let send = settings.dispatcher().to_callback();
    let constraints = settings.constraints(&current, &rules.content);
    let goal = settings.goal;
    let locked = constraints.locked;
    let advice = use_memo(
        (
            hero.clone(),
            rules.content.clone(),
            settings.is_own_only,
            constraints,
        ),
        |(hero, content, is_own_only, constraints)| {
            advise(hero, &items(content, *is_own_only), constraints)
        },
    );

    let now = goal.value(&hero.sheet());
    let best = goal.value(&advice.hero.sheet());
    let result = format!("{} {}", goal.show(best), goal.id());
    let is_better = advice.hero != **hero;
    let apply = dispatch.sends(BuildAction::TakeAdvice {
        build: advice.hero.clone().into(),
        notice: format!("Best gear equipped: {result}."),
    });
    let lock = |slot| {
        let build = build.clone();
        let dispatch = dispatch.clone();
        send.reform(move |()| {
            // A lock names its build, which must therefore be there after a reload.
            dispatch.send(LibraryAction::KeepOpen);
            PlannerAction::ToggleLock(build.clone(), slot)
        })
    };
    let content = rules.content.clone();
    let toggle = send.reform(PlannerAction::ToggleExclusion);
    let on_exclude = &toggle.reform(move |item: Item| ItemReference::of(&item, &content));
    html! {
        <div class="stack">
            <div class="heading">
                <p class="verdict">
                    if is_better {
                        { format!("{} → {result} ", goal.show(now)) }
                        <Change text={goal.change(now, best)} />
                    } else {
                        { format!("You wear the best: {result}") }
                    }
                </p>
                <div class="actions">
                    <KeywordSelect<Goal>
                        label="Goal"
                        chosen={goal}
                        on_change={send.reform(PlannerAction::SetGoal)}
                    />
                    <Button label="Apply" primary=true disabled={!is_better} on_press={apply} />
                </div>
            </div>
            if built_in::casts(hero.class()) && advice.hero.sheet().spell_power == 0.0 {
                <p class="hint">
                    { "This outfit gives no spell power, so spells would do no damage." }
                </p>
            }
            <div
                class="advice"
            >
                for (slot, choices) in advice.choices.iter() {
                    <SlotAdvice
                        {slot}
                        choices={choices.clone()}
                        worn={hero.item(slot).cloned()}
                        {goal}
                        {best}
                        is_locked={locked[slot]}
                        on_lock={lock(slot)}
                        {on_exclude}
                    />
                }
            </div>
            <Checkbox
                label="Leave out built-in items"
                checked={settings.is_own_only}
                on_toggle={send.reform(|()| PlannerAction::ToggleOwnOnly)}
            />
            <Exclusions items={settings.excluded.clone()} on_allow={toggle} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SlotAdviceProps {
    slot: Slot,
    choices: Vec<SlotChoice>,
    worn: Option<Item>,
    goal: Goal,
    /// The goal's number in the best outfit.
    best: f64,
    is_locked: bool,
    on_lock: Callback<()>,
    on_exclude: Callback<Item>,
}

#[component]
fn SlotAdvice(props: &SlotAdviceProps) -> Html {
    let SlotAdviceProps {
        slot,
        choices,
        worn,
        goal,
        best,
        is_locked,
        on_lock,
        on_exclude,
    } = props;
    let verdict = |place, SlotChoice { item, value, .. }: &SlotChoice| match place {
        _ if item.is_some() && item == worn => "Worn".to_owned(),
        0 => "Best".to_owned(),
        _ => goal.change(*best, *value),
    };
    html! {
        <div>
            <div class="heading">
                <h3>{ slot.label() }</h3>
                <Checkbox
                    label={format!("Lock {}", slot.id())}
                    checked={*is_locked}
                    on_toggle={on_lock}
                />
            </div>
            <ul class="lines">
                for (place, choice) in choices.iter().enumerate() {
                    <li key={place} class="line">
                        <ItemLine item={ItemView::in_slot(*slot, choice.item.as_ref())}>
                            <Change text={verdict(place, choice)} />
                        </ItemLine>
                        if let Some(item) = choice.item.clone().filter(|_| !is_locked) {
                            <Button
                                label="Exclude"
                                about={item.name().to_owned()}
                                icon="close"
                                compact=true
                                on_press={on_exclude.reform(move |()| item.clone())}
                            />
                        }
                    </li>
                }
            </ul>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ExclusionsProps {
    items: Vec<ItemReference>,
    on_allow: Callback<ItemReference>,
}

#[component]
fn Exclusions(ExclusionsProps { items, on_allow }: &ExclusionsProps) -> Html {
    let rules = use_rules();
    html! {
        if items.is_empty() {
            <p class="hint">
                { "The answer is exact. Runners-up show what they would cost. Exclude what you \
                lack." }
            </p>
        } else {
            <div class="actions">
                <p class="hint">{ "Excluded:" }</p>
                for (at, item) in items.iter().cloned().enumerate() {
                    <Button
                        key={at}
                        label={format!("Allow {}", item.name(&rules.content))}
                        icon="undo"
                        on_press={on_allow.reform(move |()| item.clone())}
                    />
                }
            </div>
        }
    }
}
