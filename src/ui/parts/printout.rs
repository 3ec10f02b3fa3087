//! What a printout says of an army and of the ground, before it is imported and after.

use crate::ui::widgets::{Hint, Text};
use adjutant::engine::{
    Bounded, Keyword,
    austerlitz::{Cell, Commander, Deployment, Ground, Men, SetUpArea},
    counted,
};
use leptos::prelude::*;
use std::collections::BTreeMap;

/// `209,177`
pub fn thousands(number: i32) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", thousands(number / 1000), number % 1000) }
}

#[component]
pub fn ArmyFacts(
    deployment: Option<Deployment>,
    commanders: Vec<Commander>,
    /// Of each group.
    men: Vec<Men>,
) -> impl IntoView {
    let leaders: Vec<_> = commanders.iter().map(|it| format!("{}, ComC {}", it.name, it.comc)).collect();
    let leaders = if leaders.is_empty() { "No commander".to_owned() } else { leaders.join("; ") };
    let strength = format!("{}, {} men", counted(men.len(), "group"), thousands(men.iter().map(|men| men.get()).sum()));
    let terms = deployment.map(|Deployment { area: SetUpArea(first, last), most_federations, strategic_points, fortress, .. }| {
        let points: Vec<_> = strategic_points.iter().map(Cell::to_string).collect();
        let fortress = fortress.map(|size| format!(" It has a {} fortress.", size.key())).unwrap_or_default();
        format!(
            "At most {most_federations} federations, set up from {first} to {last}. Strategic points: {}.{fortress}",
            points.join(", ")
        )
    });
    view! {
        <Text class="strong" text=leaders />
        <Text text=strength />
        <Hint text=terms.unwrap_or_default() />
    }
}

/// How many cells have each terrain, and each altitude.
pub fn ground_in_words(cells: impl Iterator<Item = Ground>) -> String {
    let (mut terrains, mut altitudes) = (BTreeMap::new(), BTreeMap::new());
    for ground in cells {
        *terrains.entry(ground.terrain).or_insert(0) += 1;
        *altitudes.entry(ground.altitude).or_insert(0) += 1;
    }
    let terrains: Vec<_> = terrains.iter().map(|(it, count)| format!("{} {}", thousands(*count), it.key())).collect();
    let altitudes: Vec<_> = altitudes.iter().map(|(it, count)| format!("{} at {it}", thousands(*count))).collect();
    format!("Cells: {}. Altitudes: {}.", terrains.join(", "), altitudes.join(", "))
}
