//! Passing messages, at the foot of the page or of a dialog.

use yew::prelude::*;

use crate::{
    browser,
    components::{Button, DismissButton, Progress, nothing},
    hooks::{use_escape, use_timeout},
    state::{
        Focus, Notice, Shared, ShellAction, use_dispatch, use_focus_target, use_save_status,
        use_shell,
    },
};

const NOTICE_MILLISECONDS: u32 = 8_000;

#[derive(PartialEq, Properties)]
pub struct NoticesProps {
    #[prop_or_default]
    pub is_in_dialog: bool,
}

/// The region is always there, since screen readers announce only changes to one that they know.
#[component]
pub fn Notices(&NoticesProps { is_in_dialog }: &NoticesProps) -> Html {
    let shell = use_shell();
    let is_uncovered = shell.dialog.is_none();
    let is_shown = |notice: &&Shared<Notice>| {
        if is_in_dialog {
            notice.is_of_dialog
        } else {
            is_uncovered
        }
    };
    html! {
        <div class="notices" role="status">
            if let Some(notice) = shell.notice.as_ref().filter(is_shown) {
                <NoticeCard notice={notice.clone()} />
            }
            if !is_in_dialog { <LongWork /> }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct NoticeCardProps {
    notice: Shared<Notice>,
}

#[component]
fn NoticeCard(NoticeCardProps { notice }: &NoticeCardProps) -> Html {
    let dispatch = use_dispatch();
    let status = use_save_status();
    let node = use_focus_target(Focus::Offer);
    let dismiss = dispatch.sends(ShellAction::DismissNotice);
    let delay = (!notice.is_lasting()).then_some(NOTICE_MILLISECONDS);
    let pass = dismiss.clone();
    let offered = node.clone();
    let pass = move |()| {
        if !browser::holds_focus(&offered) {
            pass.emit(());
        }
    };
    use_timeout(notice.clone(), delay, pass.into());

    // An offer is not closed by a key that was meant for something else.
    use_escape(if notice.offers.is_empty() {
        dismiss.clone()
    } else {
        Callback::noop()
    });

    let text = match notice.is_of_import && status.trouble.is_some() {
        true => format!(
            "{}, but could not save everything: see the warning above.",
            notice.text.trim_end_matches('.')
        ),
        false => notice.text.clone(),
    };
    html! {
        <div class="notice" onkeydown={escape(dismiss.clone())}>
            <p>{ text }</p>
            for (at, offer) in notice.offers.iter().enumerate() {
                <Button
                    node={(at == 0).then(|| node.clone())}
                    label={offer.label()}
                    on_press={dispatch.sends(ShellAction::TakeOffer(at))}
                />
            }
            <DismissButton on_press={dismiss} />
        </div>
    }
}

/// Reading or saving that goes on in the background.
#[component]
fn LongWork() -> Html {
    let Some((label, done)) = use_save_status().progress else {
        return nothing();
    };
    html! { <div class="notice"><Progress {label} {done} /></div> }
}

fn escape(then: Callback<()>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            then.emit(());
        }
    })
}
