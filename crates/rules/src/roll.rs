//! The dice in a text such as "2d6 + 4 slashing + 1d6 fire".

#[derive(Clone, Debug, PartialEq)]
pub struct Roll {
    pub text: String,
    /// How many dice, and their sides. A count below 0 is taken off. With none, it is only to be read.
    pub dice: Vec<(i32, u32)>,
    pub bonus: f64,
}

impl From<String> for Roll {
    /// A number counts only at the start or after a sign, so "1d6 for 3 rounds" has no bonus.
    fn from(text: String) -> Self {
        let spaced = text.replace('+', " + ").replace(['-', '−'], " - ");
        let mut dice = Vec::new();
        let mut bonus = 0.0;
        let mut sign = Some(1);
        for word in spaced
            .split_whitespace()
            .map(|word| word.trim_end_matches([',', ';']))
        {
            if let "+" | "-" = word {
                sign = Some(sign.unwrap_or(1) * if word == "-" { -1 } else { 1 });
                continue;
            }
            if let Some((count, sides)) = as_dice(word) {
                dice.extend(
                    (count > 0 && sides > 0)
                        .then_some((sign.unwrap_or(1) * i32::from(count), sides)),
                );
            } else if let (Some(sign), Some(number)) = (sign, as_number(word)) {
                bonus += f64::from(sign) * number;
            }
            sign = None;
        }
        Self { text, dice, bonus }
    }
}

fn as_dice(word: &str) -> Option<(u16, u32)> {
    let (count, sides) = word.split_once('d')?;
    let count = if count.is_empty() {
        1
    } else {
        count.parse().ok()?
    };
    Some((count, sides.parse().ok()?))
}

fn as_number(word: &str) -> Option<f64> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, "0"));
    let part = f64::from(fraction.parse::<u32>().ok()?) / 10_f64.powi(fraction.len() as i32);
    Some(f64::from(whole.parse::<u32>().ok()?) + part)
}
