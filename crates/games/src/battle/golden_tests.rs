//! Battles whose every event is pinned. They run natively and, on wasm32, in a browser.
//!
//! They take their values from a frozen replay, so tuning the content leaves them alone.

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::{Moment, Replay, Tactic};
use crate::{Dice, seeded};

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

fn frozen() -> Replay {
    Replay::parse(include_bytes!("../../../../tests/samples/v1/replay.json")).unwrap()
}

/// The number of events, and an FNV-1a hash of them with every digit of their floats.
fn digest(log: &[Moment]) -> (usize, u32) {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(16_777_619);
    (
        log.len(),
        format!("{log:?}").bytes().fold(2_166_136_261, mix),
    )
}

fn digests(tactic: Tactic) -> [(usize, u32); 3] {
    let prepared = frozen().fight.battle();
    [0, 1, u32::MAX].map(|seed| {
        let mut log = Vec::new();
        prepared.with_seed(seed).finish(tactic, &mut Some(&mut log));
        digest(&log)
    })
}

#[test]
fn seeded_dice_give_the_pinned_rolls() {
    let mut dice = seeded(1);
    assert_eq!(
        [dice.roll(), dice.roll(), dice.roll()],
        [2157191000, 1538268690, 1916251149]
    );
}

#[test]
fn frozen_replay_gives_the_pinned_events() {
    assert_eq!(digest(frozen().after(usize::MAX).log()), (141, 2457285333));
}

#[test]
fn auto_tactics_give_the_pinned_events() {
    let pinned = [(123, 701210021), (106, 2238820891), (118, 1878040672)];
    assert_eq!(digests(Tactic::Auto), pinned);
}

#[test]
fn attack_only_tactics_give_the_pinned_events() {
    let pinned = [(76, 1006696476), (95, 2469745638), (89, 2051844693)];
    assert_eq!(digests(Tactic::AttackOnly), pinned);
}
