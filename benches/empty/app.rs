//! The least that a Yew app with JSON and storage can be: what start-up is compared with.

#[cfg(target_arch = "wasm32")]
fn main() {
    use gloo_storage::{LocalStorage, Storage};
    use yew::prelude::*;

    #[component]
    fn Empty() -> Html {
        let name: String = LocalStorage::get("name").unwrap_or_else(|_| "Empty".to_owned());
        use_effect(|| {
            let ready = Event::new("panoply:ready").expect("a valid name");
            let _ = web_sys::window().expect("a window").dispatch_event(&ready);
        });
        html! { <h1>{ name }</h1> }
    }

    yew::Renderer::<Empty>::new().render();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
