//! Passing messages, at the foot of the page or of a dialog.

use yew::prelude::*;

use crate::ui::{
    components::{Button, DismissButton},
    hooks::{use_escape, use_timeout},
    route::Page,
    state::{
        Focus, LibraryAction, Notice, Shared, ShellAction, use_dispatch, use_focus_target,
        use_session, use_shell,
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
    let is_shown = |it: &&Shared<Notice>| if is_in_dialog { it.is_of_dialog } else { is_uncovered };
    let is_managing = matches!(shell.route.page(), Some(Page::Builds | Page::Workshop));
    html! {
        <div class="notices" role="status">
            if let Some(notice) = shell.notice.as_ref().filter(is_shown) {
                <NoticeCard notice={notice.clone()} />
            }
            if is_managing && is_uncovered {
                <Deletion />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct NoticeCardProps {
    notice: Shared<Notice>,
}

#[component]
fn NoticeCard(NoticeCardProps { notice }: &NoticeCardProps) -> Html {
    let (dispatch, session, node) = (use_dispatch(), use_session(), use_focus_target(Focus::Offer));
    let dismiss = dispatch.sends(ShellAction::DismissNotice);
    let delay = (!notice.is_lasting()).then_some(NOTICE_MILLISECONDS);
    use_timeout(notice.clone(), delay, dismiss.clone());

    // An offer is not closed by a key that was meant for something else.
    use_escape(if notice.offer.is_none() { dismiss.clone() } else { Callback::noop() });

    let text = match notice.is_of_import && session.library().trouble().is_some() {
        true => format!(
            "{}, but could not save everything: see the warning above.",
            notice.text.trim_end_matches('.')
        ),
        false => notice.text.clone(),
    };
    html! {
        <div class="notice" onkeydown={escape(dismiss.clone())}>
            <p>{ text }</p>
            if let Some(offer) = &notice.offer {
                <Button
                    {node}
                    label={offer.label()}
                    on_press={dispatch.sends(ShellAction::TakeOffer)}
                />
            }
            <DismissButton on_press={dismiss} />
        </div>
    }
}

/// What was deleted last, with the way to bring it back.
#[component]
fn Deletion() -> Html {
    let (dispatch, session, node) =
        (use_dispatch(), use_session(), use_focus_target(Focus::Undelete));
    let dismiss = dispatch.sends(LibraryAction::ForgetDeletions);
    html! {
        if let Some(removal) = session.removals.last() {
            <div class="notice" onkeydown={escape(dismiss.clone())}>
                <p>{ &removal.description }</p>
                <Button {node} label="Undo" on_press={dispatch.sends(LibraryAction::Undelete)} />
                <DismissButton on_press={dismiss} />
            </div>
        }
    }
}

fn escape(then: Callback<()>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            then.emit(());
        }
    })
}
