use super::device::{InstallSteps, Persistence, last_backup};
use crate::{
    platform::{device, updates::Offline},
    ui::{
        form::{Chips, Choice, Form, Toggle},
        parts::page::Page,
        route::Screen,
        router::{href, use_router},
        state::{SETTINGS, Surroundings},
        widgets::{Entries, Entry, Hint, Section, Text},
    },
};
use leptos::prelude::*;

#[component]
pub fn Settings() -> impl IntoView {
    let (form, id) = (Form::remembered(SETTINGS.to_owned()), use_router().game_id());
    let themes = Choice::fixed(&[("system", "System"), ("light", "Light"), ("dark", "Dark")]);
    let (theme, awake) = (form.choice::<String>("theme", themes.into(), ""), form.flag("awake", false));
    let offline = expect_context::<Surroundings>().offline;
    let readiness = move || match offline.get() {
        _ if !device::is_secure() => "Not here: over plain HTTP the app plays and saves, but will not work offline.",
        Offline::NotYet => "Not ready yet. It needs one whole visit with a connection.",
        Offline::Ready | Offline::UpdateWaiting => "Ready. The app works without a connection.",
    };
    view! {
        <Page title="Settings">
            <Chips input=theme label="Theme" />
            <Show
                when=device::can_stay_awake
                fallback=|| view! { <Hint text="This browser cannot keep the screen awake." /> }
            >
                <Toggle flag=awake label="Keep the screen awake in a game" />
            </Show>
            <Section title="Offline">
                <Text text=readiness />
            </Section>
            <Section title="Storage">
                <Persistence />
                <Entries entries=move || vec![Entry::new("Back up", last_backup(id.as_ref()), href(Screen::Backup))] />
            </Section>
            {device::is_ios_tab()
                .then(|| {
                    view! {
                        <Section title="Install">
                            <InstallSteps />
                        </Section>
                    }
                })}
        </Page>
    }
}
