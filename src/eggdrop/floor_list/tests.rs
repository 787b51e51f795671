use super::*;

#[test]
fn lists_are_read_however_they_are_typed() {
    for text in [
        "1000,2000,3000,4000",
        "1,000, 2,000, 3,000, 4,000.",
        "[1e3; 2e3; ...]",
        "1000\r\n2000 … 4000\r\n",
    ] {
        assert_eq!(
            read_floors(text, 4500),
            Ok(vec![1000, 2000, 3000, 4000]),
            "{text}"
        );
    }
    assert_eq!(read_floors("100,200,300", 1000), Ok(vec![100, 200, 300]));
    assert_eq!(
        read_floors("1, 2, 4, 8, ...", 100),
        Ok(vec![1, 2, 4, 8, 16, 32, 64])
    );
}

#[test]
fn words_arrows_and_sums_give_the_same_floors() {
    for text in [
        "8, 15, 21, 26, 30, 33, 35, and 36",
        "8 → 15 -> 21→26 … 36",
        "8th, 15th, 21st, etc.",
        "8, 15, 21, . . . , 35, 36",
        "8+7+6+5+4+3+2+1 = 36",
        "8 + 7 + … + 1",
        "8+7+6+5+4+3+2+2+2",
        "Floors: 8, 15, 21, …",
        "8, then 15 (8+7), then 21 (+6), then 26, 30, 33, 35, 36",
        "(8, 15, 21, …, 35, 36)",
    ] {
        assert_eq!(
            read_floors(text, 36),
            Ok(vec![8, 15, 21, 26, 30, 33, 35, 36]),
            "{text}"
        );
    }
}

#[test]
fn dots_go_on_only_in_a_pattern_that_fits_both_sides() {
    let tens = read_floors("1, 10, 20, …, 100", 100).unwrap();
    assert_eq!(tens, [1, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100]);
    assert_eq!(read_floors("10, 20, …, 35", 35), Ok(vec![10, 20, 30, 35]));
    assert_eq!(
        read_floors("10, 20, …, 35, 40", 40),
        Err(ListError::PatternMisses(35))
    );
}

#[test]
fn wrong_working_is_refused() {
    for text in ["8, 16 (8+7), 21", "8 (7), 15", "8, 15 (+6)", "8+7+6 = 22"] {
        let refusal = read_floors(text, 36);
        assert!(
            matches!(refusal, Err(ListError::WrongWorking { .. })),
            "{text}"
        );
    }
}

#[test]
fn each_fault_is_named() {
    let no_such = |floor, top| ListError::NoSuchFloor { floor, top };
    let label = |words: &str| ListError::Label(words.to_owned());
    let not_rising = |previous, floor| ListError::NotRising { previous, floor };
    for (text, top, fault) in [
        (" ", 9, ListError::Empty),
        ("1, two", 9, ListError::NotAFloor("two".into())),
        ("5,10", 9, no_such(10, 9)),
        ("1,000, 9,000", 5000, no_such(9000, 5000)),
        ("5 5", 9, not_rising(5, 5)),
        ("5, …", 9, ListError::NoPattern),
        ("1, 3, 7, 15, 31, …", 100, ListError::NoPattern),
        ("14, 27, …, 100", 100, ListError::NoPattern),
        ("50, 75, 88, …", 100, ListError::NoPattern),
        ("1, 2, 3, 5, 8, …", 100, ListError::NoPattern),
        ("10, 19, 27, …, 100", 100, ListError::RunsOut(55)),
        ("10, 20, 30,,,", 100, ListError::LooseEnd),
        ("10, 20, 30 . .", 100, ListError::LooseEnd),
        ("10, 20, 30, and", 100, ListError::LooseEnd),
        ("10 → 20 → 30 →", 100, ListError::LooseEnd),
        ("10, 20, 30 → 100", 100, ListError::LoneArrow),
        ("1 → 100", 100, ListError::LoneArrow),
        (
            "10 floors, then 20",
            100,
            ListError::NotAFloor("floors".into()),
        ),
        ("1) 14, 27", 100, label("1)")),
        ("1: 14, 27", 100, label("1:")),
        ("1. 14, 27", 100, label("1.")),
        ("[1] 14, 27", 100, label("[1]")),
        ("2 floors: 14, 27", 100, label("2 floors:")),
        ("1st 14, 27", 100, label("1st")),
        ("1 2 …", u64::MAX, ListError::TooLong),
        ("100,200", 1_000_000, ListError::Ambiguous),
    ] {
        assert_eq!(read_floors(text, top), Err(fault), "{text}");
    }
}
