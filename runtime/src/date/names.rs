/// The words that [`Epoch::strftime_in`](crate::Epoch::strftime_in) writes, in some language.
///
/// Start from [`ENGLISH`](Self::ENGLISH), and replace the lists that your patterns use.
///
/// ```
/// use dusk_time::{DateNames, Epoch};
///
/// const JAPANESE: DateNames = DateNames::ENGLISH
///     .with_short_weekdays(["月", "火", "水", "木", "金", "土", "日"])
///     .with_am_pm(["午前", "午後"]);
///
/// let date = Epoch::from_fields(2024, 2, 29, 15, 5, 0)?;
/// let text = date.strftime_in("%-m月%-d日(%a) %p%-I時", &JAPANESE).to_string();
/// assert_eq!(text, "2月29日(木) 午後3時");
/// # Ok::<(), dusk_time::DateError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DateNames<'a> {
    pub(super) months: [&'a str; 12],
    pub(super) short_months: [&'a str; 12],
    pub(super) weekdays: [&'a str; 7],
    pub(super) short_weekdays: [&'a str; 7],
    pub(super) am_pm: [&'a str; 2],
    pub(super) lower_am_pm: [&'a str; 2],
}

impl DateNames<'static> {
    /// The names that [`Epoch::strftime`](crate::Epoch::strftime) writes.
    pub const ENGLISH: Self = Self {
        months: [
            "January",
            "February",
            "March",
            "April",
            "May",
            "June",
            "July",
            "August",
            "September",
            "October",
            "November",
            "December",
        ],
        short_months: [
            "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
        ],
        weekdays: [
            "Monday",
            "Tuesday",
            "Wednesday",
            "Thursday",
            "Friday",
            "Saturday",
            "Sunday",
        ],
        short_weekdays: ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"],
        am_pm: ["AM", "PM"],
        lower_am_pm: ["am", "pm"],
    };
}

impl<'a> DateNames<'a> {
    /// Sets what `%B` writes, from January to December.
    #[must_use]
    pub const fn with_months(self, months: [&'a str; 12]) -> Self {
        Self { months, ..self }
    }

    /// Sets what `%b` writes, from January to December.
    #[must_use]
    pub const fn with_short_months(self, short_months: [&'a str; 12]) -> Self {
        Self {
            short_months,
            ..self
        }
    }

    /// Sets what `%A` writes, from Monday to Sunday.
    #[must_use]
    pub const fn with_weekdays(self, weekdays: [&'a str; 7]) -> Self {
        Self { weekdays, ..self }
    }

    /// Sets what `%a` writes, from Monday to Sunday.
    #[must_use]
    pub const fn with_short_weekdays(self, short_weekdays: [&'a str; 7]) -> Self {
        Self {
            short_weekdays,
            ..self
        }
    }

    /// Sets what both `%p` and `%P` write before noon, and from noon on.
    #[must_use]
    pub const fn with_am_pm(self, am_pm: [&'a str; 2]) -> Self {
        Self {
            am_pm,
            lower_am_pm: am_pm,
            ..self
        }
    }
}
