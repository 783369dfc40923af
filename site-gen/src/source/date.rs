//! Dates as owners write them. One without an offset is UTC, never the machine's zone.

use crate::problem::Fault;
use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, Utc};
use engine::day::Day;

/// A moment with the offset that it was written in, so that its date shows as written.
pub type Date = DateTime<FixedOffset>;

/// Clocks are furthest ahead, by this many hours, in Kiribati.
const HOURS_AHEAD: i64 = 14;

/// The moment of a build.
#[derive(Clone, Copy)]
pub struct Now(DateTime<Utc>);

impl Now {
    /// The start of `day`, or else the clock's time.
    pub fn on(day: Option<Day>) -> Self {
        Self(day.map_or_else(Utc::now, |day| start_of(day).to_utc()))
    }

    pub fn day(self) -> Day {
        Day::from_date(self.0.date_naive()).unwrap_or(Day::FIRST)
    }

    /// Whether the day of `date` has begun anywhere on Earth.
    pub fn has_begun(self, date: Date) -> bool {
        date.date_naive() <= (self.0 + TimeDelta::hours(HOURS_AHEAD)).date_naive()
    }

    pub fn has_passed(self, date: Date) -> bool {
        date <= self.0
    }
}

pub fn today() -> Day {
    Now::on(None).day()
}

pub fn parse(text: &str) -> Result<Date, Fault> {
    let fix = "write the year first, like 2024-06-22 or 2024-06-22 18:42:00 +02:00";
    let named_month = ["%d %B %Y", "%B %d, %Y", "%B %d %Y"]
        .iter()
        .find_map(|form| NaiveDate::parse_from_str(text, form).ok());
    if let Some(date) = named_month.filter(|date| (1000..=9999).contains(&date.year())) {
        return Ok(midnight(date));
    }
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    if digits < 4 && text.split(['/', '.', '-']).count() == 3 {
        let is_plain =
            text.split(['/', '.', '-']).take(2).any(|part| part.parse().is_ok_and(|number: u8| number > 12));
        let why = if is_plain {
            "does not start with its year"
        } else {
            "is ambiguous: day and month could be either way round"
        };
        return Err(Fault::new(format!("`{text}` {why}"), fix));
    }
    let date = (digits == 4).then(|| moment(&text.replace('/', "-"))).flatten();
    date.ok_or_else(|| Fault::new(format!("`{text}` is not a date"), fix))
}

fn moment(text: &str) -> Option<Date> {
    let (date, rest) = NaiveDate::parse_and_remainder(text, "%Y-%m-%d").ok()?;
    let (time, zone) = match rest.trim_start_matches(['T', 't', ' ']) {
        "" => (NaiveTime::MIN, ""),
        time => ["%H:%M:%S%.f", "%H:%M"]
            .iter()
            .find_map(|form| NaiveTime::parse_and_remainder(time, form).ok())?,
    };
    let offset = match zone.trim() {
        "" | "Z" | "z" | "UTC" => FixedOffset::east_opt(0)?,
        zone => zone.parse().ok()?,
    };
    NaiveDateTime::new(date, time).and_local_timezone(offset).single().filter(|date| date.year() > 0)
}

pub fn parse_day(text: &str) -> Result<Day, Fault> {
    Day::from_date(parse(text)?.date_naive()).ok_or_else(|| {
        Fault::new(format!("there is no daily on {text}"), format!("choose {} or later", Day::FIRST))
    })
}

/// The moment at which `day` opens.
pub fn start_of(day: Day) -> Date {
    midnight(day.date())
}

fn midnight(date: NaiveDate) -> Date {
    date.and_time(NaiveTime::MIN).and_utc().fixed_offset()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_begins_at_ten_on_the_utc_morning_before() {
        let has_begun =
            |now| Now(parse(now).unwrap().to_utc()).has_begun(parse("2027-03-05 23:00 -11:00").unwrap());
        assert_eq!([has_begun("2027-03-04 09:59"), has_begun("2027-03-04 10:00")], [false, true]);
    }
}
