"""The public functions' keywords, for type checkers. `make schemas` generates this."""

import datetime
from collections.abc import Iterable
from os import PathLike
from typing import Literal, TypedDict


class _SourceFormat(TypedDict, total=False):
    format: str | None


class _DecodingOptions(TypedDict, total=False):
    encoding: str


class _AssetOptions(TypedDict, total=False):
    assets: str | PathLike[str] | None


class _UnlockOptions(TypedDict, total=False):
    unlock: bool | int


class _ColumnOptions(TypedDict, total=False):
    columns: Iterable[str]


class _PastedOptions(TypedDict, total=False):
    size: tuple[int, int] | None
    pick_grid: int | str


class _EditOptions(TypedDict, total=False):
    no_solution: bool
    clear_progress: bool
    title: str | None
    author: str | None
    editor: str | None
    publisher: str | None
    copyright: str | None
    date: datetime.date | None


class _LanguageOptions(TypedDict, total=False):
    language: str


class _EngineOptions(TypedDict, total=False):
    exolve_url: str
    exolve_dir: str | PathLike[str] | None


class _LockOptions(TypedDict, total=False):
    lock: bool | int


class _PunctuationOptions(TypedDict, total=False):
    keep_punctuation: bool


class _PrintOptions(TypedDict, total=False):
    paper: str
    landscape: bool
    margin: str | float | None
    grid: Literal["right", "left"]
    solution: Literal["none", "page", "inline", "only"] | None
    show_progress: bool
    ink_saver: bool
    no_word_breaks: bool
    large_print: bool
    min_font: float | None
    font: str | PathLike[str] | None
    css: str | PathLike[str] | None
    templates: str | PathLike[str] | None
    qr: bool | str
    pdf_variant: (
        Literal[
            "pdf/a-1b",
            "pdf/a-2b",
            "pdf/a-3b",
            "pdf/a-2u",
            "pdf/a-3u",
            "pdf/a-4",
            "pdf/a-4u",
            "pdf/a-1a",
            "pdf/a-2a",
            "pdf/a-3a",
            "pdf/ua-1",
            "pdf/ua-2",
            "pdf/x-1a",
            "pdf/x-3",
            "pdf/x-4",
            "pdf/x-5g",
        ]
        | None
    )
    colour_profile: str | PathLike[str] | None
    bleed: str | float
    manuscript: bool
    fit: bool
    previous: str | PathLike[str] | None
    no_heading: bool
    worksheet: bool
    word_bank: bool
    per_page: int
    booklet: bool


class _PngOptions(TypedDict, total=False):
    dpi: int


class _Strictness(TypedDict, total=False):
    strict: bool


class _Overwriting(TypedDict, total=False):
    force: bool


class _CombineOptions(TypedDict, total=False):
    combine: bool


class _DestinationOptions(TypedDict, total=False):
    dry_run: bool
    name: str
    flatten: bool
    manifest: bool


class _DuplicateOptions(TypedDict, total=False):
    skip_duplicates: bool


class _TidyOptions(TypedDict, total=False):
    tidy: bool
    metadata: str | PathLike[str] | None


class _SiteOptions(TypedDict, total=False):
    settings: str | PathLike[str] | None
    today: datetime.date | None


class _TitlePageOptions(TypedDict, total=False):
    subtitle: str
    isbn: str


class _BookOptions(TypedDict, total=False):
    order: Literal["given", "name", "date"]
    print_on_demand: bool
    pages: int


class _FillOptions(TypedDict, total=False):
    refill: Iterable[str]
    keep: Iterable[str]
    search: Literal["csp", "astar"]
    start: Literal["fewest", "crossings"]
    onward: Literal["anywhere", "active"]


class _OptimizeOptions(TypedDict, total=False):
    optimize: float


class _SearchOptions(TypedDict, total=False):
    seed: int | float | str | bytes | None
    timeout: float


class _WordOptions(TypedDict, total=False):
    min_score: int | float | None
    exclude: Iterable[str]


class _OffenceOptions(TypedDict, total=False):
    allow_offensive: bool


class _DupeOptions(TypedDict, total=False):
    allow_shared_stems: bool


class _GenerateOptions(TypedDict, total=False):
    style: Literal["dense", "american", "british", "freeform", "codeword"] | None
    include: Iterable[str]
    effort: float
    starters: int


class _SeriesOptions(TypedDict, total=False):
    size: tuple[int, int] | None
    count: int


class _WordSearchOptions(TypedDict, total=False):
    final_word: bool
    final_length: tuple[int, int] | None
    message: str
    only_my_words: bool
    pick: int | None
    clues: bool
    level: Literal["easy", "medium", "hard"]
    directions: Iterable[str]
    shape: str | PathLike[str] | None


class _IndexOptions(TypedDict, total=False):
    forget_missing: bool


class _QueryOptions(TypedDict, total=False):
    answer: str | None
    author: str | None
    since: datetime.date | None
    until: datetime.date | None
    limit: int


class _StatisticsOptions(TypedDict, total=False):
    limit: int


class ReadKeywords(
    _SourceFormat, _DecodingOptions, _AssetOptions, _UnlockOptions, _ColumnOptions, _PastedOptions
):
    pass


class WriteKeywords(
    _EditOptions,
    _LanguageOptions,
    _EngineOptions,
    _LockOptions,
    _PunctuationOptions,
    _PrintOptions,
    _PngOptions,
):
    pass


class ConvertKeywords(
    _Strictness,
    _Overwriting,
    _CombineOptions,
    _DestinationOptions,
    _DuplicateOptions,
    _SourceFormat,
    _DecodingOptions,
    _AssetOptions,
    _UnlockOptions,
    _ColumnOptions,
    _PastedOptions,
    _TidyOptions,
    _EditOptions,
    _LanguageOptions,
    _EngineOptions,
    _LockOptions,
    _PunctuationOptions,
    _PrintOptions,
    _PngOptions,
):
    pass


class SiteKeywords(
    _SiteOptions,
    _Strictness,
    _Overwriting,
    _SourceFormat,
    _DecodingOptions,
    _AssetOptions,
    _UnlockOptions,
    _ColumnOptions,
    _PastedOptions,
    _EditOptions,
):
    pass


class BookKeywords(
    _TitlePageOptions,
    _BookOptions,
    _Strictness,
    _Overwriting,
    _SourceFormat,
    _DecodingOptions,
    _AssetOptions,
    _UnlockOptions,
    _ColumnOptions,
    _PastedOptions,
    _TidyOptions,
    _EditOptions,
    _LanguageOptions,
    _PrintOptions,
):
    pass


class FillKeywords(
    _FillOptions,
    _OptimizeOptions,
    _ColumnOptions,
    _DecodingOptions,
    _AssetOptions,
    _LanguageOptions,
    _SearchOptions,
    _WordOptions,
    _OffenceOptions,
    _DupeOptions,
):
    pass


class SuggestKeywords(
    _ColumnOptions,
    _DecodingOptions,
    _AssetOptions,
    _LanguageOptions,
    _WordOptions,
    _OffenceOptions,
    _DupeOptions,
):
    pass


class GenerateKeywords(
    _GenerateOptions,
    _OptimizeOptions,
    _SeriesOptions,
    _CombineOptions,
    _ColumnOptions,
    _DecodingOptions,
    _AssetOptions,
    _LanguageOptions,
    _SearchOptions,
    _WordOptions,
    _OffenceOptions,
    _DupeOptions,
):
    pass


class WordSearchKeywords(
    _SeriesOptions,
    _CombineOptions,
    _WordSearchOptions,
    _ColumnOptions,
    _DecodingOptions,
    _AssetOptions,
    _LanguageOptions,
    _SearchOptions,
    _WordOptions,
    _OffenceOptions,
):
    pass


class BankKeywords(_ColumnOptions, _DecodingOptions, _AssetOptions, _LanguageOptions, _Overwriting):
    pass


class IndexKeywords(
    _Strictness,
    _Overwriting,
    _IndexOptions,
    _SourceFormat,
    _DecodingOptions,
    _AssetOptions,
    _UnlockOptions,
    _ColumnOptions,
    _PastedOptions,
    _TidyOptions,
    _EditOptions,
):
    pass


class SearchKeywords(_QueryOptions):
    pass


class StatsKeywords(_StatisticsOptions, _Overwriting):
    pass
