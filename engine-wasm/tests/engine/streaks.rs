use engine::streak::Streak;

#[test]
fn a_streak_forgives_one_missed_day_and_not_two() {
    let cases: [(&[u32], u32, (u32, u32)); 7] = [
        (&[], 10, (0, 0)),
        (&[8, 9, 10], 10, (3, 3)),
        (&[8, 9], 10, (2, 2)),
        (&[7, 8], 10, (2, 2)),
        (&[6, 7], 10, (0, 2)),
        (&[5, 6, 8, 10], 10, (4, 4)),
        (&[4, 5, 6, 9, 10], 10, (2, 3)),
    ];
    for (played, today, (current, longest)) in cases {
        assert_eq!(Streak::of(played, today), Streak { current, longest }, "{played:?}");
    }
}

#[test]
fn days_left_by_a_wrong_clock_break_nothing() {
    assert_eq!(Streak::of(&[1, 98, 99, 100, 5000], 100), Streak { current: 3, longest: 3 });
}

#[test]
fn each_streak_achievement_comes_on_its_day() {
    let feats = |days: u32| Streak::of(&(1..=days).collect::<Vec<_>>(), 100).feats().last();
    let expected =
        [None, Some("streak-3"), Some("streak-3"), Some("streak-7"), Some("streak-7"), Some("streak-30")];
    assert_eq!([2, 3, 6, 7, 29, 30].map(feats), expected);
}
