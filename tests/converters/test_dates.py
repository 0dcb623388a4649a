"""Dates in fields, titles and files' names."""

from gridpress.converters.common.dates import read_date
from gridpress.converters.common.dates_in_text import dates_in, weekday_in
from gridpress.model.notes import Notes


def test_a_letter_that_matches_a_to_z_only_when_case_is_ignored_names_no_month_or_day():
    with_long_s, with_dotless_i = "3 \u017fept 1990", "fr\u0131day"
    assert read_date(with_long_s, Notes()) is None
    assert not list(dates_in(with_long_s))
    assert weekday_in(with_dotless_i) is None
