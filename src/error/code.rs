//! The causes of errors and notices. Each has a sentence in `messages/`, under its name in kebab case.

use serde::Serialize;
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[serde(into = "&str")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Code {
    UnknownProblem,
    OutOfMemory,
    TextTooLong,
    NoInput,
    MissingNumber,
    NotAWholeNumber,
    OutOfRange,
    MissingRows,
    RowLength,
    UnknownCell,
    StartIsWall,
    GoalIsWall,
    MaxTooLarge,
    TooManyNumbers,
    UnexpectedNumber,
    UnexpectedK,
    UnexpectedGrid,
    AmbiguousComma,
    AmbiguousComment,
    AmbiguousLastLine,
    AmbiguousSplit,
    AmbiguousRow,
    AmbiguousCase,
    AmbiguousOrder,
    AmbiguousEdges,
    AmbiguousSpaces,
    MixedSeparators,
    BadLegend,
    ExtraRow,
    SwappedSides,
    SwappedColumns,
    EmptyCell,
    RepeatedMark,
    NoOpenCell,
    UnclosedArray,
    GridTooLarge,
    TooManyStates,
    CommasRead,
    CaseInText,
    SizeInferred,
    EndsInferred,
    RowsOnOneLine,
    KFromOption,
    KBelow,
    MoreCases,
    CountIgnored,
    RestIgnored,
    TextIgnored,
    TextsIgnored,
    BadSteps,
    BadJumps,
    NoSuchCell,
    EndIsWall,
    UnusedMark,
    NoSource,
    NoRunner,
    OneIsOpen,
    CaseCount,
    NoSuchVertex,
    BadOption,
    NoGraph,
    NotAnEdge,
    WeightedEdges,
    AmbiguousFormat,
    WrongFormat,
    UnfitArray,
    MixedFormats,
    AmbiguousTitle,
    AmbiguousCount,
    AmbiguousEnd,
    JoinedNames,
    MissingCounts,
    MissingStart,
    EdgeCount,
    VertexCount,
    VertexOutside,
    GraphTooLarge,
    CountsAsEdge,
    ReadAsDirected,
    DirectionIgnored,
    FirstListEmpty,
    UnknownVariant,
    WrongVariant,
    NoVariants,
    NoMistake,
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::Code;
    use strum::IntoEnumIterator;

    #[test]
    fn every_code_has_a_sentence_in_both_languages() {
        for table in [include_str!("../messages/en.json"), include_str!("../messages/ko.json")] {
            let table: serde_json::Value = serde_json::from_str(table).unwrap();
            for code in Code::iter().map(<&str>::from) {
                assert!(table[code].is_string(), "{code}");
            }
        }
    }
}
