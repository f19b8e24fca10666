use panoply_classic::content;

use panoply_input::MessageError;

use super::*;
use crate::battle::built_in;

fn odds(length: Length) -> Odds {
    Odds::new(matched("drowned-king"), length)
}

#[test]
fn totals_with_one_and_several_workers_are_the_same() {
    let [one, several] = [1, 5].map(|count| on_workers(odds(Length::Runs(4_500)), count).totals);
    assert_eq!(one.tally.runs, 4_500);
    assert_eq!(one, several);
}

#[test]
fn totals_until_a_precision_with_one_and_several_workers_are_the_same() {
    let study = || Odds::new(three_in_four(), Length::Precision(0.006));
    assert_eq!(on_workers(study(), 1).totals, on_workers(study(), 7).totals);
}

#[test]
fn totals_in_short_slices_equal_those_from_a_worker() {
    let mut runner = Runner::new(odds(Length::Runs(300)));
    while let Some(job) = runner.hand_out(0) {
        runner.take(0, &job.play(500));
    }
    assert_eq!(
        runner.study.totals,
        finished(odds(Length::Runs(300))).totals
    );
}

#[test]
fn worker_plays_every_built_in_encounter_as_the_page_does() {
    for (id, _) in built_in::encounters() {
        let job = Job {
            is_detailed: true,
            ..matched(id).job(0..10)
        };
        let reply = read_reply(&answer(&request(3, &job)).unwrap());
        assert_eq!(reply, Ok((3, job.play(u64::MAX))), "{id}");
    }
}

#[test]
fn batch_that_is_recalled_is_handed_out_again() {
    let mut runner = Runner::new(odds(Length::Runs(10)));
    runner.hand_out(1);
    runner.recall(1);
    assert_eq!(runner.hand_out(2).unwrap().runs, 0..10);
}

#[test]
fn reply_to_a_recalled_batch_is_dropped() {
    let mut runner = Runner::new(odds(Length::Runs(10)));
    let lost = runner.hand_out(1).unwrap();
    runner.recall(1);
    runner.hand_out(2);
    runner.take(1, &lost.play(u64::MAX));
    assert_eq!((runner.fights(), runner.is_finished()), (0, false));
}

#[test]
fn request_from_another_release_is_refused() {
    let mut request = request(1, &three_in_four().job(0..1));
    request[0] ^= 1;
    assert_eq!(answer(&request), Err(MessageError::OtherRelease));
}

#[test]
fn request_cut_off_anywhere_is_refused() {
    let request = request(1, &matched("drowned-king").job(0..1));
    assert!((0..request.len()).all(|length| answer(&request[..length]).is_err()));
}

#[test]
fn request_with_any_byte_altered_is_refused() {
    let request = request(1, &matched("drowned-king").job(0..1));
    assert!(with_each_byte_altered(&request).all(|altered| answer(&altered).is_err()));
}

#[test]
fn reply_with_any_byte_altered_is_refused() {
    let job = Job {
        is_detailed: true,
        ..three_in_four().job(0..10)
    };
    let reply = answer(&request(1, &job)).unwrap();
    assert!(with_each_byte_altered(&reply).all(|altered| read_reply(&altered).is_err()));
}

#[test]
fn reply_given_as_a_request_is_garbled() {
    let reply = answer(&request(1, &three_in_four().job(0..1))).unwrap();
    assert_eq!(answer(&reply), Err(MessageError::Garbled));
}

fn with_each_byte_altered(message: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    (0..message.len()).map(|place| {
        let mut altered = message.to_vec();
        altered[place] ^= 0x40;
        altered
    })
}

#[test]
fn reply_for_a_thousand_runs_is_hardly_longer_than_for_one() {
    let length = |runs| {
        let job = Job {
            is_detailed: true,
            ..three_in_four().job(0..runs)
        };
        answer(&request(1, &job)).unwrap().len()
    };
    assert!(length(1_000) < length(1) * 11 / 10);
}

fn progress_of(study: impl Experiment) -> Vec<f64> {
    let mut runner = Runner::new(study);
    let mut seen = vec![runner.progress()];
    while let Some(job) = runner.hand_out(0) {
        runner.take(0, &job.play(u64::MAX));
        seen.push(runner.progress());
    }
    seen
}

#[test]
fn progress_of_every_study_goes_from_0_to_1_and_gets_there_only_at_the_end() {
    let setup = three_in_four;
    let swords = [sword(2), sword(600)];
    let classes = content::classes().to_vec();
    let dens = vec![ogre(100)];

    let studies = [
        progress_of(Odds::new(setup(), Length::Runs(3_000))),
        progress_of(Comparison::new(setup(), setup(), Length::Runs(3_000))),
        progress_of(Advice::new(setup(), &swords, Effort::FULL)),
        progress_of(Improvement::new(setup(), swords.to_vec(), Effort::FULL)),
        progress_of(Balance::new(
            classes,
            dens,
            Company::Alone,
            60,
            Tactic::Auto,
            7,
        )),
    ];

    for seen in studies {
        let [0.0, between @ .., 1.0] = &seen[..] else {
            panic!("{seen:?}")
        };
        assert!(
            between
                .iter()
                .all(|progress| 0.0 < *progress && *progress < 1.0),
            "{seen:?}"
        );
    }
}
