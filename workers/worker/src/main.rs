//! The simulator's worker. In a browser, `static/js/worker.js` feeds it. Natively it answers one
//! request a line, so that `benches/simulator.mjs` can time the same work outside a browser.

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn answer(request: &[u8]) -> Result<Vec<u8>, String> {
    panoply_games::simulator::answer(request).map_err(|error| error.to_string())
}

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    for line in std::io::stdin().lines() {
        let request: Vec<u8> = line?.split(',').map(str::parse).collect::<Result<_, _>>()?;
        let reply: Vec<String> = panoply_games::simulator::answer(&request)?
            .iter()
            .map(u8::to_string)
            .collect();
        println!("{}", reply.join(","));
    }
    Ok(())
}
