use crate::{
    platform::page,
    ui::{
        state::{Intent, Notice, use_game, use_notices},
        widgets::{Button, Glyph, RuleLink, SymbolButton, Words},
    },
};
use leptos::prelude::*;

/// The notice of the last tap. A question takes the place of the rest of the foot until it is answered.
#[component]
pub fn NoticeBar() -> impl IntoView {
    let notices = use_notices();
    let notice = Memo::new(move |_| notices.current().filter(|notice| notice.field.is_none()));
    let dismiss = move || notices.dismiss();
    let bar = move |Notice { text, is_bad, rule, answers, question, .. }| {
        let (is_question, last) = (question.is_some(), answers.len());
        let answer = move |(place, (label, tap)): (usize, (String, Intent))| {
            let class = if is_question && place == last { "primary" } else { "" };
            let give = move || {
                // This button is about to go. Removing it with the focus would make the browser lay the page out twice.
                page::focus_heading();
                use_game().play(tap.clone());
            };
            view! { <Button class label on_press=give /> }
        };
        // A result leads with its outcome.
        let lead_ends = text.find(". ").filter(|_| !is_question && !is_bad).map_or(0, |end| end + 2);
        let (lead, text) = (text[..lead_ends].to_owned(), text[lead_ends..].to_owned());
        let class = if is_question {
            "question"
        } else if is_bad {
            "banner bad"
        } else {
            "banner"
        };
        view! {
            <div role="alert" class=class>
                <div class="lines">
                    <p>
                        <Words class="strong" text=lead />
                        <Words text />
                        " "
                        {rule.map(|rule| view! { <RuleLink rule /> })}
                    </p>
                    <div class="row">
                        {is_question.then(|| view! { <Button label="Cancel" on_press=dismiss /> })}
                        {(1..).zip(answers).map(answer).collect_view()}
                    </div>
                </div>
                {(!is_question).then(|| view! { <SymbolButton glyph=Glyph::Close name="Dismiss" on_press=dismiss /> })}
            </div>
        }
    };
    move || notice.get().map(bar)
}
