#[path = "../../crates/digest.rs"]
mod digest;

fn main() -> std::io::Result<()> {
    digest::export(&[".", "../../crates", "../../static/content"])
}
