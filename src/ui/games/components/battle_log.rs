use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct LogLine {
    /// Its place in the whole log.
    pub at: usize,
    pub begins_turn: bool,
    pub time: Option<String>,
    pub text: String,
}

#[derive(PartialEq, Properties)]
pub struct BattleLogProps {
    pub lines: Vec<LogLine>,
    /// Shown while there are none.
    pub opening: AttrValue,
}

/// The fight in words.
#[component]
pub fn BattleLog(BattleLogProps { lines, opening }: &BattleLogProps) -> Html {
    html! {
        <div class="panel log" role="log" aria-label="Battle log" tabindex="0">
            <div>
                if lines.is_empty() { <p class="hint">{ opening }</p> }
                for line in lines {
                    <p key={line.at} data-turn={line.begins_turn.then_some("")}>
                        if let Some(time) = &line.time { <small>{ time }</small> }
                        { &line.text }
                    </p>
                }
            </div>
        </div>
    }
}
