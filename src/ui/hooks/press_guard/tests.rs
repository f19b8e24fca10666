use super::judge::{Control, Pointer, PressJudge, PressPace};

type Named = Control<&'static str>;

const OPEN: Named = Control {
    id: "Open",
    pace: PressPace::Once,
};
const EXIT: Named = Control {
    id: "Exit",
    pace: PressPace::Once,
};
const RANGER: Named = Control {
    id: "Ranger",
    pace: PressPace::Repeating,
};
const LEVEL_UP: Named = Control {
    id: "Level up",
    pace: PressPace::Repeating,
};
const ARROW: Named = Control {
    id: "Up",
    pace: PressPace::Repeating,
};
const ATTACK: Named = Control {
    id: "Attack",
    pace: PressPace::Quick,
};
const BOARD: Named = Control {
    id: "Maze board",
    pace: PressPace::Quick,
};

/// Each press takes 50 ms, and says whether it was taken.
#[derive(Default)]
struct User {
    judge: PressJudge<&'static str>,
    time: f64,
}

impl User {
    fn wait(&mut self, milliseconds: f64) -> &mut Self {
        self.time += milliseconds;
        self
    }

    fn press(&mut self, pointer: Pointer, down: Option<Named>, up: Named, count: i32) -> bool {
        self.judge.pointer_down(pointer, down, self.time);
        self.wait(50.0);
        self.judge.pointer_up(pointer.id, self.time);
        !self.judge.is_stray_click(&up, count, self.time)
    }

    fn click(&mut self, control: Named, count: i32) -> bool {
        self.press(
            Pointer {
                id: 1,
                point: (0, 0),
                is_mouse: true,
            },
            Some(control.clone()),
            control,
            count,
        )
    }

    fn tap(&mut self, control: Named, x: i32) -> bool {
        self.press(finger(x), Some(control.clone()), control, 1)
    }

    fn key(&mut self, code: &str, control: Named) -> bool {
        let is_stray = self
            .judge
            .is_stray_key(code, false, Some(control.clone()), self.time);
        self.wait(50.0);
        !(is_stray | self.judge.is_stray_release(code, Some(control), self.time))
    }
}

fn finger(x: i32) -> Pointer {
    Pointer {
        id: 2,
        point: (x, 0),
        is_mouse: false,
    }
}

#[test]
fn the_rest_of_a_double_or_triple_click_is_ignored_on_any_other_control() {
    for next in [OPEN, EXIT, RANGER, ATTACK] {
        let mut user = User::default();

        let taken = [
            user.click(OPEN, 1),
            user.wait(80.0).click(next.clone(), 2),
            user.wait(80.0).click(next, 3),
        ];

        assert_eq!(taken, [true, false, false]);
    }
}

#[test]
fn a_repeating_control_takes_every_click_tap_and_key() {
    let mut user = User::default();

    let clicks = [1, 2, 3].map(|count| user.click(LEVEL_UP, count));
    let taps = [0; 3].map(|x| user.tap(LEVEL_UP, x));
    let keys = ["Enter"; 3].map(|code| user.key(code, LEVEL_UP));

    assert_eq!([clicks, taps, keys], [[true; 3]; 3]);
}

#[test]
fn three_attacks_a_second_are_all_taken_though_the_browser_counts_them_as_one_click() {
    let mut user = User::default();

    assert_eq!(
        [1, 2, 3, 4].map(|count| user.wait(280.0).click(ATTACK, count)),
        [true; 4]
    );
}

#[test]
fn the_same_pace_does_not_press_what_follows_the_killing_blow() {
    let mut user = User::default();

    assert_eq!(
        [user.click(ATTACK, 1), user.wait(280.0).click(EXIT, 2)],
        [true, false]
    );
}

#[test]
fn a_slow_double_click_that_opens_a_fight_does_not_attack() {
    let mut user = User::default();

    assert_eq!(
        [user.click(OPEN, 1), user.wait(400.0).click(ATTACK, 2)],
        [true, false]
    );
}

#[test]
fn a_second_tap_is_ignored_only_at_the_same_spot_and_at_once() {
    let second_tap = |gap, x| {
        let mut user = User::default();
        user.tap(OPEN, 0);
        user.wait(gap).tap(EXIT, x)
    };

    assert_eq!(
        [
            second_tap(100.0, 10),
            second_tap(100.0, 80),
            second_tap(400.0, 10)
        ],
        [false, true, true]
    );
}

#[test]
fn lifting_a_finger_from_a_control_that_came_under_it_presses_nothing() {
    for began_on in [Some(ARROW), None] {
        let mut judge = PressJudge::default();
        judge.pointer_down(finger(0), began_on, 0.0);
        judge.pointer_up(2, 900.0);

        assert!(judge.is_stray_click(&EXIT, 1, 900.0));
    }
}

#[test]
fn a_tap_that_just_misses_is_taken() {
    assert!(User::default().press(finger(0), None, OPEN, 1));
}

#[test]
fn a_click_with_no_pointer_is_taken() {
    let mut user = User::default();
    user.click(OPEN, 1);

    assert!(!user.judge.is_stray_click(&EXIT, 0, user.time));
    assert!(!user.judge.is_stray_click(&EXIT, 1, user.time + 1_000.0));
}

#[test]
fn a_double_enter_presses_once_unless_a_key_came_between() {
    let mut user = User::default();

    let keys = ["Enter", "Enter", "Enter", "ArrowDown", "Enter"].map(|code| user.key(code, EXIT));

    assert_eq!(keys, [true, false, true, true, true]);
}

#[test]
fn a_fights_keys_can_follow_each_other_at_once() {
    let mut user = User::default();

    assert_eq!(["Digit1"; 3].map(|code| user.key(code, ATTACK)), [true; 3]);
}

#[test]
fn a_held_key_repeats_only_on_the_repeating_control_that_it_began_on() {
    let repeats = |first, then| {
        let mut judge = PressJudge::default();
        judge.is_stray_key("Enter", false, Some(first), 0.0);
        !judge.is_stray_key("Enter", true, Some(then), 500.0)
    };

    let cases = [
        repeats(LEVEL_UP, LEVEL_UP),
        repeats(OPEN, RANGER),
        repeats(ATTACK, ATTACK),
    ];

    assert_eq!(cases, [true, false, false]);
}

#[test]
fn space_that_was_down_in_the_race_does_not_press_the_menu() {
    let mut judge = PressJudge::default();
    judge.is_stray_key("Space", false, Some(BOARD), 0.0);

    assert!(judge.is_stray_release("Space", Some(EXIT), 2_000.0));
}

#[test]
fn just_after_a_race_the_menu_ignores_space_but_takes_enter() {
    let mut user = User::default();
    user.judge.note_race_ended(0.0);

    let keys = [
        user.wait(200.0).key("Space", EXIT),
        user.key("Enter", EXIT),
        user.wait(600.0).key("Space", EXIT),
    ];

    assert_eq!(keys, [false, true, true]);
}

#[test]
fn just_after_a_race_the_menu_ignores_a_tap_but_takes_a_later_one() {
    let mut user = User::default();
    user.judge.note_race_ended(0.0);

    let taps = [user.wait(400.0).tap(EXIT, 0), user.wait(400.0).tap(EXIT, 0)];

    assert_eq!(taps, [false, true]);
}
