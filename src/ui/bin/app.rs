//! The page, as Trunk builds it.

fn main() {
    #[cfg(target_arch = "wasm32")]
    panoply_ui::run();
}
