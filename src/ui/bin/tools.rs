//! The games, which the page loads on demand.

fn main() {
    #[cfg(target_arch = "wasm32")]
    panoply_ui::run_tools();
}
