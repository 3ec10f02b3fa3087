use super::{Button, Text};
use leptos::prelude::*;

/// Asks before something that opens a secret or cannot be undone, so that no slip of a finger does it.
#[component]
pub fn Confirm(
    is_asking: RwSignal<bool>,
    question: &'static str,
    answer: &'static str,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let confirm = move || {
        is_asking.set(false);
        on_confirm.run(());
    };
    view! {
        <Show when=move || is_asking.get()>
            <div role="alert" class="card due">
                <Text class="strong" text=question />
                <div class="row">
                    <Button label="Cancel" on_press=move || is_asking.set(false) />
                    <Button class="accent" label=answer on_press=confirm />
                </div>
            </div>
        </Show>
    }
}
