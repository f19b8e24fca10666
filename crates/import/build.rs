#[path = "../digest.rs"]
mod digest;

fn main() -> std::io::Result<()> {
    digest::export(&["src", "../rules/src", "../input/src"])
}
