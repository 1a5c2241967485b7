//! A sentence for each rule that a classic sudoku lacks.

use sudoku::{Clue, GroupKind, Part, Rules, Variant};

use super::shapes::LineStyles;

pub(super) fn sentences(rules: &Rules) -> Vec<String> {
    let (mut sentences, styles) = (Vec::<String>::new(), LineStyles::of(rules));
    if rules.regions().iter().all(|&region| region == Rules::NO_REGION) {
        sentences.push("There are no boxes.".into());
    }
    for part in rules.parts() {
        let sentence = match part {
            Part::Group(group) => of_group(group.kind()).into(),
            Part::Clue(clue) => match styles.of_clue(clue) {
                Some(style) => {
                    format!("On {}, {}", style.description(), of_clue(clue, rules.size()))
                }
                None => of_clue(clue, rules.size()),
            },
        };
        if !sentence.is_empty() && !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }
    sentences
}

/// The names of the rules that a drawing does not show.
pub(super) fn undrawn(rules: &Rules) -> Vec<&'static str> {
    use Variant::*;
    let mut names = Vec::from_iter(rules.parts().filter_map(|part| match part {
        Part::Group(group) => (group.kind() == GroupKind::Disjoint).then_some("disjoint groups"),
        Part::Clue(clue) => match clue.variant()? {
            AntiKnight | AntiKing | NonConsecutive | NegativeDifference | NegativeRatio
            | NegativeXv => Some(clue.name()),
            _ => None,
        },
    }));
    names.dedup();
    names
}

fn of_group(kind: GroupKind) -> &'static str {
    match kind {
        GroupKind::Row | GroupKind::Column | GroupKind::Box => "",
        GroupKind::Region => "No digit repeats in a row, a column or an outlined region.",
        GroupKind::Diagonal => "No digit repeats along a diagonal line.",
        GroupKind::Window => "No digit repeats in a shaded window.",
        GroupKind::ExtraRegion => {
            "No digit repeats in a shaded region. Any small numbers tell those apart."
        }
        GroupKind::Disjoint => "Cells in the same place of different boxes or regions differ.",
        _ => "A dashed cage has no repeats, and adds up to its number.",
    }
}

/// For a line that is known only by its colour, this is the end of the sentence.
fn of_clue(clue: &Clue, size: usize) -> String {
    use Variant::*;
    let Some(variant) = clue.variant() else { return of_other(clue) };
    let text = match variant {
        AntiKnight => "Cells a knight's move apart differ.",
        AntiKing => "Cells a king's move apart differ.",
        NonConsecutive => "Cells side by side do not differ by 1, unless a dot joins them.",
        NegativeDifference => "All hollow dots are given, where there is no solid one.",
        NegativeRatio => "All solid dots are given, where there is no hollow one.",
        NegativeXv => "Every X and V is given.",
        Odd(_) => "A grey disc holds an odd digit.",
        Even(_) => "A grey square holds an even digit.",
        Minimum(_) | Maximum(_) => "A < or > in a shaded cell points to the smaller digit.",
        RowIndexer(_) => {
            "A cell marked R gives the row in which its column holds its own row's number."
        }
        ColumnIndexer(_) => {
            "A cell marked C gives the column in which its row holds its own column's number."
        }
        BoxIndexer(_) => {
            "A cell marked B gives the place at which its box holds its own place's number."
        }
        Difference(_, 1) => "A hollow dot joins digits that differ by 1.",
        Difference(..) => "A hollow dot with a number joins digits that differ by that.",
        Ratio(_, 2) => "A solid dot joins a digit and its double.",
        Ratio(..) => "A solid dot with a number joins digits in that ratio.",
        X(_) => "An X joins digits that add up to 10.",
        V(_) => "A V joins digits that add up to 5.",
        Quadruple(..) => "The digits in a small circle all occur in the four cells around it.",
        Clones(..) => "Yellow shapes with the same small letter hold the same digits.",
        Arrow { bulb, .. } if bulb.len() > 1 => {
            "An arrow adds up to the number that is written in its pill."
        }
        Arrow { .. } => "An arrow adds up to the digit in its circle.",
        LittleKiller(..) => "A number with a small arrow is the sum of that diagonal.",
        Sandwich(..) => {
            return format!(
                "A plain number outside is the sum of the digits between 1 and {size}."
            );
        }
        XSum(..) => {
            "A circled number outside is the sum of the first x digits, where x is the first."
        }
        Skyscraper(..) => "A boxed number outside counts the digits that exceed all before them.",
        Thermometer(_) => "Digits rise along a grey thermometer, from its bulb.",
        SlowThermometer(_) => "Digits never fall along a blue thermometer, from its ring.",
        Between(_) => {
            "The digits on a line between two circles lie strictly between those in the circles."
        }
        Lockout(_) => {
            return format!(
                "Joined diamonds differ by at least {}, and the digits on their line lie outside their range.",
                size / 2,
            );
        }
        DoubleArrow(_) => "A double arrow adds up to the sum of its two circles.",
        Palindrome(_) => "the digits read the same from both ends.",
        Renban(_) => "the digits are consecutive in some order, without repeats.",
        Nabner(_) => "no two digits are equal or consecutive.",
        Whispers(_, least) => return format!("neighbours differ by at least {least}."),
        RegionSum(_) => "each stretch within a box or region has the same sum.",
        Entropic(_) => {
            let third = (size + 1) / 3;
            return format!(
                "any three cells in a row hold a low digit (up to {third}), a high one (from {}) and a middle one.",
                size + 1 - third,
            );
        }
        Modular(_) => "any three cells in a row have different remainders when divided by 3.",
        Zipper(_) => {
            "cells equally far from the middle have the same sum, which a middle cell holds."
        }
        _ => return of_other(clue),
    };
    text.into()
}

fn of_other(clue: &Clue) -> String {
    format!("Teal cells obey the {} rule.", clue.name())
}
