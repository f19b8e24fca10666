/// A sound effect. `static/js/sound.js` has the notes for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Sound {
    Step,
    Refuse,
    Door,
    Coin,
    Portal,
    Hit,
    Spell,
    Hurt,
    Blast,
    Heal,
    Win,
    Lose,
}
