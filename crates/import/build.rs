#[path = "../digest.rs"]
mod digest;

fn main() -> std::io::Result<()> {
    digest::export(&["src", "../classic/src", "../rules/src", "../input/src"])
}
