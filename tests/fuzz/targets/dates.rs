#![no_main]

use revenant::settings::DateRange;
use revenant::text::date_value::{self, DayOrder};
use revenant::vault::daily_name::DailyNames;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (value, format) = text.split_once('\n').unwrap_or((text, ""));
    // A date that needs no day order is the same day under the order that allows it.
    if let Ok(Some(day)) = date_value::parse(value, DayOrder::Unset) {
        assert!(
            [DayOrder::DayFirst, DayOrder::MonthFirst]
                .iter()
                .any(|&order| date_value::parse(value, order) == Ok(Some(day)))
        );
    }
    DailyNames::new(format).is_period(value);
    DateRange::try_from(value.to_owned()).ok();
});
